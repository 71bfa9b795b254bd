//! What lies beyond a desktop window: files dropped on it.

use std::path::Path;

use quarters_canvas::Margins;
use quarters_canvas::glam::UVec2;
use quarters_host::{App, GivenFile, News, Wishes};
use winit::window::{Fullscreen, Window};

use super::disk::read_at_most;

pub fn drop_file(app: &mut dyn App, path: &Path) {
    app.news(News::Dropped(GivenFile {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        contents: read_at_most(path, GivenFile::MOST_BYTES).map_err(|error| error.to_string()),
    }));
}

/// Everything comes through the window's own events, and there are no errands to run.
pub fn exchange(_: &mut dyn App) {}

pub fn grant(wishes: Wishes, before: Wishes, window: &Window) {
    if wishes.fullscreen != before.fullscreen {
        window.set_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
    }
}

pub fn window_size(window: &Window) -> UVec2 {
    <(u32, u32)>::from(window.inner_size()).into()
}

/// In logical pixels.
pub fn margins() -> Margins {
    Margins::default()
}

/// Only a browser takes a whole adapter away.
pub fn has_lost_graphics() -> bool {
    false
}
