//! High scores, apart from their screens: the player's part of the profile, this device's own boards,
//! requests to the server, and the runs that wait to be sent.

mod exchange;
mod labels;
mod local_board;
mod outbox;
mod player;
mod poster;

pub use exchange::{Exchange, ScoreError};
pub(crate) use labels::{labels_of, write_score};
pub(crate) use local_board::{LocalEntry, RankedResult};
pub(crate) use outbox::add_to_outbox;
pub(crate) use player::{Membership, Player};
pub(crate) use poster::Poster;
