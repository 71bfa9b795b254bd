//! Translates winit's keyboard, mouse, touch and focus events into `DeviceEvent`s, including typed
//! characters and the paste shortcut.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::{DeviceEvent, Key, PointerId, PointerPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState, PhysicalKey};

use crate::surface::WindowSurface;
use crate::system;

const PIXELS_PER_SCROLL_LINE: f32 = 50.0;

#[derive(Default)]
pub struct InputTranslator {
    mouse: Mouse,
    /// Some systems report a loss of focus as a window opens, which must not pause a game.
    has_focus: bool,
    modifiers: ModifiersState,
}

#[derive(Default)]
struct Mouse {
    /// In canvas units.
    at: Vec2,
    /// Where it last was in the window, unless the window has changed under it since.
    pixel: Option<PhysicalPosition<f64>>,
}

impl Mouse {
    /// Records the position. Returns false if only the window has appeared or changed under a
    /// resting mouse, which must not move a menu's focus from Resume to Restart.
    fn move_to(&mut self, pixel: PhysicalPosition<f64>) -> bool {
        self.pixel.replace(pixel).is_some_and(|before| before != pixel)
    }
}

impl InputTranslator {
    /// The character that a key types, or its request to paste. The app gets the press as well.
    pub fn text_input(&mut self, event: &WindowEvent) -> Option<DeviceEvent> {
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            self.modifiers = modifiers.state();
        }
        let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event else {
            return None;
        };
        if !event.state.is_pressed() {
            return None;
        }
        let character = event.logical_key.to_text()?.chars().next()?;
        // AltGr, which writes @ on many keyboards, can count as Ctrl and Alt.
        let is_shortcut =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        match character {
            'v' | 'V' if is_shortcut && !event.repeat => Some(DeviceEvent::PasteAsked),
            _ if is_shortcut => None,
            _ => Some(DeviceEvent::Typed(character)),
        }
    }

    pub fn translate(
        &mut self,
        event: &WindowEvent,
        surface: Option<&WindowSurface>,
    ) -> Option<DeviceEvent> {
        let on_canvas =
            |at: PhysicalPosition<f64>| Some(surface?.to_canvas(vec2(at.x as f32, at.y as f32)));
        let mouse = |phase, at| DeviceEvent::Pointer { id: PointerId::Mouse, phase, at };
        match *event {
            // A synthetic press is a key that was already down when the window got focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => key_event(event),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse.at = on_canvas(position)?;
                let has_moved = self.mouse.move_to(position);
                has_moved.then_some(mouse(PointerPhase::Moved, self.mouse.at))
            }
            WindowEvent::CursorEntered { .. } | WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                self.mouse.pixel = None;
                None
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => Some(mouse(
                if state.is_pressed() { PointerPhase::Down } else { PointerPhase::Up },
                self.mouse.at,
            )),
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                Some(DeviceEvent::RightMouseButton { down: state.is_pressed() })
            }
            WindowEvent::MouseWheel { delta, .. } => Some(DeviceEvent::Scroll {
                lines: match delta {
                    MouseScrollDelta::LineDelta(_, up) => -up,
                    MouseScrollDelta::PixelDelta(up) => -up.y as f32 / PIXELS_PER_SCROLL_LINE,
                },
            }),
            WindowEvent::Touch(touch) => Some(DeviceEvent::Pointer {
                id: PointerId::Touch(touch.id),
                at: on_canvas(touch.location)?,
                phase: match touch.phase {
                    TouchPhase::Started => PointerPhase::Down,
                    TouchPhase::Moved => PointerPhase::Moved,
                    TouchPhase::Ended => PointerPhase::Up,
                    TouchPhase::Cancelled => PointerPhase::Cancelled,
                },
            }),
            WindowEvent::Focused(focused) => {
                let had_focus = std::mem::replace(&mut self.has_focus, focused);
                (had_focus && !focused).then_some(DeviceEvent::FocusLost)
            }
            _ => None,
        }
    }
}

fn key_event(event: &KeyEvent) -> Option<DeviceEvent> {
    if event.repeat {
        return None;
    }
    let key = key(event.physical_key)?;
    if !event.state.is_pressed() {
        return Some(DeviceEvent::KeyUp { key });
    }
    let types = match system::unmodified_key(event) {
        keyboard::Key::Character(text) => text.chars().next(),
        _ => None,
    };
    Some(DeviceEvent::KeyDown { key, types })
}

/// winit and keyboard-types both name keys as the W3C does.
fn key(physical: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = physical else { return None };
    format!("{code:?}").parse().ok()
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn a_resting_mouse_has_not_moved() {
        let mut mouse = Mouse::default();
        let moved = [5.0, 5.0, 6.0].map(|x| mouse.move_to(PhysicalPosition::new(x, 0.0)));
        assert_eq!(moved, [false, false, true]);
    }

    #[test]
    fn physical_keys_keep_their_identity() {
        let codes = [
            KeyCode::KeyA,
            KeyCode::ArrowLeft,
            KeyCode::NumpadEnter,
            KeyCode::Digit1,
            KeyCode::F11,
        ];
        let keys = [Key::KeyA, Key::ArrowLeft, Key::NumpadEnter, Key::Digit1, Key::F11];
        assert_eq!(codes.map(|code| key(code.into())), keys.map(Some));
    }
}
