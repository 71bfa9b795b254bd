//! Tests how the towers share the screen, and how the camera follows the player.

use quarters_canvas::Viewport;
use quarters_canvas::glam::{Vec3, vec2};
use tower_rules::dimensions::BLOCK;

use super::*;
use crate::layout::{Role, panes};

#[test]
fn two_people_split_the_screen_evenly_and_a_rival_is_smaller_or_inset() {
    let layout = |size, person| panes(Rect::of_size(size), Rect::of_size(size), person);
    let wide = vec2(1280.0, 720.0);
    let phone = vec2(487.0, 1055.0);
    for size in [wide, phone] {
        let [first, second] = layout(size, None);
        assert_eq!(first.area.size(), second.area.size());
    }
    let [own, rival] = layout(wide, Some(Seat::FIRST));
    assert!(rival.area.width() < own.area.width() && rival.scale() < own.scale());
    assert_eq!(layout(phone, Some(Seat::FIRST))[1].role, Role::Inset);
}

#[test]
fn a_rival_never_covers_the_gauges_in_any_window() {
    for (width, height) in [(640, 360), (640, 480), (700, 700), (390, 844), (500, 600)] {
        let bounds = Viewport::new(width, height, 1.0).bounds();
        let gauges = { bounds }.cut_left(120.0).cut_bottom(350.0);
        let [_, rival] = panes(bounds, bounds, Some(Seat::FIRST));
        assert!(rival.area.intersect(gauges).is_empty(), "{width} × {height}");
    }
}

#[test]
fn the_camera_never_jerks_and_keeps_the_player_and_the_rows_below_in_view() {
    let area = Rect::new(0.0, 0.0, 640.0, 720.0);
    let mut view = None;
    let mut turns = Vec::new();
    bot_round([5, 5], 2, |game, _| {
        let snapshot = SeatSnapshot::new(game, Seat::FIRST, 1.0, false);
        let view = view.get_or_insert_with(|| TowerView::new(&snapshot));
        view.animate(&snapshot, TICK);
        turns.push(view.turn());
        let player = &game.round[Seat::FIRST].player;
        let feet = vec2(player.x.now as f32, player.y.now as f32).extend(0.0) / BLOCK as f32;
        for point in [feet + Vec3::Y * 1.3, feet.with_y((feet.y - 3.0).max(0.5))] {
            let shown = view.projection(&snapshot, area, 1.0).project_visible(point);
            assert!(
                shown.is_some_and(|(at, _)| area.contains(at)),
                "{point} at {}",
                game.round.age
            );
        }
    });
    let hardest_push =
        turns.windows(3).map(|turn| (turn[2] - 2.0 * turn[1] + turn[0]).abs()).fold(0.0, f32::max);
    assert!(hardest_push < 0.02, "a walk of 0.1 columns a tick is taken up at {hardest_push}");
}
