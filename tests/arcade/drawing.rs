//! The benchmark's scenes: both backends draw them alike, and `bench` reports on them.

use std::time::Duration;

use quarters::cli::bench::SCENES;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::App;
use quarters_render::{BackendKind, Gpu, Offscreen, Pacing};

use super::Sandbox;

#[test]
fn the_software_backend_draws_each_game_as_the_adapter_does() {
    let gpu = pollster::block_on(Gpu::headless()).unwrap();
    let viewport = Viewport::new(854, 480, 1.0);
    let mut pictures = [BackendKind::Software, BackendKind::Hardware].map(|low_quality_backend| {
        let gpu = Gpu { low_quality_backend, ..gpu.clone() };
        Offscreen::new(gpu, viewport.pixels, Pacing::Complete).unwrap()
    });
    for scene in &SCENES {
        let mut arcade = scene.arcade().unwrap();
        let mut canvas = Canvas::new(viewport, Quality::Low);
        for frame in 0..3 {
            canvas.begin(viewport, Quality::Low);
            arcade.frame(Duration::from_millis(50), &mut canvas, &mut Cues::default());
            let [software, hardware] = pictures.each_mut().map(|picture| {
                picture.draw(&canvas).unwrap();
                picture.read().unwrap().pixels
            });
            let levels = software.as_flattened().iter().zip(hardware.as_flattened());
            // A pixel on the very edge of a mesh may go to either side.
            let unlike = levels.filter(|(a, b)| a.abs_diff(**b) > 6).count();
            assert!(unlike < 100, "{} {}, frame {frame}: {unlike}", scene.game, scene.name);
        }
    }
}

#[test]
fn bench_reports_each_of_a_game_s_scenes_once_however_often_it_repeats_them() {
    let rows = Sandbox::new().json("bench --only snowball --size 320x180 --frames 5 --repeats 2");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["scene"])), ["typical", "busiest"]);
    for row in rows {
        let [draw, p99, worst] =
            ["draw_ms", "p99_ms", "worst_ms"].map(|it| row[it].as_f64().unwrap());
        assert!(row["frames"] == 5 && 0.0 < draw && draw <= p99 && p99 <= worst, "{row}");
    }
}
