//! Decides which `Key` a press is. A key that types is known by its place, and a named one, such as
//! Escape, by what the system has made of it.

use quarters_host::Key;
use winit::keyboard::{self, KeyLocation, PhysicalKey};

/// winit and keyboard-types both name keys as the W3C does, apart from Meta.
fn parse(name: &str) -> Option<Key> {
    name.replace("Super", "Meta").parse().ok()
}

pub fn key_at(physical: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = physical else { return None };
    parse(&format!("{code:?}"))
}

/// `logical` is what the system makes of the key with no modifier.
pub fn key_of(
    physical: PhysicalKey,
    logical: &keyboard::Key,
    location: KeyLocation,
) -> Option<Key> {
    let placed = key_at(physical);
    let keyboard::Key::Named(named) = logical else { return placed };
    let name = format!("{named:?}").replace("Super", "Meta");
    // The number pad keeps its own keys, whatever Num Lock makes of them.
    let place = placed.map(|key| key.to_string()).unwrap_or_default();
    if place.starts_with(&name) || place.starts_with("Numpad") {
        return placed;
    }
    let side = if location == KeyLocation::Right { "Right" } else { "Left" };
    parse(&name).or_else(|| parse(&format!("{name}{side}"))).or(placed)
}

#[cfg(test)]
mod tests {
    use winit::keyboard::{KeyCode, NamedKey};

    use super::*;

    #[test]
    fn a_key_that_types_is_known_by_its_place() {
        let typed = keyboard::Key::Character("q".into());
        assert_eq!(key_of(KeyCode::KeyA.into(), &typed, KeyLocation::Standard), Some(Key::KeyA));
    }

    #[test]
    fn a_named_key_is_wherever_the_system_has_put_it() {
        for (place, named, key) in [
            (KeyCode::CapsLock, NamedKey::Escape, Key::Escape),
            (KeyCode::Escape, NamedKey::CapsLock, Key::CapsLock),
            (KeyCode::CapsLock, NamedKey::Control, Key::ControlLeft),
            (KeyCode::ShiftRight, NamedKey::Shift, Key::ShiftRight),
            (KeyCode::SuperLeft, NamedKey::Super, Key::MetaLeft),
            (KeyCode::AltRight, NamedKey::AltGraph, Key::AltRight),
            (KeyCode::Numpad8, NamedKey::ArrowUp, Key::Numpad8),
            (KeyCode::NumpadEnter, NamedKey::Enter, Key::NumpadEnter),
            (KeyCode::F11, NamedKey::F11, Key::F11),
        ] {
            assert_eq!(key_of(place.into(), &named.into(), KeyLocation::Standard), Some(key));
        }
    }
}
