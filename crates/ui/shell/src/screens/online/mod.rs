//! The screens of online play: joining, quick matches, the room, each match, and watching.

mod connecting;
mod connection_status;
mod join;
mod join_menu;
mod match_menu;
mod match_play;
mod quick_match;
mod room;
mod watch;

pub use join::JoinScreen;
pub use room::RoomScreen;
pub use watch::WatchScreen;
