//! Translates winit's keyboard, mouse, touch and focus events into `DeviceEvent`s, including typed
//! characters and the paste shortcut.

use std::collections::HashMap;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::{DeviceEvent, Key, PointerId, PointerPhase};
use web_time::Instant;
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState, PhysicalKey};

use crate::focus_click::FocusClick;
use crate::keys::key_of;
use crate::surface::WindowSurface;
use crate::system;

const PIXELS_PER_SCROLL_LINE: f32 = 50.0;

#[derive(Default)]
pub struct InputTranslator {
    mouse: Mouse,
    /// Some systems report a loss of focus as a window opens, which must not pause a game.
    has_focus: bool,
    focus_click: FocusClick,
    modifiers: ModifiersState,
    /// The keys that are down, so that each comes up as the same key whatever has changed since.
    keys_down: HashMap<PhysicalKey, Key>,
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
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        surface: Option<&WindowSurface>,
    ) -> Vec<DeviceEvent> {
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            return self.change_modifiers(modifiers.state());
        }
        if let WindowEvent::Ime(Ime::Commit(text)) = event {
            return text.chars().map(DeviceEvent::Typed).collect();
        }
        let mut events = Vec::from_iter(self.device_event(event, surface));
        if let Some(DeviceEvent::Pointer { phase: PointerPhase::Down, .. }) = events.first()
            && self.focus_click.takes_press(Instant::now())
        {
            events.clear();
        }
        events.extend(self.text_input(event));
        events
    }

    /// A system that takes a chord for itself may take the modifier's release too.
    fn change_modifiers(&mut self, modifiers: ModifiersState) -> Vec<DeviceEvent> {
        let released = self.modifiers - modifiers;
        self.modifiers = modifiers;
        let mut events = Vec::new();
        for (modifier, keys) in [
            (ModifiersState::ALT, [Key::AltLeft, Key::AltRight]),
            (ModifiersState::CONTROL, [Key::ControlLeft, Key::ControlRight]),
            (ModifiersState::SUPER, [Key::MetaLeft, Key::MetaRight]),
        ] {
            if released.contains(modifier) {
                events.extend(keys.map(|key| DeviceEvent::KeyUp { key }));
            }
        }
        events
    }

    fn key_event(&mut self, event: &KeyEvent) -> Option<DeviceEvent> {
        if event.repeat {
            return None;
        }
        if !event.state.is_pressed() {
            return Some(DeviceEvent::KeyUp { key: self.keys_down.remove(&event.physical_key)? });
        }
        let logical = system::unmodified_key(event);
        let key = key_of(event.physical_key, &logical, event.location)?;
        self.keys_down.insert(event.physical_key, key);
        // A browser tells only what a key types with the modifiers that are held.
        let types = match logical {
            keyboard::Key::Character(text) if self.modifiers.is_empty() => text.chars().next(),
            _ => None,
        };
        Some(DeviceEvent::KeyDown { key, types })
    }

    /// The character that a key types, or its request to paste. The app gets the press as well.
    fn text_input(&self, event: &WindowEvent) -> Option<DeviceEvent> {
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

    fn device_event(
        &mut self,
        event: &WindowEvent,
        surface: Option<&WindowSurface>,
    ) -> Option<DeviceEvent> {
        let on_canvas =
            |at: PhysicalPosition<f64>| Some(surface?.to_canvas(vec2(at.x as f32, at.y as f32)));
        let mouse = |phase, at| DeviceEvent::Pointer { id: PointerId::Mouse, phase, at };
        match *event {
            // A synthetic press is a key that was already down when the window got focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                self.key_event(event)
            }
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
                if focused {
                    self.focus_click.gain_focus(Instant::now());
                } else if had_focus {
                    self.focus_click = FocusClick::Due;
                    return Some(DeviceEvent::FocusLost);
                }
                None
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resting_mouse_has_not_moved() {
        let mut mouse = Mouse::default();
        let moved = [5.0, 5.0, 6.0].map(|x| mouse.move_to(PhysicalPosition::new(x, 0.0)));
        assert_eq!(moved, [false, false, true]);
    }
}
