//! Rules versions, the tables that define them, and the type that lists a game's content by name.
//! `docs/developers/changing-the-rules.md` is the guide.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Game;

/// Says which rules a run plays by. Each game counts its own versions from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RulesVersion(pub u16);

impl RulesVersion {
    pub const FIRST: Self = Self(1);

    /// The version that a game's menus start.
    pub const fn newest<G: Game>() -> Self {
        Self(G::RULES_VERSION)
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One version of a game's rules: its numbers, its content lists and its switches.
pub trait RulesTable: Sized + 'static {
    /// Every version's table, oldest first.
    const ALL: &'static [&'static Self];

    fn version(&self) -> RulesVersion;

    fn versions() -> Vec<RulesVersion> {
        Self::ALL.iter().map(|table| table.version()).collect()
    }

    fn newest() -> &'static Self {
        Self::ALL[Self::ALL.len() - 1]
    }

    /// # Panics
    /// If the game has no such version. Check a version from a file or a player first.
    fn of(version: RulesVersion) -> &'static Self {
        Self::ALL.iter().find(|table| table.version() == version).expect("a checked version")
    }
}

/// The stable names of what a game contains, listed by kind: its classes, stages and so on.
pub type Content = Vec<(&'static str, Vec<&'static str>)>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_shown_as_its_number() {
        assert_eq!(RulesVersion(12).to_string(), "12");
    }
}
