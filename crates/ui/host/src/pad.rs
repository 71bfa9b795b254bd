//! Gamepads: their ids, sticks and buttons, and the makers whose labels differ.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

/// Face buttons are named by place, since makers letter them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Start,
    Select,
}

/// A control of a pad whose layout the system does not know, by the pad's own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RawControl {
    Button(u8),
    AxisLow(u8),
    AxisHigh(u8),
    /// One direction of a d-pad that reports as a single axis, in quarter turns from up.
    Hat(u8),
}

/// Whose labels a pad's shoulder and menu buttons have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadFamily {
    /// Most systems put the maker's USB id in a pad's name. Safari gives only the model.
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let is_maker =
            |id| name.starts_with(&format!("{id}-")) || name.contains(&format!("vendor: {id}"));
        if is_maker("054c") || name.contains("dualsense") || name.contains("dualshock") {
            Self::PlayStation
        } else if is_maker("057e") || name.starts_with("pro controller") || name.contains("joy-con")
        {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }
}

#[test]
fn a_pad_is_known_by_the_name_that_each_browser_gives_it() {
    for (name, family) in [
        (
            "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
            PadFamily::PlayStation,
        ),
        ("057e-2009-Nintendo Switch Pro Controller", PadFamily::Nintendo),
        ("DualSense Wireless Controller Extended Gamepad", PadFamily::PlayStation),
        ("Pad (Vendor: 045e Product: 054c)", PadFamily::Xbox),
    ] {
        assert_eq!(PadFamily::of(name), family, "{name}");
    }
}
