//! The real transport: WebRTC data channels, set up through a signalling server. A task of its own
//! does the work, so that a host whose tab is hidden still answers a guest. `desktop` and `web`
//! give that task the same `Socket`, `Connection`, `Task` and `sleep`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod events;
mod link;
mod negotiation;
mod server_socket;
mod signal;
#[cfg(target_arch = "wasm32")]
mod web;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[cfg(not(target_arch = "wasm32"))]
use desktop as system;
use futures_channel::mpsc::{self, UnboundedSender};
#[cfg(target_arch = "wasm32")]
use web as system;

use crate::{Broadcast, Channel, ConnectRequest, LinkState, NetError, Transport};
use link::Link;
pub use server_socket::open_socket;

enum Outgoing {
    ToPeer(Channel, Vec<u8>),
    ToServer(String),
}

/// What the game and the task both see.
#[derive(Clone)]
struct Shared(Arc<Mutex<Status>>);

struct Status {
    state: LinkState,
    inbox: Vec<Vec<u8>>,
    /// The game sets this whenever it reads the state. A game in the background does not run.
    is_game_running: bool,
    is_watched: bool,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first failure is the one that is reported.
    fn fail(&self, error: NetError) {
        let mut status = self.lock();
        if !matches!(status.state, LinkState::Failed(_)) {
            status.state = LinkState::Failed(error);
        }
    }
}

struct WebRtc {
    shared: Shared,
    /// Dropping this ends the task, so it comes before the task's handle, which waits for that.
    outgoing: UnboundedSender<Outgoing>,
    _task: Option<system::Task>,
}

pub fn connect(request: &ConnectRequest) -> Box<dyn Transport> {
    let server = request.server.to_string();
    tracing::info!(?server, ice_servers = request.ice.urls.len(), "connecting");
    let status = Status {
        state: LinkState::Connecting(server),
        inbox: Vec::new(),
        is_game_running: true,
        is_watched: false,
    };
    let shared = Shared(Arc::new(Mutex::new(status)));
    let (outgoing, packets) = mpsc::unbounded();

    let request = request.clone();
    let tasks_share = shared.clone();
    let task = match system::Task::spawn(move || Link::new(request, packets, tasks_share).run()) {
        Ok(task) => Some(task),
        Err(error) => {
            shared.fail(error);
            None
        }
    };
    Box::new(WebRtc { shared, outgoing, _task: task })
}

impl Transport for WebRtc {
    fn state(&mut self) -> LinkState {
        // The task names its own failure before it ends, so this one shows only after a panic.
        if self.outgoing.is_closed() {
            self.shared.fail(NetError::NoWebRtc("it stopped unexpectedly".into()));
        }
        let mut status = self.shared.lock();
        status.is_game_running = true;
        status.state.clone()
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        // A task that has ended shows in the state.
        let _ = self.outgoing.unbounded_send(Outgoing::ToPeer(channel, packet));
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.shared.lock().inbox)
    }

    fn is_watched(&self) -> bool {
        self.shared.lock().is_watched
    }

    fn broadcast(&mut self, message: &Broadcast) {
        let json = serde_json::to_string(message).expect("a broadcast is plain data");
        let _ = self.outgoing.unbounded_send(Outgoing::ToServer(json));
    }
}
