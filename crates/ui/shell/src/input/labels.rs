use std::collections::HashMap;

use quarters_cabinet::prompts::Cap;
use quarters_host::Key;

/// What is printed on each key. Systems do not tell, so it is learnt from what presses type.
#[derive(Default)]
pub struct KeyLabels(HashMap<Key, char>);

impl KeyLabels {
    pub fn learn(&mut self, key: Key, types: Option<char>) {
        // The font has Latin letters only. Keyboards for other scripts print the US ones too.
        let printable = |character: &char| {
            character.is_ascii_graphic() || ('\u{c0}'..='\u{fe}').contains(character)
        };
        if let Some(character) =
            types.filter(printable).filter(|_| !key.to_string().starts_with("Numpad"))
        {
            self.0.insert(key, character);
        }
    }

    pub fn cap(&self, key: Key) -> Cap {
        let arrows = [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp];
        if let Some(quarters) = arrows.iter().position(|&arrow| arrow == key) {
            return Cap::Arrow(quarters as u8);
        }
        Cap::Key(
            self.0
                .get(&key)
                .map_or_else(|| us_label(key), |character| character.to_uppercase().collect()),
        )
    }
}

fn us_label(key: Key) -> String {
    let shortened = [
        ("Key", ""),
        ("Digit", ""),
        ("Numpad", "Num "),
        ("Escape", "Esc"),
        ("Control", "Ctrl"),
        ("Left", " L"),
        ("Right", " R"),
    ];
    shortened.iter().fold(key.to_string(), |name, (long, short)| name.replace(long, short))
}
