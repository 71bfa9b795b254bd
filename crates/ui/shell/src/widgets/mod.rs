//! Parts that screens draw. None of them is a screen, and none knows of the stack.

mod confirmation;
mod count_in;
pub mod hall;
mod input_lamps;
mod keypad;
mod medals;
mod notices;
pub mod pause_button;
mod playback_bar;
mod status_line;
mod waiting_panel;

pub use confirmation::{Answer, Confirmation};
pub use count_in::CountIn;
pub use input_lamps::InputLamps;
pub use keypad::{Alphabet, Keypad, KeypadExit, KeypadLabels};
pub use notices::Notices;
pub use playback_bar::{PlaybackBar, PlaybackCommand, Playhead};
pub use status_line::{SEPARATOR, draw_status_line, old_rules_label};
pub use waiting_panel::WaitingPanel;
