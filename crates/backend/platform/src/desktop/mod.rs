//! The desktop side of the platform: Linux, macOS and Windows.

mod audio;
mod audio_output;
mod disk;
mod requests;
mod signals;
mod window;
#[cfg(target_os = "linux")]
mod x11_focus;

pub use audio::AudioPlayer;
pub use requests::{exchange_messages, open_dropped_file};
pub use signals::{catch_stop_signals, is_asked_to_stop};
pub use window::{
    MAX_SCALE_FACTOR, PACES_FRAMES, apply_window_settings, first_frame_shown, has_lost_graphics,
    margins, unmodified_key, window_attributes, window_size,
};

/// What the crate offers only on desktop.
pub mod exports {
    pub use super::disk::{DiskStore, read_at_most, write_atomically};
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}
