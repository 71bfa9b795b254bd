//! Keeps the screen on. The system's calls can block, so they are made on a thread of their own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// No screen saver starts sooner than this.
const RESET_INTERVAL: Duration = Duration::from_secs(30);

/// The screen stays on until this is dropped.
pub struct WakeLock {
    _held: Sender<()>,
}

impl WakeLock {
    pub fn take() -> Self {
        let (held, released) = mpsc::channel();
        std::thread::spawn(move || hold_until(&released));
        Self { _held: held }
    }
}

fn hold_until(released: &Receiver<()>) {
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .app_name("Quarters")
        .app_reverse_domain("quarters")
        .reason("A game is on");
    let lock = request.create();
    tracing::debug!(error = ?lock.as_ref().err(), "keeping the screen on");
    loop {
        // A bare window manager has no service to ask, and leaves blanking to the X server.
        #[cfg(target_os = "linux")]
        super::x11::reset_screen_saver();
        if released.recv_timeout(RESET_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}
