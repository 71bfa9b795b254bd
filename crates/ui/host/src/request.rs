//! Requests that the app makes of its platform, the events that the platform sends back, and
//! `OpenedFile`, a file that the player has dropped or picked.

use quarters_canvas::ElementKey;

use crate::{ControlAction, PadId, WindowPlacement};

/// Desktop ignores downloads, file picks and sharing: its command line does those jobs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlatformRequest {
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// Answered by [`PlatformEvent::Picked`], unless the player cancels.
    PickFile,
    /// Offers the page's own address, with this after its `#`.
    ShareLink {
        fragment: String,
    },
    /// Hands the player a link to their room.
    Invite {
        link: String,
    },
    /// Answered by [`PlatformEvent::Pasted`].
    Paste,
    /// Asks a browser never to clear the player's files. A refusal is answered by
    /// [`PlatformEvent::StorageMayBeCleared`].
    PersistStorage,
    /// Shakes a pad briefly.
    Rumble {
        pad: PadId,
        percent: u8,
    },
}

pub enum PlatformEvent {
    Dropped(OpenedFile),
    Picked(OpenedFile),
    Pasted(String),
    ClipboardRefused,
    /// A screen reader acts on an element of the app's description.
    Command {
        element: ElementKey,
        action: ControlAction,
    },
    FontFailed,
    /// The system has ended fullscreen, or would not allow it.
    FullscreenEnded,
    /// The device has no fullscreen at all, as on an iPhone.
    FullscreenUnavailable,
    WindowPlaced(WindowPlacement),
    /// The name is the same for every pad of one model.
    PadNamed {
        pad: PadId,
        name: String,
    },
    /// The browser starts sound only for a key, a click or a tap, and there has been none.
    SoundBlocked,
    StorageMayBeCleared,
    /// Another copy of the program has written the profile or the settings.
    StoreChanged,
    /// There is no tilt sensor, or the player has not allowed it.
    TiltRefused,
    /// A newer version is ready for the next start.
    Updated,
    /// The GIF file of the clip that the app gave, or why there is none.
    ClipEncoded(Result<Vec<u8>, String>),
    /// The renderer's counts for the last frame.
    FrameDrawn {
        draw_calls: usize,
        triangles: usize,
    },
}

pub struct OpenedFile {
    pub name: String,
    /// The file's bytes, or why it could not be read.
    pub contents: Result<Vec<u8>, String>,
}

impl OpenedFile {
    /// A platform reads no more of a file than this.
    pub const MAX_BYTES: usize = 4 << 20;
}
