//! The tick source for a match that others are playing. It stays a little behind what has arrived,
//! so that the picture moves evenly.

use std::time::Duration;

use quarters_cabinet::Frame;
use quarters_rules::{Game, Occupant, Ticks};
use quarters_session::{Clock, LivePlayback, ReplayError, Run, Step};

use super::{PersonInput, TickSource};
use crate::debug_panel::RunStats;

/// After running out of ticks, it waits until it has this many.
const BUFFER: Ticks = Ticks(40);
/// Further behind than this, it skips ahead.
const MAX_BACKLOG: Ticks = Ticks::seconds(3);

pub struct SpectatedRun<G: Game> {
    pub playback: LivePlayback<G>,
    /// Whether all the match's ticks have arrived.
    pub is_complete: bool,
    pub error: Option<ReplayError>,
    is_buffering: bool,
    /// Neither player is this one's friend or rival, so both are shown as people at one table.
    shown_occupants: Vec<Occupant>,
    clock: Clock,
}

impl<G: Game> SpectatedRun<G> {
    pub fn new(run: Run<G>) -> Self {
        let seats = run.occupants.len();
        Self {
            playback: LivePlayback::new(Run { occupants: vec![Occupant::Remote; seats], ..run }),
            is_complete: false,
            error: None,
            is_buffering: true,
            shown_occupants: vec![Occupant::Person; seats],
            clock: Clock::default(),
        }
    }

    pub fn is_far_behind(&self) -> bool {
        self.playback.backlog() > MAX_BACKLOG
    }

    /// Plays at most `limit` ticks unseen, towards the present.
    pub fn skip_ahead(&mut self, limit: Ticks) {
        for _ in 0..self.playback.backlog().saturating_sub(BUFFER).min(limit).0 {
            self.play_tick();
        }
    }

    pub fn play_tick(&mut self) -> bool {
        if self.error.is_some() {
            return false;
        }
        let played = self.playback.tick();
        let has_ticked = played == Ok(true);
        self.error = played.err();
        has_ticked
    }
}

impl<G: Game> TickSource<G> for SpectatedRun<G> {
    const NAME: &str = "spectated";

    fn ticks_due(&mut self, elapsed: Duration) -> Step {
        self.clock.advance(elapsed)
    }

    fn tick(&mut self, _: &mut impl PersonInput<G>) -> bool {
        if self.is_buffering && !self.is_complete && self.playback.backlog() < BUFFER {
            return false;
        }
        self.is_buffering = !self.play_tick();
        !self.is_buffering
    }

    fn events_to_show(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        let frame = Frame { blend: 1.0, ..self.frame() };
        self.playback.events().iter().map(move |event| (frame, event))
    }

    fn frame(&self) -> Frame<'_, G> {
        let blend = if self.is_buffering { 1.0 } else { self.clock.blend() };
        Frame { blend, ..Frame::of(self.playback.game(), &self.shown_occupants) }
    }

    fn earns_progress(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        self.is_complete && self.playback.backlog().is_zero()
    }

    fn stats(&self) -> RunStats {
        RunStats { tick: self.playback.ticks(), rollbacks: None }
    }
}
