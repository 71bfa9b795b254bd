//! Tests how keys, sticks, the mouse and fingers become input.

use quarters_cabinet::{ANSWER_DELAY, Action, Nav, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_rules::RulesTable;
use snowball_rules::{Answer, EntityId, Item, Items, Phase, Rules, Steer};

use super::*;
use crate::controls::buttons::{self, Button, ReviveDialog};
use crate::controls::{JUMP, LEFT, NEXT_PIT, RIGHT, THROW, UP, aim};
use crate::view::slope_view::visibility;
use PointerPhase::{Cancelled, Down, Moved, Up};

fn finger(number: u64, phase: PointerPhase, began_at: Vec2, moved: Vec2) -> Pointer {
    Pointer { id: PointerId::Touch(number), phase, at: began_at + moved, began_at }
}

fn touching(pointers: &[Pointer]) -> Controls {
    Controls { pointers: pointers.into(), ..Controls::default() }
}

fn pressing(actions: &[Action]) -> Controls {
    let actions = actions.iter().copied().collect();
    Controls { pressed: actions, held: actions, any_pressed: true, ..Controls::default() }
}

/// A run in which the first wall of pits is 40 m off.
struct Fixture {
    game: Snowball,
    scene: Scene,
}

impl Fixture {
    fn new() -> Self {
        Self::under(Rules::newest())
    }

    fn under(rules: &'static Rules) -> Self {
        let items = Items { revive: 1, shield: 1, super_ball: 1 };
        let mut game =
            Snowball::new(rules, &Setup { jump: true, items, ..Setup::default() }, Seed(1));
        while game.entities.ahead().find(|it| it.can_be_thrown_at()).unwrap().segment
            > game.position.segment + 40
        {
            game.tick(&[Input::NONE], &mut Vec::new());
        }
        Self { scene: Scene::new(frame(&game), None), game }
    }

    fn pits(&self) -> Vec<(EntityId, Vec2)> {
        let view = self.scene.view(&self.game, 1.0, Viewport::default().bounds());
        let pits = self.game.entities.ahead().filter(|it| it.can_be_thrown_at());
        pits.filter_map(|pit| Some((pit.id, screen_area(&view, &self.game, pit)?.center())))
            .collect()
    }

    fn tick(&mut self, controls: &Controls) -> Input {
        let input = self.scene.input(&self.game, controls);
        self.game.tick(&[input], &mut Vec::new());
        input
    }
}

#[test]
fn a_click_on_a_pit_hits_that_pit_in_any_window_on_curves_and_hills() {
    let mut clicks = 0;
    let mut on_curves = 0;
    let mut on_hills = 0;
    roll_with_scene(1, 1.5, 5000, |game, scene| {
        let viewport = windows()[game.age.0 as usize % 5];
        let view = scene.view(game, 1.0, viewport.bounds());
        let pits = game.entities.ahead().filter(|it| game.can_throw_at(it) && game.age.0 % 7 == 0);
        for pit in pits.filter(|pit| visibility(game.position.until(pit.segment)) > 0.1) {
            let Some(at) = screen_area(&view, game, pit).map(|area| area.center()) else {
                continue;
            };
            let mut click = |phase| {
                let pointers = vec![Pointer { id: PointerId::Mouse, phase, at, began_at: at }];
                scene.input(game, &Controls { pointers, viewport, ..Controls::default() }).throw
            };
            if buttons::under(viewport.safe_area(), game, at).is_none() {
                assert_eq!([click(Down), click(Up)], [None, Some(pit.id)]);
                clicks += 1;
                on_curves += u32::from(game.slope[pit.segment].curve.abs() > 1.0);
                on_hills += u32::from(game.slope[pit.segment].rise.abs() > 20.0);
            }
        }
    });
    assert!(clicks > 3000 && on_curves > 800 && on_hills > 1000, "{clicks} {on_curves} {on_hills}");
}

#[test]
fn a_pit_behind_a_crest_cannot_be_clicked_or_marked() {
    let mut hidden = 0;
    roll_with_scene(2, 1.0, 5000, |game, scene| {
        let viewport = windows()[game.age.0 as usize % 5];
        let view = scene.view(game, 1.0, viewport.bounds());
        scene.input(game, &Controls { viewport, ..pressing(&[NEXT_PIT]) });
        for pit in game.entities.ahead().filter(|it| it.can_be_thrown_at()) {
            let Some(point) = view.ground(pit.segment, pit.x) else { continue };
            if screen_area(&view, game, pit).is_some() {
                continue;
            }
            for y in [point.at.y - 60.0 * point.scale, point.crest_y] {
                assert_ne!(
                    aim::pit_under(game, &view, viewport, vec2(point.at.x, y)),
                    Some(pit.id)
                );
            }
            assert_ne!(scene.input_state.marker.pit, Some(pit.id));
            hidden += 1;
        }
    });
    assert!(hidden > 1000, "{hidden}");
}

#[test]
fn a_far_pit_is_still_48_pixels_to_a_finger() {
    let Fixture { mut game, scene } = Fixture::new();
    let lone = game.entities.all().last().unwrap().segment;
    for viewport in windows() {
        let pit = game.entities.add(
            EntityKind::Hazard(Hazard::PIT),
            lone,
            30.0 + game.entities.all().count() as f32 * 9.0,
        );
        let mut near = game.clone();
        while near.position.until(lone) > 100.0 {
            near.ball.size = 1.9;
            near.tick(&[Input::NONE], &mut Vec::new());
        }
        let view = scene.view(&near, 1.0, viewport.bounds());
        let area = screen_area(&view, &near, near.entities.get(pit).unwrap()).unwrap();
        let pixel = viewport.scale_factor / viewport.pixels_per_unit();
        assert!(area.width() < 30.0 * pixel);
        let hits = |pixels: f32| {
            [-pixels, pixels].map(|by| {
                aim::pit_under(&near, &view, viewport, area.center() + by * pixel) == Some(pit)
            })
        };
        assert_eq!([hits(23.9), hits(24.1)], [[true; 2], [false; 2]]);
    }
}

#[test]
fn a_tap_never_steers_and_a_drag_or_a_cancelled_touch_never_throws() {
    let shaky = vec2(6.0, 3.0);
    for (moved, ending, throws, steers) in [
        (shaky, Up, true, false),
        (vec2(90.0, 0.0), Up, false, true),
        (shaky, Cancelled, false, false),
    ] {
        let mut fixture = Fixture::new();
        let (pit, at) = fixture.pits()[0];
        let inputs = [(Down, Vec2::ZERO), (Moved, moved), (ending, moved)]
            .map(|(phase, moved)| fixture.tick(&touching(&[finger(1, phase, at, moved)])));
        assert_eq!(inputs[2].throw, throws.then_some(pit));
        assert_eq!(inputs.iter().any(|input| input.steer != Steer::default()), steers);
    }
}

#[test]
fn a_second_finger_taps_while_the_first_steers() {
    let mut fixture = Fixture::new();
    let thumb = |phase, moved| finger(1, phase, vec2(600.0, 650.0), vec2(moved, 0.0));
    fixture.tick(&touching(&[thumb(Down, 0.0)]));
    let (pit, at) = fixture.pits()[0];
    fixture.tick(&touching(&[thumb(Moved, -100.0), finger(2, Down, at, Vec2::ZERO)]));
    let input = fixture.tick(&touching(&[thumb(Moved, -100.0), finger(2, Up, at, Vec2::ZERO)]));
    assert_eq!((input.throw, input.steer), (Some(pit), Steer::new(-1.0)));
    for _ in 0..40 {
        fixture.tick(&touching(&[thumb(Moved, -100.0)]));
    }
    assert!((fixture.game.ball.x.now + 0.276).abs() < 0.02, "it stops where the thumb put it");
}

#[test]
fn keys_throw_at_the_marked_pit_and_a_button_moves_the_marker() {
    let mut fixture = Fixture::new();
    let mut marked = Vec::new();
    for keys in [&[][..], &[NEXT_PIT], &[], &[NEXT_PIT]] {
        fixture.tick(&pressing(keys));
        marked.push(fixture.scene.input_state.marker.pit.unwrap());
    }
    assert!(marked[0] != marked[1] && marked[1] == marked[2] && marked[2] != marked[3]);
    assert_eq!(fixture.tick(&pressing(&[THROW])).throw, Some(marked[3]));
}

#[test]
fn keys_and_a_stick_steer_and_a_stick_never_jumps() {
    let mut fixture = Fixture::new();
    assert_eq!(
        [LEFT, RIGHT].map(|key| fixture.tick(&pressing(&[key])).steer.amount()),
        [-1.0, 1.0]
    );
    let tilted =
        fixture.tick(&Controls { sticks: [vec2(0.5, -0.8), Vec2::ZERO], ..pressing(&[RIGHT, UP]) });
    assert_eq!((tilted.steer.amount(), tilted.jump), (0.5, false));
    assert!(fixture.tick(&pressing(&[JUMP])).jump && fixture.tick(&pressing(&[UP])).jump);
}

#[test]
fn the_jump_is_at_the_bottom_right_and_each_item_has_a_button() {
    let game = Fixture::new().game;
    for viewport in windows() {
        let pressed =
            buttons::all(viewport.safe_area(), &game).into_iter().map(|(button, area)| {
                let corner = area.center() / viewport.bounds().size();
                assert!(button != Button::Jump || corner.min_element() > 0.8);
                let pointers = vec![finger(1, Down, area.center(), Vec2::ZERO)];
                let input =
                    Fixture::new().tick(&Controls { pointers, viewport, ..Controls::default() });
                (input.item, input.jump)
            });
        let expected = [(Some(Item::Shield), false), (Some(Item::Super), false), (None, true)];
        assert_eq!(pressed.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn in_super_keys_mouse_and_finger_move_a_second_ball_that_destroys_what_it_touches() {
    for rules in Rules::ALL {
        let mut fixture = Fixture::under(rules);
        fixture.game.tick(&[Input { item: Some(Item::Super), ..Input::NONE }], &mut Vec::new());
        for n in 0..200 {
            fixture.scene.input(&fixture.game, &pressing(&[[LEFT, UP][n / 100]]));
        }
        assert_eq!(
            fixture.scene.input_state.second_ball,
            Some(Vec2::ZERO),
            "it reaches the corner"
        );
        let pointers: [fn(Vec2) -> Controls; 2] = [
            |at| Controls { hover: Some(at), ..Controls::default() },
            |at| touching(&[finger(1, Down, at, Vec2::ZERO)]),
        ];
        for pointing_at in pointers {
            let (pit, at) = fixture.pits()[0];
            let is_gone = (0..15).any(|_| {
                fixture.tick(&pointing_at(at));
                fixture.game.entities.get(pit).unwrap().is_gone
            });
            assert!(is_gone, "{rules:?}");
        }
    }
}

#[test]
fn the_game_over_screen_offers_a_revive_to_keys_and_to_pointers() {
    let nav = |nav| Controls { nav: Some(nav), ..Controls::default() };
    let [_, (_, give_up)] = ReviveDialog::new(Viewport::default().safe_area()).answers;
    let tap = |phase| touching(&[finger(1, phase, give_up.center(), Vec2::ZERO)]);
    for (presses, answer) in [
        (vec![nav(Nav::Accept)], Answer::Revive),
        (vec![nav(Nav::Right), nav(Nav::Accept)], Answer::GiveUp),
        (vec![tap(Down), tap(Up)], Answer::GiveUp),
    ] {
        let mut fixture = Fixture::new();
        fixture.game.ball.size = 0.5;
        while !matches!(fixture.game.phase, Phase::OfferingRevive(_)) {
            fixture.tick(&Controls::default());
        }
        for tick in 0..=60 {
            let controls = if tick % 20 == 0 { nav(Nav::Accept) } else { Controls::default() };
            assert_eq!(fixture.tick(&controls).answer, None, "late jumps do not spend it");
        }
        for _ in 0..ANSWER_DELAY.0 + 10 {
            fixture.tick(&Controls::default());
        }
        assert_eq!(
            presses.iter().filter_map(|press| fixture.tick(press).answer).collect::<Vec<_>>(),
            [answer]
        );
    }
}
