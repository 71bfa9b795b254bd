//! Tests of what happens when the atlas is full, and when a frame has no time to rasterise.

use super::*;

/// The atlas has room for eight of these at full size.
static COPIES: [Sheet; 12] = [const { Sheet::new(FLAG.svg) }; 12];

fn draw_huge(canvas: &mut Canvas, copy: usize, tint: Color) {
    canvas.sprite(COPIES[copy].sprite("flag"), Rect::square(Vec2::splat(360.0), 1800.0), tint);
}

#[test]
fn a_frame_with_more_art_than_the_atlas_holds_is_still_whole() {
    let image = render_image(|canvas| {
        for copy in 0..COPIES.len() {
            draw_huge(canvas, copy, if copy == COPIES.len() - 1 { BLUE } else { Color::WHITE });
        }
    });
    assert_eq!([image.pixel(300, 360), image.pixel(420, 360)], [[0; 3], [0, 0, 255]]);
}

#[test]
fn a_full_atlas_evicts_only_what_is_no_longer_drawn() {
    let viewport = Viewport::new(SIDE, SIDE, 1.0);
    let mut canvas = Canvas::new(viewport, Quality::Low);
    let mut offscreen = Offscreen::new(GPU.clone(), viewport.pixels, Pacing::Complete).unwrap();
    for copy in 0..COPIES.len() {
        canvas.begin(viewport, Quality::Low);
        draw_huge(&mut canvas, copy, Color::WHITE);
        canvas.text(Vec2::splat(100.0), Text::new("kept", 30.0));
        let stats = offscreen.draw(&canvas).unwrap();
        assert!(copy == 0 || stats.new_bitmaps == 1, "{stats:?}");
        assert!(stats.atlas_bytes <= 64_000_000);
    }
    assert_eq!(offscreen.read().unwrap().pixel(363, 360), [0, 0, 255]);
}

#[test]
fn a_large_sprite_starts_blurred_and_ends_as_if_it_had_been_rasterised_whole() {
    let whole = render_image(|canvas| draw_huge(canvas, 0, Color::WHITE));
    let mut canvas = Canvas::new(Viewport::new(SIDE, SIDE, 1.0), Quality::Low);
    draw_huge(&mut canvas, 0, Color::WHITE);
    let mut offscreen = Offscreen::new(GPU.clone(), UVec2::splat(SIDE), Pacing::RealTime).unwrap();
    assert_eq!(offscreen.draw(&canvas).unwrap().stand_ins, 1);
    let first = offscreen.read().unwrap();
    assert!(first.pixels != whole.pixels && first.pixel(300, 360) == [255, 0, 0]);

    while offscreen.draw(&canvas).unwrap().stand_ins > 0 {}
    assert!(offscreen.read().unwrap().pixels == whole.pixels);
}
