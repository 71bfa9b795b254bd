//! The game's part of the profile.

use std::collections::BTreeMap;

use quarters_cabinet::{Saved, Stat, Summary};
use quarters_rules::{Game, Outcome, Seat};
use serde::{Deserialize, Serialize};
use tower_rules::{BestOf, Class, Event, SeatEvent, Tally};

use crate::Frame;
use crate::names::{Level, seat_name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// These three are the last choices in the menus.
    pub level: Level,
    pub best_of: BestOf,
    pub classes: [Class; 2],
    pub games_played: u32,
    pub matches_made: u32,
    pub best_combo: u32,
    pub against_level: BTreeMap<Level, Record>,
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
        }
    }
}

pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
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

fn rival_level(frame: Frame) -> Option<Level> {
    Level::of(&frame.occupants[frame.lone_person()?.other().index()])
}

impl Save {
    pub fn record_line(&self, level: Level) -> String {
        let Record { won, lost } = self.against_level.get(&level).copied().unwrap_or_default();
        format!("Against the {}: {won} won, {lost} lost", level.name())
    }

    pub fn summary(&self, frame: Frame) -> Summary {
        let winner = frame.game.status().outcome().and_then(Outcome::winner);
        let (headline, celebrate) = match (winner, frame.lone_person()) {
            (None, _) => ("A draw".to_owned(), false),
            (Some(winner), Some(person)) if winner == person => ("You win!".to_owned(), true),
            (Some(_), Some(_)) => ("You lose".to_owned(), false),
            (Some(winner), None) => (format!("{} wins!", seat_name(frame, winner)), true),
        };
        let stat = |label, value: fn(Tally) -> u32| Stat {
            label,
            values: Seat::BOTH.map(|seat| value(frame.game.round[seat].tally).to_string()).into(),
        };
        let last_round = || format!("The last round took {}", frame.game.round.age);
        Summary {
            headline,
            caption: rival_level(frame).map_or_else(last_round, |level| self.record_line(level)),
            celebrate,
            columns: Seat::BOTH.map(|seat| seat_name(frame, seat).to_owned()).into(),
            stats: vec![
                stat("Rounds", |tally| tally.rounds_won),
                stat("Matches", |tally| tally.matches),
                stat("Misses", |tally| tally.misses),
                stat("Best combo", |tally| tally.best_combo),
                stat("Damage", |tally| tally.damage.whole_blocks()),
            ],
            goals: Vec::new(),
        }
    }
}
