//! Draws a moment of a replay as a clip, and saves the file that the platform makes of it.

use std::ops::Range;

use quarters_cabinet::Cabinet;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Palette};
use quarters_host::{CLIP_FRAME_TIME, Clip, Folder};
use quarters_rules::{Game, TICKS_PER_SECOND, Ticks};
use quarters_session::Replay;
use quarters_text::text;

use crate::context::Context;
use crate::hand_over::hand_over_file;
use crate::run::ReplayPlayer;

const TICKS_PER_FRAME: u32 = CLIP_FRAME_TIME.as_millis() as u32 * TICKS_PER_SECOND / 1000;

pub struct ReplayClip {
    player: Box<dyn ReplayPlayer>,
    end: Ticks,
    palette: Palette,
}

impl ReplayClip {
    pub fn new(mut player: Box<dyn ReplayPlayer>, span: Range<Ticks>) -> Self {
        player.skip_to(span.start);
        Self { player, end: span.end, palette: Palette::default() }
    }
}

impl Clip for ReplayClip {
    fn draw_next(&mut self, canvas: &mut Canvas) -> bool {
        if self.player.position() >= self.end {
            return false;
        }
        for _ in 0..TICKS_PER_FRAME {
            self.player.tick(&mut Cues::default());
        }
        canvas.palette = self.palette;
        self.player.draw(canvas);
        true
    }
}

/// The clip that the player has asked for. Only one is made at a time.
#[derive(Default)]
pub struct ClipRequests {
    /// Its file's name, until it has been saved.
    name: Option<String>,
    /// The clip itself, until the platform takes it.
    waiting: Option<Box<dyn Clip>>,
}

impl ClipRequests {
    pub fn take_request(&mut self) -> Option<Box<dyn Clip>> {
        self.waiting.take()
    }
}

pub fn request_clip<C: Cabinet>(
    replay: Replay<C::Game>,
    span: Range<Ticks>,
    context: &mut Context,
) {
    if context.clips.name.is_some() {
        return;
    }
    let mut player = crate::run::player_of::<C>(replay);
    player.set_shake_and_flash(context.data.settings.shake_and_flash);
    let clip = ReplayClip::new(player, span);
    let clip = ReplayClip { palette: context.data.settings.palette, ..clip };
    let name = format!("{}-{}.gif", C::Game::ID, context.data.unix_time().as_secs());
    context.clips = ClipRequests { name: Some(name), waiting: Some(Box::new(clip)) };
    context.notices.info(text!("shell-clip-started"));
}

pub fn save_clip(file: Result<Vec<u8>, String>, context: &mut Context) {
    let Some(name) = context.clips.name.take() else { return };
    if let Err(cause) =
        file.and_then(|bytes| hand_over_file(Folder::Clips.file(name), bytes, context))
    {
        context.notices.error(text!("shell-clip-failed", cause = cause));
    }
}
