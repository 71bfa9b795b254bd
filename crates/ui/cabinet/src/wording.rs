//! Menu text that can be put in a constant table, with or without numbers from the rules.

use std::borrow::Cow;

/// Text for a menu, produced when it is shown.
#[derive(Clone, Copy, Debug)]
pub enum Wording {
    /// The id of a message that has no arguments.
    Fixed(&'static str),
    /// Formats a message with numbers from the newest table of rules, so the two cannot differ.
    FromRules(fn() -> String),
}

impl Wording {
    pub fn text(self) -> Cow<'static, str> {
        match self {
            Self::Fixed(id) => quarters_text::lookup(id).into(),
            Self::FromRules(write) => write().into(),
        }
    }
}
