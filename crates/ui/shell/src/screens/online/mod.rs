//! The screens of online play: joining, the room, and each match.

mod connecting;
mod connection_status;
mod join;
mod join_menu;
mod match_menu;
mod match_play;
mod room;

pub use join::JoinScreen;
pub use room::RoomScreen;
