//! `quarters clip`: draws a moment of a replay to a GIF file, with no window.

use std::path::PathBuf;

use clap::Args;
use quarters_canvas::glam::UVec2;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{CLIP_FRAME_TIME, Clip};
use quarters_render::{GifEncoder, Gpu, Offscreen, Pacing};
use quarters_rules::Ticks;
use quarters_shell::ReplayClip;

use super::files;
use super::output::Failure;
use super::span::SpanArgs;
use super::values::{parse_quality, parse_size};

const MAX_LENGTH: Ticks = Ticks::seconds(60);
const MAX_SIDE: u32 = 1920;

#[derive(Args)]
pub struct ClipArgs {
    /// The replay
    file: PathBuf,
    #[command(flatten)]
    span: SpanArgs,
    /// The clip's size in pixels
    #[arg(long, value_name = "WxH", default_value = "480x270", value_parser = parse_size)]
    size: UVec2,
    /// high, medium or low
    #[arg(long, default_value = "high", value_parser = parse_quality)]
    quality: Quality,
    /// Where to write the clip
    #[arg(long, value_name = "FILE.gif")]
    out: PathBuf,
}

pub fn save(args: &ClipArgs) -> Result<(), Failure> {
    if args.size.max_element() > MAX_SIDE {
        return Err(Failure::Usage(format!("a clip can be at most {MAX_SIDE} pixels on a side")));
    }
    files::check_destination(&args.out)?;
    let (_, player) = files::open_replay(&args.file)?;
    let span = args.span.within(player.length(), MAX_LENGTH)?;
    let mut clip = ReplayClip::new(player, span);

    // With no scale factor to keep text readable, any size has a desktop window's layout.
    let viewport = Viewport::new(args.size.x, args.size.y, 0.0);
    let gpu = pollster::block_on(Gpu::headless())?;
    let mut picture = Offscreen::new(gpu, args.size, Pacing::Complete)?;
    let mut encoder = GifEncoder::new(args.size, CLIP_FRAME_TIME)?;
    let mut canvas = Canvas::new(viewport, args.quality);
    while clip.draw_next(&mut canvas) {
        picture.draw(&canvas)?;
        encoder.add(picture.read()?)?;
        canvas.begin(viewport, args.quality);
    }
    Ok(files::write(&args.out, &encoder.finish()?)?)
}
