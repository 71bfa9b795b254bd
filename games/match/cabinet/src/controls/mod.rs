//! From devices to an [`Input`].

mod cursor;
mod finger;
mod pointer;

use match_rules::board::Way;
use match_rules::{Answer, BulletHell, Hand, Input, Players, Steer};
use quarters_cabinet::{
    Action, ActionInfo, ActionSet, Controls, Face, Key, Lamp, Nav, PadButton, PointerPhase, Presses,
};
use quarters_canvas::glam::Vec2;
use quarters_rules::Seat;

use crate::hud::question::buttons;
use crate::layout::Layout;
use crate::save::CursorJumps;
use cursor::Cursor;
use finger::Finger;
use pointer::Picker;

/// In the order of [`Way::ALL`].
pub const WAYS: [Action; 4] = [Action(0), Action(1), Action(2), Action(3)];
pub const FOCUS: Action = Action(4);
pub const SLOW: Action = Action(5);
pub const SWAP: Action = Action(6);

pub const ACTIONS: &[ActionInfo] = &[
    ActionInfo::new("up", "Up", [Key::KeyW, Key::ArrowUp], PadButton::Up),
    ActionInfo::new("down", "Down", [Key::KeyS, Key::ArrowDown], PadButton::Down),
    ActionInfo::new("left", "Left", [Key::KeyA, Key::ArrowLeft], PadButton::Left),
    ActionInfo::new("right", "Right", [Key::KeyD, Key::ArrowRight], PadButton::Right),
    ActionInfo::new("focus", "Focus", [Key::Space, Key::Period], PadButton::LeftTrigger),
    ActionInfo::new("slow", "Slow", [Key::ShiftLeft, Key::ShiftRight], PadButton::LeftBumper),
    ActionInfo::new("swap", "Swap", [Key::KeyE, Key::Enter], PadButton::RightBumper),
];

pub fn direction(way: Way) -> Vec2 {
    way.step().map(|cells| cells as f32).into()
}

/// The way along whichever axis has more of `offset`.
fn way_of(offset: Vec2) -> Way {
    let along = |way: &Way| direction(*way).dot(offset);
    Way::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Way::Up)
}

fn ways_in(actions: ActionSet) -> impl Iterator<Item = Way> {
    Way::ALL.into_iter().filter(move |&way| actions.contains(WAYS[way as usize]))
}

/// What has to be remembered from one tick to the next.
pub struct Hands {
    jumps: CursorJumps,
    cursor: Cursor,
    finger: Finger,
    pub picker: Picker,
    /// The button that has the focus, when the game asks something.
    pub answer: Answer,
}

impl Hands {
    pub fn new(jumps: CursorJumps) -> Self {
        Self {
            jumps,
            cursor: Cursor::default(),
            finger: Finger::default(),
            picker: Picker::default(),
            answer: Answer::Yes,
        }
    }

    pub fn input(&mut self, game: &BulletHell, seat: Seat, controls: &Controls) -> Input {
        let layout = Layout::new(controls.viewport.safe_area());
        if game.question.is_some() {
            (self.cursor, self.picker) = Default::default();
            return Input { answer: self.reply(&layout, controls), ..Input::default() };
        }
        self.answer = Answer::Yes;
        let is_alone = game.setup.players == Players::One;
        let mut input = Input::default();
        if seat == game.pilot {
            input = fly(controls, is_alone);
            input.steer = self.finger.steer(game, &layout, controls).unwrap_or(input.steer);
        }
        if seat == game.matcher() {
            let jumps = self.jumps.applies(controls.is_on_pad);
            let by_cursor =
                self.cursor.work(&game.board, cursor_controls(controls, is_alone), jumps);
            let by_pointer = self.picker.work(&game.board, &layout, controls);
            if by_pointer != (Hand::Away, None) {
                self.cursor.hide();
            } else if by_cursor.0 != Hand::Away {
                self.picker.hover = None;
            }
            (input.hand, input.swap) = if self.cursor.is_shown() { by_cursor } else { by_pointer };
            if self.cursor.was_used {
                self.picker.let_go();
            }
        }
        input
    }

    fn reply(&mut self, layout: &Layout, controls: &Controls) -> Option<Answer> {
        for (answer, area) in buttons(layout) {
            let is_tapped = controls.pointers.iter().any(|pointer| {
                let is_inside = area.contains(pointer.at) && area.contains(pointer.began_at);
                pointer.phase == PointerPhase::Up && is_inside
            });
            if is_tapped {
                return Some(answer);
            } else if controls.hover.is_some_and(|at| area.contains(at)) {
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

/// Alone, the first set of keys flies. With a partner, a player's focus and swap keys do the same.
fn fly(controls: &Controls, is_alone: bool) -> Input {
    let held = if is_alone { controls.key_sets[0].held } else { controls.held };
    let keys = ways_in(held).map(direction).sum::<Vec2>().normalize_or_zero();
    Input {
        steer: Steer::new(if controls.sticks[0] == Vec2::ZERO { keys } else { controls.sticks[0] }),
        focus: controls.held.contains(FOCUS) || !is_alone && held.contains(SWAP),
        slow: controls.held.contains(SLOW) || is_alone && controls.right_button,
        ..Input::default()
    }
}

fn cursor_controls(controls: &Controls, is_alone: bool) -> cursor::Controls {
    let Presses { held, pressed } = controls.key_sets[1];
    let (held, pressed) =
        if is_alone { (held, pressed) } else { (controls.held, controls.pressed) };
    cursor::Controls {
        held: ways_in(held).next(),
        pressed: ways_in(pressed).next(),
        stick: controls.sticks[1],
        grips: controls.held.contains(SWAP) || !is_alone && held.contains(FOCUS),
    }
}

pub const LAMPS: &[Lamp<Input>] = &[
    Lamp { face: Face::LEFT, is_lit: |input| input.steer.share().x < -0.2 },
    Lamp { face: Face::UP, is_lit: |input| input.steer.share().y < -0.2 },
    Lamp { face: Face::DOWN, is_lit: |input| input.steer.share().y > 0.2 },
    Lamp { face: Face::RIGHT, is_lit: |input| input.steer.share().x > 0.2 },
    Lamp { face: Face::Word("Focus"), is_lit: |input| input.focus },
    Lamp { face: Face::Word("Slow"), is_lit: |input| input.slow },
    Lamp { face: Face::Word("Swap"), is_lit: |input| input.swap.is_some() },
];
