//! What one seat's devices say in this tick.

use quarters_cabinet::{ActionSet, Controls, Presses};
use quarters_canvas::Viewport;
use quarters_canvas::glam::Vec2;
use quarters_rules::Seat;

use super::buttons::Button;
use super::{Company, DeviceInUse, Devices};
use crate::settings::Bindings;

impl Devices {
    pub fn controls(
        &self,
        seat: Seat,
        company: Company,
        bindings: Bindings,
        viewport: Viewport,
    ) -> Controls {
        let has_pad = |pad| company == Company::Alone || self.seating.seat_of(pad) == Some(seat);
        let actions_of = |buttons: &[Button], key_set: Seat| -> ActionSet {
            let has_keys = company == Company::Alone || key_set == seat;
            let bound = bindings.actions().filter(|(_, info)| {
                buttons.iter().any(|&button| match button {
                    Button::Key(key) => has_keys && bindings.key(info, key_set) == key,
                    Button::Pad(pad, button) => {
                        key_set == seat && has_pad(pad) && bindings.button(info) == button
                    }
                    Button::RightMouse => false,
                })
            });
            bound.map(|(action, _)| action).collect()
        };
        let key_sets = Seat::BOTH.map(|key_set| Presses {
            held: actions_of(&self.timeline.held, key_set),
            pressed: actions_of(&self.timeline.pressed, key_set),
        });
        let add = |sum: [Vec2; 2], (_, tilts): (_, &[Vec2; 2])| {
            [0, 1].map(|n| (sum[n] + tilts[n]).clamp_length_max(1.0))
        };
        Controls {
            held: key_sets[0].held | key_sets[1].held,
            pressed: key_sets[0].pressed | key_sets[1].pressed,
            key_sets,
            any_pressed: self.timeline.pressed.iter().any(|&button| self.plays(button)),
            any_held: self.timeline.held.iter().any(|&button| self.plays(button)),
            toggles: bindings.toggles(),
            sticks: self
                .timeline
                .sticks
                .iter()
                .filter(|(pad, _)| has_pad(**pad))
                .fold([Vec2::ZERO; 2], add),
            tilt: 0.0,
            pointers: self.timeline.pointers.clone(),
            hover: self.timeline.hover,
            right_button: self.timeline.held.contains(&Button::RightMouse),
            is_pointing: self.pointer_in_use(),
            is_on_pad: match company {
                Company::Alone => self.in_use == DeviceInUse::Pad,
                Company::Together => self.seating.has_pad(seat),
            },
            nav: self.timeline.pressed.iter().find_map(|&button| self.meaning(button)),
            viewport,
        }
    }
}
