//! Twists, each of which bends one rule for a fight of the Climb.

use quarters_rules::{Seat, Seed};
use strum::IntoStaticStr;

use crate::dimensions::COLUMNS;
use crate::event::SeatEvents;
use crate::tower::Supply;
use crate::{BlockKind, ColumnId, Event, Player, Round, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Twist {
    /// Some of the blocks that rise are stone.
    Stone,
    /// The columns start at uneven heights, the same for both players.
    Ragged,
    ThreeColours,
    /// Bombs keep falling on both towers.
    BombStorm,
    /// The rival's tower starts much higher.
    Giant,
}

impl Twist {
    pub const ALL: [Self; 5] =
        [Self::Stone, Self::Ragged, Self::ThreeColours, Self::BombStorm, Self::Giant];
}

impl Round {
    /// Builds both towers again, as the twists ask.
    pub(crate) fn with_twists(mut self, twists: &'static [Twist], seed: Seed) -> Self {
        let rules = self.rules;
        let mut supply = Supply::STANDARD;
        let mut heights = [[rules.starting_height; COLUMNS]; 2];
        for twist in twists {
            match twist {
                Twist::Stone => supply.stone_percent = rules.twists.stone_percent,
                Twist::ThreeColours => supply.colours = 3,
                Twist::BombStorm => {}
                Twist::Ragged => {
                    let mut rng = seed.stream("ragged");
                    let reach = rules.twists.ragged_reach;
                    for column in 0..COLUMNS {
                        let lift = rng.below(2 * reach as u32 + 1) as usize;
                        for tower in &mut heights {
                            tower[column] = tower[column] + lift - reach;
                        }
                    }
                }
                Twist::Giant => {
                    for height in &mut heights[Seat::SECOND.index()] {
                        *height += rules.twists.giant_rows;
                    }
                }
            }
        }
        for (board, heights) in self.boards.iter_mut().zip(heights) {
            board.tower = Tower::built(rules, seed, supply, heights);
            board.player = Player::standing_on(&board.tower, ColumnId::default());
        }
        Self { twists, ..self }
    }

    pub(crate) fn run_bomb_storm(&mut self, events: &mut Vec<Event>) {
        if self.twists.contains(&Twist::BombStorm)
            && self.age.0.is_multiple_of(self.rules.twists.storm_interval.0)
        {
            for seat in Seat::BOTH {
                self[seat].plant(BlockKind::Bomb, 0, &mut SeatEvents(seat, events));
            }
        }
    }
}
