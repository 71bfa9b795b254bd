//! Decides which language is shown, and waits for its font.

use quarters_canvas::Font;
use quarters_text::Language;

use crate::settings::Settings;

pub struct LanguageChoice {
    system: Language,
    /// Given on the command line or in the page's address. It holds until the player picks another.
    pub forced: Option<Language>,
    /// Its font could not be fetched, so it is not tried again until it is picked again.
    pub unavailable: Option<Language>,
}

impl LanguageChoice {
    /// The language that is current as the arcade starts counts as the system's.
    pub fn new() -> Self {
        Self { system: Language::current(), forced: None, unavailable: None }
    }

    /// What the player has picked. `None` follows the system.
    pub fn picked(&self, settings: &Settings) -> Option<Language> {
        self.forced.or(settings.language.as_deref().and_then(Language::for_tag))
    }

    pub fn wanted(&self, settings: &Settings) -> Language {
        self.picked(settings).unwrap_or(self.system)
    }

    /// The font that must be fetched before the wanted language can be shown.
    pub fn missing_font(&self, settings: &Settings) -> Option<Font> {
        let wanted = self.wanted(settings);
        let font = font_of(wanted);
        (font.bytes().is_none() && self.unavailable != Some(wanted)).then_some(font)
    }

    pub fn apply(&self, settings: &Settings) {
        if !show_language(self.wanted(settings)) && !show_language(Language::current()) {
            show_language(Language::English);
        }
    }
}

/// The font that a language needs beside Fredoka.
pub fn font_of(language: Language) -> Font {
    match language {
        Language::Russian => Font::Cyrillic,
        Language::Japanese => Font::Japanese,
        Language::Chinese => Font::Chinese,
        _ => Font::Fredoka,
    }
}

/// Writes and draws text in this language from now on. False if its font is not at hand.
pub fn show_language(language: Language) -> bool {
    let font = font_of(language);
    let is_at_hand = font.bytes().is_some();
    if is_at_hand {
        language.make_current();
        font.prefer();
    }
    is_at_hand
}
