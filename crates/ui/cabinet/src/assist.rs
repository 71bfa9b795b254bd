//! Assists: ways to make a game easier, which a player turns on in the settings. A score that is
//! made with one says so.

use quarters_rules::Seat;

use crate::{Cabinet, InputOf, SetupOf};

pub struct Assist<C: Cabinet> {
    /// Its name in the settings file.
    pub id: &'static str,
    /// Message ids.
    pub label: &'static str,
    pub about: &'static str,
    pub kind: AssistKind<C>,
}

pub enum AssistKind<C: Cabinet> {
    /// A bot watches from the player's seat, and `mix` makes one input of the player's and the bot's.
    /// Replays hold that input, so the rules know nothing of it.
    Bot { name: &'static str, mix: MixInputs<C> },
    /// Changes the rules for a seat, from the next run on. `is_on` tells whether a run has that change.
    Setup { turn: fn(&mut SetupOf<C>, Seat, bool), is_on: fn(&SetupOf<C>) -> bool },
    /// The scene gives hints while [`Frame::has_hints`](crate::Frame::has_hints) is set.
    Hints,
}

/// Takes the game, the player's input and then the bot's.
pub type MixInputs<C> = fn(&<C as Cabinet>::Game, InputOf<C>, InputOf<C>) -> InputOf<C>;
