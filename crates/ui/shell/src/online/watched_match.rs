//! A match that is being watched, for code that does not know its game.

use quarters_cabinet::{Cabinet, Ui};
use quarters_rules::{Game, Ticks};
use quarters_session::{Header, ReplayError};
use quarters_text::text;

use crate::context::Context;
use crate::run::{RunLoop, SpectatedRun, TickIo, TickSource, View};
use crate::widgets::{draw_status_line, pause_button};

/// How much of the match is played in each frame while catching up.
const SKIP_PER_FRAME: Ticks = Ticks::seconds(15);

pub trait WatchedMatch {
    fn add(&mut self, excerpt: &[u8]) -> Result<(), ReplayError>;
    /// Notes that there are no more ticks to come.
    fn complete(&mut self);
    /// Plays and draws one frame. True if the spectator has tapped the button that leaves.
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> bool;
    /// Plays all that has arrived, unseen.
    fn play_backlog(&mut self);
    fn take_error(&mut self) -> Option<ReplayError>;
    fn is_over(&self) -> bool;
    /// How it ended, once the ending has played.
    fn headline(&self, context: &mut Context) -> Option<String>;
    fn replay_file(&self) -> Vec<u8>;
}

pub fn watch_match<C: Cabinet>(header: Header) -> Result<Box<dyn WatchedMatch>, ReplayError> {
    let run = RunLoop::<C, _>::new(SpectatedRun::new(header.into_run()?), None);
    run.log_start();
    Ok(Box::new(run))
}

impl<C: Cabinet> WatchedMatch for RunLoop<C, SpectatedRun<C::Game>> {
    fn add(&mut self, excerpt: &[u8]) -> Result<(), ReplayError> {
        self.source.playback.add(excerpt)
    }

    fn complete(&mut self) {
        self.source.is_complete = true;
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> bool {
        let is_catching_up = self.source.is_far_behind();
        if is_catching_up {
            self.source.skip_ahead(SKIP_PER_FRAME);
            self.reset_scene();
        }
        let view = View::for_spectator(context);
        self.advance(context.frame.elapsed, &mut TickIo::unattended(view, ui.cues));
        self.animate(view, ui.seconds, ui.cues);
        self.advance_ending(ui.seconds);
        self.draw_with_debug(view, ui.canvas, context);
        if self.has_played_ending() {
            return false;
        }
        let status = if is_catching_up {
            text!("shell-watch-catching-up")
        } else {
            text!("shell-watch-live")
        };
        draw_status_line(ui, &C::INFO, status);
        context.devices.pointer_in_use() && pause_button::show(ui, &C::INFO)
    }

    fn play_backlog(&mut self) {
        while self.source.play_tick() {}
    }

    fn take_error(&mut self) -> Option<ReplayError> {
        self.source.error.take()
    }

    fn is_over(&self) -> bool {
        self.source.is_over()
    }

    fn headline(&self, context: &mut Context) -> Option<String> {
        if !self.has_played_ending() {
            None
        } else if self.source.playback.game().status().is_over() {
            Some(self.summary(context.data.save_of::<C>()).headline)
        } else {
            Some(text!("shell-match-stopped").into())
        }
    }

    fn replay_file(&self) -> Vec<u8> {
        self.source.playback.replay().encode()
    }
}
