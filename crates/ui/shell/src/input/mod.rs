//! `Devices` turns device events into menu input, each seat's controls, and prompts. It also tracks
//! the device in use, this frame's presses and typing, and any `Interruption` that pauses play. The
//! keys that the shell keeps for itself are named here.

mod buttons;
mod controls;
mod key_labels;
mod menu_queue;
mod pads;
mod prompts;
mod seating;
mod tick_queue;

use quarters_cabinet::{MenuInput, Nav};
use quarters_canvas::motion::Since;
use quarters_host::{DeviceEvent, Key, PadButton, PointerId, PointerPhase};

use buttons::{Button, Buttons, Signal};
use key_labels::KeyLabels;
use menu_queue::MenuQueue;
use pads::Pads;
use seating::Seating;
use tick_queue::TickQueue;

/// The key that goes back and pauses. No game can bind it.
pub const ESCAPE: Key = Key::Escape;
pub const FULLSCREEN_KEY: Key = Key::F11;

pub const DEBUG_KEY: Key = Key::F3;
const TAKE_OVER_KEY: Key = Key::KeyT;
const TAKE_OVER_BUTTON: PadButton = PadButton::North;
const CLIP_KEY: Key = Key::KeyG;
const CLIP_BUTTON: PadButton = PadButton::West;

/// Keys for system shortcuts and volume, which do not count as a game's "any key".
const SYSTEM_KEYS: [Key; 9] = [
    Key::AltLeft,
    Key::AltRight,
    Key::MetaLeft,
    Key::MetaRight,
    Key::Tab,
    Key::PrintScreen,
    Key::AudioVolumeUp,
    Key::AudioVolumeDown,
    Key::AudioVolumeMute,
];

/// A key that is pressed while one of these is held belongs to the system.
pub const CHORD_KEYS: [Key; 6] = [
    Key::AltLeft,
    Key::AltRight,
    Key::MetaLeft,
    Key::MetaRight,
    Key::ControlLeft,
    Key::ControlRight,
];

/// Alt and the system key start the chords that switch windows, so no game may take them.
pub fn can_bind(key: Key) -> bool {
    !matches!(key, ESCAPE | Key::AltLeft | Key::AltRight | Key::MetaLeft | Key::MetaRight)
}

fn pauses(button: Button) -> bool {
    matches!(button, Button::Key(ESCAPE | Key::BrowserBack) | Button::Pad(_, PadButton::Start))
}

/// Why an offline game should stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    Asked,
    FocusLost,
    PadLost,
    Stalled,
}

/// Whether a seat has every device, or only its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    OnePlayer,
    TwoPlayers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum DeviceInUse {
    #[default]
    Keyboard,
    Pad,
    Mouse,
    Touch,
}

#[derive(Default)]
pub struct Devices {
    buttons: Buttons,
    ticks: TickQueue,
    menus: MenuQueue,
    seating: Seating,
    pub labels: KeyLabels,
    pub pads: Pads,
    in_use: DeviceInUse,
    /// The device's tilt in degrees, as last reported.
    pub tilt: Option<f32>,
    /// What was typed in this frame.
    pub typed: String,
    /// Why play should stop in this frame.
    interruption: Option<Interruption>,
    /// The buttons that went down in this frame.
    pressed: Vec<Button>,
    /// Whether a finger or the mouse's button went down or came up in this frame.
    has_pointer_press: bool,
    /// The button that last meant accept, and how long it has been down.
    held_accept: Option<(Button, Since)>,
    /// The time since any button or pointer was last pressed.
    pub since_press: Since,
}

impl Devices {
    pub fn event(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::KeyLabel { key, types } => {
                self.labels.learn(key, types);
            }
            DeviceEvent::PadConnected(pad) => self.seating.connect(pad),
            DeviceEvent::PadDisconnected(pad) => {
                self.pads.unknown_layouts.remove(&pad);
                let was_in_use = self.seating.disconnect(pad);
                if was_in_use {
                    self.interruption = Some(Interruption::PadLost);
                }
            }
            DeviceEvent::FocusLost => self.interruption = Some(Interruption::FocusLost),
            DeviceEvent::Tilt { degrees } => self.tilt = Some(degrees).filter(|it| it.is_finite()),
            DeviceEvent::Typed(character) => self.typed.push(character),
            DeviceEvent::TouchScreenFound => self.in_use = DeviceInUse::Touch,
            DeviceEvent::Scroll { lines } => self.menus.scroll_lines(lines),
            _ => {}
        }
        for signal in self.buttons.signals(event) {
            self.track(signal);
            self.menus.push(signal, &self.seating);
            self.ticks.push(signal);
        }
    }

    fn track(&mut self, signal: Signal) {
        match signal {
            Signal::Down(Button::Key(_)) => self.in_use = DeviceInUse::Keyboard,
            Signal::Down(Button::Pad(pad, _)) => {
                self.in_use = DeviceInUse::Pad;
                self.pads.last_used = Some(pad);
                self.seating.mark_used(pad);
            }
            Signal::Pointer(pointer) if pointer.phase != PointerPhase::Cancelled => {
                let is_mouse = pointer.id == PointerId::Mouse;
                self.in_use = if is_mouse { DeviceInUse::Mouse } else { DeviceInUse::Touch };
                self.has_pointer_press |= pointer.phase != PointerPhase::Moved;
            }
            Signal::Hover(_) => self.in_use = DeviceInUse::Mouse,
            _ => {}
        }
        if let Signal::Down(button) = signal {
            self.pressed.push(button);
            if self.menu_meaning(button) == Some(Nav::Accept) {
                self.held_accept = Some((button, Since::NOW));
            }
            if pauses(button) {
                self.interruption = Some(Interruption::Asked);
            }
        }
    }

    pub fn menu_input(&mut self, seconds: f32) -> MenuInput {
        self.since_press.advance(seconds);
        if self.has_pointer_press || !self.pressed.is_empty() {
            self.since_press = Since::NOW;
        }
        self.held_accept.take_if(|(button, since)| {
            since.advance(seconds);
            !self.buttons.is_down(*button)
        });
        self.menus.next(seconds)
    }

    /// In seconds.
    pub fn accept_held_for(&self) -> f32 {
        self.held_accept.map_or(0.0, |(_, since)| since.0)
    }

    pub fn is_key_down(&self, key: Key) -> bool {
        self.buttons.is_down(Button::Key(key))
    }

    /// Whether this frame has a press that would answer a question.
    pub fn has_answering_press(&self) -> bool {
        self.has_pointer_press || self.was_pressed(Nav::Accept)
    }

    pub fn pad_in_use(&self) -> bool {
        self.in_use == DeviceInUse::Pad
    }

    pub fn interruption(&self) -> Option<Interruption> {
        self.interruption
    }

    /// The last key to go down in this frame, whatever it means.
    pub fn last_key(&self) -> Option<Key> {
        self.pressed.iter().rev().find_map(|button| match button {
            Button::Key(key) => Some(*key),
            Button::Pad(..) | Button::RightMouse => None,
        })
    }

    pub fn last_pad_button(&self) -> Option<PadButton> {
        self.pressed.iter().rev().find_map(|button| match button {
            Button::Pad(_, button) => Some(*button),
            Button::Key(_) | Button::RightMouse => None,
        })
    }

    pub fn was_clip_pressed(&self) -> bool {
        self.last_key() == Some(CLIP_KEY) || self.last_pad_button() == Some(CLIP_BUTTON)
    }

    pub fn was_take_over_pressed(&self) -> bool {
        self.last_key() == Some(TAKE_OVER_KEY) || self.last_pad_button() == Some(TAKE_OVER_BUTTON)
    }

    /// Whether a button that means `nav` in a menu went down in this frame.
    pub fn was_pressed(&self, nav: Nav) -> bool {
        self.pressed.iter().any(|&button| self.menu_meaning(button) == Some(nav))
    }

    /// Whether a game button that means nothing in a menu went down in this frame.
    pub fn was_non_menu_button_pressed(&self) -> bool {
        self.pressed
            .iter()
            .any(|&button| self.is_game_button(button) && self.menu_meaning(button).is_none())
    }

    fn menu_meaning(&self, button: Button) -> Option<Nav> {
        menu_queue::press(button, &self.seating).map(|press| press.nav)
    }

    /// Whether a button can be the one button of a one-button game.
    fn is_game_button(&self, button: Button) -> bool {
        let is_system_key = matches!(button, Button::Key(key) if SYSTEM_KEYS.contains(&key));
        !pauses(button) && !is_system_key && self.menu_meaning(button) != Some(Nav::Back)
    }

    pub fn pointer_in_use(&self) -> bool {
        matches!(self.in_use, DeviceInUse::Mouse | DeviceInUse::Touch)
    }

    /// Keeps presses made in play from reaching a menu that opens later.
    pub fn forget_menu_presses(&mut self) {
        self.menus.forget();
    }

    pub fn set_typing(&mut self, is_typing: bool) {
        self.menus.is_typing = is_typing;
    }

    /// Keeps each pad in its seat while a run is open.
    pub fn lock_seats(&mut self, is_locked: bool) {
        self.seating.set_locked(is_locked);
    }

    /// Keeps this frame's presses from being held in a game that starts next. With `all` false,
    /// that is only those that mean something in a menu.
    pub fn keep_presses_from_play(&mut self, all: bool) {
        self.ticks.catch_up();
        for &button in &self.pressed {
            if all || self.menu_meaning(button).is_some() {
                self.ticks.release(button);
            }
        }
    }

    /// Forgets this frame's presses. Unless a game is ticking, none is kept for its next tick.
    pub fn end_frame(&mut self, ticking: bool) {
        self.interruption = None;
        self.pressed.clear();
        self.has_pointer_press = false;
        self.pads.raw_presses.clear();
        self.typed.clear();
        if !ticking {
            self.ticks.catch_up();
        }
    }

    pub fn begin_tick(&mut self) {
        self.ticks.step();
    }
}
