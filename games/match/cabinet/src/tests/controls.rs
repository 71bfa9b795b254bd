use quarters_cabinet::PointerPhase::{self, Cancelled, Down, Moved, Up};
use quarters_cabinet::{Action, ActionSet, Nav, Pointer, PointerId, Presses};
use quarters_canvas::glam::{Vec2, vec2};

use super::*;
use crate::controls::{FOCUS, SWAP, WAYS};
use crate::hud::question::buttons;

const UP: Action = WAYS[Way::Up as usize];
const RIGHT: Action = WAYS[Way::Right as usize];

/// Keys of one set that go down on this tick.
fn keys(set: usize, actions: &[Action]) -> Controls {
    let actions: ActionSet = actions.iter().copied().collect();
    let mut controls = Controls { held: actions, pressed: actions, ..Controls::default() };
    controls.key_sets[set] = Presses { held: actions, pressed: actions };
    controls
}

fn mouse(viewport: Viewport, phase: PointerPhase, began_at: Vec2, at: Vec2) -> Controls {
    let pointers = vec![Pointer { id: PointerId::Mouse, phase, at, began_at }];
    Controls { pointers, viewport, ..Controls::default() }
}

fn over(viewport: Viewport, cell: Cell) -> Vec2 {
    Layout::new(viewport.safe_area()).on_screen(Place::Board(centre_of(cell)))
}

fn solo() -> Bench {
    Bench::new(Setup::default())
}

#[test]
fn alone_the_first_keys_fly_and_the_second_move_the_cursor() {
    let flying = solo().tick(&keys(0, &[RIGHT, UP, FOCUS]));
    assert!(flying.focus && flying.hand == Hand::Away);
    assert!(flying.steer.share().abs_diff_eq(vec2(0.7, -0.7), 0.02));

    let pointing = solo().tick(&keys(1, &[RIGHT]));
    assert_eq!((pointing.steer, pointing.hand), (Steer::default(), Hand::Over(cell(4, 4))));
}

#[test]
fn the_right_mouse_button_slows() {
    assert!(solo().tick(&Controls { right_button: true, ..Controls::default() }).slow);
}

#[test]
fn enter_and_then_an_arrow_swaps_and_enter_twice_does_not() {
    for (presses, swaps) in [(1, true), (2, false)] {
        let mut bench = solo();
        for _ in 0..presses {
            bench.tick(&keys(1, &[SWAP]));
            (0..60).for_each(|_| _ = bench.tick(&Controls::default()));
        }
        let swap = Swap { from: Cell::MIDDLE, way: Way::Up };
        assert_eq!(bench.tick(&keys(1, &[UP])).swap, swaps.then_some(swap));
        assert_eq!(bench.tick(&Controls::default()).hand, Hand::Over(cell(3, 3)));
    }
}

#[test]
fn the_right_stick_swaps_once_while_the_bumper_is_held() {
    let mut bench = solo();
    let pushed = Controls { sticks: [Vec2::ZERO, Vec2::X], is_on_pad: true, ..keys(0, &[SWAP]) };
    let swaps: Vec<_> = (0..90).filter_map(|_| bench.tick(&pushed).swap).collect();
    assert_eq!(swaps, [Swap { from: Cell::MIDDLE, way: Way::Right }]);
}

#[test]
fn on_a_pad_the_cursor_jumps_between_legal_moves() {
    let (mut bench, mut visited) = (solo(), Vec::new());
    for tilt in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let pushed =
            Controls { sticks: [Vec2::ZERO, tilt], is_on_pad: true, ..Controls::default() };
        visited.extend((0..60).filter_map(|_| bench.tick(&pushed).hand.cell()));
    }
    visited.retain(|&cell| cell != Cell::MIDDLE);
    visited.dedup();
    assert!(visited.len() >= 4);
    assert!(visited.iter().all(|&cell| bench.game.board.moves().any(|(it, _)| it.from == cell)));
}

#[test]
fn a_drag_swaps_the_gem_that_is_drawn_under_it_in_any_window() {
    for (width, height, scale) in
        [(1280, 720, 1.0), (1200, 1200, 1.5), (1170, 2532, 3.0), (2532, 1170, 3.0)]
    {
        let (mut bench, viewport) = (solo(), Viewport::new(width, height, scale));
        let (from, to) = (over(viewport, cell(6, 1)), over(viewport, cell(6, 2)));
        assert_eq!(bench.tick(&mouse(viewport, Down, from, from)).hand, Hand::Holding(cell(6, 1)));
        let swaps: Vec<_> =
            [Moved, Moved, Up].map(|it| bench.tick(&mouse(viewport, it, from, to)).swap).into();
        assert_eq!(swaps, [Some(Swap { from: cell(6, 1), way: Way::Down }), None, None]);
    }
}

#[test]
fn a_click_and_then_a_click_beside_it_swaps() {
    let viewport = Viewport::default();
    let clicks = |cells: &[Cell], release| {
        let mut bench = solo();
        let presses =
            cells.iter().flat_map(|&it| [Down, release].map(|phase| (phase, over(viewport, it))));
        let inputs: Vec<_> =
            presses.map(|(phase, at)| bench.tick(&mouse(viewport, phase, at, at))).collect();
        (inputs.iter().find_map(|input| input.swap), inputs[inputs.len() - 1].hand)
    };
    let (first, beside, far) = (cell(2, 2), cell(1, 2), cell(5, 5));
    assert_eq!(
        clicks(&[first, beside], Up),
        (Some(Swap { from: first, way: Way::Left }), Hand::Away)
    );
    assert_eq!(clicks(&[first, far], Up), (None, Hand::Holding(far)));
    assert_eq!(clicks(&[first, first], Up), (None, Hand::Away));
    assert_eq!(clicks(&[first, beside], Cancelled), (None, Hand::Away));
}

#[test]
fn in_co_op_a_players_own_keys_and_the_mouse_follow_the_halves() {
    for pilot in Seat::BOTH {
        let mut bench = Bench::new(Setup { players: Players::Two, ..Setup::default() });
        bench.game.pilot = pilot;
        let [flying, matching] =
            [pilot, pilot.other()].map(|it| bench.tick_as(it, &keys(it.index(), &[RIGHT])));
        assert_eq!((flying.steer, flying.hand), (Steer::new(Vec2::X), Hand::Away));
        assert_eq!((matching.steer, matching.hand), (Steer::default(), Hand::Over(cell(4, 4))));

        let at = over(Viewport::default(), cell(0, 0));
        let hands = [pilot, pilot.other()]
            .map(|it| bench.tick_as(it, &mouse(Viewport::default(), Down, at, at)).hand);
        assert_eq!(hands, [Hand::Away, Hand::Holding(cell(0, 0))]);
    }
}

#[test]
fn a_question_is_answered_by_keys_or_by_its_buttons() {
    let mut bench = solo();
    bench.game.question = Some(Question { topic: Topic::Continue, age: Default::default() });
    let nav = |nav| Controls { nav: Some(nav), ..Controls::default() };
    assert_eq!(bench.tick(&nav(Nav::Accept)).answer, Some(Answer::Yes));
    bench.tick(&nav(Nav::Right));
    assert_eq!(bench.tick(&nav(Nav::Accept)).answer, Some(Answer::No));
    let viewport = Viewport::default();
    for (answer, area) in buttons(&Layout::new(viewport.safe_area())) {
        assert_eq!(
            bench.tick(&mouse(viewport, Up, area.center(), area.center())).answer,
            Some(answer)
        );
    }
}
