//! The desktop side of the platform: Linux, macOS and Windows.

mod audio;
mod audio_output;
mod disk;
mod gamepads;
mod placement;
mod requests;
mod screen_reader;
mod signals;
mod terminal;
mod wake_lock;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use audio::AudioPlayer;
pub use gamepads::Gamepads;
pub use requests::{exchange_messages, open_dropped_file};
pub use screen_reader::ScreenReader;
pub use signals::{catch_stop_signals, is_asked_to_stop};
pub use window::{
    MAX_SCALE_FACTOR, PACES_FRAMES, WindowKeeper, discard_lost_surface, first_frame_shown,
    has_lost_graphics, margins, unmodified_key, window_attributes, window_size,
};

/// What the crate offers only on desktop.
pub mod exports {
    pub use super::disk::{DiskStore, read_at_most, write_atomically};
    pub use super::signals::{catch_stop_signals, is_asked_to_stop};
    pub use super::terminal::{attach_to_terminal, show_error_without_terminal};
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}
