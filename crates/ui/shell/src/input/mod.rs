//! From device events to what menus and games are told.

mod buttons;
mod controls;
mod labels;
mod menus;
mod prompting;
mod seating;
mod timeline;

use quarters_cabinet::{MenuInput, Nav};
use quarters_host::{DeviceEvent, Key, PadButton, PointerId, PointerPhase};

use buttons::{Button, Buttons, Signal};
use labels::KeyLabels;
use menus::MenuQueue;
use seating::Seating;
use timeline::Timeline;

/// The key that is never a game's: it goes back, and it pauses.
pub const ESCAPE: Key = Key::Escape;
pub const FULLSCREEN_KEY: Key = Key::F11;

/// These two take over a replay.
const TAKE_OVER_KEY: Key = Key::KeyT;
const TAKE_OVER_BUTTON: PadButton = PadButton::North;

/// Pressed on the way to something outside the game.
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
pub enum Company {
    Alone,
    Together,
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
    timeline: Timeline,
    menus: MenuQueue,
    seating: Seating,
    labels: KeyLabels,
    in_use: DeviceInUse,
    /// In degrees, as last reported.
    pub tilt: Option<f32>,
    /// These three last for one frame.
    pub typed: String,
    interruption: Option<Interruption>,
    pressed: Vec<Button>,
}

impl Devices {
    pub fn event(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::KeyDown { key, types } => self.labels.learn(key, types),
            DeviceEvent::PadConnected(pad) => self.seating.connect(pad),
            DeviceEvent::PadDisconnected(pad) => {
                let was_in_use = self.seating.disconnect(pad);
                self.interruption =
                    was_in_use.then_some(Interruption::PadLost).or(self.interruption);
            }
            DeviceEvent::FocusLost => self.interruption = Some(Interruption::FocusLost),
            DeviceEvent::Tilt { degrees } => self.tilt = Some(degrees).filter(|it| it.is_finite()),
            DeviceEvent::Typed(character) => self.typed.push(character),
            DeviceEvent::TouchScreenFound => self.in_use = DeviceInUse::Touch,
            DeviceEvent::Scroll { lines } => self.menus.scroll_lines(lines),
            _ => {}
        }
        for signal in self.buttons.signals(event) {
            self.notice(signal);
            self.menus.hear(signal, &self.seating);
            self.timeline.push(signal);
        }
    }

    fn notice(&mut self, signal: Signal) {
        match signal {
            Signal::Down(Button::Key(_)) => self.in_use = DeviceInUse::Keyboard,
            Signal::Down(Button::Pad(pad, _)) => {
                self.in_use = DeviceInUse::Pad;
                self.seating.mark_used(pad);
            }
            Signal::Pointer(pointer) if pointer.phase != PointerPhase::Cancelled => {
                let is_mouse = pointer.id == PointerId::Mouse;
                self.in_use = if is_mouse { DeviceInUse::Mouse } else { DeviceInUse::Touch };
            }
            Signal::Hover(_) => self.in_use = DeviceInUse::Mouse,
            _ => {}
        }
        if let Signal::Down(button) = signal {
            self.pressed.push(button);
            self.interruption = pauses(button).then_some(Interruption::Asked).or(self.interruption);
        }
    }

    pub fn menu_input(&mut self, seconds: f32) -> MenuInput {
        self.menus.next(seconds)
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

    pub fn was_take_over_pressed(&self) -> bool {
        self.last_key() == Some(TAKE_OVER_KEY) || self.last_pad_button() == Some(TAKE_OVER_BUTTON)
    }

    /// Whether a button that means this in a menu went down in this frame.
    pub fn was_pressed(&self, nav: Nav) -> bool {
        self.pressed.iter().any(|&button| self.meaning(button) == Some(nav))
    }

    /// Whether a button that plays, but means nothing in a menu, went down in this frame.
    pub fn was_spare_button_pressed(&self) -> bool {
        self.pressed.iter().any(|&button| self.plays(button) && self.meaning(button).is_none())
    }

    fn meaning(&self, button: Button) -> Option<Nav> {
        menus::press(button, &self.seating).map(|press| press.nav)
    }

    /// Whether it can be the one button of a one-button game.
    fn plays(&self, button: Button) -> bool {
        let is_the_systems = matches!(button, Button::Key(key) if SYSTEM_KEYS.contains(&key));
        !pauses(button) && !is_the_systems && self.meaning(button) != Some(Nav::Back)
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

    /// While a run lasts, nobody's pad changes hands.
    pub fn keep_seats(&mut self, keep: bool) {
        self.seating.keep(keep);
    }

    /// Unless a game is ticking, nothing waits for a tick.
    pub fn end_frame(&mut self, ticking: bool) {
        self.interruption = None;
        self.pressed.clear();
        self.typed.clear();
        if !ticking {
            self.timeline.catch_up();
        }
    }

    pub fn begin_tick(&mut self) {
        self.timeline.step();
    }
}
