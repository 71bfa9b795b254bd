//! The `Screen` trait, which everything on the stack implements, and the enums by which a screen
//! says whether it is an overlay, has a run open, or takes text.

use std::rc::Rc;

use quarters_cabinet::Ui;
use quarters_rules::Ticks;
use quarters_session::{Recoverable, ReplayError};

use super::{Reply, Transition};
use crate::context::Context;

/// One screen and its state. A menu needs only `name` and `show`.
pub trait Screen {
    /// The screen's name in logs.
    fn name(&self) -> &'static str;

    /// Answers input and draws, for one frame in which this screen is on top.
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition>;

    /// `Some` if the screen below is to be drawn first, and show through.
    fn overlay(&self) -> Option<Overlay> {
        None
    }

    /// Takes the place of `show` while an overlay is on top. If it returns a transition, the
    /// overlay is not shown in that frame.
    fn show_under(&mut self, _: Overlay, _: &mut Ui, _: &mut Context) -> Option<Transition> {
        None
    }

    /// Runs at the start of every frame, even while the screen is covered.
    fn update(&mut self, _: &mut Context) -> Option<Transition> {
        None
    }

    /// Acts on a reply from the screen above.
    fn on_reply(&mut self, _: Reply, _: &mut Context) -> Option<Transition> {
        Some(Transition::close_above())
    }

    /// Runs as the screen leaves the stack, for any reason.
    fn on_close(&mut self, _: &mut Context) {}

    /// The id of the game that the screen belongs to.
    fn game(&self) -> Option<&'static str> {
        None
    }

    fn activity(&self) -> Activity {
        Activity::Menu
    }

    /// Whether the screen keeps a connection, which needs frames even while the window is hidden.
    fn is_online(&self) -> bool {
        false
    }

    /// The run whose replay would be lost if the program crashed now.
    fn unsaved_run(&self) -> Option<Rc<dyn Recoverable>> {
        None
    }

    /// Moves the screen's run on, with nobody at the controls and nothing drawn.
    fn skip(&mut self, _: Ticks, _: &mut Context) -> Result<(), ReplayError> {
        Ok(())
    }

    fn text_entry(&self) -> TextEntry {
        TextEntry::None
    }

    /// Takes text from the clipboard.
    fn paste(&mut self, _: &str, _: &mut Context) {}
}

/// The kinds of screen that are drawn over a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Menu,
    /// A run or a replay is open, and takes no game input.
    RunOpen,
    /// A run is ticking, with input from the devices.
    Playing,
}

/// How a screen takes text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextEntry {
    None,
    PasteOnly,
    /// Keys that type a character do not also move through menus.
    Typing,
}
