//! The types of the rules table's entries for the ships that a player can choose.

use super::Weapon;
use crate::{Colour, ShipModel, Stat};

pub struct ShipRules {
    pub model: ShipModel,
    /// In the order of the colours.
    pub weapons: [Weapon; 6],
    pub board_rule: BoardRule,
    pub stats: &'static [(Stat, u32)],
}

impl ShipRules {
    pub fn weapon(&self, colour: Colour) -> Weapon {
        self.weapons[colour as usize]
    }
}

/// The rule of the board that a ship bends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardRule {
    None,
    /// This share of new gems has the ship's colour, on top of those that have it by chance.
    FavoursOwnColour {
        percent: u32,
    },
    /// A swap's chain is kept until the next one. Two of one colour fire together, with this much
    /// of their power.
    KeepsChain {
        pair_percent: u32,
    },
    SwapsDiagonally,
}
