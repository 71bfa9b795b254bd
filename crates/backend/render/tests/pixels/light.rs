//! Tests of bloom, the grade, ripples, screen changes, and skipping a frame that has not changed.

use quarters_canvas::{Look, Ripples, ScreenChange};
use quarters_render::Renderer;

use super::*;

const GLOWING: Look = Look { bloom: 1.0, bloom_threshold: 0.5, ..Look::NEUTRAL };
const LAMP: Rect = Rect::new(100.0, 100.0, 60.0, 60.0);

/// The red level ten pixels to the right of the lamp.
fn halo(quality: Quality, draw: impl FnOnce(&mut Canvas)) -> u8 {
    render(quality, draw).0.pixel(170, 130)[0]
}

fn lamp_in_world(canvas: &mut Canvas) {
    canvas.fill(LAMP, RED);
    canvas.end_world(GLOWING);
}

#[test]
fn a_bright_thing_blooms_except_at_low_quality_and_less_with_flashes_off() {
    let [low, medium, high] =
        [Quality::Low, Quality::Medium, Quality::High].map(|it| halo(it, lamp_in_world));
    let calm = halo(Quality::High, |canvas| {
        canvas.shake_and_flash = false;
        lamp_in_world(canvas);
    });
    assert!(low == 0 && medium > 20 && medium.abs_diff(high) < 4, "{low} {medium} {high}");
    assert!((1..high / 2).contains(&calm), "{calm} {high}");
}

#[test]
fn text_and_what_follows_the_world_are_neither_graded_nor_bloomed() {
    let grey = Look { saturation: 0.0, ..GLOWING };
    let (image, _) = render(Quality::High, |canvas| {
        canvas.fill(Rect::new(500.0, 600.0, 60.0, 60.0), BLUE);
        canvas.text(vec2(500.0, 130.0), Text::new("H", 200.0).color(BLUE));
        canvas.end_world(grey);
        canvas.fill(LAMP, RED);
    });
    let [red, green, blue] = image.pixel(530, 630);
    assert!(red > 0 && red == green && red == blue);
    assert!(image.pixels.contains(&[0, 0, 255]));
    assert!(image.pixel(130, 130) == [255, 0, 0] && image.pixel(170, 130)[0] <= 1);
}

#[test]
fn low_quality_keeps_the_tint() {
    let image = render_image(|canvas| {
        canvas.fill(LAMP, Color::WHITE);
        canvas.end_world(Look { tint: Color::hex(0xff8040), ..Look::NEUTRAL });
    });
    assert_eq!(image.pixel(130, 130), [0xff, 0x80, 0x40]);
}

#[test]
fn a_ripple_pushes_the_world_outward_unless_shakes_are_off() {
    let reaches_past_its_edge = |shake_and_flash| {
        let mut ripples = Ripples::default();
        ripples.add(vec2(10.0, 130.0), 400.0);
        ripples.advance(0.11);
        let level = halo(Quality::Medium, |canvas| {
            canvas.shake_and_flash = shake_and_flash;
            canvas.fill(LAMP, RED);
            ripples.draw(canvas, Some);
            canvas.end_world(Look::NEUTRAL);
        });
        level > 200
    };
    assert_eq!([true, false].map(reaches_past_its_edge), [true, false]);
}

#[test]
fn a_screen_change_fades_the_last_frame_out_over_the_next() {
    for quality in [Quality::Low, Quality::High] {
        let mut canvas = Canvas::new(Viewport::new(SIDE, SIDE, 1.0), quality);
        let mut offscreen =
            Offscreen::new(GPU.clone(), UVec2::splat(SIDE), Pacing::Complete).unwrap();
        let pixels = [(RED, None), (BLUE, Some(0.8)), (BLUE, Some(0.2)), (BLUE, None)].map(
            |(color, opacity)| {
                canvas.begin(canvas.viewport(), quality);
                canvas.screen_change =
                    opacity.map(|opacity| ScreenChange { number: 1, opacity, zoom: 1.0 });
                canvas.fill(LAMP, color);
                offscreen.draw(&canvas).unwrap();
                offscreen.read().unwrap().pixel(130, 130)
            },
        );
        assert_eq!(pixels, [[255, 0, 0], [204, 0, 51], [51, 0, 204], [0, 0, 255]]);
    }
}

#[test]
fn a_frame_needs_drawing_only_if_something_in_it_has_changed() {
    let mut renderer = Renderer::new(&GPU, wgpu::TextureFormat::Rgba8Unorm, Pacing::Complete);
    let frames = [(RED, 1.0), (RED, 1.0), (BLUE, 1.0), (BLUE, 0.5), (BLUE, 0.5)];
    let needs_drawing = frames.map(|(color, bloom)| {
        let mut canvas = Canvas::new(Viewport::default(), Quality::High);
        canvas.fill(LAMP, color);
        canvas.end_world(Look { bloom, ..GLOWING });
        renderer.prepare(&canvas)
    });
    assert_eq!(needs_drawing, [true, false, true, true, false]);
}
