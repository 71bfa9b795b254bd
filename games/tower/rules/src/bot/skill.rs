//! The skill of each computer level and of a model novice: speed, search range, error rate, care
//! for the tower's shape, and use of abilities.

use quarters_rules::Ticks;

use super::Style;
use crate::Slot;

/// The limits that a bot plays within. They imitate a person's speed, sight and mistakes.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The usual pause before each match.
    pub think_time: Ticks,
    /// The pause before each press while holding a block.
    pub press_delay: Ticks,
    /// How many columns to each side the bot looks for a block.
    pub search_radius: i32,
    /// How many rolls ahead the bot can follow a block.
    pub search_depth: usize,
    /// The chance in percent that the bot rolls once too often.
    pub error_percent: u32,
    /// The weight given to raising low columns, in percent. Below zero, the bot digs pits.
    pub safety_weight: i32,
    /// The ability buttons that the bot uses.
    pub abilities: &'static [Slot],
    /// Whether the bot goes out of its way to defuse bombs and turn rockets round.
    pub handles_explosives: bool,
    /// The chance in percent that the bot takes any match that it can see, and not the best.
    pub careless_percent: u32,
    /// Only a named rival has a style.
    pub style: Option<Style>,
}

pub const LEVELS: [Skill; 5] = [
    Skill {
        think_time: Ticks(540),
        press_delay: Ticks(30),
        search_radius: 2,
        search_depth: 1,
        error_percent: 35,
        safety_weight: -100,
        abilities: &Slot::BOTH,
        handles_explosives: false,
        careless_percent: 0,
        style: None,
    },
    Skill {
        think_time: Ticks(150),
        press_delay: Ticks(10),
        search_radius: 3,
        search_depth: 3,
        error_percent: 3,
        safety_weight: 150,
        abilities: &Slot::BOTH,
        handles_explosives: true,
        careless_percent: 0,
        style: None,
    },
    Skill {
        think_time: Ticks(122),
        press_delay: Ticks(8),
        search_radius: 3,
        search_depth: 3,
        error_percent: 2,
        safety_weight: 150,
        abilities: &Slot::BOTH,
        handles_explosives: true,
        careless_percent: 0,
        style: None,
    },
    Skill {
        think_time: Ticks(84),
        press_delay: Ticks(5),
        search_radius: 3,
        search_depth: 4,
        error_percent: 1,
        safety_weight: 150,
        abilities: &Slot::BOTH,
        handles_explosives: true,
        careless_percent: 0,
        style: None,
    },
    Skill {
        think_time: Ticks(40),
        press_delay: Ticks(2),
        search_radius: 4,
        search_depth: 5,
        error_percent: 0,
        safety_weight: 150,
        abilities: &Slot::BOTH,
        handles_explosives: true,
        careless_percent: 0,
        style: None,
    },
];

/// A model of someone's first game, which level 1 must lose to: slow, seeing no further than
/// the landing previews, and blind to the shape of the tower.
pub const NOVICE: Skill = Skill {
    think_time: Ticks(300),
    press_delay: Ticks(40),
    search_radius: 1,
    search_depth: 1,
    error_percent: 20,
    safety_weight: 0,
    abilities: &[],
    handles_explosives: false,
    careless_percent: 0,
    style: None,
};
