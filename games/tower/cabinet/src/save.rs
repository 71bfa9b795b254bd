//! The game's part of the profile.

use std::collections::BTreeMap;

use quarters_cabinet::{Saved, Speed};
use quarters_rules::{Seat, Ticks};
use serde::{Deserialize, Serialize};
use tower_rules::puzzle::{COLLECTION, Medal};
use tower_rules::{BestOf, Class, Event, Mode, Rung, SeatEvent};

use crate::Frame;
use crate::modes::place_of;
use crate::names::Level;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// These four are the last choices in the menus. Ladders are counted from 0.
    pub ladder: u8,
    pub level: Level,
    pub best_of: BestOf,
    pub classes: [Class; 2],
    pub games_played: u32,
    pub matches_made: u32,
    pub best_combo: u32,
    pub against_level: BTreeMap<Level, Record>,
    pub was_offered_tutorial: bool,
    pub ladders: [Climb; Rung::LADDERS],
    pub endless: Endless,
    /// The fewest moves in which each has been solved, by its file's name.
    pub puzzles: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    /// Since the top was last reached.
    pub rivals_beaten: u8,
    pub wins: u32,
}

/// The best of each, over all runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    pub ticks: u32,
    /// The game speed at which that time was set.
    pub speed: Speed,
    pub damage: u32,
}

impl Endless {
    pub fn line(self) -> String {
        format!("Your best is {}", self.speed.marking(Ticks(self.ticks)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            level: Level::ALL[0],
            best_of: BestOf::Three,
            classes: [Class::Mason, Class::Sapper],
            games_played: 0,
            matches_made: 0,
            best_combo: 0,
            against_level: BTreeMap::new(),
            ladder: 0,
            was_offered_tutorial: false,
            ladders: Default::default(),
            endless: Endless::default(),
            puzzles: BTreeMap::new(),
        }
    }
}

pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
    let round = &frame.game.round;
    match (&frame.game.setup.mode, *event) {
        (Mode::Puzzle(puzzle), Event::Solved { moves }) => {
            let Some(id) = place_of(puzzle).map(|place| COLLECTION[place].id) else { return };
            return save.change(move |save| {
                let best = save.puzzles.entry(id.into()).or_insert(moves);
                *best = moves.min(*best);
            });
        }
        // With undo and no timer, a puzzle's combos are no record.
        (Mode::Puzzle(_), _) | (Mode::Tutorial, Event::GameEnded { .. }) => return,
        // It is kept as it rises, so that leaving a long run loses nothing.
        (Mode::Endless, Event::At(_, SeatEvent::Matched { .. } | SeatEvent::LineLost)) => {
            let (lasted, damage) =
                ((round.age.0, frame.speed), round[Seat::FIRST].tally.damage.whole_blocks());
            save.change(move |save| {
                let best = save.endless;
                let (ticks, speed) = lasted.max((best.ticks, best.speed));
                save.endless = Endless { ticks, speed, damage: best.damage.max(damage) };
            });
        }
        (&Mode::Ladder(rung), Event::GameEnded { outcome })
            if outcome.winner() == Some(Seat::FIRST) =>
        {
            save.change(move |save| save.climb(rung));
        }
        _ => {}
    }
    match *event {
        Event::At(seat, SeatEvent::Matched { step, .. })
            if frame.occupants[seat.index()].is_person() =>
        {
            save.change(move |save| {
                add_one(&mut save.matches_made);
                save.best_combo = save.best_combo.max(step);
            });
        }
        Event::GameEnded { outcome } => {
            let result = rival_level(frame)
                .zip(outcome.winner().map(|winner| Some(winner) == frame.lone_person()));
            save.change(move |save| {
                add_one(&mut save.games_played);
                if let Some((level, has_won)) = result {
                    let Record { won, lost } = save.against_level.entry(level).or_default();
                    add_one(if has_won { won } else { lost });
                }
            });
        }
        _ => {}
    }
}

/// A count in an edited file can be any number at all.
fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

pub fn rival_level(frame: Frame) -> Option<Level> {
    Level::of(frame.occupants.get(frame.lone_person()?.other().index())?)
}

impl Save {
    pub fn record_line(&self, level: Level) -> String {
        let Record { won, lost } = self.against_level.get(&level).copied().unwrap_or_default();
        format!("Against the {}: {won} won, {lost} lost", level.name())
    }

    pub fn is_newcomer(&self) -> bool {
        !self.was_offered_tutorial && self.matches_made == 0
    }

    /// The next rung of the chosen ladder.
    pub fn rung(&self) -> Rung {
        let ladder = Rung::new(self.ladder.into(), 0).ladder();
        Rung::new(ladder, self.ladders[ladder].rivals_beaten.into())
    }

    fn climb(&mut self, rung: Rung) {
        let climb = &mut self.ladders[rung.ladder()];
        climb.rivals_beaten = ((rung.step() + 1) % Rung::STEPS) as u8;
        if rung.is_top() {
            add_one(&mut climb.wins);
        }
        self.ladder = Rung::new(rung.ladder() + usize::from(rung.is_top()), 0).ladder() as u8;
    }

    /// By a puzzle's place in the collection.
    pub fn best_moves(&self, place: usize) -> Option<u32> {
        self.puzzles.get(COLLECTION[place].id).copied()
    }

    pub fn puzzles_line(&self) -> String {
        let medals: Vec<_> = (0..COLLECTION.len())
            .filter_map(|it| COLLECTION[it].puzzle.medal(self.best_moves(it)?))
            .collect();
        let gold = medals.iter().filter(|&&medal| medal == Medal::Gold).count();
        format!("{} of {} solved, {gold} with gold", medals.len(), COLLECTION.len())
    }
}
