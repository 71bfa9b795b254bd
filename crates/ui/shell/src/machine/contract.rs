//! What the arcade sees of a machine.

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_canvas::Canvas;
use quarters_host::{Store, StoreError};
use quarters_netplay::{Handshake, NetError};
use quarters_rules::{RulesVersion, Ticks};
use quarters_session::{Recoverable, ReplayError, RunError, RunRequest};

use super::{Recording, Services};
use crate::challenge::ChallengeError;
use crate::online::Orders;
use crate::saves::Section;

/// What the arcade should open on, other than its launcher.
pub enum Opening<'a> {
    Run(&'a RunRequest),
    Replay(&'a [u8]),
    /// A menu by name, with the run that it belongs to.
    Screen(&'a str, &'a RunRequest),
}

#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("there is no screen named {0:?}")]
    UnknownScreen(String),
}

pub enum Request {
    /// To make or join a room.
    Online,
    OnlineFailed(NetError),
    Quit,
    /// What follows the `#` of a challenge link.
    Share(Result<String, ChallengeError>),
    Settings,
    Leave,
}

/// What a machine is doing, as far as the arcade cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Menus,
    /// A run that is paused or over.
    Waiting,
    Playing,
    Watching,
}

#[derive(Clone, Copy)]
pub struct MedalStanding {
    pub feat: &'static str,
    pub is_won: bool,
}

/// A [`Machine`](super::Machine) with its game's types erased.
pub trait AnyMachine {
    fn save(&mut self) -> (&'static str, &mut dyn Section);
    fn medals(&self) -> [MedalStanding; 3];
    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas);
    fn open(&mut self, opening: &Opening) -> Result<(), OpeningError>;
    /// Starts the run that a file asks for. `None` from a game that opens no files.
    fn open_file(&mut self, text: &str) -> Option<Result<(), String>>;
    /// Returns the score to beat, in words.
    fn open_challenge(&mut self, file: &[u8]) -> Result<String, ChallengeError>;
    /// Opens the room that a call has led to, under the rules that it agreed on.
    fn meet(
        &mut self,
        call: Handshake,
        rules: RulesVersion,
        orders: Option<&Orders>,
    ) -> Result<(), RunError>;
    /// Moves a run or a replay on, with nobody at the controls and nothing drawn.
    fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError>;
    fn frame(&mut self, ui: &mut Ui, services: Services) -> Option<Request>;
    fn doing(&self) -> Doing;
    /// True once after each change of screen.
    fn take_cut(&mut self) -> bool;
    /// Ends any run and goes back to the first menu.
    fn reset(&mut self);
    /// The run that is not yet among the recordings.
    fn recover(&self) -> Option<Rc<dyn Recoverable>>;
    /// The runs that have ended since the last call.
    fn take_recordings(&mut self) -> Vec<Recording>;
    fn offer_as_ghost(&self, store: &dyn Store, recording: &Recording) -> Result<(), StoreError>;
}

pub fn profile_sections(
    machines: &mut [Box<dyn AnyMachine>],
) -> Vec<(Option<&'static str>, &mut dyn Section)> {
    machines
        .iter_mut()
        .map(|machine| machine.save())
        .map(|(key, section)| (Some(key), section))
        .collect()
}
