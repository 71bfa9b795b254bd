//! The fixed keys and pad buttons of menus, and the queue that gives menus one press, tap or swipe
//! in each frame. The queue also repeats a held direction, and gathers hovering and scrolling.

use std::collections::VecDeque;

use quarters_cabinet::{MenuInput, Nav, Pointer, Press, Shortcut};
use quarters_canvas::glam::Vec2;
use quarters_host::{Key, PadButton, PointerId, PointerPhase};
use quarters_rules::Seat;

use super::ESCAPE;
use super::buttons::{Button, Signal};
use super::seating::Seating;

const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_INTERVAL_SECONDS: f32 = 0.11;
/// A finger that travels further than this is dragging, not tapping.
const MAX_TAP_TRAVEL: f32 = 20.0;
const SCROLL_PER_LINE: f32 = 48.0;

/// The left half of the keyboard is the first seat's, and the right half the second's.
const KEYS: [(Key, Nav, Seat); 15] = [
    (Key::KeyW, Nav::Up, Seat::FIRST),
    (Key::KeyS, Nav::Down, Seat::FIRST),
    (Key::KeyA, Nav::Left, Seat::FIRST),
    (Key::KeyD, Nav::Right, Seat::FIRST),
    (Key::Space, Nav::Accept, Seat::FIRST),
    (ESCAPE, Nav::Back, Seat::FIRST),
    (Key::ArrowUp, Nav::Up, Seat::SECOND),
    (Key::ArrowDown, Nav::Down, Seat::SECOND),
    (Key::ArrowLeft, Nav::Left, Seat::SECOND),
    (Key::ArrowRight, Nav::Right, Seat::SECOND),
    (Key::Enter, Nav::Accept, Seat::SECOND),
    (Key::NumpadEnter, Nav::Accept, Seat::SECOND),
    (Key::Backspace, Nav::Back, Seat::SECOND),
    // A television's remote.
    (Key::Select, Nav::Accept, Seat::SECOND),
    (Key::BrowserBack, Nav::Back, Seat::SECOND),
];

/// A seat's keys for left, right, up, down and accept.
pub fn prompted_keys(seat: Seat) -> [Key; 5] {
    [Nav::Left, Nav::Right, Nav::Up, Nav::Down, Nav::Accept].map(|nav| {
        let entry = KEYS.iter().find(|&&(_, meaning, owner)| meaning == nav && owner == seat);
        entry.map_or(ESCAPE, |&(key, ..)| key)
    })
}

/// The menu keys that also type or delete a character.
const WRITING_KEYS: [Key; 6] =
    [Key::KeyW, Key::KeyS, Key::KeyA, Key::KeyD, Key::Space, Key::Backspace];

#[derive(Default)]
pub struct MenuQueue {
    /// While the player types, the `WRITING_KEYS` do not move through menus.
    pub is_typing: bool,
    /// Presses and taps, one for each coming frame.
    waiting: VecDeque<MenuInput>,
    hover: Option<Vec2>,
    scroll: f32,
    finger: Option<Vec2>,
    drag: Option<[Vec2; 2]>,
    shortcut: Option<Shortcut>,
    repeat: Option<Repeat>,
}

struct Repeat {
    button: Button,
    press: Press,
    due_in: f32,
}

impl MenuQueue {
    pub fn push(&mut self, signal: Signal, seating: &Seating) {
        match signal {
            Signal::Down(Button::Key(key)) if self.is_typing && WRITING_KEYS.contains(&key) => {}
            Signal::Down(button) => {
                self.shortcut = shortcut(button).or(self.shortcut);
                let Some(press) = press(button, seating) else { return };
                self.waiting.push_back(MenuInput { press: Some(press), ..MenuInput::default() });
                let repeats = !matches!(press.nav, Nav::Accept | Nav::Back);
                self.repeat =
                    repeats.then_some(Repeat { button, press, due_in: REPEAT_DELAY_SECONDS });
            }
            Signal::Up(button) => {
                self.repeat.take_if(|repeat| repeat.button == button);
            }
            Signal::Hover(at) => self.hover = Some(at),
            Signal::Pointer(pointer) => self.point(pointer),
            Signal::Stick(..) => {}
        }
    }

    fn point(&mut self, pointer: Pointer) {
        let Pointer { id, phase, at, began_at } = pointer;
        self.drag = pointer.is_down().then_some([began_at, at]);
        let is_finger = id != PointerId::Mouse;
        let last = self.finger.replace(at);
        match phase {
            PointerPhase::Moved if is_finger => self.scroll += last.unwrap_or(at).y - at.y,
            PointerPhase::Up if !is_finger || at.distance(began_at) <= MAX_TAP_TRAVEL => {
                self.waiting
                    .push_back(MenuInput { tap: Some([began_at, at]), ..MenuInput::default() });
            }
            PointerPhase::Up if (at - began_at).x.abs() > (at - began_at).y.abs() => {
                let swipe = began_at.x - at.x;
                self.waiting.push_back(MenuInput { swipe, ..MenuInput::default() });
            }
            _ => {}
        }
    }

    pub fn scroll_lines(&mut self, lines: f32) {
        self.scroll += lines * SCROLL_PER_LINE;
    }

    pub fn next(&mut self, seconds: f32) -> MenuInput {
        let next = match self.waiting.pop_front() {
            Some(input) => input,
            None => MenuInput { press: self.repeated(seconds), ..MenuInput::default() },
        };
        MenuInput {
            hover: self.hover.take(),
            scroll: std::mem::take(&mut self.scroll),
            drag: self.drag,
            shortcut: self.shortcut.take(),
            ..next
        }
    }

    pub fn forget(&mut self) {
        self.waiting.clear();
        self.repeat = None;
        self.shortcut = None;
    }

    fn repeated(&mut self, seconds: f32) -> Option<Press> {
        let repeat = self.repeat.as_mut()?;
        repeat.due_in -= seconds;
        if repeat.due_in > 0.0 {
            return None;
        }
        repeat.due_in = REPEAT_INTERVAL_SECONDS;
        Some(repeat.press)
    }
}

/// What a button means in a menu, and whose it is.
pub fn press(button: Button, seating: &Seating) -> Option<Press> {
    match button {
        Button::Key(key) => {
            KEYS.iter().find(|entry| entry.0 == key).map(|&(_, nav, player)| Press { nav, player })
        }
        Button::RightMouse => None,
        Button::Pad(pad, button) => {
            let nav = match button {
                PadButton::Up => Nav::Up,
                PadButton::Down => Nav::Down,
                PadButton::Left => Nav::Left,
                PadButton::Right => Nav::Right,
                PadButton::South | PadButton::Start => Nav::Accept,
                PadButton::East => Nav::Back,
                _ => return None,
            };
            Some(Press { nav, player: seating.seat_of(pad).unwrap_or(Seat::FIRST) })
        }
    }
}

fn shortcut(button: Button) -> Option<Shortcut> {
    use Button::{Key as Keyboard, Pad};
    Some(match button {
        Keyboard(Key::KeyZ) | Pad(_, PadButton::LeftTrigger) => Shortcut::Undo,
        Keyboard(Key::KeyY) | Pad(_, PadButton::RightTrigger) => Shortcut::Redo,
        Keyboard(Key::KeyC) => Shortcut::Copy,
        Keyboard(Key::KeyV) => Shortcut::Paste,
        Keyboard(Key::KeyX | Key::Delete) | Pad(_, PadButton::West) | Button::RightMouse => {
            Shortcut::Erase
        }
        Keyboard(Key::KeyT) | Pad(_, PadButton::North) => Shortcut::Test,
        Keyboard(Key::KeyQ) | Pad(_, PadButton::LeftBumper) => Shortcut::PreviousTool,
        Keyboard(Key::KeyE) | Pad(_, PadButton::RightBumper) => Shortcut::NextTool,
        _ => return None,
    })
}
