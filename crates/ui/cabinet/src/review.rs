//! What a game implements to look back over a finished run and advise its player.

use quarters_rules::{Game, Occupant, Ticks};

use crate::Ui;

pub struct Reviewer<G: Game> {
    /// Whether runs with this setup have a review.
    pub applies_to: fn(&G::Setup) -> bool,
    pub open: fn(RecordedRun<G>) -> Box<dyn Review>,
}

pub struct RecordedRun<'a, G: Game> {
    pub start: G,
    /// For each seat, its input on each tick.
    pub tracks: &'a [Vec<G::Input>],
    pub occupants: &'a [Occupant],
    pub take_over: TakeOver,
}

/// Whether the player may play on from a moment of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeOver {
    Offered,
    Refused,
}

pub trait Review {
    /// Answers input and draws the whole screen, for one frame.
    fn show(&mut self, ui: &mut Ui) -> Option<ReviewExit>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewExit {
    Leave,
    /// The player wants to play on from this tick.
    TakeOver(Ticks),
}
