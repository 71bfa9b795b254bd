//! Tests of how keys, pads and pointers become inputs.

use quarters_cabinet::PointerPhase::{self, Cancelled, Down, Moved, Up};
use quarters_cabinet::{Action, ActionSet, Nav, Pointer, PointerId, Presses};
use quarters_canvas::glam::{Vec2, vec2};

use super::*;
use crate::controls::{FOCUS, MOVE_ACTIONS, SWAP};

const UP: Action = MOVE_ACTIONS[Direction::Up as usize];
const RIGHT: Action = MOVE_ACTIONS[Direction::Right as usize];

/// Keys of one set that go down on this tick.
fn keys(set: usize, actions: &[Action]) -> Controls {
    let actions: ActionSet = actions.iter().copied().collect();
    let mut controls = Controls { held: actions, pressed: actions, ..Controls::default() };
    controls.key_sets[set] = Presses { held: actions, pressed: actions };
    controls
}

fn mouse(viewport: Viewport, phase: PointerPhase, began_at: Vec2, position: Vec2) -> Controls {
    let pointers = vec![Pointer { id: PointerId::Mouse, phase, at: position, began_at }];
    Controls { pointers, viewport, ..Controls::default() }
}

fn screen_point(viewport: Viewport, cell: Cell) -> Vec2 {
    Layout::new(viewport.safe_area()).on_screen(WorldPoint::Board(centre_of(cell)))
}

fn solo() -> TestRun {
    TestRun::new(Setup::default())
}

#[test]
fn alone_the_first_keys_fly_and_the_second_move_the_cursor() {
    let flying = solo().tick(&keys(0, &[RIGHT, UP, FOCUS]));
    assert!(flying.focus && flying.selection == Selection::None);
    assert!(flying.steer.vector().abs_diff_eq(vec2(0.7, -0.7), 0.02));

    let pointing = solo().tick(&keys(1, &[RIGHT]));
    assert_eq!(
        (pointing.steer, pointing.selection),
        (Steer::default(), Selection::Hovering(cell(4, 4)))
    );
}

#[test]
fn the_right_mouse_button_slows() {
    assert!(solo().tick(&Controls { right_button: true, ..Controls::default() }).slow);
}

#[test]
fn enter_and_then_an_arrow_swaps_and_enter_twice_does_not() {
    for (presses, swaps) in [(1, true), (2, false)] {
        let mut run = solo();
        for _ in 0..presses {
            run.tick(&keys(1, &[SWAP]));
            for _ in 0..60 {
                run.tick(&Controls::default());
            }
        }
        let swap = Swap { from: Cell::MIDDLE, direction: Direction::Up };
        assert_eq!(run.tick(&keys(1, &[UP])).swap, swaps.then_some(swap));
        assert_eq!(run.tick(&Controls::default()).selection, Selection::Hovering(cell(3, 3)));
    }
}

#[test]
fn the_right_stick_swaps_once_while_the_bumper_is_held() {
    let mut run = solo();
    let pushed = Controls { sticks: [Vec2::ZERO, Vec2::X], is_on_pad: true, ..keys(0, &[SWAP]) };
    let swaps: Vec<_> = (0..90).filter_map(|_| run.tick(&pushed).swap).collect();
    assert_eq!(swaps, [Swap { from: Cell::MIDDLE, direction: Direction::Right }]);
}

#[test]
fn on_a_pad_the_cursor_jumps_between_legal_moves() {
    let mut run = solo();
    let mut visited = Vec::new();
    for tilt in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let pushed =
            Controls { sticks: [Vec2::ZERO, tilt], is_on_pad: true, ..Controls::default() };
        visited.extend((0..60).filter_map(|_| run.tick(&pushed).selection.cell()));
    }
    visited.retain(|&cell| cell != Cell::MIDDLE);
    visited.dedup();
    assert!(visited.len() >= 4);
    assert!(visited.iter().all(|&cell| run.game.board.moves().any(|(swap, _)| swap.from == cell)));
}

#[test]
fn a_drag_swaps_the_gem_that_is_drawn_under_it_in_any_window() {
    for (width, height, scale) in
        [(1280, 720, 1.0), (1200, 1200, 1.5), (1170, 2532, 3.0), (2532, 1170, 3.0)]
    {
        let mut run = solo();
        let viewport = Viewport::new(width, height, scale);
        let from = screen_point(viewport, cell(6, 1));
        let to = screen_point(viewport, cell(6, 2));
        assert_eq!(
            run.tick(&mouse(viewport, Down, from, from)).selection,
            Selection::Holding(cell(6, 1))
        );
        let swaps: Vec<_> =
            [Moved, Moved, Up].map(|phase| run.tick(&mouse(viewport, phase, from, to)).swap).into();
        assert_eq!(
            swaps,
            [Some(Swap { from: cell(6, 1), direction: Direction::Down }), None, None]
        );
    }
}

#[test]
fn a_click_and_then_a_click_beside_it_swaps() {
    let viewport = Viewport::default();
    let clicks = |cells: &[Cell], release| {
        let mut run = solo();
        let presses = cells
            .iter()
            .flat_map(|&cell| [Down, release].map(|phase| (phase, screen_point(viewport, cell))));
        let inputs: Vec<_> = presses
            .map(|(phase, position)| run.tick(&mouse(viewport, phase, position, position)))
            .collect();
        (inputs.iter().find_map(|input| input.swap), inputs[inputs.len() - 1].selection)
    };
    let first = cell(2, 2);
    let beside = cell(1, 2);
    let far = cell(5, 5);
    assert_eq!(
        clicks(&[first, beside], Up),
        (Some(Swap { from: first, direction: Direction::Left }), Selection::None)
    );
    assert_eq!(clicks(&[first, far], Up), (None, Selection::Holding(far)));
    assert_eq!(clicks(&[first, first], Up), (None, Selection::None));
    assert_eq!(clicks(&[first, beside], Cancelled), (None, Selection::None));
}

#[test]
fn in_co_op_a_players_own_keys_and_the_mouse_follow_the_halves() {
    for pilot in Seat::BOTH {
        let mut run = TestRun::new(Setup { players: Players::Two, ..Setup::default() });
        run.game.pilot = pilot;
        let [flying, matching] =
            [pilot, pilot.other()].map(|seat| run.tick_as(seat, &keys(seat.index(), &[RIGHT])));
        assert_eq!((flying.steer, flying.selection), (Steer::new(Vec2::X), Selection::None));
        assert_eq!(
            (matching.steer, matching.selection),
            (Steer::default(), Selection::Hovering(cell(4, 4)))
        );

        let position = screen_point(Viewport::default(), cell(0, 0));
        let selections = [pilot, pilot.other()].map(|seat| {
            run.tick_as(seat, &mouse(Viewport::default(), Down, position, position)).selection
        });
        assert_eq!(selections, [Selection::None, Selection::Holding(cell(0, 0))]);
    }
}

#[test]
fn a_question_is_answered_by_keys_or_by_its_buttons() {
    let mut run = solo();
    run.game.question = Some(Question { kind: QuestionKind::Continue, age: Default::default() });
    let nav = |nav| Controls { nav: Some(nav), ..Controls::default() };
    assert_eq!(run.tick(&nav(Nav::Accept)).answer, None, "it waits for a pause in the tapping");
    for _ in 0..40 {
        run.tick(&Controls::default());
    }
    assert_eq!(run.tick(&nav(Nav::Accept)).answer, Some(Answer::Yes));
    run.tick(&nav(Nav::Right));
    assert_eq!(run.tick(&nav(Nav::Accept)).answer, Some(Answer::No));
    let viewport = Viewport::default();
    for (answer, area) in Layout::new(viewport.safe_area()).answer_buttons() {
        assert_eq!(
            run.tick(&mouse(viewport, Up, area.center(), area.center())).answer,
            Some(answer)
        );
    }
}

fn rascal() -> TestRun {
    TestRun::new(Setup { ship: ShipModel::Rascal, ..Setup::default() })
}

#[test]
fn the_rascal_swaps_diagonally_by_drag_by_stick_and_by_two_keys_a_little_apart() {
    let direction = |input: Input| input.swap.map(|swap| swap.direction);
    let viewport = Viewport::default();
    let [from, to] = [cell(2, 2), cell(3, 1)].map(|cell| screen_point(viewport, cell));
    for (mut run, is_diagonal) in [(rascal(), true), (solo(), false)] {
        run.tick(&mouse(viewport, Down, from, from));
        let dragged = direction(run.tick(&mouse(viewport, Moved, from, to))).unwrap();
        assert_eq!(dragged == Direction::UpRight, is_diagonal);
    }
    let pushed = Controls { sticks: [Vec2::ZERO, vec2(0.7, -0.7)], ..keys(0, &[SWAP]) };
    assert_eq!(direction(rascal().tick(&pushed)), Some(Direction::UpRight));

    for (second_key, wanted) in [(&[RIGHT][..], Direction::UpRight), (&[], Direction::Up)] {
        let mut run = rascal();
        let mut presses =
            vec![keys(1, &[SWAP]), keys(1, &[]), keys(1, &[UP]), keys(1, &[]), keys(1, second_key)];
        presses.resize(20, keys(1, &[]));
        let swaps =
            Vec::from_iter(presses.iter().filter_map(|controls| direction(run.tick(controls))));
        assert_eq!(swaps, [wanted]);
    }
}

#[test]
fn a_slow_finger_focuses_the_ship_and_a_quick_one_does_not() {
    for (pace, is_focused) in [(1.0, true), (12.0, false)] {
        let mut run = solo();
        let began_at = Layout::new(Viewport::default().safe_area()).field.center();
        let inputs = [0.0, 1.0, 2.0].map(|ticks| {
            let at = began_at + Vec2::X * pace * ticks;
            let pointers = vec![Pointer { id: PointerId::Touch(1), phase: Moved, at, began_at }];
            run.tick(&Controls { pointers, ..Controls::default() })
        });
        assert_eq!(inputs[2].focus, is_focused);
    }
}

#[test]
fn in_co_op_one_press_moves_the_focus_by_one_card() {
    let mut game = BulletHell::start(
        &Setup { mode: Mode::Expedition, players: Players::Two, ..Setup::default() },
        Seed(1),
    );
    game.question = Some(Question { kind: QuestionKind::Route, age: Default::default() });
    let mut scene = Scene::new(&game, None);
    let mut tick = |nav| {
        Seat::BOTH.map(|seat| {
            Subject::input(&mut scene, &game, seat, &Controls { nav, ..Controls::default() }).answer
        })
    };
    for _ in 0..40 {
        tick(None);
    }
    tick(Some(Nav::Right));
    assert_eq!(tick(Some(Nav::Accept)), [Some(Answer::Pick(1)), None]);
}
