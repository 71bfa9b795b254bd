//! What a page of the lobby asks to happen next.

use quarters_cabinet::LobbyExit;
use tower_rules::Topplers;

use super::title::TitleMenu;
use crate::run_choice::RunChoice;

/// A destination holds no page's state, so pages need not import each other.
pub enum Next {
    Title(TitleMenu),
    Characters(RunChoice),
    Rivals,
    Ladder,
    Climb,
    Lessons,
    Puzzles,
    OwnPuzzles,
    /// Opens the player's own puzzle of this number, which may be a new one.
    Editor(u32),
    Help {
        then_play: Option<RunChoice>,
    },
    Play(RunChoice),
    Exit(LobbyExit<Topplers>),
}

impl Next {
    pub const MODES: Self = Self::Title(TitleMenu::Modes);
}
