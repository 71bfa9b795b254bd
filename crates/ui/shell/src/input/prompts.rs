//! Which keys and buttons prompts show, for the device in use.

use quarters_cabinet::prompts::{Cap, Caps, Prompts};
use quarters_host::{Key, PadButton};
use quarters_rules::Seat;

use super::{
    CLIP_BUTTON, CLIP_KEY, DeviceInUse, Devices, ESCAPE, TAKE_OVER_BUTTON, TAKE_OVER_KEY,
    menu_queue,
};
use crate::settings::Bindings;

impl Devices {
    pub fn take_over_cap(&self) -> Cap {
        self.key_or_button(TAKE_OVER_KEY, TAKE_OVER_BUTTON)
    }

    pub fn clip_cap(&self) -> Cap {
        self.key_or_button(CLIP_KEY, CLIP_BUTTON)
    }

    fn key_or_button(&self, key: Key, button: PadButton) -> Cap {
        match self.in_use {
            DeviceInUse::Keyboard | DeviceInUse::Mouse => self.cap(key),
            DeviceInUse::Pad => self.pad_cap(button),
            DeviceInUse::Touch => Cap::Touch,
        }
    }

    pub fn cap(&self, key: Key) -> Cap {
        self.labels.cap(key)
    }

    /// A button of the pad that was used last.
    pub fn pad_cap(&self, button: PadButton) -> Cap {
        Cap::Pad(button, self.pads.family(self.pads.last_used))
    }

    pub fn prompts(&self, bindings: Bindings) -> Prompts {
        let keyboard = |seat: Seat| {
            let [left, right, up, down, accept] =
                menu_queue::prompted_keys(seat).map(|key| self.cap(key));
            let actions =
                bindings.actions().map(|(_, info)| self.cap(bindings.key(info, seat))).collect();
            Caps { left, right, up, down, accept, back: self.cap(ESCAPE), actions }
        };
        let pad = |pad| {
            let cap = |button| Cap::Pad(button, self.pads.family(pad));
            use PadButton::{Down, East, Left, Right, South, Up};
            let [left, right, up, down, accept, back] =
                [Left, Right, Up, Down, South, East].map(cap);
            let actions = bindings.actions().map(|(_, info)| cap(bindings.button(info))).collect();
            Caps { left, right, up, down, accept, back, actions }
        };
        let alone = if self.in_use == DeviceInUse::Pad {
            pad(self.pads.last_used)
        } else if self.in_use == DeviceInUse::Touch {
            let [left, right, up, down, accept, back] = [const { Cap::Touch }; 6];
            let actions = bindings.actions().map(|_| Cap::Touch).collect();
            Caps { left, right, up, down, accept, back, actions }
        } else {
            let [up, down, accept] =
                [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(|key| self.cap(key));
            Caps { up, down, accept, ..keyboard(Seat::FIRST) }
        };
        let together = Seat::BOTH.map(|seat| match self.seating.pad_of(seat) {
            None => keyboard(seat),
            seated => pad(seated),
        });
        Prompts { alone, together, second_keys: keyboard(Seat::SECOND) }
    }
}
