//! Computer players, and who fills each seat of a run.

use serde::{Deserialize, Serialize};

use crate::{Game, Rng, Seat};

/// A computer player. It lives outside the state and has only the controls that a person has.
pub trait Bot<G: Game> {
    fn input(&mut self, game: &G, seat: Seat) -> G::Input;
}

/// A bot that a game offers by name.
pub struct BotKind<G: Game> {
    pub name: &'static str,
    pub create: fn(Rng) -> Box<dyn Bot<G>>,
}

/// Who fills a seat. Screens and replays use it, but the rules never see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// Someone at this machine.
    Person,
    /// Nobody: the seat's controls are never touched.
    Idle,
    /// The bot with this name.
    Bot(String),
    /// Someone at another machine.
    Remote,
}

impl Occupant {
    pub fn bot(name: impl ToString) -> Self {
        Self::Bot(name.to_string())
    }

    pub fn is_person(&self) -> bool {
        *self == Self::Person
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_someone_at_this_machine_is_a_person() {
        assert!(Occupant::Person.is_person());
        for other in [Occupant::Idle, Occupant::bot(1), Occupant::Remote] {
            assert!(!other.is_person(), "{other:?}");
        }
    }
}
