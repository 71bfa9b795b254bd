//! What the results screen says after each kind of game.

use quarters_cabinet::{Stat, Summary};
use quarters_rules::{Game, Outcome, Seat};
use tower_rules::puzzle::{Medal, Puzzle};
use tower_rules::{Mode, Rung, Tally};

use crate::Frame;
use crate::lobby::{LADDER, PUZZLES, TITLE};
use crate::modes::{Outing, entry_of};
use crate::names::{self, seat_name};
use crate::save::{Save, rival_level};

impl Save {
    pub fn summary(&self, frame: Frame) -> Summary {
        match &frame.game.setup.mode {
            Mode::Versus => self.of_duel(frame),
            Mode::Ladder(rung) => self.of_rung(frame, *rung),
            Mode::Endless => self.of_endless(frame),
            Mode::Puzzle(puzzle) => self.of_puzzle(frame, puzzle),
            Mode::Tutorial => Summary {
                headline: "Ready to topple".into(),
                caption: "Matches also fill the meter that pays for your abilities".into(),
                celebrate: true,
                stats: solo_stats(frame),
                again: Some("Play the Rookie"),
                change: Some(("Modes", TITLE)),
                ..Summary::default()
            },
        }
    }

    fn of_duel(&self, frame: Frame) -> Summary {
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
            ..Summary::default()
        }
    }

    fn of_rung(&self, frame: Frame, rung: Rung) -> Summary {
        let (duel, has_won) = (self.of_duel(frame), Outing::after(frame.game).is_some());
        let again = match (has_won, rung.is_top()) {
            (false, _) => "Try again",
            (true, false) => "Next rival",
            (true, true) if rung.ladder() + 1 < Rung::LADDERS => "Next ladder",
            (true, true) => "Climb again",
        };
        Summary {
            headline: if has_won && rung.is_top() {
                "Champion!".into()
            } else {
                duel.headline.clone()
            },
            caption: format!(
                "{} ladder: rival {} of {}",
                names::ladder(rung.ladder()),
                rung.step() + 1,
                Rung::STEPS
            ),
            again: Some(again),
            change: Some(("Ladder", LADDER)),
            ..duel
        }
    }

    fn of_endless(&self, frame: Frame) -> Summary {
        let time = frame.game.round.age;
        let rules = frame.game.rules.version;
        let is_best = time.0 >= self.endless.times().to_beat(rules).small_value();
        Summary {
            headline: format!("You lasted {time}"),
            caption: match self.endless.line(rules) {
                Some(line) if time.0 < self.endless.ticks => line,
                _ => "Your best yet".into(),
            },
            celebrate: is_best,
            stats: solo_stats(frame),
            again: Some("Go again"),
            change: Some(("Modes", TITLE)),
            ..Summary::default()
        }
    }

    fn of_puzzle(&self, frame: Frame, puzzle: &Puzzle) -> Summary {
        let moves = frame.game.attempt.progress.moves;
        let mut stats = vec![
            Stat::one("Moves", moves),
            Stat::one("For gold", puzzle.medals[Medal::Gold as usize]),
        ];
        stats.extend(
            entry_of(puzzle)
                .and_then(|entry| self.best_moves(entry.id))
                .map(|best| Stat::one("Your best", best)),
        );
        Summary {
            headline: puzzle
                .medal(moves)
                .map_or("Solved!".into(), |it| format!("{}!", names::medal(it))),
            caption: puzzle.title.clone(),
            celebrate: true,
            stats,
            again: Some(if Outing::after(frame.game).is_some() {
                "Next puzzle"
            } else {
                "Try again"
            }),
            change: Some(("Puzzles", PUZZLES)),
            ..Summary::default()
        }
    }
}

fn solo_stats(frame: Frame) -> Vec<Stat> {
    let tally = frame.game.round[Seat::FIRST].tally;
    vec![
        Stat::one("Matches", tally.matches),
        Stat::one("Misses", tally.misses),
        Stat::one("Best combo", tally.best_combo),
        Stat::one("Damage", tally.damage.whole_blocks()),
    ]
}
