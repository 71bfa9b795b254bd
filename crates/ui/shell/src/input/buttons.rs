//! Turns device events into `Signal`s for buttons, sticks and pointers, and gives every press a
//! release. It applies the sticks' dead zone, and makes the left stick press the d-pad's buttons.

use quarters_cabinet::Pointer;
use quarters_canvas::glam::Vec2;
use quarters_host::{DeviceEvent, Key, PadButton, PadId, PointerId, PointerPhase, Stick};

/// Worn sticks rest well away from their centre.
const DEAD_ZONE: f32 = 0.2;
/// A stick presses a direction when it leans further than this.
const STICK_PRESS: f32 = 0.5;
/// This is lower than `STICK_PRESS`, so that a stick held at the threshold does not chatter.
const STICK_RELEASE: f32 = 0.35;
const STICK_DIRECTIONS: [(PadButton, Vec2); 4] = [
    (PadButton::Left, Vec2::NEG_X),
    (PadButton::Right, Vec2::X),
    (PadButton::Up, Vec2::NEG_Y),
    (PadButton::Down, Vec2::Y),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Pad(PadId, PadButton),
    RightMouse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Down(Button),
    Up(Button),
    Stick(PadId, Stick, Vec2),
    Pointer(Pointer),
    /// The mouse moved with its button up.
    Hover(Vec2),
}

/// The d-pad and the stick press the same buttons, and neither may release the other's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Switch,
    Stick,
}

#[derive(Default)]
pub struct Buttons {
    down: Vec<(Button, Source)>,
    pointers: Vec<Pointer>,
}

impl Buttons {
    pub fn signals(&mut self, event: DeviceEvent) -> Vec<Signal> {
        match event {
            DeviceEvent::KeyDown { key, .. } => {
                Vec::from_iter(self.set(Button::Key(key), Source::Switch, true))
            }
            DeviceEvent::KeyUp { key } => {
                Vec::from_iter(self.set(Button::Key(key), Source::Switch, false))
            }
            DeviceEvent::PadButton { pad, button, down } => {
                Vec::from_iter(self.set(Button::Pad(pad, button), Source::Switch, down))
            }
            DeviceEvent::RightMouseButton { down } => {
                Vec::from_iter(self.set(Button::RightMouse, Source::Switch, down))
            }
            DeviceEvent::PadStick { pad, stick, tilt } => self.tilt(pad, stick, tilt),
            DeviceEvent::Pointer { id, phase, at } => Vec::from_iter(self.point(id, phase, at)),
            DeviceEvent::PadDisconnected(pad) => {
                let mut signals =
                    self.release(|button| matches!(button, Button::Pad(owner, _) if owner == pad));
                signals.extend(
                    [Stick::Left, Stick::Right].map(|stick| Signal::Stick(pad, stick, Vec2::ZERO)),
                );
                signals
            }
            DeviceEvent::FocusLost => {
                let mut signals = self.release(|button| !matches!(button, Button::Pad(..)));
                let cancel = |pointer| {
                    Signal::Pointer(Pointer { phase: PointerPhase::Cancelled, ..pointer })
                };
                signals.extend(self.pointers.drain(..).map(cancel));
                signals
            }
            DeviceEvent::PadConnected(_)
            | DeviceEvent::RawPadControl { .. }
            | DeviceEvent::KeyLabel { .. }
            | DeviceEvent::Typed(_)
            | DeviceEvent::PasteAsked
            | DeviceEvent::Scroll { .. }
            | DeviceEvent::Tilt { .. }
            | DeviceEvent::TouchScreenFound => Vec::new(),
        }
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down.iter().any(|&(held, _)| held == button)
    }

    fn set(&mut self, button: Button, source: Source, down: bool) -> Option<Signal> {
        let was_down = self.is_down(button);
        self.down.retain(|&held| held != (button, source));
        if down {
            self.down.push((button, source));
        }
        match (was_down, self.is_down(button)) {
            (false, true) => Some(Signal::Down(button)),
            (true, false) => Some(Signal::Up(button)),
            _ => None,
        }
    }

    fn release(&mut self, which: impl Fn(Button) -> bool) -> Vec<Signal> {
        let mut signals = Vec::new();
        for (button, source) in self.down.clone() {
            if which(button) {
                signals.extend(self.set(button, source, false));
            }
        }
        signals
    }

    fn tilt(&mut self, pad: PadId, stick: Stick, tilt: Vec2) -> Vec<Signal> {
        let strength = ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        let mut signals = vec![Signal::Stick(pad, stick, tilt.normalize_or_zero() * strength)];
        if stick != Stick::Left {
            return signals;
        }
        for (button, direction) in STICK_DIRECTIONS {
            let button = Button::Pad(pad, button);
            let was_pressing = self.down.contains(&(button, Source::Stick));
            let threshold = if was_pressing { STICK_RELEASE } else { STICK_PRESS };
            signals.extend(self.set(button, Source::Stick, tilt.dot(direction) > threshold));
        }
        signals
    }

    fn point(&mut self, id: PointerId, phase: PointerPhase, at: Vec2) -> Option<Signal> {
        let before = self.pointers.extract_if(.., |pointer| pointer.id == id).next();
        let began_at = match (phase, before) {
            (PointerPhase::Down, _) => at,
            (_, Some(before)) => before.began_at,
            (PointerPhase::Moved, None) => {
                return (id == PointerId::Mouse).then_some(Signal::Hover(at));
            }
            (_, None) => return None,
        };
        let pointer = Pointer { id, phase, at, began_at };
        if matches!(phase, PointerPhase::Down | PointerPhase::Moved) {
            self.pointers.push(pointer);
        }
        Some(Signal::Pointer(pointer))
    }
}
