//! Reads a score line by line, into tracks, phrases and sections.

use std::collections::BTreeMap;

use super::Score;
use super::arrangement::{Part, Section, Swing};
use super::bar::{Bar, parse_bar, transpose};
use super::track::{Track, parse_instrument, parse_number};
use crate::chord::Chord;

/// The most steps that a score may hold once its phrases and sections are copied out.
const MAX_STEPS: usize = 500_000;
const MAX_TRANSPOSITION: i16 = 36;

#[derive(Default)]
pub struct Parser<'a> {
    score: Score,
    swing: Swing,
    tracks: BTreeMap<&'a str, Track>,
    phrases: BTreeMap<&'a str, Vec<Bar>>,
    sections: Vec<(&'a str, Section<'a>)>,
    /// What the last section has lines of its own for. The first replaces what it inherited.
    written: Vec<&'a str>,
    steps: usize,
}

impl<'a> Parser<'a> {
    pub fn finish(self) -> Score {
        self.score
    }

    pub fn parse_line(&mut self, line: &'a str) -> Result<(), String> {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            ["tempo", tempo] => {
                self.score.beats_per_minute = parse_number(tempo, 20.0..=600.0)?.into();
            }
            ["track", name, ref rest @ ..] => {
                self.tracks.insert(name, Track::parse(rest)?);
            }
            ["section", name] => self.start_section(name, Section::default()),
            ["section", name, "like", model] => {
                let section = self.copy_section(model)?;
                self.start_section(name, section);
            }
            ["play", ref names @ ..] => {
                for name in names {
                    self.play(name)?;
                }
            }
            // A track may have the name of any keyword below.
            [name, ref bars @ ..] if self.tracks.contains_key(name) => {
                self.add_bars(name, &bars.join(" "))?;
            }
            ["gain", gain] => self.score.gain = parse_number(gain, 0.0..=8.0)?,
            ["stinger", name] => self.score.stinger = parse_instrument(name)?,
            ["swing", amount, step @ ("8" | "16")] => {
                let beats = if step == "8" { 0.5 } else { 0.25 };
                self.swing = Swing { delay: parse_number(amount, 0.0..=0.5)?.into(), beats };
            }
            ["phrase", name, ref bars @ ..] => {
                let bars = self.parse_bars(&bars.join(" "))?;
                self.phrases.entry(name).or_default().extend(bars);
            }
            ["chords", ref bars @ ..] => self.add_chords(&bars.join(" "))?,
            ["mute", ref names @ ..] => {
                for name in names {
                    let muted = self.last_section()?.parts.remove(name);
                    muted.ok_or(format!("the section has no track {name:?}"))?;
                }
            }
            [name, ..] => return Err(format!("no track {name:?}")),
        }
        Ok(())
    }

    fn start_section(&mut self, name: &'a str, section: Section<'a>) {
        self.sections.push((name, section));
        self.written.clear();
    }

    fn copy_section(&mut self, name: &str) -> Result<Section<'a>, String> {
        let found = self.sections.iter().find(|(known, _)| *known == name);
        let section = found.ok_or(format!("no section {name:?}"))?.1.clone();
        self.count_steps(section.steps())?;
        Ok(section)
    }

    fn last_section(&mut self) -> Result<&mut Section<'a>, String> {
        Ok(&mut self.sections.last_mut().ok_or("notes come after a section line")?.1)
    }

    /// True the first time that it is asked about a name in a section.
    fn is_first_line_for(&mut self, name: &'a str) -> bool {
        let is_first = !self.written.contains(&name);
        if is_first {
            self.written.push(name);
        }
        is_first
    }

    fn add_bars(&mut self, name: &'a str, text: &str) -> Result<(), String> {
        let track = self.tracks[name];
        let bars = self.parse_bars(text)?;
        let is_first = self.is_first_line_for(name);
        let parts = &mut self.last_section()?.parts;
        if is_first {
            parts.remove(name);
        }
        parts.entry(name).or_insert(Part { track, bars: Vec::new() }).bars.extend(bars);
        Ok(())
    }

    fn add_chords(&mut self, text: &str) -> Result<(), String> {
        if self.is_first_line_for("chords") {
            self.last_section()?.chords.clear();
        }
        for bar in text.split('|') {
            let mut chords = Vec::new();
            for name in bar.split_whitespace() {
                chords.push(Chord::parse(name).ok_or(format!("{name:?} is not a chord"))?);
            }
            self.last_section()?.chords.push(chords);
        }
        Ok(())
    }

    fn parse_bars(&mut self, text: &str) -> Result<Vec<Bar>, String> {
        let mut bars = Vec::new();
        for text in text.split('|') {
            let Some(reference) = text.trim().strip_prefix('@') else {
                bars.push(parse_bar(text)?);
                continue;
            };
            let (name, semitones) = split_transposition(reference)?;
            let phrase = self.phrases.get(name).ok_or(format!("no phrase {name:?}"))?.clone();
            for mut bar in phrase {
                self.count_steps(bar.len() + 1)?;
                transpose(&mut bar, semitones);
                bars.push(bar);
            }
        }
        Ok(bars)
    }

    fn play(&mut self, reference: &str) -> Result<(), String> {
        let (name, semitones) = split_transposition(reference)?;
        let section = self.copy_section(name)?;
        self.score.form.push(reference.into());
        section.append_to(&mut self.score, self.swing, semitones)
    }

    fn count_steps(&mut self, steps: usize) -> Result<(), String> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(format!("a score may have at most {MAX_STEPS} steps"));
        }
        Ok(())
    }
}

/// Splits `name^5` into a name and the semitones that it is moved by.
fn split_transposition(reference: &str) -> Result<(&str, i16), String> {
    let Some((name, shift)) = reference.split_once('^') else { return Ok((reference, 0)) };
    let limit = f32::from(MAX_TRANSPOSITION);
    Ok((name, parse_number(shift, -limit..=limit)? as i16))
}
