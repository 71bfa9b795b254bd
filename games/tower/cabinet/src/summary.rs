//! What the results screen says after each kind of game.

use quarters_cabinet::{Stat, Summary};
use quarters_rules::{Game, Outcome, Seat};
use quarters_text::text;
use tower_rules::climb::FightNumber;
use tower_rules::puzzle::{BundledPuzzle, Medal, Puzzle};
use tower_rules::{Mode, Rung, Tally};

use crate::Frame;
use crate::lobby::{CLIMB, LADDER, PUZZLES, RIVALS, SOLO, TITLE};
use crate::names::{self, seat_name};
use crate::opponent::{Line, Opponent, line_of, rival_name};
use crate::run_choice::RunChoice;
use crate::save::{Rating, Save};

impl Save {
    pub fn summary(&self, frame: Frame, rating_before: Option<Rating>) -> Summary {
        match &frame.game.setup.mode {
            Mode::Versus => self.with_rating(self.versus_summary(frame), frame, rating_before),
            Mode::Climb(number) => self.climb_summary(frame, *number),
            Mode::ScoreAttack => self.score_attack_summary(frame),
            Mode::Lessons(_) => Summary {
                headline: text!("tower-results-tutorial").into(),
                caption: text!("tower-results-lessons-caption").into(),
                celebrate: true,
                stats: solo_stats(frame),
                again: Some(if self.upcoming.is_some() {
                    text!("tower-again-on")
                } else {
                    text!("tower-again-endless")
                }),
                change: Some((text!("tower-menu-modes"), TITLE)),
                ..Summary::default()
            },
            Mode::Ladder(rung) => self.ladder_summary(frame, *rung),
            Mode::Endless => self.endless_summary(frame),
            Mode::Puzzle(puzzle) => self.puzzle_summary(frame, puzzle),
            Mode::Tutorial => Summary {
                headline: text!("tower-results-tutorial").into(),
                caption: text!("tower-results-tutorial-caption").into(),
                celebrate: true,
                stats: solo_stats(frame),
                again: Some(text!("tower-again-first-rival")),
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
            caption: match Opponent::facing(frame) {
                Some(Opponent::Rival(rival)) => {
                    let line = line_of(rival, if celebrate { Line::Defeat } else { Line::Victory });
                    text!("tower-quote", rival = rival_name(rival), line = line)
                }
                Some(level) => self.describe_record(level),
                None => last_round(),
            },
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

    /// Against a rival, the table ends with both ratings, and how the player's has moved.
    fn with_rating(&self, mut summary: Summary, frame: Frame, before: Option<Rating>) -> Summary {
        let Some(Opponent::Rival(rival)) = Opponent::facing(frame) else { return summary };
        let points = self.rating.points;
        let change = points.saturating_sub(before.unwrap_or(self.rating).points);
        let mut values = [format!("{points} ({change:+})"), Rating::of_rival(rival).to_string()];
        if frame.lone_person() == Some(Seat::SECOND) {
            values.reverse();
        }
        summary.stats.push(Stat { label: text!("tower-stat-rating"), values: values.into() });
        Summary { change: Some((text!("tower-menu-rivals"), RIVALS)), ..summary }
    }

    fn climb_summary(&self, frame: Frame, number: FightNumber) -> Summary {
        let versus = self.versus_summary(frame);
        let stars = frame.game.stars();
        let goals = frame.game.rules.fight(number).goals;
        let missed = goals.into_iter().find(|goal| stars[0] && !goal.is_met(frame.game));
        let missed =
            missed.map(|it| text!("tower-results-missed-star", goal = names::star_goal(it)));
        let count = stars.iter().filter(|&&is_won| is_won).count();
        let headline = match (count, number.next()) {
            (0, _) => versus.headline.clone(),
            (_, None) => text!("tower-results-summit").into(),
            _ => text!("tower-results-stars", count = count),
        };
        let has_next = RunChoice::after(frame.game, self).is_some();
        Summary {
            headline,
            caption: missed.unwrap_or(versus.caption.clone()),
            again: Some(if has_next {
                text!("tower-again-next-fight")
            } else {
                text!("tower-again-retry")
            }),
            change: Some((text!("tower-menu-climb"), CLIMB)),
            ..versus
        }
    }

    fn score_attack_summary(&self, frame: Frame) -> Summary {
        let score = frame.game.score();
        let rules = frame.game.rules.version;
        let is_best = score > 0 && score >= self.score_attack.to_beat(rules).small_value().into();
        Summary {
            headline: text!("tower-score", score = score),
            caption: match self.describe_score_attack(rules) {
                Some(line) if !is_best => line,
                _ if is_best => text!("tower-results-new-best").into(),
                _ => String::new(),
            },
            celebrate: is_best,
            stats: solo_stats(frame),
            again: Some(text!("tower-again-endless")),
            change: Some((text!("tower-menu-solo"), SOLO)),
            ..Summary::default()
        }
    }

    fn ladder_summary(&self, frame: Frame, rung: Rung) -> Summary {
        let versus = self.versus_summary(frame);
        let has_won = RunChoice::after(frame.game, self).is_some();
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
            caption: names::puzzle_title(puzzle),
            celebrate: true,
            stats,
            again: Some(if RunChoice::after(frame.game, self).is_some() {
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
