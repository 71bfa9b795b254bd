//! Draws a clip out of sight, a frame at a time between the window's own frames, into a GIF.

use std::error::Error;

use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{App, CLIP_FRAME_TIME, Clip, PlatformEvent};
use quarters_render::{GifEncoder, Gpu, Offscreen, Pacing, Reading};

/// Small enough that a clip can be sent in a chat.
const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;
/// A clip is laid out as a desktop window is, at half of its size.
const SCALE_FACTOR: f32 = 0.5;

pub struct ClipCapture {
    clip: Box<dyn Clip>,
    canvas: Canvas,
    picture: Offscreen,
    reading: Option<Reading>,
    encoder: GifEncoder,
}

enum Progress {
    Working(Box<ClipCapture>),
    Finished(Vec<u8>),
}

/// Works on the clip in hand, or starts the app's next one. Returns whatever is unfinished.
pub fn advance_clip(
    capture: Option<Box<ClipCapture>>,
    app: &mut dyn App,
    gpu: &Gpu,
    quality: Quality,
) -> Option<Box<ClipCapture>> {
    let progress = match capture {
        Some(capture) => capture.advance(),
        None => ClipCapture::start(app.take_clip()?, gpu, quality),
    };
    let file = match progress {
        Ok(Progress::Working(capture)) => return Some(capture),
        Ok(Progress::Finished(file)) => Ok(file),
        Err(error) => Err(error.to_string()),
    };
    app.platform_event(PlatformEvent::ClipEncoded(file));
    None
}

impl ClipCapture {
    fn start(clip: Box<dyn Clip>, gpu: &Gpu, quality: Quality) -> Result<Progress, Box<dyn Error>> {
        let viewport = Viewport::new(WIDTH, HEIGHT, SCALE_FACTOR);
        Ok(Progress::Working(Box::new(Self {
            clip,
            canvas: Canvas::new(viewport, quality),
            picture: Offscreen::new(gpu.clone(), viewport.pixels, Pacing::Complete)?,
            reading: None,
            encoder: GifEncoder::new(viewport.pixels, CLIP_FRAME_TIME)?,
        })))
    }

    fn advance(mut self: Box<Self>) -> Result<Progress, Box<dyn Error>> {
        if let Some(reading) = self.reading.take_if(|reading| reading.is_done()) {
            self.encoder.add(reading.image()?)?;
        }
        if self.reading.is_none() {
            self.canvas.begin(self.canvas.viewport(), self.canvas.quality());
            if !self.clip.draw_next(&mut self.canvas) {
                return Ok(Progress::Finished(self.encoder.finish()?));
            }
            self.picture.start_drawing(&self.canvas);
            self.reading = Some(self.picture.start_reading());
        }
        Ok(Progress::Working(self))
    }
}
