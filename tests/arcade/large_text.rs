//! The text size setting, and high contrast.

use quarters::GAMES;
use quarters::cli::arcade_with_settings;
use quarters_canvas::drawing::Drawing;
use quarters_canvas::{Canvas, Color, Quality, Viewport};
use quarters_host::{App, Key, MemoryStore};
use quarters_render::{Gpu, Offscreen, Pacing};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::Opening;
use serde_json::json;

use super::driver::{Driver, FRAME, noon};

/// In pixels.
fn size_of(driver: &Driver, start: &str) -> f32 {
    let found = driver.canvas.items().iter().find(|item| {
        matches!(&item.drawing, Drawing::Text { paragraph, .. } if paragraph.text.starts_with(start))
    });
    found.unwrap().transform.matrix2.y_axis.length()
}

#[test]
fn a_menus_text_grows_by_the_chosen_percentage_on_a_desktop_and_on_a_phone() {
    let desktop: fn() -> Driver = || Driver::at_launcher(MemoryStore::default(), noon);
    for start in [desktop, || Driver::on_phone(MemoryStore::default(), [390, 844])] {
        let sizes = [100, 125, 150, 200].map(|percent| {
            let driver = start().with_settings(json!({"text_size": percent}));
            size_of(driver.open("tower", "pause").wait(0.6), "Resume")
        });
        assert_eq!(
            sizes.map(|size| (100.0 * size / sizes[0]).round()),
            [100.0, 125.0, 150.0, 200.0]
        );
    }
}

#[test]
fn the_large_list_is_worked_by_keys_and_by_taps() {
    let driver = Driver::on_phone(MemoryStore::default(), [390, 844]);
    let mut driver = driver.with_settings(json!({"text_size": 200})).open("tower", "settings");
    driver.wait(0.5).press(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft]).wait(0.3);
    driver.expect("Music\n80%").tap("Accessibility").expect("Text size\n200%");
    driver.press(&[Key::ArrowRight]).wait(0.3).expect("100%");
}

#[test]
fn high_contrast_dims_most_of_every_game_and_leaves_what_matters_bright() {
    let viewport = Viewport::new(320, 180, 0.25);
    let gpu = pollster::block_on(Gpu::headless()).unwrap();
    let mut picture = Offscreen::new(gpu, viewport.pixels, Pacing::Complete).unwrap();
    for game in GAMES {
        let [usual, dimmed] = [false, true].map(|is_on| {
            let mut arcade = arcade_with_settings(json!({"high_contrast": is_on})).unwrap();
            let request = RunRequest { bots: vec!["5".into()], ..RunRequest::default() };
            arcade.open(game, &Opening::Run(&request)).unwrap();
            arcade.skip(Ticks::seconds(10)).unwrap();
            let mut canvas = Canvas::new(viewport, Quality::Low);
            for _ in 0..30 {
                canvas.begin(viewport, Quality::Low);
                arcade.frame(FRAME, &mut canvas, &mut Default::default());
            }
            canvas.is_in_play = false;
            picture.draw(&canvas).unwrap();
            let contrast_with_black = |&[red, green, blue]: &[u8; 3]| {
                Color::hex(u32::from_be_bytes([0, red, green, blue])).contrast(Color::BLACK)
            };
            let mut contrasts =
                Vec::from_iter(picture.read().unwrap().pixels.iter().map(contrast_with_black));
            contrasts.sort_by(f32::total_cmp);
            [0.4, 0.999].map(|share| contrasts[(share * contrasts.len() as f32) as usize] - 1.0)
        });
        assert!(
            dimmed[0] < 0.4 * usual[0] && dimmed[1] > 0.7 * usual[1],
            "{}: {usual:?}, {dimmed:?}",
            game.id
        );
    }
}
