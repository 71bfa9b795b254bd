//! A score's `track` line, and the numbers on any line.

use std::ops::RangeInclusive;

use quarters_canvas::sound::{Intensity, Note, Patch};

use crate::chord::parse_note;
use crate::instruments::instrument;

#[derive(Clone, Copy)]
pub struct Track {
    pub patch: &'static Patch,
    pub gain: f32,
    pub pan: f32,
    /// The echo's gain, as a fraction of its note's.
    pub echo: f32,
    pub reverb: f32,
    /// How far to each side of `pan` the notes of a chord are placed.
    pub spread: f32,
    /// The lowest note that a chord's root may take.
    pub low: Note,
    pub from: Intensity,
    pub until: Intensity,
}

impl Track {
    /// `words` are those after the track's name.
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let [name, gain, pan, echo, ref options @ ..] = *words else {
            return Err("a track needs a name, an instrument, a gain, a pan and an echo".into());
        };
        let mut track = Self {
            patch: parse_instrument(name)?,
            gain: parse_number(gain, 0.0..=8.0)?,
            pan: parse_number(pan, -1.0..=1.0)?,
            echo: parse_number(echo, 0.0..=1.0)?,
            reverb: 0.0,
            spread: 0.0,
            low: Note(55),
            from: Intensity::Calm,
            until: Intensity::Urgent,
        };
        for option in options.chunks(2) {
            match *option {
                ["reverb", amount] => track.reverb = parse_number(amount, 0.0..=1.0)?,
                ["spread", amount] => track.spread = parse_number(amount, 0.0..=1.0)?,
                ["low", name] => {
                    track.low = parse_note(name).ok_or(format!("{name:?} is not a note"))?;
                }
                ["from", name] => track.from = parse_intensity(name)?,
                ["until", name] => track.until = parse_intensity(name)?,
                _ => return Err(format!("{:?} is not an option of a track", option.join(" "))),
            }
        }
        Ok(track)
    }
}

pub fn parse_instrument(name: &str) -> Result<&'static Patch, String> {
    instrument(name).ok_or(format!("no instrument {name:?}"))
}

fn parse_intensity(name: &str) -> Result<Intensity, String> {
    Intensity::named(name).ok_or(format!("{name:?} is not calm, busy or urgent"))
}

pub fn parse_number(word: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or(format!("{word:?} is not a number from {} to {}", range.start(), range.end()))
}
