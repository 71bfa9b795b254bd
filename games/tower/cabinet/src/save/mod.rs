//! The game's part of the profile: last choices, records, ladder progress and solved puzzles. It
//! also updates the records, and puts them into words for the menus.

mod climb;
mod daily_puzzle;
mod rating;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use quarters_cabinet::{BestByRules, Creations, Score, Speed};
use quarters_rules::{RulesTable, RulesVersion, Seat, Ticks};
use quarters_text::text;
use serde::{Deserialize, Serialize};
use tower_rules::puzzle::{BundledPuzzle, Medal};
use tower_rules::rules::V1;
use tower_rules::{BestOf, Class, Lesson, Rival, Rules, Rung};

use crate::level::Level;
use crate::opponent::Opponent;
pub use climb::ClimbProgress;
pub use daily_puzzle::DailyPuzzle;
pub use rating::Rating;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// The ladder last chosen, from 0.
    pub ladder: u8,
    /// The computer level last chosen.
    pub level: Level,
    /// The game length last chosen.
    pub best_of: BestOf,
    /// The last of release 1's classes that each player chose. That release refuses any other here.
    classes: [Class; 2],
    /// A newer class that a player has chosen since.
    #[serde(skip_serializing_if = "is_default")]
    newer_classes: [Option<Class>; 2],
    pub games_played: u32,
    pub matches_made: u32,
    pub best_combo: u32,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub best_combo_by_rules: BestByRules<u32>,
    pub against_level: BTreeMap<Level, WinLoss>,
    pub was_offered_tutorial: bool,
    pub ladders: [LadderProgress; Rung::LADDERS],
    pub endless: EndlessRecords,
    /// The fewest moves in which each puzzle has been solved, by its file's name.
    pub puzzles: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub puzzles_by_rules: BTreeMap<String, BestByRules<Moves>>,
    /// The name of the rival last chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub rival: String,
    #[serde(skip_serializing_if = "is_default")]
    pub against_rival: BTreeMap<String, WinLoss>,
    #[serde(skip_serializing_if = "is_default")]
    pub rating: Rating,
    #[serde(skip_serializing_if = "is_default")]
    pub climb: ClimbProgress,
    /// The most damage in a score attack.
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub score_attack: BestByRules<Score>,
    /// The names of the lessons that have been given or skipped.
    #[serde(skip_serializing_if = "is_default")]
    pub lessons_met: BTreeSet<String>,
    /// Whether a lesson comes before the first game that has its subject in it.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub wants_lessons: bool,
    /// The game to go on to once its lessons are over.
    #[serde(skip_serializing_if = "is_default")]
    pub upcoming: Option<Upcoming>,
    #[serde(skip_serializing_if = "is_default")]
    pub daily_puzzle: DailyPuzzle,
    #[serde(skip_serializing_if = "is_default")]
    pub own_puzzles: Creations,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A kind of game. The save's other fields say which level, rival, rung or fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upcoming {
    Level,
    Rival,
    Ladder,
    Climb,
    Endless,
    Daily,
    ScoreAttack,
}

/// The moves that solved a puzzle, ordered so that fewer is better and none is worst.
type Moves = Option<Reverse<u32>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LadderProgress {
    /// The rivals beaten since the top was last reached.
    pub rivals_beaten: u8,
    pub wins: u32,
}

/// The best time and the best damage, over all endless runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EndlessRecords {
    pub ticks: u32,
    /// The game speed at which that time was set.
    pub speed: Speed,
    pub damage: u32,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub ticks_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub damage_by_rules: BestByRules<u32>,
}

impl EndlessRecords {
    pub fn times(&self) -> BestByRules<Score> {
        self.ticks_by_rules.including(Score::new(self.ticks, self.speed))
    }

    /// `None` before the first run.
    pub fn describe(&self, rules: RulesVersion) -> Option<String> {
        let times = self.times().describe(rules, |it| it.speed.marking(Ticks(it.small_value())))?;
        Some(text!("tower-record-endless", time = times))
    }

    pub fn record_run(&mut self, rules: RulesVersion, lasted: Score, damage: u32) {
        let best = self.ticks_by_rules.raise(Score::new(self.ticks, self.speed), rules, lasted);
        self.ticks = best.small_value();
        self.speed = best.speed;
        self.damage = self.damage_by_rules.raise(self.damage, rules, damage);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WinLoss {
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
            endless: EndlessRecords::default(),
            puzzles: BTreeMap::new(),
            puzzles_by_rules: BTreeMap::new(),
            newer_classes: [None; 2],
            rival: String::new(),
            against_rival: BTreeMap::new(),
            rating: Rating::default(),
            climb: ClimbProgress::default(),
            score_attack: BestByRules::default(),
            lessons_met: BTreeSet::new(),
            wants_lessons: true,
            upcoming: None,
            daily_puzzle: DailyPuzzle::default(),
            own_puzzles: Creations::default(),
        }
    }
}

/// Saturates, because an edited file can hold any number.
fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Save {
    /// The class that each player last chose.
    pub fn classes(&self) -> [Class; 2] {
        [0, 1].map(|seat| self.newer_classes[seat].unwrap_or(self.classes[seat]))
    }

    pub fn choose_class(&mut self, seat: Seat, class: Class) {
        self.newer_classes[seat.index()] = Some(class).filter(|&it| !V1.has_class(it));
        if V1.has_class(class) {
            self.classes[seat.index()] = class;
        }
    }

    /// The rival last chosen, or else an even one.
    pub fn chosen_rival(&self) -> &'static Rival {
        Rival::named(&self.rival).unwrap_or(self.rating.even_rival())
    }

    pub fn has_met(&self, lesson: Lesson) -> bool {
        self.lessons_met.contains(lesson.name())
    }

    pub fn record_against(&self, opponent: Opponent) -> WinLoss {
        let record = match opponent {
            Opponent::Level(level) => self.against_level.get(&level),
            Opponent::Rival(rival) => self.against_rival.get(rival.name),
        };
        record.copied().unwrap_or_default()
    }

    pub fn describe_record(&self, opponent: Opponent) -> String {
        let WinLoss { won, lost } = self.record_against(opponent);
        let rival = opponent.name();
        match opponent {
            Opponent::Level(_) => {
                text!("tower-record-against", rival = rival, won = won, lost = lost)
            }
            Opponent::Rival(_) => {
                text!("tower-record-against-rival", rival = rival, won = won, lost = lost)
            }
        }
    }

    /// `None` before the first score attack.
    pub fn describe_score_attack(&self, rules: RulesVersion) -> Option<String> {
        let best = self.score_attack.describe(rules, |it| it.speed.marking(it.small_value()))?;
        Some(text!("tower-record-score-attack", damage = best))
    }

    pub fn is_newcomer(&self) -> bool {
        !self.was_offered_tutorial && self.matches_made == 0
    }

    /// The next rung of the chosen ladder.
    pub fn rung(&self) -> Rung {
        let ladder = Rung::new(self.ladder.into(), 0).ladder();
        Rung::new(ladder, self.ladders[ladder].rivals_beaten.into())
    }

    pub fn record_match(&mut self, rules: RulesVersion, combo_step: u32) {
        add_one(&mut self.matches_made);
        self.best_combo = self.best_combo_by_rules.raise(self.best_combo, rules, combo_step);
    }

    pub fn count_game(&mut self) {
        add_one(&mut self.games_played);
    }

    pub fn record_result(&mut self, opponent: Opponent, has_won: bool) {
        let record = match opponent {
            Opponent::Level(level) => self.against_level.entry(level).or_default(),
            Opponent::Rival(rival) => self.against_rival.entry(rival.name.into()).or_default(),
        };
        add_one(if has_won { &mut record.won } else { &mut record.lost });
    }

    pub fn record_ladder_win(&mut self, rung: Rung) {
        let progress = &mut self.ladders[rung.ladder()];
        progress.rivals_beaten = ((rung.step() + 1) % Rung::STEPS) as u8;
        if rung.is_top() {
            add_one(&mut progress.wins);
        }
        self.ladder = Rung::new(rung.ladder() + usize::from(rung.is_top()), 0).ladder() as u8;
    }

    pub fn record_solution(&mut self, id: &str, rules: RulesVersion, moves: u32) {
        let before = self.best_moves(id).map(Reverse);
        let records = self.puzzles_by_rules.entry(id.into()).or_default();
        if let Some(Reverse(fewest)) = records.raise(before, rules, Some(Reverse(moves))) {
            self.puzzles.insert(id.into(), fewest);
        }
    }

    /// The fewest moves under any rules, since a medal carries over.
    pub fn best_moves(&self, id: &str) -> Option<u32> {
        self.puzzles.get(id).copied()
    }

    /// A puzzle's record under each version of the rules. `None` until it is solved.
    pub fn describe_moves(&self, id: &str, rules: RulesVersion) -> Option<String> {
        let records = self.puzzles_by_rules.get(id).cloned().unwrap_or_default();
        let words = |moves: Moves| moves.map(|moves| moves.0.to_string()).unwrap_or_default();
        records.including(self.best_moves(id).map(Reverse)).describe(rules, words)
    }

    pub fn describe_puzzles(&self) -> String {
        let puzzles = BundledPuzzle::all_of(Rules::newest());
        let medals: Vec<_> =
            puzzles.iter().filter_map(|it| it.puzzle.medal(self.best_moves(it.id)?)).collect();
        let gold = medals.iter().filter(|&&medal| medal == Medal::Gold).count();
        text!("tower-record-puzzles", solved = medals.len(), total = puzzles.len(), gold = gold)
    }
}
