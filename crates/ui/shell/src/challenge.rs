//! Makes and reads challenge links, decides which runs can be shared, and holds the `Challenge` to
//! beat. A link holds a whole replay, so it needs no server, and its score cannot be made up.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use quarters_cabinet::Speed;
use quarters_rules::{Game, Measure, Occupant, Ticks};
use quarters_scores::ranked_mode_of;
use quarters_session::{Playback, Replay, ReplayError, Run};

use crate::run::{LocalRun, RunKind};

const PREFIX: &str = "challenge=";
/// The limit on the part after the `#`. Browsers take this much, though a messenger may not.
const MAX_CHARACTERS: usize = 200_000;
/// The replay is played through as the link opens, which must not take long.
const MAX_LENGTH: Ticks = Ticks::seconds(60 * 60);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("the link is not a challenge, or has been changed")]
    NotALink,
    #[error("the run is too long for a link")]
    TooLong,
    #[error("a run with two players cannot be a challenge")]
    TwoPlayers,
    #[error("its replay is {0}")]
    Replay(#[from] ReplayError),
}

/// What follows the `#` of a link to a replay file's challenge.
pub fn fragment_for<G: Game>(file: &[u8]) -> Result<String, ChallengeError> {
    Challenge::<G>::read(file)?;
    let fragment = format!("{PREFIX}{}", BASE64.encode(file));
    if fragment.len() > MAX_CHARACTERS { Err(ChallengeError::TooLong) } else { Ok(fragment) }
}

pub fn is_challenge(fragment: &str) -> bool {
    fragment.starts_with(PREFIX)
}

pub(crate) fn replay_in(fragment: &str) -> Result<Vec<u8>, ChallengeError> {
    if fragment.len() > MAX_CHARACTERS {
        return Err(ChallengeError::TooLong);
    }
    let encoded = fragment.strip_prefix(PREFIX).ok_or(ChallengeError::NotALink)?;
    // A link that was cut short is decoded as far as it can be, so that the error says "cut short".
    let whole_groups = || BASE64.decode(&encoded.as_bytes()[..encoded.len() / 4 * 4]);
    BASE64.decode(encoded).or_else(|_| whole_groups()).or(Err(ChallengeError::NotALink))
}

/// Whether the results offer to make a challenge of this run.
pub(crate) fn can_share<G: Game>(run: &LocalRun<G>) -> bool {
    // A link could not say that the run was slowed or taken over.
    let is_unaided = run.slowest == Speed::FULL && !matches!(run.kind, RunKind::TakeOver(_));
    let is_solo = run.people() == 1 && run.session.run().occupants[0].is_person();
    is_unaided && is_solo && run.game().score() > 0
}

/// Someone's run, to be beaten from the same start.
#[derive(Clone)]
pub(crate) struct Challenge<G: Game> {
    pub replay: Replay<G>,
    pub score: u64,
    /// Two who finish a set course have gone equally far, so its own measure decides between them.
    pub measure: Measure,
}

impl<G: Game> Challenge<G> {
    pub fn read(file: &[u8]) -> Result<Self, ChallengeError> {
        let replay = Replay::<G>::decode(file)?;
        if replay.length() > MAX_LENGTH {
            return Err(ChallengeError::TooLong);
        }
        let occupants = &replay.run().occupants;
        if occupants.iter().skip(1).any(Occupant::is_person)
            || occupants.contains(&Occupant::Remote)
        {
            return Err(ChallengeError::TwoPlayers);
        }
        let mut playback = Playback::new(replay.clone());
        playback.seek(replay.length())?;
        let game = playback.game();
        let (measure, score) = match (ranked_mode_of::<G>(&replay.run().setup), ranked_result(game))
        {
            (Some(mode), Some(result)) => (mode.measure, result),
            _ => (Measure::Score, game.score()),
        };
        Ok(Self { replay, score, measure })
    }

    /// What a finished attempt has achieved. `None` if it did not reach the course's end.
    pub fn score_of(&self, attempt: &G) -> Option<u64> {
        if self.measure == Measure::Score { Some(attempt.score()) } else { ranked_result(attempt) }
    }

    pub fn is_beaten_by(&self, attempt: &G) -> bool {
        let target = self.measure.sort_key(self.score);
        self.score_of(attempt).is_some_and(|score| self.measure.sort_key(score) < target)
    }

    /// The sender's run, with the player in the sender's seat.
    pub fn run(&self) -> Run<G> {
        let mut run = self.replay.run().clone();
        run.occupants[0] = Occupant::Person;
        run
    }
}

fn ranked_result<G: Game>(game: &G) -> Option<u64> {
    (G::RANKING?.result)(game)
}
