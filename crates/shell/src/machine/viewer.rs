use std::ops::ControlFlow;

use quarters_cabinet::{Cabinet, Frame, Ui};
use quarters_canvas::sound::Cues;
use quarters_rules::Ticks;
use quarters_session::{Clock, Playback, Replay, ReplayError, Step};

use super::Services;
use super::live::Showing;
use crate::screens::{Transport, TransportCommand};

/// A replay being watched.
pub struct Viewer<C: Cabinet> {
    playback: Playback<C::Game>,
    scene: C::Scene,
    clock: Clock,
    transport: Transport,
    /// Set if the replay stops agreeing with its hashes.
    fault: Option<ReplayError>,
}

impl<C: Cabinet> Viewer<C> {
    pub fn new(replay: Replay<C::Game>) -> Self {
        let playback = Playback::new(replay);
        let scene = Self::scene(&playback);
        Self {
            playback,
            scene,
            clock: Clock::default(),
            transport: Transport::default(),
            fault: None,
        }
    }

    pub fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        for _ in 0..ticks.0 {
            let unheard = &mut Cues::default();
            self.tick(Showing::default(), unheard)?;
            self.animate(Showing::default(), Ticks::ONE.as_seconds(), unheard);
        }
        self.transport.hide();
        Ok(())
    }

    /// Breaks when the player leaves.
    pub fn frame(&mut self, ui: &mut Ui, services: &Services) -> ControlFlow<()> {
        let showing = Showing { prompts: None, jolts: services.settings.shake_and_flash };
        let speed = if self.fault.is_some() { 0.0 } else { self.transport.speed() };
        if let Step::Run(ticks) = self.clock.advance(services.elapsed.mul_f32(speed)) {
            let played = (0..ticks.0).try_for_each(|_| self.tick(showing, ui.cues));
            self.fault = self.fault.take().or(played.err());
        }
        self.animate(showing, ui.seconds * speed, ui.cues);
        C::draw(
            &self.scene,
            showing.frame(self.playback.game(), self.playback.run(), self.blend()),
            ui.canvas,
        );

        let (position, length) = (self.playback.ticks(), self.playback.length());
        match self.transport.show(ui, position, length, self.fault.as_ref()) {
            Some(TransportCommand::Leave) => return ControlFlow::Break(()),
            Some(TransportCommand::Seek(tick)) => {
                self.fault = self.playback.seek(tick).err();
                self.scene = Self::scene(&self.playback);
            }
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn scene(playback: &Playback<C::Game>) -> C::Scene {
        C::scene(Frame::of(playback.game(), &playback.run().occupants), None)
    }

    fn blend(&self) -> f32 {
        if self.playback.at_end() { 1.0 } else { self.clock.blend() }
    }

    fn tick(&mut self, showing: Showing, cues: &mut Cues) -> Result<(), ReplayError> {
        self.playback.tick()?;
        let frame = showing.frame(self.playback.game(), self.playback.run(), 1.0);
        self.playback
            .events()
            .iter()
            .for_each(|event| C::react(&mut self.scene, frame, event, cues));
        Ok(())
    }

    fn animate(&mut self, showing: Showing, seconds: f32, cues: &mut Cues) {
        let frame = showing.frame(self.playback.game(), self.playback.run(), self.blend());
        C::animate(&mut self.scene, frame, seconds, cues);
    }
}
