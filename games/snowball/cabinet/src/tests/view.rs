//! Tests the projection, the camera, the ground's mesh, what crests hide, and that hazards come
//! into sight smoothly and in time.

use quarters_canvas::glam::{Vec2, vec2, vec3};
use quarters_canvas::{Quality, Viewport};
use snowball_rules::dimensions::SEGMENTS_AHEAD;

use super::*;
use crate::view::lighting::Lighting;
use crate::view::projection::{FOCAL_LENGTH, Projection, hidden_height};
use crate::view::slope_view::{ScreenPoint, visibility};
use crate::view::{ground, scenery};

#[test]
fn the_projection_has_the_reference_values() {
    assert!((FOCAL_LENGTH - 1.0 / 50.0_f32.to_radians().tan()).abs() < 1e-7);
    let projection = Projection { center: vec2(512.0, 384.0), size: vec2(1024.0, 768.0) };
    let table = [
        (1000.0, 0.0, [512.0, 706.0, 859.0]),
        (2000.0, 0.0, [512.0, 545.0, 430.0]),
        (60000.0, 0.0, [512.0, 389.0, 14.0]),
        (4000.0, 1000.0, [405.0, 465.0, 215.0]),
    ];
    for (z, camera_x, expected) in table {
        let found = projection.project(vec3(0.0, 0.0, z) - vec3(camera_x, 1000.0, 0.0));
        assert_eq!([found.at.x, found.at.y, found.half_width].map(f32::round), expected);
        assert_ne!(found.at.y.fract(), 0.0, "it is not rounded");
    }
}

#[test]
fn a_sprite_is_shown_whole_cropped_by_half_or_hidden_and_never_squashed() {
    let at = vec2(600.0, 400.0);
    let scale = 100.0 / art::TREE.size.y;
    for (crest_y, hidden) in
        [(450.0, 0.0), (400.0, 0.0), (350.0, 50.0), (300.0, 100.0), (10.0, 100.0)]
    {
        assert_eq!(hidden_height(300.0, 100.0, crest_y), hidden);
        let mut canvas = Canvas::new(Viewport::default(), Quality::High);
        scenery::draw_billboard(
            &mut canvas,
            ScreenPoint { at, scale, crest_y, ahead: 10.0 },
            art::TREE,
            Color::WHITE,
        );
        assert_eq!(canvas.items().len(), usize::from(hidden < 100.0), "at line {crest_y}");
        for item in canvas.items() {
            assert_eq!(
                item.transform.transform_point2(Vec2::ZERO),
                at,
                "it stands on its bottom centre"
            );
            assert_eq!(item.transform.transform_vector2(Vec2::ONE), Vec2::splat(scale));
            assert_eq!(item.clip.max.y, if hidden > 0.0 { crest_y } else { 720.0 });
        }
    }
}

#[test]
fn the_ground_is_drawn_near_to_far_and_only_above_the_highest_line() {
    let mut crests = 0;
    roll_with_scene(1, 1.0, 3000, |game, scene| {
        let bounds = windows()[game.age.0 as usize % 5].bounds();
        let view = scene.view(game, 0.4, bounds);
        let rows =
            ground::rows(&view, &game.slope, &Lighting::at(game, view.position), Quality::Low);
        let heights: Vec<_> = rows.iter().map(|row| row[0].0.y).collect();
        assert!(heights.is_sorted_by(|near, far| near >= far) && heights[0] >= bounds.max.y);
        assert_eq!(heights.last(), view.edges.last().map(|edge| &edge.crest_y));
        assert!(
            rows.iter()
                .all(|row| row[0].0.x <= bounds.min.x && row[row.len() - 1].0.x >= bounds.max.x)
        );
        crests += u32::from(view.edges.iter().any(|edge| edge.crest_y < edge.screen.at.y));
    });
    assert!(crests > 500, "{crests}");
}

#[test]
fn the_slope_moves_smoothly_from_one_segment_to_the_next() {
    let mut last = None;
    roll_with_scene(2, 1.0, 2000, |game, scene| {
        // With one camera, the end of one tick and the start of the next are the same picture.
        let mark = (game.position.segment / 100 + 2) * 100 - 50;
        let at = |game: &Snowball, blend| {
            scene
                .view(game, blend, Viewport::default().bounds())
                .ground(mark, 0.5)
                .map(|point| point.at)
        };
        if let Some(before) = last.replace(game.clone()) {
            // At a fork the branch that is taken becomes the slope.
            if before.region() != game.region() {
                return;
            }
            assert!(at(&before, 1.0).unwrap().distance(at(game, 0.0).unwrap()) < 0.05);
        }
    });
}

#[test]
fn nothing_pops_in_at_the_horizon_or_beyond_a_fork() {
    let mut known = None;
    roll_with_scene(3, 1.0, 4000, |game, scene| {
        for entity in
            game.entities.all().filter(|entity| known.is_some_and(|known| entity.id > known))
        {
            let view = scene.view(game, 1.0, Viewport::default().bounds());
            let shown =
                visibility(game.position.until(entity.segment)) * view.arrival(entity.segment);
            assert!(shown <= 0.1 && (shown == 0.0 || view.fork.is_some()), "{entity:?}");
        }
        known = game.entities.all().last().map(|entity| entity.id);
    });
    assert_eq!(visibility(SEGMENTS_AHEAD as f32 - 2.0), 0.0);
    assert!(
        (0..SEGMENTS_AHEAD)
            .all(|ahead| visibility(ahead as f32) - visibility(ahead as f32 + 1.0) < 0.015)
    );
}

#[test]
fn half_of_every_hazard_is_in_sight_for_a_second_and_a_half_crests_included() {
    for (seed, size) in [(1, 0.7), (2, 1.0), (3, 2.9), (4, 6.5)] {
        roll_with_scene(seed, size, 12_000, |game, scene| {
            let bounds = windows()[game.age.0 as usize % 5].bounds();
            let view = scene.view(game, 1.0, bounds);
            let near = game.entities.ahead().take_while(|it| {
                game.seconds_until(it.segment) <= game.rules.route.warning_seconds
            });
            for (entity, hazard) in near.filter_map(|entity| Some((entity, entity.threat()?))) {
                // Litter does no harm, and most of a train is beyond the banks.
                if game.rules.hazard(hazard).damage == 0.0 || entity.x.abs() > 1.0 {
                    continue;
                }
                let whole =
                    art::of_hazard(hazard).size.y * view.ground(entity.segment, 0.0).unwrap().scale;
                let shown = screen_area(&view, game, entity).unwrap_or_default();
                assert!(
                    shown.height() >= whole / 2.0,
                    "{entity:?} from {} m, seed {seed}",
                    game.metres()
                );
                let is_close = game.seconds_until(entity.segment) < 0.5;
                assert!(
                    is_close || !shown.intersect(bounds).is_empty(),
                    "{entity:?} in {bounds:?}"
                );
            }
        });
    }
}

#[test]
fn the_camera_rises_so_that_the_ball_never_hides_the_way() {
    for (size, metres) in [(1.0, 1500), (2.0, 3000), (3.9, 6000), (6.9, 12_000)] {
        roll_with_scene(5, size, metres, |game, scene| {
            // A real ball reaches this size only near this distance, so earlier frames are skipped.
            if game.metres() < metres - 1500 {
                return;
            }
            // Beyond a cliff's edge the way drops out of sight, whatever the camera does.
            if game.entities.ahead().any(|it| {
                it.kind == snowball_rules::EntityKind::Cliff && game.seconds_until(it.segment) < 1.0
            }) {
                return;
            }
            let view = scene.view(game, 1.0, windows()[game.age.0 as usize % 5].bounds());
            let feet = view.point(0.0, 0.0, 0.0).unwrap();
            let top = feet.at.y - 1.9 * game.rules.radius_at(size) * art::HALF_WIDTH * feet.scale;
            let ahead = view.point(0.75 * game.speed(), 0.0, 0.0).unwrap();
            assert!(
                ahead.crest_y < top && feet.at.y < view.bounds.max.y,
                "size {size} at {}",
                game.metres()
            );
        });
    }
}

#[test]
fn neither_branch_moves_on_the_screen_when_the_ball_takes_one() {
    let mut last: Option<Snowball> = None;
    let mut forks = 0;
    roll_with_scene(2, 1.0, 4000, |game, scene| {
        let Some(before) = last.replace(game.clone()).filter(|it| it.region() != game.region())
        else {
            return;
        };
        let segment = before.position.segment + 60;
        let [from, to] = [(&before, 1.0), (game, 0.0)].map(|(game, blend)| {
            let view = scene.view(game, blend, Viewport::default().bounds());
            view.branches_at(segment).map(|x| view.ground(segment, x).unwrap().at)
        });
        assert!(from[0].distance(to[0]) < 0.5 && from[1].distance(to[1]) < 0.5);
        assert!(to[1].x - to[0].x > 300.0);
        forks += 1;
    });
    assert!(forks >= 3);
}
