//! Turns keys, pads, the mouse and touches into one [`Input`] for each tick: steering for the ship,
//! a swap for the board, or the answer to a question.

mod actions;
mod cursor;
mod gem_picker;
mod touch_steering;

use match_rules::board::{Direction, Swap};
use match_rules::{Answer, BulletHell, Input, Players, QuestionKind, Selection, Steer};
use quarters_cabinet::{ActionSet, AnswerGuard, Controls, Nav, PointerPhase, Presses};
use quarters_canvas::Rect;
use quarters_canvas::glam::Vec2;
use quarters_rules::Seat;

use crate::directions::unit_vector;
use crate::layout::{ChoiceLayout, Layout};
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
    /// The question on the last tick.
    question: Option<QuestionKind>,
    /// Every seat here is told of every menu press, so only the first to be asked reads them.
    answering_seat: Seat,
    /// Which of its answers has the focus.
    pub focus: usize,
    answer_guard: AnswerGuard,
}

impl InputState {
    pub fn new(jumps: CursorJumps) -> Self {
        Self {
            jumps,
            cursor: Cursor::default(),
            touch_steering: TouchSteering::default(),
            picker: GemPicker::default(),
            question: None,
            answering_seat: Seat::FIRST,
            focus: 0,
            answer_guard: AnswerGuard::default(),
        }
    }

    pub fn read(&mut self, game: &BulletHell, seat: Seat, controls: &Controls) -> Input {
        let layout = Layout::new(controls.viewport.safe_area());
        let question = game.question.map(|question| question.kind);
        if std::mem::replace(&mut self.question, question) != question {
            self.answer_guard = AnswerGuard::default();
            self.answering_seat = seat;
            self.focus = 0;
        }
        if question.is_some() {
            self.cursor = Cursor::default();
            self.picker = GemPicker::default();
            let can_answer =
                seat == self.answering_seat && self.answer_guard.allows_in_play(controls);
            let answer = if can_answer { self.read_answer(game, controls) } else { None };
            return Input { answer, ..Input::default() };
        }
        let is_alone = game.setup.players == Players::One;
        let mut input = Input::default();
        if seat == game.pilot {
            input = ship_input(controls, is_alone);
            if let Some((steer, focus)) = self.touch_steering.steer(game, &layout, controls) {
                input.steer = steer;
                input.focus = focus;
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

    fn read_answer(&mut self, game: &BulletHell, controls: &Controls) -> Option<Answer> {
        let buttons = answer_buttons(game, controls.viewport.safe_area());
        for (index, &(answer, area)) in buttons.iter().enumerate() {
            let is_tapped = controls.pointers.iter().any(|pointer| {
                let is_inside = area.contains(pointer.at) && area.contains(pointer.began_at);
                pointer.phase == PointerPhase::Up && is_inside
            });
            if is_tapped {
                return Some(answer);
            } else if controls.hover.is_some_and(|position| area.contains(position)) {
                self.focus = index;
            }
        }
        match controls.nav? {
            Nav::Left | Nav::Up => self.focus = self.focus.saturating_sub(1),
            Nav::Right | Nav::Down => self.focus = (self.focus + 1).min(buttons.len() - 1),
            Nav::Accept => return Some(buttons.get(self.focus)?.0),
            Nav::Back => {}
        }
        None
    }
}

/// Each answer to the game's question, and where it is on the screen.
pub fn answer_buttons(game: &BulletHell, safe_area: Rect) -> Vec<(Answer, Rect)> {
    let picks = game.picks();
    if picks.is_empty() {
        return Layout::new(safe_area).answer_buttons().into();
    }
    let cards = ChoiceLayout::new(safe_area, picks.len()).cards;
    picks.into_iter().map(Answer::Pick).zip(cards).collect()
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
        keys: directions_in(held).chain(directions_in(pressed)).map(unit_vector).sum(),
        stick: controls.sticks[1],
        is_swap_held: controls.held.contains(SWAP) || !is_alone && held.contains(FOCUS),
    }
}
