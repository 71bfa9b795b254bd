//! What a game implements to stand in the arcade, and the widgets that every screen shares.

mod contract;
mod controls;
mod menu;
mod menu_input;
pub mod prompts;
mod saved;
pub mod sounds;
pub mod theme;
mod ui;

pub use contract::{Cabinet, EventOf, Frame, Info, InputOf, Launch, LobbyExit, Stat, Summary};
pub use controls::{Action, ActionInfo, ActionSet, Controls, Pointer};
pub use menu::{Menu, Picked, Row};
pub use menu_input::{MenuInput, Nav, Press, cycle};
pub use quarters_host::{Key, PadButton};
pub use saved::Saved;
pub use ui::Ui;
