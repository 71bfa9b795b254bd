//! Measures building and drawing a 1280 × 720 frame of each menu and benchmark scene, at low and
//! high quality. It draws off-screen, on whatever adapter the machine has.

use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use quarters::GAMES;
use quarters::cli::arcade_at_tick;
use quarters::cli::bench::SCENES;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::Opening;

const FRAME: Duration = Duration::from_micros(16_667);

fn frames(criterion: &mut Criterion) {
    let gpu = pollster::block_on(Gpu::headless()).expect("a graphics adapter");
    let viewport = Viewport::new(1280, 720, 1.0);
    let menus = ["launcher", "results", "shop"].map(|name| {
        let arcade =
            arcade_at_tick(&GAMES[2], &Opening::Screen(name, &RunRequest::default()), Ticks::ZERO);
        (name.to_owned(), arcade)
    });
    let play =
        SCENES.iter().map(|scene| (format!("{}-{}", scene.game, scene.name), scene.arcade()));
    println!("adapter: {}", gpu.adapter.get_info().name);
    for (name, arcade) in menus.into_iter().chain(play) {
        let mut arcade = arcade.expect("a known scene");
        let mut canvas = Canvas::new(viewport, Quality::Low);
        let mut picture = Offscreen::new(gpu.clone(), viewport.pixels, Pacing::Complete)
            .expect("a size that fits");
        let mut build = |canvas: &mut Canvas, quality, elapsed| {
            canvas.begin(viewport, quality);
            arcade.frame(elapsed, canvas, &mut Cues::default());
        };
        for _ in 0..60 {
            build(&mut canvas, Quality::Low, FRAME);
        }
        println!("{name}: {:?}", picture.draw(&canvas).expect("a frame"));

        let mut group = criterion.benchmark_group(name);
        group
            .sample_size(20)
            .measurement_time(Duration::from_secs(3))
            .warm_up_time(Duration::from_secs(1));
        group.bench_function("build", |bencher| {
            bencher.iter(|| build(&mut canvas, Quality::Low, Duration::ZERO))
        });
        for (label, quality) in [("low", Quality::Low), ("high", Quality::High)] {
            group.bench_function(label, |bencher| {
                bencher.iter(|| {
                    build(&mut canvas, quality, FRAME);
                    picture.draw(&canvas).expect("a frame")
                });
            });
        }
    }
}

criterion_group!(benches, frames);
criterion_main!(benches);
