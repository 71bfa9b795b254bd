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
        let ended = spawn_thread(start).map_err(|error| NetError::NoWebRtc(error.to_string()))?;
        Ok(Self { ended })
    }
}

/// Starts a task that nothing waits for. One that cannot start is dropped, which its channels show.
pub fn spawn_detached<F: Future<Output = ()>>(start: impl FnOnce() -> F + Send + 'static) {
    if let Err(error) = spawn_thread(start) {
        tracing::warn!(%error, "cannot start a thread");
    }
}

fn spawn_thread<F: Future<Output = ()>>(
    start: impl FnOnce() -> F + Send + 'static,
) -> std::io::Result<Receiver<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (running, ended) = mpsc::channel();
    std::thread::Builder::new().name("transport".into()).spawn(move || {
        runtime.block_on(async { start().await });
        drop(running);
    })?;
    Ok(ended)
}

impl Drop for Task {
    fn drop(&mut self) {
        let _ = self.ended.recv_timeout(MAX_CLOSING_TIME);
    }
}
