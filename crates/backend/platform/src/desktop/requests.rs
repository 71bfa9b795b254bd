//! Handles files dropped on the window, and the app's requests for the clipboard and for rumble.

use std::cell::RefCell;
use std::path::Path;

use arboard::Clipboard;
use quarters_host::{App, OpenedFile, PlatformEvent, PlatformRequest};

use super::Gamepads;
use super::disk::read_at_most;

pub fn open_dropped_file(app: &mut dyn App, path: &Path) {
    app.platform_event(PlatformEvent::Dropped(OpenedFile {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        contents: read_at_most(path, OpenedFile::MAX_BYTES).map_err(|error| error.to_string()),
    }));
}

/// Carries out the app's requests, and tells it the results.
pub fn exchange_messages(app: &mut dyn App, gamepads: &mut Gamepads) {
    for request in app.take_requests() {
        match request {
            PlatformRequest::Invite { link } => {
                if with_clipboard(|clipboard| clipboard.set_text(link)).is_none() {
                    app.platform_event(PlatformEvent::ClipboardRefused);
                }
            }
            PlatformRequest::Paste => match with_clipboard(Clipboard::get_text) {
                Some(text) => app.platform_event(PlatformEvent::Pasted(text)),
                None => app.platform_event(PlatformEvent::ClipboardRefused),
            },
            PlatformRequest::Rumble { pad, percent } => gamepads.rumble(pad, percent),
            // A disk is never cleared behind the player's back.
            PlatformRequest::PersistStorage => {}
            // On desktop the command line does these jobs.
            PlatformRequest::Download { .. }
            | PlatformRequest::PickFile
            | PlatformRequest::ShareLink { .. } => {}
        }
    }
}

fn with_clipboard<T>(work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    // Under X11, copied text lasts only as long as the `Clipboard` that copied it.
    thread_local! {
        static CLIPBOARD: RefCell<Option<Clipboard>> = RefCell::new(Clipboard::new().ok());
    }
    CLIPBOARD.with_borrow_mut(|clipboard| work(clipboard.as_mut()?).ok())
}
