//! Reads gamepads through gilrs, turns their events into `DeviceEvent`s, and makes them rumble.

use std::collections::HashMap;

use gilrs::ff::{self, BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use quarters_canvas::glam::vec2;
use quarters_host::{App, DeviceEvent, PadButton, PadId, PlatformEvent, Stick};

use crate::RUMBLE_MILLISECONDS;

pub struct Gamepads {
    /// `None` where the system offers no gamepads. The arcade plays on without them.
    gilrs: Option<Gilrs>,
    /// Pads that were there from the start, and have not been announced.
    unannounced: Vec<GamepadId>,
    /// Each pad's last rumble. An effect stops when it is dropped.
    rumbles: HashMap<GamepadId, Effect>,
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
        let unannounced = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id).collect();
        Self { gilrs, unannounced, rumbles: HashMap::new() }
    }

    pub fn poll(&mut self, app: &mut dyn App) {
        let Some(gilrs) = &mut self.gilrs else { return };
        for id in self.unannounced.drain(..) {
            announce(gilrs, id, app);
        }
        while let Some(event) = gilrs.next_event() {
            if event.event == EventType::Connected {
                announce(gilrs, event.id, app);
            } else if let Some(event) = translate(gilrs, event) {
                app.event(event);
            }
        }
    }

    pub fn rumble(&mut self, pad: PadId, percent: u8) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let found = gilrs.gamepads().find(|(id, _)| PadId((*id).into()) == pad);
        let Some((id, true)) = found.map(|(id, found)| (id, found.is_ff_supported())) else {
            return;
        };
        match start_rumble(gilrs, id, percent) {
            Ok(effect) => drop(self.rumbles.insert(id, effect)),
            Err(error) => tracing::debug!(%error, "cannot rumble"),
        }
    }
}

/// The name starts with the USB ids, as Firefox writes them, which tell the pad's maker.
fn announce(gilrs: &Gilrs, id: GamepadId, app: &mut dyn App) {
    let gamepad = gilrs.gamepad(id);
    let vendor = gamepad.vendor_id().unwrap_or(0);
    let product = gamepad.product_id().unwrap_or(0);
    let name = format!("{vendor:04x}-{product:04x}-{}", gamepad.name());
    let pad = PadId(id.into());
    tracing::info!(pad = pad.0, ?name, "gamepad found");
    app.platform_event(PlatformEvent::PadNamed { pad, name });
    app.event(DeviceEvent::PadConnected(pad));
}

fn start_rumble(gilrs: &mut Gilrs, id: GamepadId, percent: u8) -> Result<Effect, ff::Error> {
    let magnitude = u16::MAX / 100 * u16::from(percent.min(100));
    let length = ff::Ticks::from_ms(RUMBLE_MILLISECONDS);
    let mut builder = EffectBuilder::new();
    for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
        let scheduling = ff::Replay { play_for: length, ..ff::Replay::default() };
        builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
    }
    let effect = builder.repeat(Repeat::For(length)).gamepads(&[id]).finish(gilrs)?;
    effect.play()?;
    Ok(effect)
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
