use std::borrow::Cow;

/// Text for a menu. Any number in it comes from the newest table of rules, so the two cannot differ.
#[derive(Clone, Copy, Debug)]
pub enum Wording {
    Fixed(&'static str),
    FromRules(fn() -> String),
}

impl Wording {
    pub fn text(self) -> Cow<'static, str> {
        match self {
            Self::Fixed(text) => text.into(),
            Self::FromRules(write) => write().into(),
        }
    }
}
