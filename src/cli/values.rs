//! Parses the values of options.

use quarters_cabinet::Day;
use quarters_canvas::Quality;
use quarters_canvas::glam::UVec2;
use quarters_canvas::sound::Intensity;
use quarters_rules::{TICKS_PER_SECOND, Ticks};
use quarters_session::MAX_REPLAY_LENGTH;
use quarters_shell::GameEntry;
use quarters_text::Language;
use serde_json::{Map, Value};

use crate::GAMES;

const MAX_PICTURE_SIDE: u32 = 8192;

pub fn parse_game(name: &str) -> Result<&'static GameEntry, String> {
    let known = || GAMES.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
    GAMES.iter().find(|game| game.id == name).ok_or_else(|| format!("the games are: {}", known()))
}

pub fn parse_language(code: &str) -> Result<Language, String> {
    let known = Language::ALL.map(Language::code).join(", ");
    Language::for_tag(code).ok_or_else(|| format!("the languages are: {known}"))
}

pub fn parse_setup(json: &str) -> Result<Map<String, Value>, String> {
    serde_json::from_str(json).map_err(|error| format!("it must be a JSON object: {error}"))
}

pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_PICTURE_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or(format!("give a width and a height from 1 to {MAX_PICTURE_SIDE}, as in 1280x720"))
}

pub fn parse_quality(text: &str) -> Result<Quality, &'static str> {
    match text {
        "high" => Ok(Quality::High),
        "medium" => Ok(Quality::Medium),
        "low" => Ok(Quality::Low),
        _ => Err("it must be high, medium or low"),
    }
}

pub fn parse_intensity(text: &str) -> Result<Intensity, &'static str> {
    Intensity::named(text).ok_or("it must be calm, busy or urgent")
}

/// Parses a time in seconds, such as `12.5`.
pub fn parse_seconds(text: &str) -> Result<Ticks, String> {
    let limit = f64::from(MAX_REPLAY_LENGTH.0 / TICKS_PER_SECOND);
    match text.parse::<f64>() {
        Ok(seconds) if (0.0..=limit).contains(&seconds) => {
            Ok(Ticks((seconds * f64::from(TICKS_PER_SECOND)).round() as u32))
        }
        _ => Err(format!("it must be a number of seconds from 0 to {limit}")),
    }
}

pub fn parse_day(text: &str) -> Result<Day, String> {
    text.parse().map_err(|_| "a day is written as in 2027-01-31".into())
}
