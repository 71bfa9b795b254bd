//! Reads gamepads through gilrs, and turns their events into `DeviceEvent`s.

use gilrs::{Axis, Button, EventType, Gilrs};
use quarters_canvas::glam::vec2;
use quarters_host::{DeviceEvent, PadButton, PadId, Stick};

pub struct Gamepads {
    /// `None` where the system offers no gamepads. The arcade plays on without them.
    gilrs: Option<Gilrs>,
    /// Pads that were there from the start, and have not been announced.
    unannounced: Vec<PadId>,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = match Gilrs::new() {
            Ok(gilrs) => Some(gilrs),
            Err(error) => {
                tracing::warn!(%error, "gamepads are not available");
                None
            }
        };
        let unannounced =
            gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| PadId(id.into())).collect();
        Self { gilrs, unannounced }
    }

    pub fn poll(&mut self, mut deliver: impl FnMut(DeviceEvent)) {
        for pad in self.unannounced.drain(..) {
            tracing::info!(pad = pad.0, "gamepad found");
            deliver(DeviceEvent::PadConnected(pad));
        }
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event() {
            if matches!(event.event, EventType::Connected | EventType::Disconnected) {
                tracing::info!(pad = %event.id, change = ?event.event, "gamepads changed");
            }
            if let Some(event) = translate(gilrs, event) {
                deliver(event);
            }
        }
    }
}

fn translate(gilrs: &Gilrs, event: gilrs::Event) -> Option<DeviceEvent> {
    let pad = PadId(event.id.into());
    let button =
        |button, down| Some(DeviceEvent::PadButton { pad, button: pad_button(button)?, down });
    let stick = |stick, across, up| {
        let gamepad = gilrs.gamepad(event.id);
        Some(DeviceEvent::PadStick {
            pad,
            stick,
            tilt: vec2(gamepad.value(across), -gamepad.value(up)),
        })
    };
    match event.event {
        EventType::Connected => Some(DeviceEvent::PadConnected(pad)),
        EventType::Disconnected => Some(DeviceEvent::PadDisconnected(pad)),
        EventType::ButtonPressed(pressed, _) => button(pressed, true),
        EventType::ButtonReleased(released, _) => button(released, false),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
        }
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}
