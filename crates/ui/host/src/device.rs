//! Input events from the keyboard, mouse, touch screen, gamepads and tilt sensor.

use quarters_canvas::glam::Vec2;

use crate::{PadButton, PadId, RawControl, Stick};

/// A place on the keyboard, whatever the layout or Caps Lock make it type. A named key, such as
/// Escape, is wherever the system has put it.
pub use keyboard_types::Code as Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    /// `types` is the character that the key gives with no modifier, where that is known.
    KeyDown {
        key: Key,
        types: Option<char>,
    },
    KeyUp {
        key: Key,
    },
    /// What a key would type, from a system that tells its layout.
    KeyLabel {
        key: Key,
        types: char,
    },
    /// A character that was typed or repeated, by any key. Backspace types U+0008.
    Typed(char),
    /// The system's keys for pasting were pressed.
    PasteAsked,
    /// `at` is in canvas units.
    Pointer {
        id: PointerId,
        phase: PointerPhase,
        at: Vec2,
    },
    RightMouseButton {
        down: bool,
    },
    /// In lines; positive is down the page.
    Scroll {
        lines: f32,
    },
    PadConnected(PadId),
    PadDisconnected(PadId),
    PadButton {
        pad: PadId,
        button: PadButton,
        down: bool,
    },
    /// From a pad whose buttons the player has to name.
    RawPadControl {
        pad: PadId,
        control: RawControl,
        down: bool,
    },
    /// Each axis runs from −1 to 1, with `y` downward, and has no dead zone yet.
    PadStick {
        pad: PadId,
        stick: Stick,
        tilt: Vec2,
    },
    /// How far the right edge of the screen is below the left.
    Tilt {
        degrees: f32,
    },
    /// Touch is this device's main input, though the screen has not been touched yet.
    TouchScreenFound,
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Touch(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Moved,
    Up,
    /// The system ended the touch or drag before it was released.
    Cancelled,
}
