//! What the transport needs from a desktop: a thread with a Tokio runtime, a WebSocket, and the
//! `webrtc` crate's peer connection.

mod connection;
mod relays;
mod socket;
mod tls;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub use connection::Connection;
pub use socket::Socket;
pub use tokio::time::sleep;

use crate::NetError;

const MAX_CLOSING_TIME: Duration = Duration::from_millis(300);

/// Dropping it waits briefly for the task to end. The process may be about to exit, and the server
/// keeps a room whose host did not say goodbye.
pub struct Task {
    /// Nothing is sent on it. It closes when the thread ends.
    ended: Receiver<()>,
}

impl Task {
    pub fn spawn<F: Future<Output = ()>>(
        start: impl FnOnce() -> F + Send + 'static,
    ) -> Result<Self, NetError> {
        let failure = |error: std::io::Error| NetError::NoWebRtc(error.to_string());
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failure)?;
        let (running, ended) = mpsc::channel();
        let thread = std::thread::Builder::new().name("transport".into()).spawn(move || {
            runtime.block_on(async { start().await });
            drop(running);
        });
        thread.map_err(failure)?;
        Ok(Self { ended })
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let _ = self.ended.recv_timeout(MAX_CLOSING_TIME);
    }
}
