//! The screens of online play.

mod door;
mod foyer;
mod in_match;
mod keypad;
mod room;
mod waiting;

pub use foyer::{Foyer, FoyerExit, Reception};
pub use in_match::{PauseChoice, ping, show_pause, show_silence};
pub use room::show_room;

/// An error's message is a clause, which the command line prints as it is.
fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string() + ".";
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}
