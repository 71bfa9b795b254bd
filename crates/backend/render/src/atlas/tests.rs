use quarters_canvas::drawing::Drawing;
use quarters_canvas::{Canvas, Quality, Sheet, Text, Viewport};

use super::*;
use crate::software::Texture;

const SIDE: u32 = 600;
const PIXELS: f32 = 512.0;
/// Enough for a strip, and too little for a whole sprite.
const BUDGET: Option<Duration> = Some(Duration::from_millis(15));

static FLAG: Sheet = Sheet::new(
    r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><g id="flag">
        <path d="M0 0h1v.5H0z" fill="#f00"/><path d="M0 .5h1v.5H0z" fill="#00f"/></g></svg>"##,
);

/// Preloads the flag until it is ready.
fn preloaded(worker: Option<Worker>) -> Atlas {
    let mut atlas = Atlas::new(SIDE, worker);
    while atlas.take_new_bitmap_count() == 0 {
        atlas.begin_frame(BUDGET);
        atlas.preload(Preload { sprite: FLAG.sprite("flag"), pixels: PIXELS });
    }
    atlas
}

fn pixels_of(mut atlas: Atlas) -> Vec<u32> {
    let mut texture = Texture::filled(glam::UVec2::splat(SIDE), 0);
    for upload in atlas.take_uploads() {
        texture.write(&upload);
    }
    texture.pixels
}

#[test]
fn strips_and_the_worker_both_make_the_bitmap_that_rasterising_at_once_does() {
    let mut at_once = Atlas::new(SIDE, None);
    at_once.sprite(FLAG.sprite("flag"), PIXELS);
    let expected = pixels_of(at_once);
    assert!(expected.contains(&u32::from_le_bytes([0, 0, 255, 255])));
    assert!(pixels_of(preloaded(None)) == expected);
    assert!(pixels_of(preloaded(Worker::start())) == expected);
}

#[test]
fn a_preloaded_sprite_needs_no_stand_in() {
    let mut atlas = preloaded(Worker::start());
    atlas.begin_frame(BUDGET);
    assert!(atlas.sprite(FLAG.sprite("flag"), PIXELS).is_some());
    assert_eq!([atlas.stand_ins(), atlas.take_new_bitmap_count()], [0, 0]);
}

#[test]
fn a_sprite_that_is_no_longer_asked_for_is_given_up() {
    let mut atlas = Atlas::new(SIDE, None);
    atlas.begin_frame(Some(Duration::ZERO));
    atlas.sprite(FLAG.sprite("flag"), PIXELS);
    let waiting = [(); 2].map(|()| {
        atlas.begin_frame(Some(Duration::ZERO));
        atlas.stand_ins()
    });
    assert_eq!(waiting, [1, 0]);
}

#[test]
fn a_large_glyph_is_coarse_only_while_frames_are_out_of_time() {
    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    canvas.text(Vec2::splat(300.0), Text::new("Q", 20.0));
    let Drawing::Text { paragraph, .. } = &canvas.items()[0].drawing else { panic!("not text") };
    let (_, glyph) = &paragraph.glyphs[0];
    let mut atlas = Atlas::new(SIDE, None);
    let heights = [Some(Duration::ZERO), None, Some(Duration::ZERO)].map(|budget| {
        atlas.begin_frame(budget);
        atlas.glyph(glyph, GlyphLayer::Fill, 256.0).unwrap().uv.height() * SIDE as f32
    });
    assert!(heights[0] < 40.0 && heights[1] > 150.0 && heights[2] == heights[1], "{heights:?}");
}
