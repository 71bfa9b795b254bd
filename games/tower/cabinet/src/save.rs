//! The game's part of the profile.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quarters_cabinet::{BestByRules, Saved, Score, Speed};
use quarters_rules::{RulesTable, RulesVersion, Seat, Ticks};
use serde::{Deserialize, Serialize};
use tower_rules::puzzle::{Entry, Medal};
use tower_rules::{BestOf, Class, Event, Mode, Rules, Rung, SeatEvent};

use crate::Frame;
use crate::modes::entry_of;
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
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub best_combo_by_rules: BestByRules<u32>,
    pub against_level: BTreeMap<Level, Record>,
    pub was_offered_tutorial: bool,
    pub ladders: [Climb; Rung::LADDERS],
    pub endless: Endless,
    /// The fewest moves in which each has been solved, by its file's name.
    pub puzzles: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub puzzles_by_rules: BTreeMap<String, BestByRules<Moves>>,
}

/// The moves that solved a puzzle, ordered so that fewer is better and none is worst.
type Moves = Option<Reverse<u32>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    /// Since the top was last reached.
    pub rivals_beaten: u8,
    pub wins: u32,
}

/// The best of each, over all runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    pub ticks: u32,
    /// The game speed at which that time was set.
    pub speed: Speed,
    pub damage: u32,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub ticks_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub damage_by_rules: BestByRules<u32>,
}

impl Endless {
    pub fn times(&self) -> BestByRules<Score> {
        self.ticks_by_rules.including(Score::new(self.ticks, self.speed))
    }

    /// `None` before the first run.
    pub fn line(&self, rules: RulesVersion) -> Option<String> {
        let times = self.times().describe(rules, |it| it.speed.marking(Ticks(it.small_value())));
        Some(format!("Your best is {}", times?))
    }

    fn reach(&mut self, rules: RulesVersion, lasted: Score, damage: u32) {
        let best = self.ticks_by_rules.raise(Score::new(self.ticks, self.speed), rules, lasted);
        self.ticks = best.small_value();
        self.speed = best.speed;
        self.damage = self.damage_by_rules.raise(self.damage, rules, damage);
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
            best_combo_by_rules: BestByRules::default(),
            against_level: BTreeMap::new(),
            ladder: 0,
            was_offered_tutorial: false,
            ladders: Default::default(),
            endless: Endless::default(),
            puzzles: BTreeMap::new(),
            puzzles_by_rules: BTreeMap::new(),
        }
    }
}

pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
    let round = &frame.game.round;
    let rules = frame.game.rules.version;
    match (&frame.game.setup.mode, *event) {
        (Mode::Puzzle(puzzle), Event::Solved { moves }) => {
            let Some(entry) = entry_of(puzzle) else { return };
            return save.change(move |save| save.solve(entry.id, rules, moves));
        }
        // With undo and no timer, a puzzle's combos are no record.
        (Mode::Puzzle(_), _) | (Mode::Tutorial, Event::GameEnded { .. }) => return,
        // It is kept as it rises, so that leaving a long run loses nothing.
        (Mode::Endless, Event::At(_, SeatEvent::Matched { .. } | SeatEvent::LineLost)) => {
            let lasted = Score::new(round.age.0, frame.speed);
            let damage = round[Seat::FIRST].tally.damage.whole_blocks();
            save.change(move |save| save.endless.reach(rules, lasted, damage));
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
                save.best_combo = save.best_combo_by_rules.raise(save.best_combo, rules, step);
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

    fn solve(&mut self, id: &str, rules: RulesVersion, moves: u32) {
        let before = self.best_moves(id).map(Reverse);
        let records = self.puzzles_by_rules.entry(id.into()).or_default();
        if let Some(Reverse(fewest)) = records.raise(before, rules, Some(Reverse(moves))) {
            self.puzzles.insert(id.into(), fewest);
        }
    }

    /// Under any rules, since a medal carries over.
    pub fn best_moves(&self, id: &str) -> Option<u32> {
        self.puzzles.get(id).copied()
    }

    /// A puzzle's record under each version of the rules. `None` until it is solved.
    pub fn describe_moves(&self, id: &str, rules: RulesVersion) -> Option<String> {
        let records = self.puzzles_by_rules.get(id).cloned().unwrap_or_default();
        let words = |moves: Moves| moves.map(|moves| moves.0.to_string()).unwrap_or_default();
        records.including(self.best_moves(id).map(Reverse)).describe(rules, words)
    }

    pub fn puzzles_line(&self) -> String {
        let puzzles = Entry::all_of(Rules::newest());
        let medals: Vec<_> =
            puzzles.iter().filter_map(|it| it.puzzle.medal(self.best_moves(it.id)?)).collect();
        let gold = medals.iter().filter(|&&medal| medal == Medal::Gold).count();
        format!("{} of {} solved, {gold} with gold", medals.len(), puzzles.len())
    }
}
