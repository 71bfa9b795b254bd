//! What is kept of a descent: its route, its split times, and the path that its ghost follows.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use quarters_cabinet::Speed;
use quarters_canvas::Color;
use quarters_rules::{RulesTable, Ticks};
use quarters_text::{text, with_tenths};
use serde::{Deserialize, Serialize};
use snowball_rules::rules::DescentRules;
use snowball_rules::{Mode, Region, Rules, Side, Snowball};

const FORKS: usize = 4;
/// A trace has a point this often.
const TRACE_STEP: u32 = 20;
/// A trace holds a step's distance in these parts of a segment, and `x` in these parts of 1.
const DISTANCE_PARTS: f32 = 16.0;
const X_PARTS: f32 = 100.0;

pub fn newest_rules() -> &'static DescentRules {
    &Rules::newest().mountain.expect("the newest rules have a mountain").descent
}

/// The side taken at each fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route([Side; FORKS]);

impl Route {
    /// From the furthest left to the furthest right.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1 << FORKS).map(|number| {
            let is_right = |fork: usize| number >> (FORKS - 1 - fork) & 1 == 1;
            Self(std::array::from_fn(|fork| if is_right(fork) { Side::Right } else { Side::Left }))
        })
    }

    /// `None` until the run has passed every fork of a descent.
    pub fn of(game: &Snowball) -> Option<Self> {
        game.mountain.as_ref()?.route[..].try_into().ok().map(Self)
    }

    pub fn sides(&self) -> &[Side] {
        &self.0
    }

    /// Its key in the profile, such as `LRRL`.
    pub fn key(self) -> String {
        self.0.iter().map(|&side| if side == Side::Left { 'L' } else { 'R' }).collect()
    }

    /// Its place in a leg's row of the map, from the left.
    pub fn place(self, leg: usize) -> usize {
        self.0[..leg].iter().filter(|&&side| side == Side::Right).count()
    }

    pub fn region(self, leg: usize) -> Region {
        newest_rules().map[leg][self.place(leg)]
    }
}

/// The quickest run down one route.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DescentRecord {
    /// The time at the end of each leg.
    pub splits: Vec<Ticks>,
    pub speed: Speed,
    /// An encoded [`Trace`].
    pub trace: String,
}

impl DescentRecord {
    /// A record with no splits, which only an edited file has, loses to any run.
    pub fn time(&self) -> Ticks {
        self.splits.last().copied().unwrap_or(Ticks(u32::MAX))
    }
}

/// Where a ball was through a run, as distances and `x`, with a point every [`TRACE_STEP`] ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace(Vec<(f32, f32)>);

impl Trace {
    /// Adds a point if one is due.
    pub fn follow(&mut self, game: &Snowball) {
        if game.setup.mode == Mode::Descent && game.age.0 == TRACE_STEP * self.0.len() as u32 {
            self.0.push((-game.position.until(0), game.ball.x.now));
        }
    }

    /// The distance and `x` at a time in ticks, or `None` when the run was over.
    pub fn at(&self, ticks: f32) -> Option<(f32, f32)> {
        let step = ticks.max(0.0) / TRACE_STEP as f32;
        let [from, to] = *self.0.get(step as usize..)?.first_chunk()?;
        let part = step.fract();
        Some((from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part))
    }

    /// Two bytes a point, in Base64: the distance since the last point, and `x`.
    pub fn encode(&self) -> String {
        let mut bytes = Vec::new();
        let mut covered = 0.0;
        for &(distance, x) in &self.0 {
            let step = ((distance - covered) * DISTANCE_PARTS).round() as u8;
            covered += f32::from(step) / DISTANCE_PARTS;
            bytes.extend([step, ((x * X_PARTS).round() as i8).cast_unsigned()]);
        }
        STANDARD_NO_PAD.encode(bytes)
    }

    /// Text that is not a trace gives no ghost.
    pub fn decode(text: &str) -> Self {
        let bytes = STANDARD_NO_PAD.decode(text).unwrap_or_default();
        let mut covered = 0.0;
        let mut points = Vec::new();
        for &[step, x] in bytes.as_chunks().0 {
            covered += f32::from(step) / DISTANCE_PARTS;
            points.push((covered, f32::from(x.cast_signed()) / X_PARTS));
        }
        Self(points)
    }
}

/// How far a time is behind another, or ahead of it, with a sign.
pub fn gap_label(time: Ticks, other: Ticks) -> String {
    let seconds = with_tenths(Ticks(time.0.abs_diff(other.0)).as_seconds());
    if time < other {
        text!("snowball-gap-ahead", seconds = seconds)
    } else {
        text!("snowball-gap-behind", seconds = seconds)
    }
}

/// The name and the colour of a medal: 1 for bronze up to 3 for gold.
pub fn describe_medal(medal: usize) -> Option<(&'static str, Color)> {
    match medal {
        1 => Some((text!("snowball-bronze"), Color::hex(0xe0955c))),
        2 => Some((text!("snowball-silver"), Color::hex(0xdfe6f5))),
        3 => Some((text!("snowball-gold"), Color::hex(0xffcf4a))),
        _ => None,
    }
}
