//! What lies beyond a desktop window: files dropped on it, and the clipboard.

use std::cell::RefCell;
use std::path::Path;

use arboard::Clipboard;

use quarters_canvas::Margins;
use quarters_canvas::glam::UVec2;
use quarters_host::{App, OpenedFile, PlatformEvent, PlatformRequest, WindowSettings};
use winit::window::{Fullscreen, Window};

use super::disk::read_at_most;

pub fn drop_file(app: &mut dyn App, path: &Path) {
    app.platform_event(PlatformEvent::Dropped(OpenedFile {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        contents: read_at_most(path, OpenedFile::MAX_BYTES).map_err(|error| error.to_string()),
    }));
}

/// Runs the app's errands.
pub fn exchange(app: &mut dyn App) {
    for errand in app.take_requests() {
        let news = match errand {
            PlatformRequest::Invite { link } => {
                with_clipboard(|it| it.set_text(link)).map(|()| None)
            }
            PlatformRequest::Paste => {
                with_clipboard(Clipboard::get_text).map(|it| Some(PlatformEvent::Pasted(it)))
            }
            PlatformRequest::Download { .. }
            | PlatformRequest::PickFile
            | PlatformRequest::ShareLink { .. } => continue,
        };
        news.unwrap_or(Some(PlatformEvent::ClipboardRefused))
            .into_iter()
            .for_each(|news| app.platform_event(news));
    }
}

fn with_clipboard<T>(work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    // Under X11, what is copied lasts only as long as this does.
    thread_local!(static CLIPBOARD: RefCell<Option<Clipboard>> = RefCell::new(Clipboard::new().ok()));
    CLIPBOARD.with_borrow_mut(|clipboard| work(clipboard.as_mut()?).ok())
}

pub fn grant(window_settings: WindowSettings, before: WindowSettings, window: &Window) {
    if window_settings.fullscreen != before.fullscreen {
        window.set_fullscreen(window_settings.fullscreen.then_some(Fullscreen::Borderless(None)));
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
