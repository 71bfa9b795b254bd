//! The `Game` trait that every game's rules implement, the `GameEvent` trait for what happens in a
//! tick, and the types for a run's seats, status and outcome.

use std::cmp::Ordering;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{BotKind, Content, Ranking, RulesVersion, Seed, StoredInputTask};

/// A game's whole state, and the rules that advance it.
pub trait Game: Clone + 'static {
    /// The name on the command line and in files.
    const ID: &'static str;
    /// The newest version of its rules.
    const RULES_VERSION: u16;
    /// The computer players: levels `1` to `5`, then any that exist only for tests.
    const BOTS: &'static [BotKind<Self>];
    /// `None` for a game with no high-score boards.
    const RANKING: Option<Ranking<Self>> = None;

    /// All that a run depends on besides its rules version, seed and inputs.
    type Setup: Clone + Debug + Default + Serialize + DeserializeOwned;
    /// One seat's controls for one tick. The default touches nothing.
    type Input: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned;
    type Event: GameEvent;

    /// How many players a run with this setup has.
    fn seats(setup: &Self::Setup) -> usize;
    /// Combines the host's and the guest's choices into the setup for an online match. `None` if
    /// the game is not played online.
    fn pair(_host: &Self::Setup, _guest: &Self::Setup) -> Option<Self::Setup> {
        None
    }
    /// Starts a run under the newest rules.
    fn start(setup: &Self::Setup, seed: Seed) -> Self;
    /// Advances by 1/60 s, given one input per seat, and appends what happened to `events`.
    fn tick(&mut self, inputs: &[Self::Input], events: &mut Vec<Self::Event>);
    fn status(&self) -> Status;
    /// The first seat's score so far.
    fn score(&self) -> u64;
    /// Named totals that counting events cannot give, for `sim` to report.
    fn figures(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
    /// A guess at the input after `last`, for rollback. It keeps the controls that are held, and
    /// drops the presses that last one tick.
    fn predict(last: Self::Input) -> Self::Input;
    /// What the state hash covers. A game whose rules will change returns a
    /// [`Checkpoint`](crate::Checkpoint).
    fn digest(&self) -> impl Serialize;
    /// The names of what the newest rules contain, for `quarters games` to list.
    fn content() -> Content {
        Content::new()
    }

    // The defaults below suit a game with one version of its rules.

    /// Every version that the game can play, oldest first.
    fn rules_versions() -> Vec<RulesVersion> {
        vec![RulesVersion::newest::<Self>()]
    }
    /// The version that this run plays by.
    fn rules_version(&self) -> RulesVersion {
        RulesVersion::newest::<Self>()
    }
    /// Fails if the setup asks for something that this version lacks. The error names it.
    fn check_setup(_rules: RulesVersion, _setup: &Self::Setup) -> Result<(), String> {
        Ok(())
    }
    /// Starts a run under the given version. The setup must have passed `check_setup`.
    fn start_under(_rules: RulesVersion, setup: &Self::Setup, seed: Seed) -> Self {
        Self::start(setup, seed)
    }
    /// Runs `task` with the type in which the given version stores and sends an input.
    fn with_stored_input<T: StoredInputTask<Self::Input>>(
        _rules: RulesVersion,
        task: T,
    ) -> T::Output {
        task.run::<Self::Input>()
    }
}

/// Something that just happened. Effects, sound and progress all follow from these.
pub trait GameEvent: Clone + Debug + PartialEq {
    /// The name under which `sim` counts it.
    fn kind(&self) -> &'static str;
    /// Whether this could be the same event as `other`, with details changed by a rollback.
    fn is_like(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
    /// Whether an online match must wait for confirmed inputs before it shows this event.
    fn needs_confirmation(&self) -> bool {
        false
    }
}

/// A player's place in a run, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opposite seat in a game for two.
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Whether a run is still going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Status {
    Playing,
    /// Stopped until a player answers, as when a revive is on offer.
    AwaitingChoice,
    Over(Outcome),
}

impl Status {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            Self::Playing | Self::AwaitingChoice => None,
        }
    }

    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    Won(Seat),
    Draw,
    /// The end of a game that has no opponent.
    Finished,
}

impl Outcome {
    /// The outcome for two seats, given how the first compares with the second.
    pub fn from_ordering(first_against_second: Ordering) -> Self {
        match first_against_second {
            Ordering::Greater => Self::Won(Seat::FIRST),
            Ordering::Less => Self::Won(Seat::SECOND),
            Ordering::Equal => Self::Draw,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Draw | Self::Finished => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Debug, PartialEq)]
    struct Event(&'static str, u8);

    impl GameEvent for Event {
        fn kind(&self) -> &'static str {
            self.0
        }
    }

    #[test]
    fn by_default_events_of_one_kind_are_alike_and_none_waits_for_confirmation() {
        assert!(Event("hit", 1).is_like(&Event("hit", 2)));
        assert!(!Event("hit", 1).is_like(&Event("miss", 1)));
        assert!(!Event("hit", 1).needs_confirmation());
    }

    #[test]
    fn seats_count_from_zero_and_face_each_other() {
        let indices: Vec<_> = Seat::all().take(3).map(Seat::index).collect();
        assert_eq!(indices, [0, 1, 2]);
        assert_eq!(Seat::BOTH.map(Seat::other), [Seat::SECOND, Seat::FIRST]);
    }

    #[test]
    fn a_run_that_awaits_a_choice_is_not_over() {
        assert!(!Status::Playing.is_over());
        assert!(!Status::AwaitingChoice.is_over());
        assert!(Status::Over(Outcome::Draw).is_over());
    }

    #[test]
    fn the_seat_that_compares_greater_wins() {
        assert_eq!(Outcome::from_ordering(Ordering::Greater).winner(), Some(Seat::FIRST));
        assert_eq!(Outcome::from_ordering(Ordering::Less).winner(), Some(Seat::SECOND));
        assert_eq!(Outcome::from_ordering(Ordering::Equal).winner(), None);
    }
}
