//! Turns keys, pads, the mouse and touches into one [`Input`] for each tick: steering for the ship,
//! a swap for the board, or the answer to a yes-or-no question.

mod actions;
mod cursor;
mod gem_picker;
mod touch_steering;

use match_rules::board::{Direction, Swap};
use match_rules::{Answer, BulletHell, Input, Players, Selection, Steer};
use quarters_cabinet::{ActionSet, AnswerGuard, Controls, Nav, PointerPhase, Presses};
use quarters_canvas::glam::Vec2;
use quarters_rules::Seat;

use crate::directions::unit_vector;
use crate::layout::Layout;
use crate::save::CursorJumps;
pub use actions::{ACTIONS, FOCUS, LAMPS, MOVE_ACTIONS, SLOW, SWAP};
use cursor::{Cursor, CursorControls};
use gem_picker::GemPicker;
use touch_steering::TouchSteering;

fn directions_in(actions: ActionSet) -> impl Iterator<Item = Direction> {
    Direction::ALL
        .into_iter()
        .filter(move |&direction| actions.contains(MOVE_ACTIONS[direction as usize]))
}

/// What the controls remember from one tick to the next.
pub struct InputState {
    jumps: CursorJumps,
    cursor: Cursor,
    touch_steering: TouchSteering,
    pub picker: GemPicker,
    /// The button that has the focus, when the game asks something.
    pub answer: Answer,
    answer_guard: AnswerGuard,
}

impl InputState {
    pub fn new(jumps: CursorJumps) -> Self {
        Self {
            jumps,
            cursor: Cursor::default(),
            touch_steering: TouchSteering::default(),
            picker: GemPicker::default(),
            answer: Answer::Yes,
            answer_guard: AnswerGuard::default(),
        }
    }

    pub fn read(&mut self, game: &BulletHell, seat: Seat, controls: &Controls) -> Input {
        let layout = Layout::new(controls.viewport.safe_area());
        if game.question.is_some() {
            self.cursor = Cursor::default();
            self.picker = GemPicker::default();
            let can_answer = self.answer_guard.allows_in_play(controls);
            let answer = if can_answer { self.read_answer(&layout, controls) } else { None };
            return Input { answer, ..Input::default() };
        }
        self.answer_guard = AnswerGuard::default();
        self.answer = Answer::Yes;
        let is_alone = game.setup.players == Players::One;
        let mut input = Input::default();
        if seat == game.pilot {
            input = ship_input(controls, is_alone);
            if let Some(steer) = self.touch_steering.steer(game, &layout, controls) {
                input.steer = steer;
            }
        }
        if seat == game.matcher() {
            let (selection, swap) = self.read_board(game, &layout, controls);
            input.selection = selection;
            input.swap = swap;
        }
        input
    }

    /// Reads the board's input from the cursor or the pointer, whichever was used last.
    fn read_board(
        &mut self,
        game: &BulletHell,
        layout: &Layout,
        controls: &Controls,
    ) -> (Selection, Option<Swap>) {
        let is_alone = game.setup.players == Players::One;
        let jumps = self.jumps.applies(controls.is_on_pad);
        let by_cursor = self.cursor.update(&game.board, cursor_controls(controls, is_alone), jumps);
        let by_pointer = self.picker.update(&game.board, layout, controls);
        if by_pointer != (Selection::None, None) {
            self.cursor.hide();
        } else if by_cursor.0 != Selection::None {
            self.picker.hover = None;
        }
        if self.cursor.was_used {
            self.picker.release();
        }
        if self.cursor.is_shown() { by_cursor } else { by_pointer }
    }

    fn read_answer(&mut self, layout: &Layout, controls: &Controls) -> Option<Answer> {
        for (answer, area) in layout.answer_buttons() {
            let is_tapped = controls.pointers.iter().any(|pointer| {
                let is_inside = area.contains(pointer.at) && area.contains(pointer.began_at);
                pointer.phase == PointerPhase::Up && is_inside
            });
            if is_tapped {
                return Some(answer);
            } else if controls.hover.is_some_and(|position| area.contains(position)) {
                self.answer = answer;
            }
        }
        match controls.nav? {
            Nav::Left => self.answer = Answer::Yes,
            Nav::Right => self.answer = Answer::No,
            Nav::Accept => return Some(self.answer),
            _ => {}
        }
        None
    }
}

/// Reads the ship's controls. Alone, only the first set of keys steers. In co-op, the swap key
/// focuses too.
fn ship_input(controls: &Controls, is_alone: bool) -> Input {
    let held = if is_alone { controls.key_sets[0].held } else { controls.held };
    let keys = directions_in(held).map(unit_vector).sum::<Vec2>().normalize_or_zero();
    Input {
        steer: Steer::new(if controls.sticks[0] == Vec2::ZERO { keys } else { controls.sticks[0] }),
        focus: controls.held.contains(FOCUS) || !is_alone && held.contains(SWAP),
        slow: controls.held.contains(SLOW) || is_alone && controls.right_button,
        ..Input::default()
    }
}

/// Alone, the second set of keys moves the cursor. In co-op, the focus key picks up a gem too.
fn cursor_controls(controls: &Controls, is_alone: bool) -> CursorControls {
    let Presses { held, pressed } = if is_alone {
        controls.key_sets[1]
    } else {
        Presses { held: controls.held, pressed: controls.pressed }
    };
    CursorControls {
        held: directions_in(held).next(),
        pressed: directions_in(pressed).next(),
        stick: controls.sticks[1],
        is_swap_held: controls.held.contains(SWAP) || !is_alone && held.contains(FOCUS),
    }
}
