//! The Climb: a campaign of fights in four arenas, each fight with its rival, twists and stars.

use quarters_rules::{Game, Outcome, Seat, Ticks};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Mode, Rival, Topplers, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Arena {
    Meadow,
    Foundry,
    Glacier,
    Storm,
}

impl Arena {
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Foundry, Self::Glacier, Self::Storm];
    pub const FIGHTS: usize = 6;
}

pub struct Fight {
    pub name: &'static str,
    pub(crate) rival: &'static str,
    pub twists: &'static [Twist],
    /// What the second and third stars ask of a win.
    pub goals: [StarGoal; 2],
}

impl Fight {
    pub fn rival(&self) -> &'static Rival {
        Rival::named(self.rival).expect("a listed rival")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarGoal {
    Within(Ticks),
    Combo(u32),
    /// Matches on two or three sides.
    BigMatches(u32),
    AtMostMisses(u32),
    /// Lines left at the end.
    Lines(u32),
    Defused(u32),
}

impl StarGoal {
    /// Whether the first seat has met the goal, as the round stands.
    pub fn is_met(self, game: &Topplers) -> bool {
        let board = &game.round[Seat::FIRST];
        match self {
            Self::Within(time) => game.round.age <= time,
            Self::Combo(steps) => board.tally.best_combo >= steps,
            Self::BigMatches(count) => board.tally.big_matches >= count,
            Self::AtMostMisses(count) => board.tally.misses <= count,
            Self::Lines(count) => board.tower.lines() >= count as usize,
            Self::Defused(count) => board.tally.bombs_defused >= count,
        }
    }
}

/// A fight's place in the Climb, from 1. Profiles and setups keep these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct FightNumber(pub(crate) u8);

impl FightNumber {
    pub const FIRST: Self = Self(1);
    pub const COUNT: usize = Arena::ALL.len() * Arena::FIGHTS;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub const fn arena(self) -> Arena {
        Arena::ALL[self.index() / Arena::FIGHTS]
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<u8> for FightNumber {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if (1..=Self::COUNT).contains(&number.into()) {
            Ok(Self(number))
        } else {
            Err(format!("a fight of the Climb is 1 to {}, not {number}", Self::COUNT))
        }
    }
}

impl Topplers {
    pub fn fight(&self) -> Option<&'static Fight> {
        let Mode::Climb(number) = self.setup.mode else { return None };
        Some(self.rules.fight(number))
    }

    pub fn arena(&self) -> Option<Arena> {
        let Mode::Climb(number) = self.setup.mode else { return None };
        Some(number.arena())
    }

    /// The stars that a fight of the Climb has won: for the win, and then for each goal.
    pub fn stars(&self) -> [bool; 3] {
        match self.fight() {
            Some(fight) if self.status().outcome() == Some(Outcome::Won(Seat::FIRST)) => {
                [true, fight.goals[0].is_met(self), fight.goals[1].is_met(self)]
            }
            _ => [false; 3],
        }
    }
}
