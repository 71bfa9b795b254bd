//! What a player has made in a game's editor, as it is kept in the profile.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Creations(Vec<Creation>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Creation {
    pub number: u32,
    /// In the game's file format, though it may not be finished.
    pub text: String,
}

impl Creations {
    pub fn all(&self) -> &[Creation] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn next_number(&self) -> u32 {
        self.0.iter().map(|it| it.number).max().unwrap_or(0).saturating_add(1)
    }

    /// Replaces `old` with `text`. If another running copy has changed that one since, or has
    /// given its number to a new one, both are kept.
    pub fn replace(&mut self, number: u32, old: Option<&str>, text: &str) {
        let is_old = |it: &&mut Creation| it.number >= number && Some(it.text.as_str()) == old;
        if let Some(creation) = self.0.iter_mut().find(is_old) {
            creation.text = text.into();
        } else {
            self.0.push(Creation { number: self.next_number().max(number), text: text.into() });
        }
    }

    pub fn remove(&mut self, number: u32, text: &str) {
        self.0.retain(|it| it.number != number || it.text != text);
    }
}
