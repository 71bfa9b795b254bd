//! Every screen of every game, in windows of every shape.

use std::time::Duration;

use quarters::GAMES;
use quarters::cli::arcade_at_tick;
use quarters_cabinet::Players;
use quarters_canvas::drawing::Drawing;
use quarters_canvas::glam::UVec2;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Margins, Quality, Rect, Viewport};
use quarters_host::{App, DeviceEvent, Key, MemoryStore};
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::{Arcade, GameEntry, Opening};

use super::driver::Driver;

fn settle(arcade: &mut Arcade, canvas: &mut Canvas, viewport: Viewport) {
    for _ in 0..8 {
        canvas.begin(viewport, Quality::Low);
        arcade.frame(Duration::from_millis(200), canvas, &mut Cues::default());
    }
}

/// Each menu, and a run with none, one and two people.
fn every_screen(game: &GameEntry) -> Vec<(String, Arcade)> {
    let with_bots = |bots| RunRequest { bots: vec!["3".into(); bots], ..RunRequest::default() };
    let mut screens = Vec::new();
    for name in game.screens() {
        screens.push((
            name.to_owned(),
            arcade_at_tick(game, &Opening::Screen(name, &with_bots(1)), Ticks::ZERO).unwrap(),
        ));
    }
    for bots in 0..=if game.info.players == Players::OneOrTwo { 2 } else { 1 } {
        screens.push((
            format!("{bots} bots"),
            arcade_at_tick(game, &Opening::Run(&with_bots(bots)), Ticks(700)).unwrap(),
        ));
    }
    screens
}

#[test]
fn text_stays_inside_the_safe_area() {
    let notch = Margins { top: 140.0, bottom: 100.0, ..Margins::default() };
    let windows = [
        Viewport::new(1280, 720, 1.0),
        Viewport::new(3840, 2160, 2.0),
        Viewport::new(2560, 720, 1.0),
        Viewport::new(800, 800, 1.0),
        Viewport::new(2532, 1170, 3.0),
        Viewport { margins: notch, ..Viewport::new(1170, 2532, 3.0) },
    ];
    let mut canvas = Canvas::new(windows[0], Quality::Low);
    for (name, mut arcade) in GAMES.iter().flat_map(every_screen) {
        for viewport in windows {
            settle(&mut arcade, &mut canvas, viewport);
            // There is no text in the moment between a run and its results.
            if canvas.texts().count() == 0 {
                settle(&mut arcade, &mut canvas, viewport);
            }
            let [min, max] = [viewport.safe_area().min, viewport.safe_area().max]
                .map(|corner| corner * viewport.pixels_per_unit());
            assert!(canvas.texts().count() > 2, "{name}: {:?}", Vec::from_iter(canvas.texts()));
            let items =
                canvas.items().iter().filter(|it| matches!(it.drawing, Drawing::Text { .. }));
            for ((text, area), item) in canvas.texts().zip(items) {
                // The cabinets at the launcher's sides run off the screen, as they are meant to.
                let is_scrolled_away = area.intersect(item.clip).is_empty();
                let is_in_a_cabinet =
                    name == "launcher" && item.clip.size() != viewport.pixels.as_vec2();
                if is_in_a_cabinet
                    || is_scrolled_away && item.clip.size() != viewport.pixels.as_vec2()
                {
                    continue;
                }
                let safe = Rect { min, max };
                assert!(
                    safe.contains(area.min) && safe.contains(area.max),
                    "{text:?} on {name} in {}",
                    viewport.pixels
                );
            }
        }
    }
}

/// The size of each visible text as it is drawn, after any shrinking, in pixels.
fn drawn_text_sizes(canvas: &Canvas) -> Vec<(String, f32)> {
    let items = canvas.items().iter().filter(|it| matches!(it.drawing, Drawing::Text { .. }));
    let mut sizes = Vec::new();
    for ((text, area), item) in canvas.texts().zip(items) {
        if item.opacity > 0.9 && !area.intersect(item.clip).is_empty() {
            sizes.push((text.to_owned(), item.transform.matrix2.y_axis.length()));
        }
    }
    sizes
}

#[test]
fn menu_text_is_drawn_at_least_14_pixels_high_on_a_phone() {
    let mut too_small = Vec::new();
    for viewport in [Viewport::new(390, 844, 1.0), Viewport::new(844, 390, 1.0)] {
        let mut canvas = Canvas::new(viewport, Quality::Low);
        for game in GAMES {
            // The launcher shows whole games in miniature.
            for screen in game.screens().into_iter().filter(|&screen| screen != "launcher") {
                let size = viewport.pixels.to_array();
                let mut driver =
                    Driver::on_phone(MemoryStore::default(), size).open(game.id, screen);
                settle(&mut driver.arcade, &mut canvas, viewport);
                for (text, size) in drawn_text_sizes(&canvas) {
                    // That word is part of the bullet hell's logo.
                    if size < 14.0 && text != "in" {
                        too_small.push(format!(
                            "{size:.1} px: {text:?} on {} {screen} at {}",
                            game.id, viewport.pixels
                        ));
                    }
                }
            }
        }
    }
    assert!(too_small.is_empty(), "{too_small:#?}");
}

#[test]
fn every_screen_draws_in_any_window_even_one_with_no_size() {
    let gpu = pollster::block_on(Gpu::headless()).unwrap();
    for (width, height) in [(0, 0), (3, 900), (900, 3), (480, 270)] {
        let viewport = Viewport::new(width, height, 1.0);
        let mut canvas = Canvas::new(viewport, Quality::Low);
        let mut picture = Offscreen::new(
            gpu.clone(),
            UVec2::new(width, height).max(UVec2::ONE),
            Pacing::Complete,
        )
        .unwrap();
        for game in GAMES {
            for (name, mut arcade) in every_screen(game) {
                settle(&mut arcade, &mut canvas, viewport);
                let stats = picture.draw(&canvas).unwrap();
                assert!((1..60).contains(&stats.draw_calls), "{name}: {stats:?}");
            }
        }
    }
}

#[test]
fn the_launchers_art_fits_the_atlas_on_the_largest_screen() {
    let viewport = Viewport::new(3840, 2160, 2.0);
    let request = RunRequest::default();
    let opening = Opening::Screen("launcher", &request);
    let mut arcade = arcade_at_tick(&GAMES[0], &opening, Ticks::ZERO).unwrap();
    let mut canvas = Canvas::new(viewport, Quality::Low);
    settle(&mut arcade, &mut canvas, viewport);
    let gpu = pollster::block_on(Gpu::headless()).unwrap();
    let mut picture = Offscreen::new(gpu, viewport.pixels, Pacing::Complete).unwrap();
    let [first, second] = [(); 2].map(|()| picture.draw(&canvas).unwrap().new_bitmaps);
    assert!(first > 100 && second == 0, "{first}, then {second}");
}

#[test]
fn on_the_character_screen_each_half_of_the_keyboard_moves_only_its_own_player() {
    let viewport = Viewport::new(1280, 720, 1.0);
    let mut canvas = Canvas::new(viewport, Quality::Low);
    let mut arcade = arcade_at_tick(
        &GAMES[0],
        &Opening::Screen("characters", &RunRequest::default()),
        Ticks::ZERO,
    )
    .unwrap();
    let chosen = [Key::KeyA, Key::ArrowRight].map(|key| {
        arcade.event(DeviceEvent::KeyDown { key, types: None });
        arcade.event(DeviceEvent::KeyUp { key });
        settle(&mut arcade, &mut canvas, viewport);
        let names = canvas
            .texts()
            .filter_map(|(text, _)| Some(text.split_once(": ")?.1))
            .filter(|text| ["Alchemist", "Sapper", "Warden"].contains(text));
        names.collect::<Vec<_>>().join(" and ")
    });
    assert_eq!(chosen, ["Alchemist and Sapper", "Alchemist and Warden"]);
}
