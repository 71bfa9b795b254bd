//! The real transport: WebRTC data channels, set up through a signalling server.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use matchbox_socket::{PeerId, PeerState, RtcIceServerConfig, WebRtcSocket};

use crate::{Channel, ConnectRequest, LinkState, NetError, Refusal, RoomCode, Transport};

struct WebRtc {
    socket: WebRtcSocket,
    /// Nothing is sent on it. It closes when the socket's task ends, even by a panic.
    task: Receiver<()>,
    request: ConnectRequest,
    peer: Option<PeerId>,
    has_peer_left: bool,
    has_missed_guest: bool,
    on_close: fn(),
}

/// `on_close` is called as the transport is dropped.
pub fn connect(request: &ConnectRequest, on_close: fn()) -> Box<dyn Transport> {
    tracing::info!(
        server = ?request.server.to_string(),
        ice_servers = request.ice.urls.len(),
        "connecting"
    );
    let (username, credential) = request.ice.login.clone().unzip();
    let (socket, task) = WebRtcSocket::builder(request.url())
        // Always set, because the default names a public server.
        .ice_server(RtcIceServerConfig { urls: request.ice.urls.clone(), username, credential })
        .reconnect_attempts(Some(1))
        // In the order of `Channel`.
        .add_reliable_channel()
        .add_unreliable_channel()
        .build();
    let (running, task_watch) = mpsc::channel();
    let task = async move {
        // The error is left out of the log, because it can quote the room's address.
        let has_failed = task.await.is_err();
        tracing::debug!(has_failed, "the WebRTC socket has stopped");
        drop(running);
    };
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_futures::spawn_local(task);
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::spawn(|| pollster::block_on(task));
    Box::new(WebRtc {
        socket,
        task: task_watch,
        request: request.clone(),
        peer: None,
        has_peer_left: false,
        has_missed_guest: false,
        on_close,
    })
}

impl Transport for WebRtc {
    fn state(&mut self) -> LinkState {
        // Read first, so that all that the task said before it ended is seen below.
        let has_ended = self.task.try_recv() == Err(TryRecvError::Disconnected);
        for (peer, state) in self.socket.try_update_peers().unwrap_or_default() {
            match state {
                PeerState::Connected => self.peer = self.peer.or(Some(peer)),
                PeerState::Disconnected if self.peer == Some(peer) => self.has_peer_left = true,
                PeerState::Disconnected => self.has_missed_guest = true,
            }
        }
        let server = || self.request.server.to_string();
        let is_guest = self.request.code.is_some();
        let has_missed_guest = self.has_missed_guest;
        match self.socket.id().map(|id| id.0.as_u128()) {
            None if has_ended => LinkState::Failed(NetError::ServerDown(server())),
            None => LinkState::Connecting(server()),
            Some(id) if let Some(refusal) = Refusal::of_id(id) => LinkState::Failed(refusal.into()),
            Some(_) if self.peer.is_some() && (self.has_peer_left || has_ended) => {
                LinkState::MaybeClosed
            }
            Some(_) if self.peer.is_some() => LinkState::Open,
            Some(_) if is_guest && has_missed_guest => LinkState::Failed(NetError::Left),
            Some(_) if has_ended => LinkState::Failed(NetError::ServerLost),
            Some(id) => LinkState::Admitted { code: RoomCode::of_host(id), has_missed_guest },
        }
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        if let Some(peer) = self.peer {
            // A closed channel shows in the state.
            let _ = self.socket.channel_mut(channel as usize).try_send(packet.into(), peer);
        }
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        let mut packets = Vec::new();
        for channel in [Channel::Reliable, Channel::Unreliable] {
            for (sender, packet) in self.socket.channel_mut(channel as usize).receive() {
                if self.peer == Some(sender) {
                    packets.push(packet.into());
                }
            }
        }
        packets
    }
}

impl Drop for WebRtc {
    fn drop(&mut self) {
        (self.on_close)();
    }
}
