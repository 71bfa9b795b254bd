//! `quarters bench`: measures each game's ticks, frames and memory on this machine, in the fixed
//! scenes that `SCENES` lists, and prints a table or JSON.

use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use quarters_canvas::glam::UVec2;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_render::{FrameStats, Gpu, Offscreen, Pacing, RenderError};
use quarters_rules::{RulesVersion, Ticks};
use quarters_session::RunRequest;
use quarters_shell::{Arcade, GameEntry, Opening, OpeningError};
use serde::Serialize;

use super::arcade_at_tick;
use super::output::{Failure, print_line};
use super::values::{parse_quality, parse_size};
use crate::GAMES;

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// The first frames compile shaders and fill the atlas.
const WARM_UP_FRAMES: usize = 20;
const MAX_FRAMES: i64 = 216_000;
const MAX_REPEATS: i64 = 9;
const LAUNCHER: &str = "launcher";

/// A moment of a run between bots.
pub struct Scene {
    pub game: &'static str,
    pub name: &'static str,
    setup: &'static str,
    bots: &'static [&'static str],
    second: u32,
}

/// For each game, an ordinary moment and its busiest.
pub const SCENES: [Scene; 8] = [
    Scene { game: "tower", name: "typical", setup: "{}", bots: &["5", "5"], second: 5 },
    Scene { game: "tower", name: "busiest", setup: "{}", bots: &["5", "5"], second: 90 },
    Scene { game: "match", name: "typical", setup: "{}", bots: &["5"], second: 42 },
    Scene {
        game: "match",
        name: "busiest",
        setup: r#"{"stage":3,"phase":3,"difficulty":"hard"}"#,
        bots: &["no-swap"],
        second: 9,
    },
    Scene { game: "shape", name: "typical", setup: "{}", bots: &["5"], second: 40 },
    Scene { game: "shape", name: "busiest", setup: "{}", bots: &["5"], second: 200 },
    Scene { game: "snowball", name: "typical", setup: "{}", bots: &["5"], second: 10 },
    Scene { game: "snowball", name: "busiest", setup: "{}", bots: &["5"], second: 125 },
];

impl Scene {
    fn entry(&self) -> &'static GameEntry {
        GAMES.iter().find(|game| game.id == self.game).expect("a listed game")
    }

    fn request(&self) -> RunRequest {
        let setup = serde_json::from_str(self.setup).expect("a JSON object");
        RunRequest {
            // The same moments as in release 1, so that the two can be compared.
            rules: Some(RulesVersion::FIRST),
            setup,
            bots: self.bots.iter().map(|&it| it.into()).collect(),
            ..RunRequest::default()
        }
    }

    pub fn arcade(&self) -> Result<Arcade, OpeningError> {
        arcade_at_tick(self.entry(), &Opening::Run(&self.request()), Ticks::seconds(self.second))
    }

    /// The average time of a tick up to this moment, played from a replay.
    fn tick_time(&self) -> anyhow::Result<Duration> {
        let replay = (self.entry().simulate)(&self.request(), Ticks::seconds(self.second))?.1();
        let started = Instant::now();
        let ticks = (self.entry().verify)(&replay)?.ticks;
        Ok(started.elapsed() / ticks.0.max(1))
    }
}

#[derive(Args)]
pub struct BenchArgs {
    /// high, medium, or low as on a computer with no graphics card
    #[arg(long, default_value = "low", value_parser = parse_quality)]
    quality: Quality,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    /// How many frames of each scene to time, unless its run ends; 36000 are ten minutes
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: u32,
    /// Draw each scene N times and keep each frame's least time, to leave out a busy machine's delays
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_REPEATS))]
    repeats: u32,
    /// Measure only this game's scenes, or the launcher instead of any
    #[arg(long, value_name = "NAME", value_parser = [LAUNCHER, "tower", "match", "shape", "snowball"])]
    only: Option<String>,
    /// Print one JSON object a scene
    #[arg(long)]
    json: bool,
}

struct TimedFrame {
    build: Duration,
    draw: Duration,
    stats: FrameStats,
}

impl TimedFrame {
    fn whole(&self) -> Duration {
        self.build + self.draw
    }
}

/// Other programs read this as JSON, so fields are only ever added.
#[derive(Serialize)]
struct Cost {
    game: &'static str,
    scene: &'static str,
    tick_us: f64,
    build_ms: f64,
    draw_ms: f64,
    draw_calls: usize,
    triangles: usize,
    memory_mb: Option<usize>,
    adapter: String,
    first_ms: f64,
    p99_ms: f64,
    worst_ms: f64,
    atlas_mb: usize,
    frames: usize,
}

pub(super) fn bench(args: &BenchArgs) -> Result<(), Failure> {
    let gpu = pollster::block_on(Gpu::headless())?;
    let adapter = gpu.adapter.get_info().name;
    // Each repeat has an atlas of its own, so that each rasterises the art.
    let mut pictures = Vec::new();
    for _ in 0..args.repeats {
        pictures.push(Offscreen::new(gpu.clone(), args.size, Pacing::RealTime)?);
    }
    if !args.json {
        let quality = format!("{:?}", args.quality).to_lowercase();
        let UVec2 { x, y } = args.size;
        print_line(format!(
            "{x} × {y} at {quality} quality on {adapter}; medians of {} frames",
            args.frames
        ))?;
        print_line(
            "game      scene     tick µs  build ms  draw ms  calls  memory MB  p99 ms  worst ms",
        )?;
    }
    let print =
        |cost: Cost| print_line(if args.json { serde_json::to_string(&cost)? } else { cost.row() });
    if args.only.as_deref() == Some(LAUNCHER) {
        let launcher = Opening::Screen(LAUNCHER, &RunRequest::default());
        let open = || arcade_at_tick(&GAMES[0], &launcher, Ticks::ZERO);
        let frames = least_times(open, &mut pictures, args)?;
        return print(Cost::of(LAUNCHER, "typical", &frames, &adapter));
    }
    for scene in &SCENES {
        if args.only.as_ref().is_none_or(|game| game == scene.game) {
            let frames = least_times(|| scene.arcade(), &mut pictures, args)?;
            let tick_us = scene.tick_time()?.as_nanos() as f64 / 1e3;
            print(Cost { tick_us, ..Cost::of(scene.game, scene.name, &frames, &adapter) })?;
        }
    }
    Ok(())
}

/// Times a scene on each picture in turn, and keeps the quickest of each frame.
fn least_times(
    open: impl Fn() -> Result<Arcade, OpeningError>,
    pictures: &mut [Offscreen],
    args: &BenchArgs,
) -> Result<Vec<TimedFrame>, Failure> {
    let mut quickest = time_frames(open()?, &mut pictures[0], args)?;
    for picture in &mut pictures[1..] {
        for (kept, frame) in quickest.iter_mut().zip(time_frames(open()?, picture, args)?) {
            if frame.whole() < kept.whole() {
                *kept = frame;
            }
        }
    }
    Ok(quickest)
}

fn time_frames(
    mut arcade: Arcade,
    picture: &mut Offscreen,
    args: &BenchArgs,
) -> Result<Vec<TimedFrame>, RenderError> {
    let viewport = Viewport::new(args.size.x, args.size.y, 1.0);
    let mut canvas = Canvas::new(viewport, args.quality);
    let mut frames = Vec::new();
    for _ in 0..WARM_UP_FRAMES + args.frames as usize {
        let started = Instant::now();
        let was_in_play = canvas.is_in_play;
        canvas.begin(viewport, args.quality);
        arcade.frame(FRAME, &mut canvas, &mut Cues::default());
        if was_in_play && !canvas.is_in_play && frames.len() > WARM_UP_FRAMES {
            break;
        }
        let built = Instant::now();
        let stats = picture.draw(&canvas)?;
        frames.push(TimedFrame { build: built - started, draw: built.elapsed(), stats });
    }
    Ok(frames)
}

/// The time that this fraction of the frames took at most, in milliseconds.
fn percentile(frames: &[TimedFrame], fraction: f64, time: fn(&TimedFrame) -> Duration) -> f64 {
    let mut times: Vec<_> = frames.iter().map(time).collect();
    times.sort();
    let index = ((times.len() as f64 * fraction) as usize).min(times.len() - 1);
    times[index].as_micros() as f64 / 1e3
}

impl Cost {
    fn of(game: &'static str, scene: &'static str, frames: &[TimedFrame], adapter: &str) -> Self {
        let (warm_up, frames) = frames.split_at(WARM_UP_FRAMES);
        let max_of = |count: fn(&FrameStats) -> usize| {
            frames.iter().map(|it| count(&it.stats)).max().unwrap_or(0)
        };
        Self {
            game,
            scene,
            tick_us: 0.0,
            build_ms: percentile(frames, 0.5, |frame| frame.build),
            draw_ms: percentile(frames, 0.5, |frame| frame.draw),
            draw_calls: max_of(|stats| stats.draw_calls),
            triangles: max_of(|stats| stats.triangles),
            memory_mb: memory_stats::memory_stats().map(|it| it.physical_mem / 1_000_000),
            adapter: adapter.into(),
            first_ms: percentile(&warm_up[..1], 1.0, TimedFrame::whole),
            p99_ms: percentile(frames, 0.99, TimedFrame::whole),
            worst_ms: percentile(frames, 1.0, TimedFrame::whole),
            atlas_mb: max_of(|stats| stats.atlas_bytes) / 1_000_000,
            frames: frames.len(),
        }
    }

    fn row(&self) -> String {
        let Self { game, scene, tick_us, build_ms, draw_ms, draw_calls, p99_ms, worst_ms, .. } =
            self;
        let memory = self.memory_mb.map_or("?".into(), |megabytes| megabytes.to_string());
        format!(
            "{game:9} {scene:8} {tick_us:8.2} {build_ms:9.2} {draw_ms:8.1} {draw_calls:6} {memory:>10} \
             {p99_ms:7.1} {worst_ms:9.1}"
        )
    }
}
