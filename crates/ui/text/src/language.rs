//! The languages, and which of them is in use.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Spanish,
    Portuguese,
    French,
    German,
    Polish,
    Turkish,
    Russian,
    Japanese,
    Chinese,
}

struct Details {
    code: &'static str,
    name: &'static str,
    messages: &'static str,
}

macro_rules! details {
    ($code:literal, $name:literal) => {
        Details {
            code: $code,
            name: $name,
            messages: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl")),
        }
    };
}

thread_local! {
    // The arcade runs on one thread, and each test on its own.
    static CURRENT: Cell<Language> = Cell::default();
}

impl Language {
    pub const ALL: [Self; 10] = [
        Self::English,
        Self::Spanish,
        Self::Portuguese,
        Self::French,
        Self::German,
        Self::Polish,
        Self::Turkish,
        Self::Russian,
        Self::Japanese,
        Self::Chinese,
    ];

    fn details(self) -> Details {
        match self {
            Self::English => details!("en", "English"),
            Self::Spanish => details!("es", "Español"),
            Self::Portuguese => details!("pt-BR", "Português (Brasil)"),
            Self::French => details!("fr", "Français"),
            Self::German => details!("de", "Deutsch"),
            Self::Polish => details!("pl", "Polski"),
            Self::Turkish => details!("tr", "Türkçe"),
            Self::Russian => details!("ru", "Русский"),
            Self::Japanese => details!("ja", "日本語"),
            Self::Chinese => details!("zh-Hans", "简体中文"),
        }
    }

    /// Its BCP 47 tag, which is also its folder in `locales`.
    pub fn code(self) -> &'static str {
        self.details().code
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        self.details().name
    }

    /// Its messages, as one Fluent file.
    pub(crate) fn source(self) -> &'static str {
        self.details().messages
    }

    /// The language for a tag such as `de`, `PT-pt` or `zh_CN.UTF-8`, whatever its region.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let wanted = primary_subtag(tag.trim());
        Self::ALL.into_iter().find(|it| primary_subtag(it.code()).eq_ignore_ascii_case(wanted))
    }

    /// The language that messages are looked up in.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

fn primary_subtag(tag: &str) -> &str {
    tag.split(['-', '_', '.']).next().unwrap_or(tag)
}
