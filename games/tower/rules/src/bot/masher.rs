//! A bot that presses keys at random, as a baseline for the others.

use quarters_rules::{Bot, Rng, Seat};

use crate::{Direction, Input, Motion, Topplers};

/// Grabs, rolls and releases as fast as the rules allow, and never looks at a colour. It shows
/// that thinking beats mashing.
pub struct Masher {
    rng: Rng,
    heading: Direction,
}

impl Masher {
    pub fn new(rng: Rng) -> Self {
        Self { rng, heading: Direction::Right }
    }
}

impl Bot<Topplers> for Masher {
    fn input(&mut self, game: &Topplers, seat: Seat) -> Input {
        let player = &game.round[seat].player;
        let walk = Input { heading: Some(self.heading), grab: false, ability: None };
        match player.motion {
            Motion::Holding(hold) if hold.has_rolled => Input::default(),
            Motion::Holding(_) if self.rng.percent(10) => walk,
            Motion::Holding(_) => {
                Input { heading: Some(self.rng.pick(&Direction::BOTH)), grab: true, ability: None }
            }
            Motion::Standing | Motion::Walking if self.rng.percent(20) => {
                if self.rng.percent(20) {
                    self.heading = self.heading.opposite();
                }
                Input { heading: None, grab: true, ability: None }
            }
            _ => walk,
        }
    }
}
