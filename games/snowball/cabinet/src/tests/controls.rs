use quarters_cabinet::{Action, Nav, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::{Vec2, vec2};
use snowball_rules::{Answer, Item, Items, Phase, Steer, ThingId};

use super::*;
use crate::controls::buttons::{self, Button, Offer};
use crate::controls::{JUMP, LEFT, NEXT_PIT, RIGHT, THROW, UP, aim};
use crate::view::vista::clearness;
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
struct Bench {
    game: Snowball,
    scene: Scene,
}

impl Bench {
    fn new() -> Self {
        let items = Items { revive: 1, shield: 1, super_ball: 1 };
        let mut game = Snowball::start(&Setup { jump: true, items, ..Setup::default() }, Seed(1));
        while game.field.ahead().find(|it| it.can_be_thrown_at()).unwrap().segment
            > game.place.segment + 40
        {
            game.tick(&[Input::NONE], &mut Vec::new());
        }
        Self { scene: Scene::new(frame(&game), None), game }
    }

    fn pits(&self) -> Vec<(ThingId, Vec2)> {
        let vista = self.scene.vista(&self.game, 1.0, Viewport::default().bounds());
        let pits = self.game.field.ahead().filter(|it| it.can_be_thrown_at());
        pits.filter_map(|pit| Some((pit.id, area_of(&vista, pit)?.center()))).collect()
    }

    fn tick(&mut self, controls: &Controls) -> Input {
        let input = self.scene.input(&self.game, controls);
        self.game.tick(&[input], &mut Vec::new());
        input
    }
}

#[test]
fn fixed_a_click_on_a_pit_hits_that_pit_in_any_window_on_curves_and_hills() {
    let (mut clicks, mut on_curves, mut on_hills) = (0, 0, 0);
    ride(1, 1.5, 5000, |game, scene| {
        let viewport = windows()[game.age.0 as usize % 5];
        let vista = scene.vista(game, 1.0, viewport.bounds());
        let pits = game.field.ahead().filter(|it| it.can_be_thrown_at() && game.age.0 % 7 == 0);
        for pit in pits.filter(|pit| clearness(game.place.until(pit.segment)) > 0.1) {
            let Some(at) = area_of(&vista, pit).map(|area| area.center()) else { continue };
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
    assert!(
        clicks > 5000 && on_curves > 1000 && on_hills > 1000,
        "{clicks} {on_curves} {on_hills}"
    );
}

#[test]
fn a_pit_behind_a_crest_cannot_be_clicked_or_marked() {
    let mut hidden = 0;
    ride(2, 1.0, 5000, |game, scene| {
        let viewport = windows()[game.age.0 as usize % 5];
        let vista = scene.vista(game, 1.0, viewport.bounds());
        scene.input(game, &Controls { viewport, ..pressing(&[NEXT_PIT]) });
        for pit in game.field.ahead().filter(|it| it.can_be_thrown_at()) {
            let Some(spot) =
                vista.ground(pit.segment, pit.x).filter(|_| area_of(&vista, pit).is_none())
            else {
                continue;
            };
            for y in [spot.at.y - 60.0 * spot.scale, spot.line] {
                assert_ne!(
                    aim::pit_under(game, &vista, viewport, vec2(spot.at.x, y)),
                    Some(pit.id)
                );
            }
            assert_ne!(scene.hands.marker.pit, Some(pit.id));
            hidden += 1;
        }
    });
    assert!(hidden > 1000, "{hidden}");
}

#[test]
fn a_far_pit_is_still_48_pixels_to_a_finger() {
    let Bench { mut game, scene } = Bench::new();
    let lone = game.field.all().last().unwrap().segment;
    for viewport in windows() {
        let pit = game.field.add(
            Kind::Hazard(Hazard::PIT),
            lone,
            30.0 + game.field.all().count() as f32 * 9.0,
        );
        let mut near = game.clone();
        while near.place.until(lone) > 100.0 {
            near.ball.size = 1.9;
            near.tick(&[Input::NONE], &mut Vec::new());
        }
        let vista = scene.vista(&near, 1.0, viewport.bounds());
        let area = area_of(&vista, near.field.get(pit).unwrap()).unwrap();
        let pixel = viewport.scale_factor / viewport.pixels_per_unit();
        assert!(area.width() < 30.0 * pixel);
        let hits = |pixels: f32| {
            [-pixels, pixels].map(|by| {
                aim::pit_under(&near, &vista, viewport, area.center() + by * pixel) == Some(pit)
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
        let mut bench = Bench::new();
        let (pit, at) = bench.pits()[0];
        let inputs = [(Down, Vec2::ZERO), (Moved, moved), (ending, moved)]
            .map(|(phase, moved)| bench.tick(&touching(&[finger(1, phase, at, moved)])));
        assert_eq!(inputs[2].throw, throws.then_some(pit));
        assert_eq!(inputs.iter().any(|input| input.steer != Steer::default()), steers);
    }
}

#[test]
fn a_second_finger_taps_while_the_first_steers() {
    let mut bench = Bench::new();
    let thumb = |phase, moved| finger(1, phase, vec2(600.0, 650.0), vec2(moved, 0.0));
    bench.tick(&touching(&[thumb(Down, 0.0)]));
    let (pit, at) = bench.pits()[0];
    bench.tick(&touching(&[thumb(Moved, -100.0), finger(2, Down, at, Vec2::ZERO)]));
    let input = bench.tick(&touching(&[thumb(Moved, -100.0), finger(2, Up, at, Vec2::ZERO)]));
    assert_eq!((input.throw, input.steer), (Some(pit), Steer::new(-1.0)));
    (0..40).for_each(|_| _ = bench.tick(&touching(&[thumb(Moved, -100.0)])));
    assert!((bench.game.ball.x.now + 0.276).abs() < 0.02, "it stops where the thumb put it");
}

#[test]
fn keys_throw_at_the_marked_pit_and_a_button_moves_the_marker() {
    let mut bench = Bench::new();
    let marked: Vec<_> = [&[][..], &[NEXT_PIT], &[], &[NEXT_PIT]]
        .map(|keys| (bench.tick(&pressing(keys)), bench.scene.hands.marker.pit.unwrap()).1)
        .into();
    assert!(marked[0] != marked[1] && marked[1] == marked[2] && marked[2] != marked[3]);
    assert_eq!(bench.tick(&pressing(&[THROW])).throw, Some(marked[3]));
}

#[test]
fn fixed_keys_and_a_stick_steer_and_a_stick_never_jumps() {
    let mut bench = Bench::new();
    assert_eq!([LEFT, RIGHT].map(|key| bench.tick(&pressing(&[key])).steer.amount()), [-1.0, 1.0]);
    let tilted =
        bench.tick(&Controls { sticks: [vec2(0.5, -0.8), Vec2::ZERO], ..pressing(&[RIGHT, UP]) });
    assert_eq!((tilted.steer.amount(), tilted.jump), (0.5, false));
    assert!(bench.tick(&pressing(&[JUMP])).jump && bench.tick(&pressing(&[UP])).jump);
}

#[test]
fn fixed_the_jump_is_at_the_bottom_right_and_each_item_has_a_button() {
    let game = Bench::new().game;
    for viewport in windows() {
        let pressed = buttons::all(viewport.safe_area(), &game).map(|(button, area)| {
            let corner = area.center() / viewport.bounds().size();
            assert!(button != Button::Jump || corner.min_element() > 0.8);
            let pointers = vec![finger(1, Down, area.center(), Vec2::ZERO)];
            let input = Bench::new().tick(&Controls { pointers, viewport, ..Controls::default() });
            (input.item, input.jump)
        });
        let expected = [(Some(Item::Shield), false), (Some(Item::Super), false), (None, true)];
        assert_eq!(pressed.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn fixed_in_super_keys_mouse_and_finger_move_a_second_ball_that_destroys_what_it_touches() {
    let mut bench = Bench::new();
    bench.game.tick(&[Input { item: Some(Item::Super), ..Input::NONE }], &mut Vec::new());
    (0..200).for_each(|n| _ = bench.scene.input(&bench.game, &pressing(&[[LEFT, UP][n / 100]])));
    assert_eq!(bench.scene.hands.second_ball, Some(Vec2::ZERO), "it reaches the corner");
    let (pit, at) = bench.pits()[0];
    assert_eq!(bench.tick(&Controls { hover: Some(at), ..Controls::default() }).smash, Some(pit));
    let (pit, at) = bench.pits()[0];
    assert_eq!(bench.tick(&touching(&[finger(1, Down, at, Vec2::ZERO)])).smash, Some(pit));
    assert_eq!(bench.game.tally.smashed, 2);
}

#[test]
fn fixed_the_game_over_screen_offers_a_revive_to_keys_and_to_pointers() {
    let nav = |nav| Controls { nav: Some(nav), ..Controls::default() };
    let [_, (_, give_up)] = Offer::new(Viewport::default().safe_area()).answers;
    let tap = |phase| touching(&[finger(1, phase, give_up.center(), Vec2::ZERO)]);
    for (presses, answer) in [
        (vec![nav(Nav::Accept)], Answer::Revive),
        (vec![nav(Nav::Right), nav(Nav::Accept)], Answer::GiveUp),
        (vec![tap(Down), tap(Up)], Answer::GiveUp),
    ] {
        let mut bench = Bench::new();
        bench.game.ball.size = 0.5;
        while !matches!(bench.game.phase, Phase::OfferingRevive(_)) {
            bench.tick(&Controls::default());
        }
        assert_eq!(bench.tick(&nav(Nav::Accept)).answer, None, "a late jump does not spend it");
        (0..30).for_each(|_| _ = bench.tick(&Controls::default()));
        assert_eq!(
            presses.iter().filter_map(|press| bench.tick(press).answer).collect::<Vec<_>>(),
            [answer]
        );
    }
}
