//! The on-screen names of classes, abilities, goals, game lengths, ladders, puzzles and players,
//! with each ability's description and each puzzle's hint.

use quarters_rules::{Occupant, RulesTable, Seat};
use quarters_text::{text, text_for};
use tower_rules::puzzle::{BundledPuzzle, DEFAULT_TITLE, Goal, Puzzle};
use tower_rules::{Ability, BestOf, Class, Mode, Rules};

use crate::Frame;
use crate::level::Level;

pub fn class_name(class: Class) -> &'static str {
    text_for!("tower-class", class.into())
}

pub fn ability_name(ability: Ability) -> &'static str {
    text_for!("tower-ability", ability.into())
}

pub fn ability_effect(rules: &Rules, ability: Ability) -> String {
    match ability {
        Ability::Crane => text!("tower-effect-crane", moves = rules.crane_moves),
        Ability::Foundation => text!("tower-effect-foundation").into(),
        Ability::Bomb => text!("tower-effect-bomb", blocks = rules.bomb_blocks()),
        Ability::Rocket => text!("tower-effect-rocket", depth = rules.rocket_depth),
        Ability::Brace => text!("tower-effect-brace").into(),
        Ability::Bulwark => {
            text!("tower-effect-bulwark", damage = rules.bulwark_damage.whole_blocks())
        }
        Ability::Overdrive => {
            text!("tower-effect-overdrive", seconds = rules.overdrive_time.as_seconds().to_string())
        }
        Ability::Prism => text!("tower-effect-prism").into(),
    }
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::Matches(count) => text!("tower-goal-matches", count = count),
        Goal::Combo(count) => text!("tower-goal-combo", count = count),
        Goal::Sides(count) => text!("tower-goal-sides", count = count),
        Goal::Damage(count) => text!("tower-goal-damage", count = count),
        Goal::Lines(count) => text!("tower-goal-lines", count = count),
        Goal::Disarm => text!("tower-goal-disarm").into(),
    }
}

pub fn length(best_of: BestOf) -> String {
    text!("tower-length", rounds = u32::from(best_of))
}

/// `index` is the ladder's place in the rules, from 0.
pub fn ladder(index: usize) -> &'static str {
    text_for!("tower-ladder-name", Rules::newest().ladders[index].name)
}

/// A bundled puzzle's title is a message. A player's own puzzle shows the title in its file.
pub fn puzzle_title(puzzle: &Puzzle) -> &str {
    match BundledPuzzle::find(puzzle) {
        Some(bundled) => text_for!("tower-puzzle-title", bundled.id),
        None if puzzle.title == DEFAULT_TITLE => text!("tower-puzzle-untitled"),
        None => &puzzle.title,
    }
}

/// Empty for a puzzle that has no hint.
pub fn puzzle_hint(puzzle: &Puzzle) -> &str {
    match BundledPuzzle::find(puzzle) {
        Some(bundled) if !puzzle.hint.is_empty() => text_for!("tower-puzzle-hint", bundled.id),
        _ => &puzzle.hint,
    }
}

/// A run's mode, with its rival or its puzzle.
pub fn run(mode: &Mode, occupants: &[Occupant]) -> String {
    let rival = occupants.iter().rev().find_map(Level::of);
    match (mode, rival) {
        (Mode::Versus, Some(rival)) => text!("tower-run-computer", rival = rival.name()),
        (Mode::Versus, None) => text!("tower-run-friend").into(),
        (Mode::Ladder(rung), _) => {
            text!("tower-run-ladder", ladder = ladder(rung.ladder()), number = rung.step() + 1)
        }
        (Mode::Endless, _) => text!("tower-menu-endless").into(),
        (Mode::Tutorial, _) => text!("tower-menu-tutorial").into(),
        (Mode::Puzzle(puzzle), _) => text!("tower-run-puzzle", title = puzzle_title(puzzle)),
    }
}

/// How a finished game with no rival ended.
pub fn ending(mode: &Mode) -> Option<&'static str> {
    match mode {
        Mode::Versus | Mode::Ladder(_) => None,
        Mode::Endless => Some(text!("tower-ending-endless")),
        Mode::Tutorial => Some(text!("tower-ending-tutorial")),
        Mode::Puzzle(_) => Some(text!("tower-ending-puzzle")),
    }
}

pub fn player_name(seat: Seat) -> &'static str {
    [text!("tower-player-1"), text!("tower-player-2")][seat.index()]
}

pub fn seat_name(frame: Frame, seat: Seat) -> &'static str {
    match (frame.lone_person(), &frame.occupants[seat.index()]) {
        (Some(_), Occupant::Person) => text!("tower-seat-you"),
        (Some(_), Occupant::Remote) => text!("tower-seat-friend"),
        (Some(_), rival) => Level::of(rival).map_or(text!("tower-seat-computer"), Level::name),
        (None, _) => player_name(seat),
    }
}
