//! Talents, which make some of a class's matches worth more than others.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Block, Board, Colour, Contacts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Talent {
    /// The further that a block has come from where it was grabbed, the more its match deals.
    RunUp,
    /// A match in one colour deals more. The next colour is then wanted.
    WantedColour,
}

impl Board {
    /// What the class's talent adds to a match's damage, in percent. `travel` is how many columns
    /// the block has come, to either side.
    pub fn talent_bonus(&self, block: Block, contacts: Contacts, travel: i32) -> u32 {
        let rules = self.rules();
        match self.talent {
            Some(Talent::RunUp) => self.run_up_bonus(travel),
            Some(Talent::WantedColour)
                if contacts.matched().any(|side| block.colour(side) == self.wanted_colour) =>
            {
                rules.wanted_colour_bonus
            }
            _ => 0,
        }
    }

    pub fn run_up_bonus(&self, travel: i32) -> u32 {
        let columns = travel.unsigned_abs().min(self.rules().longest_run_up);
        self.rules().run_up_bonus * columns.saturating_sub(1)
    }

    pub(crate) fn want_next_colour(&mut self) {
        let next = (self.wanted_colour as usize + 1) % self.tower.supply.colours;
        self.wanted_colour = Colour::ALL[next];
    }
}
