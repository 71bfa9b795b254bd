//! The kinds of game that the menus offer, the rival and setup that each one launches, and which
//! game follows a finished one.

use quarters_cabinet::{Course, Launch, cycle};
use quarters_rules::{Game, Occupant, RulesTable, Seat};
use tower_rules::puzzle::{BundledPuzzle, Puzzle};
use tower_rules::{BestOf, Class, Mode, Rules, Rung, Setup, Topplers};

use crate::level::Level;
use crate::save::Save;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Computer(Level),
    Friend,
    Ladder(Rung),
    Endless,
    /// Endless, on the day's seed.
    Daily,
    Tutorial,
    Puzzle(Puzzle),
}

impl RunChoice {
    pub fn rival(&self) -> Option<Level> {
        match *self {
            Self::Computer(level) => Some(level),
            Self::Ladder(rung) => {
                Some(Rules::newest().ladders[rung.ladder()].levels[rung.step()].into())
            }
            _ => None,
        }
    }

    /// Both seats' classes. The computer's differs from the player's, except on a top rung.
    pub fn classes(&self, save: &Save) -> [Class; 2] {
        let own = save.classes[0];
        let steps = match *self {
            Self::Computer(level) => 1 + i32::from(level.number() - 1) % 3,
            Self::Ladder(rung) => 1 + rung.step() as i32,
            _ => return save.classes,
        };
        [own, cycle(&Rules::newest().ladder_classes, own, steps)]
    }

    pub fn launch(self, save: &Save) -> Launch<Topplers> {
        let classes = self.classes(save);
        let rival = self.rival().map_or(Occupant::Person, Level::occupant);
        let course = if self == Self::Daily { Course::Daily } else { Course::Fresh };
        let (mode, best_of) = match self {
            Self::Computer(_) | Self::Friend => (Mode::Versus, save.best_of),
            Self::Ladder(rung) => {
                (Mode::Ladder(rung), if rung.is_top() { BestOf::Three } else { BestOf::One })
            }
            Self::Endless | Self::Daily => (Mode::Endless, BestOf::One),
            Self::Tutorial => (Mode::Tutorial, BestOf::One),
            Self::Puzzle(puzzle) => (Mode::Puzzle(puzzle), BestOf::One),
        };
        let setup = Setup { mode, best_of, classes };
        let occupants = [Occupant::Person, rival][..Topplers::seats(&setup)].into();
        Launch { setup, occupants, course }
    }

    /// The game that follows a finished one. `None` means that the same one is played again.
    pub fn after(game: &Topplers) -> Option<Self> {
        let outcome = game.status().outcome()?;
        match &game.setup.mode {
            Mode::Tutorial => Some(Self::Computer(Level::ALL[0])),
            Mode::Ladder(rung) if outcome.winner() == Some(Seat::FIRST) => {
                let next = if rung.is_top() {
                    Rung::new(rung.ladder() + 1, 0)
                } else {
                    Rung::new(rung.ladder(), rung.step() + 1)
                };
                Some(Self::Ladder(next))
            }
            Mode::Puzzle(puzzle) => {
                let id = BundledPuzzle::find(puzzle)?.id;
                let next =
                    game.rules.puzzles.iter().skip_while(|&&earlier| earlier != id).nth(1)?;
                Some(Self::Puzzle(BundledPuzzle::named(next)?.puzzle.clone()))
            }
            _ => None,
        }
    }
}
