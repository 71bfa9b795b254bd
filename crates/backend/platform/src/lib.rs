//! The window, audio, input devices, storage and clock: everything that differs between desktop and
//! browser. `system` is `desktop/` or `web/`, which offer the same functions. This file also
//! defines `PlatformError`, which says why a window or its graphics could not be opened.

mod auto_quality;
mod clip_capture;
mod event_loop;
mod focus_click;
mod frame_pacer;
mod input_events;
mod keys;
mod run;
mod surface;

#[cfg(not(target_arch = "wasm32"))]
#[path = "desktop/mod.rs"]
mod system;
#[cfg(target_arch = "wasm32")]
#[path = "web/mod.rs"]
mod system;

use std::time::Duration;

use quarters_render::RenderError;
use quarters_text::Language;
pub use run::run;
pub use system::exports::*;

const RUMBLE_MILLISECONDS: u32 = 150;

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("cannot open a window: there is no display, or it refused ({0})")]
    NoDisplay(String),
    #[error(transparent)]
    Render(#[from] RenderError),
}

impl PlatformError {
    fn no_display(cause: impl ToString) -> Self {
        // winit starts its messages with a place in its own source, which helps no player.
        let cause = cause.to_string();
        Self::NoDisplay(cause.rsplit(": ").next().unwrap_or_default().to_owned())
    }
}

/// The time since 1970.
pub fn unix_time() -> Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// The first of the system's preferred languages that Quarters has, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::for_tag(&tag)).unwrap_or_default()
}
