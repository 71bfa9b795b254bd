//! The label that prompts show for each key: what it was seen to type, or else a default name.

use std::collections::HashMap;

use quarters_cabinet::prompts::Cap;
use quarters_host::Key;
use quarters_text::text;

/// Not every system tells its layout, so labels are also learnt from what each press types.
#[derive(Default)]
pub struct KeyLabels(HashMap<Key, char>);

impl KeyLabels {
    /// True if the key's label has changed.
    pub fn learn(&mut self, key: Key, character: char) -> bool {
        let before = self.cap(key);
        // The font has Latin letters only. Keyboards for other scripts print the US ones too.
        let is_latin = character.is_ascii_graphic() || ('\u{c0}'..='\u{fe}').contains(&character);
        if is_latin && !key.to_string().starts_with("Numpad") {
            self.0.insert(key, character);
        }
        self.cap(key) != before
    }

    pub fn cap(&self, key: Key) -> Cap {
        let arrows = [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp];
        if let Some(quarter_turns) = arrows.iter().position(|&arrow| arrow == key) {
            return Cap::Arrow(quarter_turns as u8);
        }
        Cap::Key(match self.0.get(&key) {
            // Turkish has a dotted and a dotless I, each on a key of its own.
            Some('i') if self.0.values().any(|&other| other == 'ı') => "İ".into(),
            Some(character) => character.to_uppercase().collect(),
            None => default_label(&key.to_string()),
        })
    }
}

/// Takes a key's standard code, such as `KeyA` or `ShiftLeft`. A rare key is labelled by its code.
fn default_label(code: &str) -> String {
    if let Some(key) = code.strip_prefix("Numpad") {
        return text!("shell-key-numpad", key = default_label(key));
    }
    if let Some(key) = code.strip_suffix("Left") {
        return text!("shell-key-left", key = default_label(key));
    }
    if let Some(key) = code.strip_suffix("Right") {
        return text!("shell-key-right", key = default_label(key));
    }
    let label = match code {
        "Alt" => text!("shell-key-alt"),
        "Backspace" => text!("shell-key-backspace"),
        "CapsLock" => text!("shell-key-caps-lock"),
        "Control" => text!("shell-key-control"),
        "Delete" => text!("shell-key-delete"),
        "End" => text!("shell-key-end"),
        "Enter" => text!("shell-key-enter"),
        "Escape" => text!("shell-key-escape"),
        "Home" => text!("shell-key-home"),
        "Insert" => text!("shell-key-insert"),
        "PageDown" => text!("shell-key-page-down"),
        "PageUp" => text!("shell-key-page-up"),
        "Shift" => text!("shell-key-shift"),
        "Space" => text!("shell-key-space"),
        "Tab" => text!("shell-key-tab"),
        _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
    };
    label.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_has_not_been_pressed_has_a_short_label() {
        let labels = [
            (Key::KeyA, "A"),
            (Key::Digit7, "7"),
            (Key::Escape, "Esc"),
            (Key::ControlRight, "Ctrl R"),
            (Key::NumpadEnter, "Num Enter"),
            (Key::BracketLeft, "Bracket L"),
        ];
        for (key, label) in labels {
            assert_eq!(KeyLabels::default().cap(key), Cap::Key(label.into()));
        }
    }
}
