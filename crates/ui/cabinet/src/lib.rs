//! The `Cabinet` trait that presents a game, and what every game's presentation shares: widgets,
//! theme, menu sounds, controls, saved values, records, and the solo games' shop and goals.

mod answer_guard;
mod assist;
mod callout;
mod contract;
mod controls;
mod creations;
mod dates;
mod focus;
mod help_pager;
mod info;
mod menu;
mod menu_input;
pub mod online;
pub mod prompts;
mod records;
pub mod review;
mod router;
mod saved;
pub mod solo;
pub mod sounds;
mod speed;
mod summary;
pub mod theme;
mod ui;
mod wording;

pub use answer_guard::{ANSWER_DELAY, AnswerGuard};
pub use assist::{Assist, AssistKind, MixInputs};
pub use callout::Callout;
pub use contract::{
    Cabinet, Course, EventOf, Frame, InputOf, Launch, LobbyExit, Rumble, SetupOf, TimeEffect,
};
pub use controls::{Action, ActionInfo, ActionSet, Controls, Pointer, Presses};
pub use creations::{Creation, Creations};
pub use dates::{date_in_words, time_label};
pub use focus::{Focus, tile_grid};
pub use help_pager::{HELP_SCREEN, HelpExit, HelpFooter, HelpPager};
pub use info::{Face, Info, Lamp, Medal, Players, Restart};
pub use menu::{Menu, Picked, Row};
pub use menu_input::{Command, MenuInput, Nav, Press, Shortcut, cycle};
pub use quarters_host::{ControlAction, Key, PadButton, PointerId, PointerPhase};
pub use quarters_rules::Day;
pub use quarters_text::grouped;
pub use records::{BestByRules, Score, under_rules};
pub use router::{Route, Router};
pub use saved::{SaveNumber, Saved};
pub use speed::Speed;
pub use summary::{Picture, Stat, Summary};
pub use ui::Ui;
pub use wording::Wording;
