//! Computer players.

mod masher;
mod plan;
mod skill;
mod tactics;
mod thinker;

use quarters_rules::BotKind;

use crate::Topplers;
use masher::Masher;
use skill::{LEVELS, NOVICE, Skill};
use thinker::Thinker;

pub(crate) const KINDS: &[BotKind<Topplers>] = &[
    BotKind { name: "1", create: |rng| Box::new(Thinker::new(LEVELS[0], rng)) },
    BotKind { name: "2", create: |rng| Box::new(Thinker::new(LEVELS[1], rng)) },
    BotKind { name: "3", create: |rng| Box::new(Thinker::new(LEVELS[2], rng)) },
    BotKind { name: "4", create: |rng| Box::new(Thinker::new(LEVELS[3], rng)) },
    BotKind { name: "5", create: |rng| Box::new(Thinker::new(LEVELS[4], rng)) },
    BotKind { name: "novice", create: |rng| Box::new(Thinker::new(NOVICE, rng)) },
    BotKind {
        name: "no-abilities",
        create: |rng| Box::new(Thinker::new(Skill { uses_abilities: false, ..LEVELS[2] }, rng)),
    },
    BotKind { name: "solver", create: |rng| Box::new(Thinker::solver(LEVELS[4], rng)) },
    BotKind { name: "masher", create: |rng| Box::new(Masher::new(rng)) },
];
