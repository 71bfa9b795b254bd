//! The name that a player has on the boards.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// It has no character that could break a line, hide itself or turn the text round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARACTERS: usize = 16;

    pub fn allows(character: char) -> bool {
        // Unicode counts these fillers as letters, but they are drawn as nothing.
        let is_blank = matches!(character, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
        character.is_alphanumeric() && !is_blank || (' '..='~').contains(&character)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Refusal;

    /// Spaces at the ends are dropped, and several in a row count as one.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let words: Vec<_> = typed.trim().split(' ').filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        let fits = (1..=Self::MAX_CHARACTERS).contains(&name.chars().count());
        if fits && name.chars().all(Self::allows) { Ok(Self(name)) } else { Err(Refusal::BadName) }
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        typed.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[test]
fn a_name_is_one_short_line_of_visible_text() {
    assert_eq!("  Zoë   <b>\r\n".parse::<Name>().unwrap().as_str(), "Zoë <b>");
    assert!("ゆきだるまゆきだるまゆきだるまゆ".parse::<Name>().is_ok());
    for typed in ["", " ", "a\nb", "a\u{1b}[2J", "a\u{202e}b", "\u{3164}", "abcdefghijklmnopq"] {
        assert_eq!(typed.parse::<Name>(), Err(Refusal::BadName), "{typed:?}");
    }
}
