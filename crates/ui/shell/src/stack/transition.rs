//! `Transition`, the change to the stack that a screen asks for, and the `Reply` and `RunChoice`
//! that a screen can send to the one below it.

use quarters_rules::Occupant;

use super::Screen;
use crate::fade::FadeStyle;

/// A change to the stack. The old picture zooms away, unless [`Self::in_place`] is used.
#[must_use]
pub struct Transition {
    pub(super) change: Change,
    pub(super) style: FadeStyle,
}

pub(super) enum Change {
    Push(Box<dyn Screen>),
    Pop,
    Replace(Vec<Box<dyn Screen>>),
    ReplaceRun(Box<dyn Screen>),
    CloseAbove,
    Reset(Vec<Box<dyn Screen>>),
    Reply(Reply),
    Quit,
}

/// What a screen tells the one below it.
#[derive(Clone, Debug)]
pub enum Reply {
    /// From a menu to the run below it.
    Run(RunChoice),
    /// From a run to its lobby: the page to open, and for which players.
    LobbyPage { name: &'static str, occupants: Vec<Occupant> },
}

/// What a player can do with a run that is paused or over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Resume,
    Again,
    /// Go to the menu where the next run is set up.
    Change,
    Watch,
    Review,
    /// Start the practice that the game offers for this run.
    Practise,
    /// Turn on the assist that is offered, and play again.
    Assist,
    Share,
    Leave,
}

impl Transition {
    fn new(change: Change) -> Self {
        let style = match change {
            Change::Pop | Change::CloseAbove => FadeStyle::Back,
            _ => FadeStyle::Forward,
        };
        Self { change, style }
    }

    /// Opens a screen on top of the stack.
    pub fn push(screen: Box<dyn Screen>) -> Self {
        Self::new(Change::Push(screen))
    }

    /// Closes this screen, and any above it.
    pub fn pop() -> Self {
        Self::new(Change::Pop)
    }

    /// Like `pop`, and then `push`.
    pub fn replace(screen: Box<dyn Screen>) -> Self {
        Self::replace_with_all(vec![screen])
    }

    pub fn replace_with_all(screens: Vec<Box<dyn Screen>>) -> Self {
        Self::new(Change::Replace(screens))
    }

    /// Closes any open run or replay, with the screens above it, and then pushes.
    pub fn replace_run(screen: Box<dyn Screen>) -> Self {
        Self::new(Change::ReplaceRun(screen))
    }

    /// Brings this screen back to the top.
    pub fn close_above() -> Self {
        Self::new(Change::CloseAbove)
    }

    /// Closes everything above the launcher, and opens these screens in order.
    pub fn reset(screens: Vec<Box<dyn Screen>>) -> Self {
        Self::new(Change::Reset(screens))
    }

    /// Leaves it to the screen below to decide what happens.
    pub fn reply(reply: Reply) -> Self {
        Self::new(Change::Reply(reply))
    }

    pub fn quit() -> Self {
        Self::new(Change::Quit)
    }

    /// For a change between two screens that share their picture.
    pub fn in_place(self) -> Self {
        Self { style: FadeStyle::Dissolve, ..self }
    }
}

impl From<RunChoice> for Transition {
    fn from(choice: RunChoice) -> Self {
        Self::reply(Reply::Run(choice))
    }
}
