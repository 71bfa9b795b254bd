//! A thread that rasterises large sprites, so that no frame waits for one.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock, Weak};

use crate::raster::{Bitmap, SpriteArt};

/// Is set once a sprite has been rasterised, to `None` if it is empty. Dropping it cancels the work.
pub type Finished = Arc<OnceLock<Option<Bitmap>>>;

struct Request {
    art: SpriteArt,
    pixels: u32,
    finished: Weak<OnceLock<Option<Bitmap>>>,
}

/// The thread ends when this is dropped.
pub struct Worker(Sender<Request>);

impl Worker {
    /// `None` where there are no threads, as in a browser.
    pub fn start() -> Option<Self> {
        let (sender, requests) = channel();
        let work = move || {
            #[cfg(not(target_arch = "wasm32"))]
            lower_priority();
            for Request { art, pixels, finished } in requests {
                if let Some(finished) = finished.upgrade() {
                    finished.get_or_init(|| art.rasterise_whole(pixels));
                }
            }
        };
        std::thread::Builder::new().name("sprites".into()).spawn(work).ok()?;
        Some(Self(sender))
    }

    pub fn rasterise(&self, art: SpriteArt, pixels: u32) -> Finished {
        let finished = Finished::default();
        let request = Request { art, pixels, finished: Arc::downgrade(&finished) };
        self.0.send(request).expect("the thread outlives its sender");
        finished
    }
}

/// With few cores, this thread would otherwise hold up those that draw the frame.
#[cfg(not(target_arch = "wasm32"))]
fn lower_priority() {
    use thread_priority::{ThreadPriority, set_current_thread_priority};

    // The scale is from 0 to 99. At the very bottom, a busy machine would leave sprites blurred.
    let low = ThreadPriority::Crossplatform(25.try_into().expect("on the scale"));
    if let Err(error) = set_current_thread_priority(low) {
        tracing::info!(%error, "sprites are rasterised at the usual priority");
    }
}
