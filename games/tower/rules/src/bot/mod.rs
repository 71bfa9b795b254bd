//! The computer players, listed by the names that `--bot` takes.

mod habits;
mod masher;
pub(crate) mod plan;
pub(crate) mod planner;
mod rivals;
pub(crate) mod skill;
mod strike;
mod tactics;

use quarters_rules::BotKind;

use crate::{Slot, Topplers};
use masher::Masher;
use planner::Planner;
pub use rivals::{Rival, Style};
use skill::{LEVELS, NOVICE, Skill};

pub(crate) const KINDS: &[BotKind<Topplers>] = &[
    BotKind { name: "1", create: |rng| Box::new(Planner::new(LEVELS[0], rng)) },
    BotKind { name: "2", create: |rng| Box::new(Planner::new(LEVELS[1], rng)) },
    BotKind { name: "3", create: |rng| Box::new(Planner::new(LEVELS[2], rng)) },
    BotKind { name: "4", create: |rng| Box::new(Planner::new(LEVELS[3], rng)) },
    BotKind { name: "5", create: |rng| Box::new(Planner::new(LEVELS[4], rng)) },
    BotKind { name: "novice", create: |rng| Box::new(Planner::new(NOVICE, rng)) },
    BotKind {
        name: "no-abilities",
        create: |rng| Box::new(Planner::new(Skill { abilities: &[], ..LEVELS[2] }, rng)),
    },
    BotKind { name: "solver", create: |rng| Box::new(Planner::solver(LEVELS[4], rng)) },
    BotKind { name: "masher", create: |rng| Box::new(Masher::new(rng)) },
    BotKind {
        name: "first-ability",
        create: |rng| Box::new(Planner::new(Skill { abilities: &[Slot::First], ..LEVELS[2] }, rng)),
    },
    BotKind {
        name: "second-ability",
        create: |rng| {
            Box::new(Planner::new(Skill { abilities: &[Slot::Second], ..LEVELS[2] }, rng))
        },
    },
    rival::<0>(),
    rival::<1>(),
    rival::<2>(),
    rival::<3>(),
    rival::<4>(),
    rival::<5>(),
    rival::<6>(),
    rival::<7>(),
    rival::<8>(),
    rival::<9>(),
    rival::<10>(),
    rival::<11>(),
];

const fn rival<const RANK: usize>() -> BotKind<Topplers> {
    BotKind { name: Rival::ALL[RANK].name, create: |rng| Rival::ALL[RANK].bot(rng) }
}
