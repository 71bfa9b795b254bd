//! Builds one seat's `Controls` for the current tick, from the devices and the bindings.

use quarters_cabinet::{ActionSet, Controls, Presses};
use quarters_canvas::Viewport;
use quarters_canvas::glam::Vec2;
use quarters_host::Key;
use quarters_rules::Seat;

use super::buttons::Button;
use super::{DeviceInUse, Devices, Sharing};
use crate::settings::Bindings;

impl Devices {
    pub fn controls(
        &self,
        seat: Seat,
        sharing: Sharing,
        bindings: Bindings,
        viewport: Viewport,
    ) -> Controls {
        let has_pad =
            |pad| sharing == Sharing::OnePlayer || self.seating.seat_of(pad) == Some(seat);
        let meant = |key| match key {
            Key::NumpadEnter if !bindings.uses_key(key) => Key::Enter,
            _ => key,
        };
        let actions_of = |buttons: &[Button], key_set: Seat| -> ActionSet {
            let has_keys = sharing == Sharing::OnePlayer || key_set == seat;
            let bound = bindings.actions().filter(|(_, info)| {
                buttons.iter().any(|&button| match button {
                    Button::Key(key) => has_keys && bindings.key(info, key_set) == meant(key),
                    Button::Pad(pad, button) => {
                        key_set == seat && has_pad(pad) && bindings.button(info) == button
                    }
                    Button::RightMouse => false,
                })
            });
            bound.map(|(action, _)| action).collect()
        };
        let key_sets = Seat::BOTH.map(|key_set| Presses {
            held: actions_of(&self.ticks.held, key_set),
            pressed: actions_of(&self.ticks.pressed, key_set),
        });
        let mut sticks = [Vec2::ZERO; 2];
        for (&pad, tilts) in &self.ticks.sticks {
            if has_pad(pad) {
                for (sum, &tilt) in sticks.iter_mut().zip(tilts) {
                    *sum = (*sum + tilt).clamp_length_max(1.0);
                }
            }
        }
        Controls {
            held: key_sets[0].held | key_sets[1].held,
            pressed: key_sets[0].pressed | key_sets[1].pressed,
            key_sets,
            any_pressed: self.ticks.pressed.iter().any(|&button| self.is_game_button(button)),
            any_held: self.ticks.held.iter().any(|&button| self.is_game_button(button)),
            toggles: bindings.toggles(),
            sticks,
            tilt: 0.0,
            pointers: self.ticks.pointers.clone(),
            hover: self.ticks.hover,
            right_button: self.ticks.held.contains(&Button::RightMouse),
            is_pointing: self.pointer_in_use(),
            is_on_pad: match sharing {
                Sharing::OnePlayer => self.in_use == DeviceInUse::Pad,
                Sharing::TwoPlayers => self.seating.has_pad(seat),
            },
            nav: self.ticks.pressed.iter().find_map(|&button| self.menu_meaning(button)),
            viewport,
        }
    }
}
