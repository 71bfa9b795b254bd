//! The ranks of a career, and the worlds that they open. The shop lists the outfits that they give.

use quarters_cabinet::solo::{Career, Rank};
use quarters_text::message_id;
use shape_rules::{OpenWorlds, World};

const fn rank(goals_done: usize, opens: &'static str) -> Rank {
    Rank { goals_done, opens }
}

const QUAY: Rank = rank(6, message_id!("shape-world-quay"));
pub const CAP: Rank = rank(12, message_id!("shape-hat-cap"));
const HEIGHTS: Rank = rank(18, message_id!("shape-world-heights"));
pub const SQUARE: Rank = rank(24, message_id!("shape-start-square"));
const HOLLOW: Rank = rank(30, message_id!("shape-world-hollow"));
pub const TRIANGLE: Rank = rank(36, message_id!("shape-start-triangle"));
const CITY: Rank = rank(42, message_id!("shape-world-city"));
pub const STAR: Rank = rank(50, message_id!("shape-start-star"));
pub const PROPELLER: Rank = rank(60, message_id!("shape-hat-propeller"));
pub const CHICK: Rank = rank(72, message_id!("shape-companion-chick"));
pub const FEATHER: Rank = rank(84, message_id!("shape-hat-feather"));
pub const WIZARD: Rank = rank(96, message_id!("shape-hat-wizard"));
pub const COMET: Rank = rank(108, message_id!("shape-companion-comet"));
pub const CROWN: Rank = rank(120, message_id!("shape-hat-crown"));

pub const RANKS: [Rank; 14] = [
    QUAY, CAP, HEIGHTS, SQUARE, HOLLOW, TRIANGLE, CITY, STAR, PROPELLER, CHICK, FEATHER, WIZARD,
    COMET, CROWN,
];

/// How many goals open a world.
pub fn goals_to_open(world: World) -> usize {
    match world {
        World::Meadow | World::Dunes => 0,
        World::Quay => QUAY.goals_done,
        World::Heights => HEIGHTS.goals_done,
        World::Hollow => HOLLOW.goals_done,
        World::City => CITY.goals_done,
    }
}

pub fn open_worlds(career: &Career) -> OpenWorlds {
    let open =
        World::ALL.into_iter().filter(|&world| goals_to_open(world) <= career.goals_done.len());
    open.count().try_into().expect("the first world is always open")
}
