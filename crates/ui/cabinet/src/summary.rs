//! What a game tells the results screen about a finished run.

use quarters_canvas::{Canvas, Rect};

use crate::solo::GoalLine;

/// Draws into an area, which may be wide or tall, at a time in seconds.
pub type Picture = Box<dyn Fn(&mut Canvas, Rect, f32)>;

/// What the results screen says about a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub caption: String,
    pub celebrate: bool,
    /// The heading over each column of values, if there are several.
    pub columns: Vec<String>,
    pub stats: Vec<Stat>,
    pub goals: Vec<GoalLine>,
    /// Replaces the label in [`Info::again`](crate::Info::again) for this run.
    pub again: Option<&'static str>,
    /// Replaces the label and screen in [`Info::change`](crate::Info::change) for this run.
    pub change: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub values: Vec<String>,
}

impl Stat {
    pub fn one(label: &'static str, value: impl ToString) -> Self {
        Self { label, values: vec![value.to_string()] }
    }
}
