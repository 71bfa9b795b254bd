//! What things are called on screen.

use match_rules::{Colour, Difficulty, Mode};
use quarters_cabinet::Score;

pub const fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Normal", "Hard"][difficulty as usize]
}

pub const fn colour(colour: Colour) -> &'static str {
    ["Red", "Orange", "Yellow", "Green", "Blue", "Purple"][colour as usize]
}

pub const fn weapon(colour: Colour) -> &'static str {
    ["Missiles", "Spread", "Laser", "Drone", "Lightning", "Ring"][colour as usize]
}

/// With its thousands apart, as in `1,250,000`.
pub use quarters_cabinet::grouped as number;

pub fn score(score: Score) -> String {
    score.speed.marking(number(score.value))
}

pub fn mode(mode: Mode) -> &'static str {
    ["Story", "Practice", "Endless", "Tutorial"][mode as usize]
}
