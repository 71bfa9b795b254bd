//! Tests of what is drawn, in which order and where, and of colour contrast, the danger warning,
//! the preview of the ship's next colour and the layout on a phone.

use match_rules::field::Bullet;
use quarters_canvas::drawing::{Drawing, Item, Placement};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Quality, Sprite};
use quarters_rules::RulesTable;

use super::*;
use crate::art;
use crate::directions::unit_vector;
use crate::effects::danger;
use crate::view::bullets;
use crate::view::ship::next_colour;

fn drawn(scene: &Scene, frame: Frame) -> Canvas {
    let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
    Subject::draw(scene, frame, &mut canvas);
    canvas
}

fn sprite_of(item: &Item) -> Option<(Sprite, Vec2)> {
    let Drawing::Sprite { sprite, placement: Placement::Fit(area), .. } = item.drawing else {
        return None;
    };
    Some((sprite, item.transform.transform_point2(area.center())))
}

#[test]
fn bullets_are_drawn_after_everything_else() {
    let setup = Setup { stage: Stage::ALL[4], phase: Some(Phase::FIRST), ..Setup::default() };
    let mut peak_bullets = 0;
    watch(setup, "5", |scene, frame, _, _| {
        let bullets = frame.game.field.bullets.len();
        if frame.game.age.0.is_multiple_of(20) {
            let canvas = drawn(scene, frame);
            let mut last = canvas.items().iter().rev().take(bullets).map(sprite_of);
            assert!(last.all(|item| {
                let mut sprites =
                    frame.game.field.bullets.iter().map(|it| bullets::sprite(it.colour, it.shape));
                item.is_some_and(|(sprite, _)| sprites.any(|bullet| bullet == sprite))
            }));
            peak_bullets = peak_bullets.max(bullets);
        }
    });
    assert!(peak_bullets > 100);
}

#[test]
fn a_chain_is_seen_all_the_way_from_the_board_to_the_ship() {
    let mut run = TestRun::new(Setup::default());
    let from = cell(7, 0);
    let power = Power::whole(3);
    let remaining = Rules::newest().charge_flight;
    run.game.charges.push(Charge { colour: Colour::Red, power, from, remaining });
    let mut path = Vec::new();
    while !run.game.charges.is_empty() {
        let canvas = drawn(&run.scene, Frame::of(&run.game, &[]));
        let mut sprites = canvas.items().iter().filter_map(sprite_of);
        path.extend(
            sprites
                .rfind(|(sprite, _)| *sprite == art::gem(Colour::Red))
                .map(|(_, position)| position),
        );
        run.tick(&Controls::default());
    }
    let layout = Layout::new(Viewport::default().safe_area());
    assert!(path[0].distance(layout.on_screen(WorldPoint::Board(centre_of(from)))) < 12.0);
    assert!(
        path[path.len() - 1].distance(layout.on_screen(WorldPoint::Field(Rules::newest().start)))
            < 1.0
    );
    assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) < 90.0));
}

#[test]
fn the_two_colours_of_each_phase_and_wave_differ_in_grey_too() {
    for stage_rules in Rules::newest().stages {
        let waves = stage_rules.waves.iter().map(|wave| wave.colours);
        for colours in stage_rules.attacks().map(|(_, attack)| attack.colours).chain(waves) {
            let [first, second] = colours.map(art::color_of);
            assert!(first.contrast(second) > 1.5, "{colours:?}: {}", first.contrast(second));
        }
    }
}

#[test]
fn the_border_glows_on_the_side_that_danger_comes_from() {
    let glow = |from: Vec2, velocity: Vec2, colour| {
        let mut field = TestRun::new(Setup::default()).game.field;
        field.bullets.push(Bullet::new(Rules::newest().start + from, velocity, colour));
        danger::sides(&field).map(|side| side > 0.3)
    };
    assert_eq!(
        glow(vec2(-60.0, 0.0), 2.0 * Vec2::X, BulletColour::White),
        [false, false, true, false]
    );
    assert_eq!(
        glow(vec2(0.0, -60.0), 2.0 * Vec2::Y, BulletColour::White),
        [true, false, false, false]
    );
    assert_eq!(glow(vec2(0.0, -60.0), -2.0 * Vec2::Y, BulletColour::White), [false; 4]);
    assert_eq!(glow(vec2(0.0, -60.0), 2.0 * Vec2::Y, BulletColour::Of(Colour::Blue)), [false; 4]);
}

#[test]
fn a_held_gem_previews_its_colour() {
    let mut game = TestRun::new(Setup::default()).game;
    assert_eq!(next_colour(&game, Vec2::ZERO), None);
    for (swap, preview) in game.board.clone().moves() {
        game.selection = Selection::Holding(swap.from);
        let pull = 0.3 * unit_vector(swap.direction);
        assert_eq!(next_colour(&game, pull), preview.colour);
    }
}

#[test]
fn on_a_phone_gems_are_44_px_and_the_halves_never_overlap() {
    for (width, height) in [(2532, 1170), (1170, 2532)] {
        let viewport = Viewport::new(width, height, 3.0);
        let layout = Layout::new(viewport.safe_area());
        assert!(layout.cell_width() * viewport.pixels_per_unit() / 3.0 >= 44.0);
        assert!(layout.field.intersect(layout.board).is_empty());
        assert_eq!(layout.field.max.y <= layout.board.min.y, height > width);
    }
}

#[test]
fn the_next_stage_s_art_is_preloaded_at_the_size_that_it_will_be_drawn() {
    let [first, second] = [0, 1].map(|index| {
        let run = TestRun::new(Setup { stage: Stage::ALL[index], ..Setup::default() });
        drawn(&run.scene, Frame::of(&run.game, &[]))
    });
    assert_eq!(first.preloads().len(), 2);
    for preload in first.preloads() {
        assert!(second.items().iter().any(|item| match item.drawing {
            Drawing::Sprite { sprite, placement: Placement::Stretch(area), .. } => {
                let pixels = area.transformed(item.transform).size().max_element();
                sprite == preload.sprite && (pixels - preload.pixels).abs() < 0.01
            }
            _ => false,
        }));
    }
}
