use quarters_cabinet::{Cabinet, Frame, Ui};
use quarters_canvas::sound::Cues;
use quarters_rules::{Game, Ticks};
use quarters_session::{Clock, Playback, Replay, ReplayError, Step};

use super::Services;
use super::live::Showing;
use crate::screens::{Lamps, Playhead, Transport, TransportCommand};

/// So many ticks are played ahead in each frame, to make any later seek short.
const SCOUTING: Ticks = Ticks::seconds(20);
/// Faster than this, effects would only be a din.
const FASTEST_HEARD: f32 = 2.0;

/// A replay being watched.
pub struct Viewer<C: Cabinet> {
    pub playback: Playback<C::Game>,
    /// Not from an online room, which that would leave.
    pub allows_take_over: bool,
    scene: C::Scene,
    clock: Clock,
    transport: Transport,
    lamps: Lamps<<C::Game as Game>::Input>,
    /// Set if the replay stops agreeing with its hashes.
    fault: Option<ReplayError>,
}

pub enum ViewerExit {
    Leave,
    TakeOver,
}

impl<C: Cabinet> Viewer<C> {
    pub fn new(replay: Replay<C::Game>) -> Self {
        let playback = Playback::new(replay);
        let (scene, lamps) = Self::fresh_view(&playback);
        Self {
            playback,
            allows_take_over: true,
            scene,
            clock: Clock::default(),
            transport: Transport::default(),
            lamps,
            fault: None,
        }
    }

    pub fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        self.transport.hide();
        self.lamps.is_shown = false;
        (0..ticks.0).try_for_each(|_| self.step(Showing::default(), &mut Cues::default()))
    }

    pub fn frame(&mut self, ui: &mut Ui, services: &Services) -> Option<ViewerExit> {
        let showing = Showing { prompts: None, shake_and_flash: services.settings.shake_and_flash };
        self.playback.scout(SCOUTING);
        self.play_on(ui, showing, services);
        C::draw(
            &self.scene,
            showing.frame(self.playback.game(), self.playback.run(), self.blend()),
            ui.canvas,
        );
        let mut page = ui.page();
        page.cut_bottom(self.transport.height());
        self.lamps.draw(ui, page);

        let cap = services.devices.take_over_cap();
        let can_take_over = self.allows_take_over
            && self.fault.is_none()
            && !self.playback.game().status().is_over();
        let head = Playhead {
            position: self.playback.ticks(),
            length: self.playback.length(),
            fault: self.fault.as_ref(),
            take_over: can_take_over.then_some(&cap),
        };
        let pressed = (can_take_over && services.devices.was_take_over_pressed())
            .then_some(TransportCommand::TakeOver);
        match self.transport.show(ui, head).or(pressed)? {
            TransportCommand::Leave => return Some(ViewerExit::Leave),
            TransportCommand::TakeOver => return Some(ViewerExit::TakeOver),
            TransportCommand::Step if self.fault.is_some() => {}
            TransportCommand::Step => self.fault = self.step(showing, ui.cues).err(),
            TransportCommand::Seek(tick) => {
                self.fault = self.playback.seek(tick).err();
                (self.scene, self.lamps) = Self::fresh_view(&self.playback);
                self.lamps.tick(self.playback.inputs(), 0.0);
            }
        }
        None
    }

    /// A fast frame is several ordinary ones, so that the clock and the scene see nothing unusual.
    fn play_on(&mut self, ui: &mut Ui, showing: Showing, services: &Services) {
        let speed = if self.fault.is_some() { 0.0 } else { self.transport.speed() };
        let (parts, share, effects) =
            (speed.max(1.0) as u32, speed.min(1.0), ui.cues.effects.len());
        for _ in 0..parts {
            if let Step::Run(ticks) = self.clock.advance(services.elapsed.mul_f32(share))
                && self.fault.is_none()
            {
                self.fault = (0..ticks.0).try_for_each(|_| self.tick(showing, ui.cues)).err();
            }
            self.animate(showing, ui.seconds * share, ui.cues);
        }
        if speed > FASTEST_HEARD {
            ui.cues.effects.truncate(effects);
        }
    }

    fn fresh_view(playback: &Playback<C::Game>) -> (C::Scene, Lamps<<C::Game as Game>::Input>) {
        let occupants = &playback.run().occupants;
        (
            C::scene(Frame::of(playback.game(), occupants), None),
            Lamps::new(C::LAMPS, occupants.len()),
        )
    }

    fn blend(&self) -> f32 {
        if self.playback.at_end() || self.transport.speed() == 0.0 {
            1.0
        } else {
            self.clock.blend()
        }
    }

    fn step(&mut self, showing: Showing, cues: &mut Cues) -> Result<(), ReplayError> {
        self.tick(showing, cues)?;
        self.animate(showing, Ticks::ONE.as_seconds(), cues);
        Ok(())
    }

    fn tick(&mut self, showing: Showing, cues: &mut Cues) -> Result<(), ReplayError> {
        self.playback.tick()?;
        self.lamps.tick(self.playback.inputs(), Ticks::ONE.as_seconds());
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
