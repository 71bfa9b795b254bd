//! From a choice in the menus to a run.

use quarters_cabinet::{Course, Launch, cycle};
use quarters_rules::{Game, Occupant, RulesTable, Seat};
use tower_rules::puzzle::{COLLECTION, Entry, Goal, Puzzle};
use tower_rules::{BestOf, Class, Event, Mode, Rules, Rung, SeatEvent, Setup, Topplers};

use crate::names::Level;
use crate::save::Save;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outing {
    Computer(Level),
    Friend,
    Ladder(Rung),
    Endless,
    /// Endless, on the day's seed.
    Daily,
    Tutorial,
    Puzzle(Puzzle),
}

impl Outing {
    pub fn rival(&self) -> Option<Level> {
        match *self {
            Self::Computer(level) => Some(level),
            Self::Ladder(rung) => {
                Some(Rules::newest().ladders[rung.ladder()].levels[rung.step()].into())
            }
            _ => None,
        }
    }

    /// The computer takes a class that the player has not, until the top of a ladder.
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
        let (classes, rival) =
            (self.classes(save), self.rival().map_or(Occupant::Person, Level::occupant));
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

    /// What a finished game leads on to, if not to the same again.
    pub fn after(game: &Topplers) -> Option<Self> {
        let outcome = game.status().outcome()?;
        match &game.setup.mode {
            Mode::Tutorial => Some(Self::Computer(Level::ALL[0])),
            Mode::Ladder(rung) if outcome.winner() == Some(Seat::FIRST) => {
                Some(Self::Ladder(match rung.is_top() {
                    true => Rung::new(rung.ladder() + 1, 0),
                    false => Rung::new(rung.ladder(), rung.step() + 1),
                }))
            }
            Mode::Puzzle(puzzle) => {
                let id = entry_of(puzzle)?.id;
                let next =
                    game.rules.puzzles.iter().skip_while(|&&earlier| earlier != id).nth(1)?;
                Some(Self::Puzzle(Entry::named(next)?.puzzle.clone()))
            }
            _ => None,
        }
    }
}

/// In a puzzle that asks for no combo, putting a block down without a match is no mistake.
pub fn as_felt(game: &Topplers, event: Event) -> Event {
    match (&game.setup.mode, event) {
        (Mode::Puzzle(puzzle), Event::At(seat, SeatEvent::Missed { .. }))
            if !matches!(puzzle.goal, Goal::Combo(_)) =>
        {
            Event::At(seat, SeatEvent::Released)
        }
        _ => event,
    }
}

/// `None` for a player's own puzzle.
pub fn entry_of(puzzle: &Puzzle) -> Option<&'static Entry> {
    COLLECTION.iter().find(|entry| entry.puzzle == *puzzle)
}
