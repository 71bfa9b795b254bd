//! `quarters bench`: measures each game's ticks, frames and memory on this machine, in the fixed
//! scenes that `SCENES` lists, and prints a table or JSON.

use std::time::{Duration, Instant};

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_render::{FrameStats, Gpu, Offscreen};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::{Arcade, GameEntry, Opening, OpeningError};
use serde::Serialize;

use super::arcade_at_tick;
use super::output::{Failure, print_line};
use crate::GAMES;

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// The first frames compile shaders and fill the atlas.
const WARM_UP_FRAMES: usize = 20;
const TIMED_FRAMES: usize = 60;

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

struct TimedFrame {
    build: Duration,
    draw: Duration,
    stats: FrameStats,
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
}

pub(super) fn bench(json: bool) -> Result<(), Failure> {
    let gpu = pollster::block_on(Gpu::headless())?;
    let viewport = Viewport::new(1280, 720, 1.0);
    let mut picture = Offscreen::new(gpu.clone(), viewport.pixels)?;
    let adapter = gpu.adapter.get_info().name;
    let mut canvas = Canvas::new(viewport, Quality::Low);
    if !json {
        print_line(format!(
            "1280 × 720 at low quality on {adapter}; medians of {TIMED_FRAMES} frames"
        ))?;
        print_line("game      scene     tick µs  build ms  draw ms  calls  memory MB")?;
    }
    for scene in &SCENES {
        let mut arcade = scene.arcade()?;
        let mut frames = Vec::new();
        for _ in 0..WARM_UP_FRAMES + TIMED_FRAMES {
            let started = Instant::now();
            canvas.begin(viewport, Quality::Low);
            arcade.frame(FRAME, &mut canvas, &mut Cues::default());
            let built = Instant::now();
            let stats = picture.draw(&canvas)?;
            frames.push(TimedFrame { build: built - started, draw: built.elapsed(), stats });
        }
        let frames = &frames[WARM_UP_FRAMES..];
        let max_of = |count: fn(&FrameStats) -> usize| {
            frames.iter().map(|it| count(&it.stats)).max().unwrap_or(0)
        };
        let cost = Cost {
            game: scene.game,
            scene: scene.name,
            tick_us: scene.tick_time()?.as_nanos() as f64 / 1e3,
            build_ms: median_ms(frames.iter().map(|it| it.build)),
            draw_ms: median_ms(frames.iter().map(|it| it.draw)),
            draw_calls: max_of(|stats| stats.draw_calls),
            triangles: max_of(|stats| stats.triangles),
            memory_mb: memory_stats::memory_stats().map(|it| it.physical_mem / 1_000_000),
            adapter: adapter.clone(),
        };
        print_line(if json { serde_json::to_string(&cost)? } else { cost.row() })?;
    }
    Ok(())
}

fn median_ms(times: impl Iterator<Item = Duration>) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2].as_micros() as f64 / 1e3
}

impl Cost {
    fn row(&self) -> String {
        let Self { game, scene, tick_us, build_ms, draw_ms, draw_calls, .. } = self;
        let memory = self.memory_mb.map_or("?".into(), |megabytes| megabytes.to_string());
        format!(
            "{game:9} {scene:8} {tick_us:8.2} {build_ms:9.2} {draw_ms:8.1} {draw_calls:6} {memory:>10}"
        )
    }
}
