//! The display names of stages, bosses, attacks, difficulties, colours, weapons and modes, and the
//! text of a score.

use match_rules::attacks::Attack;
use match_rules::rules::StageRules;
use match_rules::{Colour, Difficulty, Mode, Setup};
use quarters_cabinet::{Score, grouped};
use quarters_text::{text, text_for};

pub fn stage(stage: &StageRules) -> &'static str {
    text_for!("match-stage", stage.id)
}

pub fn boss(stage: &StageRules) -> &'static str {
    text_for!("match-boss", stage.id)
}

pub fn attack(attack: &Attack) -> &'static str {
    text_for!("match-attack", attack.id)
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    text_for!("match-difficulty", difficulty.into())
}

pub fn colour(colour: Colour) -> &'static str {
    text_for!("match-colour", colour.into())
}

pub fn weapon(colour: Colour) -> &'static str {
    text_for!("match-weapon", colour.into())
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Story => text!("match-mode-story"),
        Mode::Practice => text!("match-mode-practice"),
        Mode::Endless => text!("match-mode-endless"),
        Mode::Tutorial => text!("match-mode-tutorial"),
    }
}

/// A score with thousands separators, and the game speed if that was reduced.
/// A run's mode and difficulty, and for a practice its stage.
pub fn run(setup: &Setup) -> String {
    let name = mode(setup.mode);
    let difficulty = difficulty(setup.difficulty);
    match setup.mode {
        Mode::Tutorial => name.into(),
        Mode::Practice => {
            text!("match-run-practice", stage = setup.stage.number(), difficulty = difficulty)
        }
        Mode::Story | Mode::Endless => text!("match-run", mode = name, difficulty = difficulty),
    }
}

pub fn score(score: Score) -> String {
    score.speed.marking(grouped(score.value))
}
