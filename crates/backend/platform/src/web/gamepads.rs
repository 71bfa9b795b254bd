//! Reads gamepads through the Gamepad API. A pad with the standard mapping gives its buttons by
//! place. Any other gives only numbers, which the player names once.

use std::collections::{BTreeMap, BTreeSet};

use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::{App, DeviceEvent, PadButton, PadId, PlatformEvent, RawControl, Stick};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::page;
use crate::RUMBLE_MILLISECONDS;

/// By their numbers in the standard mapping. 10 and 11 are the sticks' buttons.
const STANDARD_BUTTONS: [(u8, PadButton); 14] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftBumper),
    (5, PadButton::RightBumper),
    (6, PadButton::LeftTrigger),
    (7, PadButton::RightTrigger),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];
const AXIS_PRESS: f32 = 0.6;
/// A d-pad that reports as one axis rests beyond the range of any real axis.
const MIN_HAT_REST: f32 = 1.1;

#[derive(Default)]
pub struct Gamepads {
    pads: BTreeMap<PadId, Pad>,
}

#[derive(Default)]
struct Pad {
    name: String,
    down: Vec<RawControl>,
    sticks: [Vec2; 2],
    hat_axes: BTreeSet<u8>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self::default()
    }

    pub fn poll(&mut self, app: &mut dyn App) {
        let connected = connected_pads();
        self.pads.retain(|&id, pad| {
            let is_connected = connected.get(&id).is_some_and(|gamepad| gamepad.id() == pad.name);
            if !is_connected {
                app.event(DeviceEvent::PadDisconnected(id));
            }
            is_connected
        });
        for (id, gamepad) in connected {
            let pad = self.pads.entry(id).or_insert_with(|| {
                app.platform_event(PlatformEvent::PadNamed { pad: id, name: gamepad.id() });
                app.event(DeviceEvent::PadConnected(id));
                Pad { name: gamepad.id(), ..Pad::default() }
            });
            pad.report_changes(id, &gamepad, app);
        }
    }

    pub fn rumble(&mut self, pad: PadId, percent: u8) {
        page::rumble(pad.0, f32::from(percent) / 100.0, RUMBLE_MILLISECONDS);
    }
}

/// There are none on a page that may not use gamepads, where the call is missing or throws.
fn connected_pads() -> BTreeMap<PadId, Gamepad> {
    let mut pads = BTreeMap::new();
    let slots = web_sys::window().and_then(|window| window.navigator().get_gamepads().ok());
    for slot in slots.into_iter().flatten().filter(|slot| slot.is_object()) {
        let gamepad: Gamepad = slot.unchecked_into();
        if gamepad.connected() {
            pads.insert(PadId(gamepad.index() as usize), gamepad);
        }
    }
    pads
}

impl Pad {
    fn report_changes(&mut self, pad: PadId, gamepad: &Gamepad, app: &mut dyn App) {
        let is_standard = gamepad.mapping() == GamepadMappingType::Standard;
        let axes: Vec<f32> =
            gamepad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0) as f32).collect();
        // The first two axes are the left stick on every pad, but only a standard one has a right.
        let sticks: &[Stick] =
            if is_standard { &[Stick::Left, Stick::Right] } else { &[Stick::Left] };
        for (&stick, &[x, y]) in sticks.iter().zip(axes.as_chunks::<2>().0) {
            let tilt = vec2(x, y);
            if std::mem::replace(&mut self.sticks[stick as usize], tilt) != tilt {
                app.event(DeviceEvent::PadStick { pad, stick, tilt });
            }
        }

        let mut down = Vec::new();
        for (number, button) in (0..=u8::MAX).zip(gamepad.buttons()) {
            if button.unchecked_into::<GamepadButton>().pressed() {
                down.push(RawControl::Button(number));
            }
        }
        if !is_standard {
            for (number, &value) in (0..=u8::MAX).zip(&axes).skip(2) {
                down.extend(self.controls_of_axis(number, value));
            }
        }
        let before = std::mem::replace(&mut self.down, down);
        for &control in before.iter().filter(|control| !self.down.contains(control)) {
            report(pad, control, false, is_standard, app);
        }
        for &control in self.down.iter().filter(|control| !before.contains(control)) {
            page::start_sound_from_pad();
            report(pad, control, true, is_standard, app);
        }
    }

    fn controls_of_axis(&mut self, number: u8, value: f32) -> Vec<RawControl> {
        if value > MIN_HAT_REST {
            self.hat_axes.insert(number);
            Vec::new()
        } else if self.hat_axes.contains(&number) {
            // A hat runs from −1, up, clockwise in eight steps. A diagonal presses two directions.
            let eighths = ((value + 1.0) * 3.5).round() as u8;
            let mut controls =
                vec![RawControl::Hat(eighths / 2), RawControl::Hat(eighths.div_ceil(2) % 4)];
            controls.dedup();
            controls
        } else if value < -AXIS_PRESS {
            vec![RawControl::AxisLow(number)]
        } else if value > AXIS_PRESS {
            vec![RawControl::AxisHigh(number)]
        } else {
            Vec::new()
        }
    }
}

fn report(pad: PadId, control: RawControl, down: bool, is_standard: bool, app: &mut dyn App) {
    if !is_standard {
        app.event(DeviceEvent::RawPadControl { pad, control, down });
    } else if let Some(&(_, button)) =
        STANDARD_BUTTONS.iter().find(|&&(number, _)| control == RawControl::Button(number))
    {
        app.event(DeviceEvent::PadButton { pad, button, down });
    }
}
