//! Measures how soon the launcher shows, and what an hour of play does to memory and draw calls.

use std::time::{Duration, Instant};

use quarters::GAMES;
use quarters_cabinet::Players;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_platform::{DiskStore, unix_time};
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::Seed;
use quarters_session::RunRequest;
use quarters_shell::{Arcade, Opening, Surroundings, Venue};

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A round is a run of each game, and lasts ten minutes.
const ROUNDS: u64 = 6;
const FRAMES_PER_RUN: usize = 9000;
/// Every frame is built, but only one in this many is drawn, to keep the benchmark short.
const FRAMES_PER_DRAWING: usize = 30;

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let started = Instant::now();
    let store = Box::new(DiskStore::new(Some(folder.path().into())));
    let surroundings = Surroundings { store, seed: Seed(1), unix_time, venue: Venue::Desktop };
    let mut arcade = Arcade::new(GAMES, surroundings);
    let viewport = Viewport::default();
    let mut canvas = Canvas::new(viewport, Quality::Low);
    let mut picture =
        Offscreen::new(pollster::block_on(Gpu::headless())?, viewport.pixels, Pacing::RealTime)?;
    arcade.frame(Duration::ZERO, &mut canvas, &mut Cues::default());
    picture.draw(&canvas)?;
    println!("the launcher's first frame: {} ms", started.elapsed().as_millis());

    for round in 1..=ROUNDS {
        let mut max_calls = Vec::new();
        for game in GAMES {
            let seats = if game.info.players == Players::OneOrTwo { 2 } else { 1 };
            let bots = vec!["5".into(); seats];
            let request = RunRequest { seed: Seed(round), bots, ..RunRequest::default() };
            arcade.open(game, &Opening::Run(&request))?;
            let mut calls = 0;
            for frame in 0..FRAMES_PER_RUN {
                canvas.begin(viewport, Quality::Low);
                arcade.frame(FRAME, &mut canvas, &mut Cues::default());
                if frame % FRAMES_PER_DRAWING == 0 {
                    calls = calls.max(picture.draw(&canvas)?.draw_calls);
                }
            }
            max_calls.push((game.id, calls));
        }
        let memory = memory_stats::memory_stats().map_or(0, |it| it.physical_mem / 1_000_000);
        println!("{:2} min: {memory} MB; most draw calls {max_calls:?}", 10 * round);
    }
    Ok(())
}
