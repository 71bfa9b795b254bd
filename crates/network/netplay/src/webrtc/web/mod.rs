//! What the transport needs from a browser: a task, its `WebSocket` and its `RTCPeerConnection`.

mod connection;
mod socket;

pub use connection::Connection;
pub use gloo_timers::future::sleep;
pub use socket::Socket;

use crate::NetError;

pub struct Task;

impl Task {
    /// A browser with WebRTC turned off fails here, before a room is made that nobody could join.
    pub fn spawn<F: Future<Output = ()> + 'static>(
        start: impl FnOnce() -> F,
    ) -> Result<Self, NetError> {
        let class = js_sys::Reflect::get(&js_sys::global(), &"RTCPeerConnection".into());
        if !class.is_ok_and(|class| class.is_function()) {
            return Err(NetError::NoWebRtc("RTCPeerConnection is missing".into()));
        }
        spawn_detached(start);
        Ok(Self)
    }
}

pub fn spawn_detached<F: Future<Output = ()> + 'static>(start: impl FnOnce() -> F) {
    wasm_bindgen_futures::spawn_local(start());
}
