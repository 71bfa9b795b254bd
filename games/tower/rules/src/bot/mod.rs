//! The computer players, listed by the names that `--bot` takes.

mod masher;
mod plan;
mod planner;
mod skill;
mod tactics;

use quarters_rules::BotKind;

use crate::Topplers;
use masher::Masher;
use planner::Planner;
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
        create: |rng| Box::new(Planner::new(Skill { uses_abilities: false, ..LEVELS[2] }, rng)),
    },
    BotKind { name: "solver", create: |rng| Box::new(Planner::solver(LEVELS[4], rng)) },
    BotKind { name: "masher", create: |rng| Box::new(Masher::new(rng)) },
];
