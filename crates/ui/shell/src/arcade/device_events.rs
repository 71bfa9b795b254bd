//! Answers the device events that are the arcade's own: its shortcuts, the system's chords, the
//! labels of keys, and pads whose layout the player has to give. The rest go to `Devices`.

use quarters_host::{DeviceEvent, Key, PadId, PlatformRequest, RawControl};
use quarters_text::text;

use super::Arcade;
use crate::input::{CHORD_KEYS, DEBUG_KEY, FULLSCREEN_KEY};
use crate::screens::PadSetupScreen;
use crate::stack::TextEntry;

impl Arcade {
    pub(super) fn handle_device_event(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::KeyDown { key, types } => {
                self.remember_label(key, types);
                self.handle_key_down(key, event);
            }
            DeviceEvent::PasteAsked if self.stack.top().text_entry() != TextEntry::None => {
                self.context.requests.push(PlatformRequest::Paste);
            }
            DeviceEvent::RawPadControl { pad, control, down } => {
                self.handle_raw_control(pad, control, down);
            }
            _ => self.context.devices.event(event),
        }
    }

    fn handle_key_down(&mut self, key: Key, event: DeviceEvent) {
        match (self.held_chord_key(), key) {
            (None, FULLSCREEN_KEY)
            | (Some(Key::AltLeft | Key::AltRight), Key::Enter | Key::NumpadEnter) => {
                let settings = &mut self.context.data.settings;
                let fullscreen = !settings.fullscreen;
                settings.change(move |settings| settings.fullscreen = fullscreen);
            }
            (None, DEBUG_KEY) => self.context.debug.toggle(),
            (Some(_), _) if !CHORD_KEYS.contains(&key) => {}
            _ => self.context.devices.event(event),
        }
    }

    /// A modifier that is bound to an action of the open game starts no chord.
    fn held_chord_key(&self) -> Option<Key> {
        let bindings = self.bindings();
        let devices = &self.context.devices;
        CHORD_KEYS.into_iter().find(|&key| devices.is_key_down(key) && !bindings.uses_key(key))
    }

    fn remember_label(&mut self, key: Key, types: Option<char>) {
        if let Some(character) = types
            && self.context.devices.labels.learn(key, character)
        {
            self.context.data.settings.change(move |settings| {
                settings.key_labels.insert(key, character);
            });
        }
    }

    fn handle_raw_control(&mut self, pad: PadId, control: RawControl, down: bool) {
        let context = &mut self.context;
        let pads = &mut context.devices.pads;
        let is_first_use = pads.unknown_layouts.insert(pad);
        let is_setting_up = self.stack.top().name() == PadSetupScreen::NAME;
        if is_setting_up && down {
            pads.raw_presses.push((pad, control));
        } else if let Some(layout) = context.data.settings.pads.get(pads.name(pad)) {
            if let Some(&(_, button)) = layout.iter().find(|(known, _)| *known == control) {
                context.devices.event(DeviceEvent::PadButton { pad, button, down });
            }
        } else if self.stack.has_open_run() {
            if is_first_use {
                context.notices.info(text!("shell-pad-setup-later"));
            }
        } else if down && matches!(control, RawControl::Button(_)) {
            self.stack.push(PadSetupScreen::new(pad));
        }
    }
}
