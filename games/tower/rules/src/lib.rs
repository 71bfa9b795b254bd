//! The rules of Tower Topplers: roll blocks round a ring-shaped tower, match their sides to
//! build it up, and knock a hole in the other player's.

mod block;
mod bot;
mod combo;
mod contender;
mod damage;
mod event;
mod game;
mod input;
mod line_timer;
mod matching;
mod player;
mod ring;
mod rolling;
mod round;
mod setup;
mod tower;
pub mod tuning;
mod walking;

pub use block::{Block, BlockId, Colour, Side};
pub use combo::Combo;
pub use contender::{Contender, Tally};
pub use damage::{Balance, Damage};
pub use event::{Cause, Event, SeatEvent};
pub use game::{Phase, Topplers};
pub use input::Input;
pub use line_timer::LineTimer;
pub use matching::{Contact, Contacts, Reward};
pub use player::{Motion, Player};
pub use ring::{Cell, ColumnId, Direction};
pub use rolling::{Hold, Landing, Roll, RollKind};
pub use round::Round;
pub use setup::{BestOf, Class, Setup};
pub use tower::{Column, Tower};

#[cfg(test)]
mod tests;
