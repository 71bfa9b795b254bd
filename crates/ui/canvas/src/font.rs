//! The fonts. Fredoka sets all that it can, and the others fill in the scripts that it lacks.
//! `scripts/cut-fonts` makes those others.

use std::cell::Cell;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Fredoka,
    Cyrillic,
    Japanese,
    Chinese,
    /// The few characters that name Japanese and Chinese in the settings.
    LanguageNames,
}

/// The fonts that a browser has fetched.
static FETCHED: [OnceLock<Vec<u8>>; Font::ALL.len()] = [const { OnceLock::new() }; _];

thread_local! {
    static PREFERRED: Cell<Font> = const { Cell::new(Font::Fredoka) };
}

impl Font {
    pub const ALL: [Self; 5] =
        [Self::Fredoka, Self::Cyrillic, Self::Japanese, Self::Chinese, Self::LanguageNames];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Fredoka => "Fredoka-SemiBold.ttf",
            Self::Cyrillic => "cyrillic.ttf",
            Self::Japanese => "japanese.ttf",
            Self::Chinese => "chinese.ttf",
            Self::LanguageNames => "language-names.ttf",
        }
    }

    /// The font's file. The web build leaves the large ones out, and has none until it is fetched.
    pub fn bytes(self) -> Option<&'static [u8]> {
        let built_in: &[u8] = match self {
            Self::Fredoka => include_bytes!("../assets/Fredoka-SemiBold.ttf"),
            Self::Cyrillic => include_bytes!("../assets/cyrillic.ttf"),
            Self::LanguageNames => include_bytes!("../assets/language-names.ttf"),
            _ if cfg!(target_arch = "wasm32") => return Some(FETCHED[self as usize].get()?),
            Self::Japanese => include_bytes!("../assets/japanese.ttf"),
            Self::Chinese => include_bytes!("../assets/chinese.ttf"),
        };
        Some(built_in)
    }

    /// Keeps a font that has been fetched.
    pub fn supply(self, bytes: Vec<u8>) {
        FETCHED[self as usize].get_or_init(|| bytes);
    }

    /// Tries this font next after Fredoka, on every canvas of this thread. Japanese and Chinese
    /// draw some of the same characters differently.
    pub fn prefer(self) {
        PREFERRED.set(self);
    }

    pub(crate) fn preferred() -> Self {
        PREFERRED.get()
    }
}
