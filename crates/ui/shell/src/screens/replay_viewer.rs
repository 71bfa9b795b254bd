//! The screen on which a replay is watched at any speed, stepped or moved to any tick. The player
//! can also save a clip, or take over and play on from the tick shown.

use quarters_cabinet::{Cabinet, Ui};
use quarters_canvas::Rect;
use quarters_canvas::glam::Vec2;
use quarters_rules::{Game, Ticks};
use quarters_session::{Replay, ReplayError};

use super::PlayScreen;
use crate::clips::request_clip;
use crate::context::Context;
use crate::run::{ReplayRun, RunKind, RunLoop, TickIo, View};
use crate::stack::{Activity, Screen, Transition};
use crate::widgets::{PlaybackBar, PlaybackCommand, Playhead};

/// This many ticks are played ahead in each frame, to make any later seek short.
const LOOK_AHEAD_PER_FRAME: Ticks = Ticks::seconds(20);
/// Above this speed, sound effects would only be noise.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
const MIN_PICTURE_SCALE: f32 = 0.3;
const CLIP_LENGTH: Ticks = Ticks::seconds(5);

pub struct ReplayViewerScreen<C: Cabinet> {
    run: RunLoop<C, ReplayRun<C::Game>>,
    bar: PlaybackBar,
    allows_take_over: bool,
}

impl<C: Cabinet> ReplayViewerScreen<C> {
    pub fn new(replay: Replay<C::Game>) -> Box<Self> {
        let run = RunLoop::new(ReplayRun::new(replay, C::LAMPS), None);
        run.log_start();
        Box::new(Self { run, bar: PlaybackBar::default(), allows_take_over: true })
    }

    /// For a replay that is watched in an online room, which taking over would leave.
    pub fn without_take_over(mut self: Box<Self>) -> Box<Self> {
        self.allows_take_over = false;
        self
    }

    /// A fast frame is played as several ordinary ones, so that the clock and the scene see nothing
    /// unusual.
    fn play_frame(&mut self, view: View, ui: &mut Ui, context: &Context) {
        self.run.source.is_paused = self.bar.speed() == 0.0;
        let speed = if self.run.source.error.is_some() { 0.0 } else { self.bar.speed() };
        let repeats = speed.max(1.0) as u32;
        let time_scale = speed.min(1.0);
        let effects_before = ui.cues.effects.len();
        for _ in 0..repeats {
            let elapsed = context.frame.elapsed.mul_f32(time_scale);
            self.run.advance(elapsed, &mut TickIo::unattended(view, ui.cues));
            self.run.animate(view, ui.seconds * time_scale, ui.cues);
        }
        if speed > MAX_AUDIBLE_SPEED {
            ui.cues.effects.truncate(effects_before);
            ui.cues.stinger = None;
        }
    }

    /// The picture shrinks as the bar comes up, so that the bar never hides any of it.
    fn draw_above_bar(&self, view: View, ui: &mut Ui, context: &mut Context) {
        let bounds = ui.canvas.bounds();
        let lamps_height = self.run.source.lamps.height(ui);
        let covered = self.bar.covered_height(ui, lamps_height);
        if covered < 1.0 {
            self.run.draw_with_debug(view, ui.canvas, context);
            return;
        }
        let scale = (1.0 - covered / bounds.height()).max(MIN_PICTURE_SCALE);
        let size = bounds.size() * scale;
        let area = Rect::around(bounds.at(0.5, 0.0) + Vec2::Y * size.y / 2.0, size);
        ui.dim(1.0);
        ui.canvas.screen(area, scale, |canvas| self.run.draw_with_debug(view, canvas, context));
    }

    fn show_controls(&mut self, ui: &mut Ui, context: &Context) -> Option<PlaybackCommand> {
        let ReplayRun { playback, lamps, error, .. } = &self.run.source;
        let mut page = ui.page();
        page.cut_bottom(self.bar.height());
        lamps.draw(ui, page);

        let can_take_over =
            self.allows_take_over && error.is_none() && !playback.game().status().is_over();
        let cap = context.devices.take_over_cap();
        let head = Playhead {
            position: playback.ticks(),
            length: playback.length(),
            error: error.as_ref(),
            take_over: can_take_over.then_some(&cap),
            clip: &context.devices.clip_cap(),
        };
        let command = self.bar.show(ui, head);
        if command.is_none() && can_take_over && context.devices.was_take_over_pressed() {
            return Some(PlaybackCommand::TakeOver);
        }
        if command.is_none() && context.devices.was_clip_pressed() {
            return Some(PlaybackCommand::Clip);
        }
        command
    }

    /// Asks for a clip that ends at the playhead, or for the first seconds if it is still in them.
    fn clip(&self, context: &mut Context) {
        let playback = &self.run.source.playback;
        let end = playback.ticks().max(CLIP_LENGTH.min(playback.length())).max(Ticks::ONE);
        request_clip::<C>(playback.replay().clone(), end.saturating_sub(CLIP_LENGTH)..end, context);
    }

    fn take_over(&self, context: &mut Context) -> Box<PlayScreen<C>> {
        let playback = self.run.source.playback.clone();
        PlayScreen::new(playback.run().clone(), RunKind::TakeOver(playback), context)
    }
}

impl<C: Cabinet> Screen for ReplayViewerScreen<C> {
    fn name(&self) -> &'static str {
        "replay viewer"
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn activity(&self) -> Activity {
        Activity::RunOpen
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let view = View::for_spectator(context);
        self.run.source.look_ahead(LOOK_AHEAD_PER_FRAME);
        self.play_frame(view, ui, context);
        self.draw_above_bar(view, ui, context);

        match self.show_controls(ui, context)? {
            PlaybackCommand::Leave => return Some(Transition::pop()),
            PlaybackCommand::TakeOver => {
                return Some(Transition::replace_run(self.take_over(context)));
            }
            PlaybackCommand::Clip => self.clip(context),
            PlaybackCommand::Step => {
                if self.run.tick(&mut TickIo::unattended(view, ui.cues)) {
                    self.run.animate(view, Ticks::ONE.as_seconds(), ui.cues);
                }
            }
            PlaybackCommand::Seek(tick) => {
                self.run.source.seek(tick);
                self.run.reset_scene();
            }
        }
        None
    }

    fn on_close(&mut self, _: &mut Context) {
        self.run.log_end();
    }

    fn skip(&mut self, ticks: Ticks, _: &mut Context) -> Result<(), ReplayError> {
        self.bar.hide();
        self.run.source.lamps.hide();
        for _ in 0..ticks.0 {
            self.run.skip_tick(None);
            if let Some(error) = self.run.source.error.take() {
                return Err(error);
            }
        }
        Ok(())
    }
}
