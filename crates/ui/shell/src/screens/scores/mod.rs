//! The screens of the high-score boards.

mod board;
mod entry_list;
mod membership;
mod posted_run;
mod shown_board;
mod table;

pub use board::ScoresScreen;
pub use posted_run::{PostedRunScreen, Purpose};
