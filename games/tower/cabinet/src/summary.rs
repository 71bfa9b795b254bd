//! What the results screen says after each kind of game.

use quarters_cabinet::{Stat, Summary};
use quarters_rules::{Game, Outcome, Seat};
use quarters_text::text;
use tower_rules::puzzle::{BundledPuzzle, Medal, Puzzle};
use tower_rules::{Mode, Rung, Tally};

use crate::Frame;
use crate::level::rival_level;
use crate::lobby::{LADDER, PUZZLES, TITLE};
use crate::names::{self, seat_name};
use crate::run_choice::RunChoice;
use crate::save::Save;

impl Save {
    pub fn summary(&self, frame: Frame) -> Summary {
        match &frame.game.setup.mode {
            Mode::Versus => self.versus_summary(frame),
            Mode::Ladder(rung) => self.ladder_summary(frame, *rung),
            Mode::Endless => self.endless_summary(frame),
            Mode::Puzzle(puzzle) => self.puzzle_summary(frame, puzzle),
            Mode::Tutorial => Summary {
                headline: text!("tower-results-tutorial").into(),
                caption: text!("tower-results-tutorial-caption").into(),
                celebrate: true,
                stats: solo_stats(frame),
                again: Some(text!("tower-again-rookie")),
                change: Some((text!("tower-menu-modes"), TITLE)),
                ..Summary::default()
            },
        }
    }

    fn versus_summary(&self, frame: Frame) -> Summary {
        let winner = frame.game.status().outcome().and_then(Outcome::winner);
        let (headline, celebrate) = match (winner, frame.lone_person()) {
            (None, _) => (text!("tower-results-draw").to_owned(), false),
            (Some(winner), Some(person)) if winner == person => {
                (text!("tower-results-win").to_owned(), true)
            }
            (Some(_), Some(_)) => (text!("tower-results-loss").to_owned(), false),
            (Some(winner), None) => {
                (text!("tower-results-winner", player = seat_name(frame, winner)), true)
            }
        };
        let stat = |label, value: fn(Tally) -> u32| Stat {
            label,
            values: Seat::BOTH.map(|seat| value(frame.game.round[seat].tally).to_string()).into(),
        };
        let last_round =
            || text!("tower-results-last-round", time = frame.game.round.age.to_string());
        Summary {
            headline,
            caption: rival_level(frame)
                .map_or_else(last_round, |level| self.describe_record(level)),
            celebrate,
            columns: Seat::BOTH.map(|seat| seat_name(frame, seat).to_owned()).into(),
            stats: vec![
                stat(text!("tower-stat-rounds"), |tally| tally.rounds_won),
                stat(text!("tower-stat-matches"), |tally| tally.matches),
                stat(text!("tower-stat-misses"), |tally| tally.misses),
                stat(text!("tower-stat-best-combo"), |tally| tally.best_combo),
                stat(text!("tower-stat-damage"), |tally| tally.damage.whole_blocks()),
            ],
            ..Summary::default()
        }
    }

    fn ladder_summary(&self, frame: Frame, rung: Rung) -> Summary {
        let versus = self.versus_summary(frame);
        let has_won = RunChoice::after(frame.game).is_some();
        let ladder = names::ladder(rung.ladder());
        let number = rung.step() + 1;
        let again = match (has_won, rung.is_top()) {
            (false, _) => text!("tower-again-retry"),
            (true, false) => text!("tower-again-next-rival"),
            (true, true) if rung.ladder() + 1 < Rung::LADDERS => text!("tower-again-next-ladder"),
            (true, true) => text!("tower-again-same-ladder"),
        };
        Summary {
            headline: if has_won && rung.is_top() {
                text!("tower-results-champion").into()
            } else {
                versus.headline.clone()
            },
            caption: text!(
                "tower-results-rung",
                ladder = ladder,
                number = number,
                total = Rung::STEPS
            ),
            again: Some(again),
            change: Some((text!("tower-menu-ladder"), LADDER)),
            ..versus
        }
    }

    fn endless_summary(&self, frame: Frame) -> Summary {
        let time = frame.game.round.age;
        let rules = frame.game.rules.version;
        let is_best = time.0 >= self.endless.times().to_beat(rules).small_value();
        Summary {
            headline: text!("tower-results-endless", time = time.to_string()),
            caption: match self.endless.describe(rules) {
                Some(line) if time.0 < self.endless.ticks => line,
                _ => text!("tower-results-new-best").into(),
            },
            celebrate: is_best,
            stats: solo_stats(frame),
            again: Some(text!("tower-again-endless")),
            change: Some((text!("tower-menu-modes"), TITLE)),
            ..Summary::default()
        }
    }

    fn puzzle_summary(&self, frame: Frame, puzzle: &Puzzle) -> Summary {
        let moves = frame.game.attempt.progress.moves;
        let mut stats = vec![
            Stat::one(text!("tower-stat-moves"), moves),
            Stat::one(text!("tower-stat-for-gold"), puzzle.medals[Medal::Gold as usize]),
        ];
        if let Some(bundled) = BundledPuzzle::find(puzzle)
            && let Some(best) = self.best_moves(bundled.id)
        {
            stats.push(Stat::one(text!("tower-stat-your-best"), best));
        }
        let headline = match puzzle.medal(moves) {
            Some(Medal::Gold) => text!("tower-results-gold"),
            Some(Medal::Silver) => text!("tower-results-silver"),
            Some(Medal::Bronze) => text!("tower-results-bronze"),
            None => text!("tower-solved"),
        };
        Summary {
            headline: headline.into(),
            caption: names::puzzle_title(puzzle).into(),
            celebrate: true,
            stats,
            again: Some(if RunChoice::after(frame.game).is_some() {
                text!("tower-again-next-puzzle")
            } else {
                text!("tower-again-retry")
            }),
            change: Some((text!("tower-menu-puzzles"), PUZZLES)),
            ..Summary::default()
        }
    }
}

fn solo_stats(frame: Frame) -> Vec<Stat> {
    let tally = frame.game.round[Seat::FIRST].tally;
    vec![
        Stat::one(text!("tower-stat-matches"), tally.matches),
        Stat::one(text!("tower-stat-misses"), tally.misses),
        Stat::one(text!("tower-stat-best-combo"), tally.best_combo),
        Stat::one(text!("tower-stat-damage"), tally.damage.whole_blocks()),
    ]
}
