//! The screens of the high-score boards.

mod board;
mod entry_list;
mod fetch_replay;
mod membership;
mod shown_board;
mod table;

pub use board::ScoresScreen;
pub use fetch_replay::{FetchReplayScreen, Purpose};
