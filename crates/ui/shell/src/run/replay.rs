//! The tick source for a replay that is being watched. It also seeks, and lights the input lamps.

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::{Frame, Lamp};
use quarters_rules::{Game, Ticks};
use quarters_session::{Clock, Playback, Replay, ReplayError, Step};

use super::{PersonInput, TickSource};
use crate::debug_panel::RunStats;
use crate::widgets::InputLamps;

pub struct ReplayRun<G: Game> {
    /// Shared only with a run that takes over from it, which closes the viewer.
    pub playback: Rc<Playback<G>>,
    pub lamps: InputLamps<G::Input>,
    pub is_paused: bool,
    /// Set if the replay stops agreeing with its hashes.
    pub error: Option<ReplayError>,
    clock: Clock,
}

impl<G: Game> ReplayRun<G> {
    pub fn new(replay: Replay<G>, lamps: &'static [Lamp<G::Input>]) -> Self {
        Self {
            lamps: InputLamps::new(lamps, replay.run().occupants.len()),
            playback: Rc::new(Playback::new(replay)),
            is_paused: false,
            error: None,
            clock: Clock::default(),
        }
    }

    /// Plays ahead out of sight, so that a later seek is short.
    pub fn look_ahead(&mut self, ticks: Ticks) {
        self.playback_mut().look_ahead(ticks);
    }

    pub fn seek(&mut self, tick: Ticks) {
        let result = self.playback_mut().seek(tick);
        self.set_error(result);
        self.lamps.reset();
        self.lamps.tick(self.playback.inputs(), 0.0);
    }

    fn set_error(&mut self, result: Result<(), ReplayError>) {
        self.error = result.err();
        if let Some(error) = &self.error {
            tracing::warn!(?error, "replay stopped");
        }
    }

    fn playback_mut(&mut self) -> &mut Playback<G> {
        Rc::get_mut(&mut self.playback).expect("a replay that was taken over is not played on")
    }
}

impl<G: Game> TickSource<G> for ReplayRun<G> {
    const NAME: &str = "replay";

    fn ticks_due(&mut self, elapsed: Duration) -> Step {
        self.clock.advance(elapsed)
    }

    fn tick(&mut self, _: &mut impl PersonInput<G>) -> bool {
        if self.error.is_none() {
            let result = self.playback_mut().tick();
            self.set_error(result);
        }
        if self.error.is_some() {
            return false;
        }
        self.lamps.tick(self.playback.inputs(), Ticks::ONE.as_seconds());
        true
    }

    fn events_to_show(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        let frame = Frame { blend: 1.0, ..self.frame() };
        self.playback.events().iter().map(move |event| (frame, event))
    }

    fn frame(&self) -> Frame<'_, G> {
        let stands_still = self.is_paused || self.playback.at_end();
        let blend = if stands_still { 1.0 } else { self.clock.blend() };
        Frame { blend, ..Frame::of(self.playback.game(), &self.playback.run().occupants) }
    }

    fn earns_progress(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        self.playback.at_end()
    }

    fn stats(&self) -> RunStats {
        RunStats { tick: self.playback.ticks(), rollbacks: None }
    }
}
