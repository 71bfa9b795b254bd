//! What a page of the lobby asks to happen next.

use crate::run_choice::RunChoice;

/// A destination holds no page's state, so pages need not import each other.
pub enum Next {
    Modes,
    Versus,
    Characters(RunChoice),
    Ladder,
    Puzzles,
    Help { then_play: Option<RunChoice> },
    Play(RunChoice),
    Online,
    Leave,
}
