//! The real transport: WebRTC data channels, set up through a signalling server.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use matchbox_socket::{PeerId, PeerState, RtcIceServerConfig, WebRtcSocket};

use crate::{Channel, ConnectRequest, LinkState, NetError, Refusal, RoomCode, Transport};

struct WebRtc {
    socket: WebRtcSocket,
    /// Nothing is sent on it. It closes when the socket's task ends, even by a panic.
    task: Receiver<()>,
    connect_request: ConnectRequest,
    peer: Option<PeerId>,
    has_peer_left: bool,
    has_missed_someone: bool,
    on_hang_up: fn(),
}

/// `on_hang_up` is called as the transport is dropped.
pub fn connect(connect_request: &ConnectRequest, on_hang_up: fn()) -> Box<dyn Transport> {
    let (username, credential) = connect_request.ice.login.clone().unzip();
    let (socket, task) = WebRtcSocket::builder(connect_request.url())
        // Always set, because the default names a public server.
        .ice_server(RtcIceServerConfig {
            urls: connect_request.ice.urls.clone(),
            username,
            credential,
        })
        .reconnect_attempts(Some(1))
        // In the order of `Channel`.
        .add_reliable_channel()
        .add_unreliable_channel()
        .build();
    let (running, task_watch) = mpsc::channel();
    let task = async move { drop((task.await, running)) };
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_futures::spawn_local(task);
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::spawn(|| pollster::block_on(task));
    Box::new(WebRtc {
        socket,
        task: task_watch,
        connect_request: connect_request.clone(),
        peer: None,
        has_peer_left: false,
        has_missed_someone: false,
        on_hang_up,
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
                PeerState::Disconnected => self.has_missed_someone = true,
            }
        }
        let server = || self.connect_request.server.to_string();
        let (is_guest, has_missed_someone) =
            (self.connect_request.code.is_some(), self.has_missed_someone);
        match self.socket.id().map(|id| id.0.as_u128()) {
            None if has_ended => LinkState::Failed(NetError::ServerDown(server())),
            None => LinkState::Connecting(server()),
            Some(id) if let Some(refusal) = Refusal::of_id(id) => LinkState::Failed(refusal.into()),
            Some(_) if self.peer.is_some() && (self.has_peer_left || has_ended) => {
                LinkState::Doubtful
            }
            Some(_) if self.peer.is_some() => LinkState::Open,
            Some(_) if is_guest && has_missed_someone => LinkState::Failed(NetError::Left),
            Some(_) if has_ended => LinkState::Failed(NetError::ServerLost),
            Some(id) => LinkState::Admitted { code: RoomCode::of_host(id), has_missed_someone },
        }
    }

    fn send(&mut self, lane: Channel, packet: Vec<u8>) {
        if let Some(peer) = self.peer {
            // A closed channel shows in the state.
            let _ = self.socket.channel_mut(lane as usize).try_send(packet.into(), peer);
        }
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        let lanes = [Channel::Reliable, Channel::Hasty]
            .map(|it| self.socket.channel_mut(it as usize).receive());
        let own = lanes.into_iter().flatten().filter(|(from, _)| Some(*from) == self.peer);
        own.map(|(_, packet)| packet.into()).collect()
    }
}

impl Drop for WebRtc {
    fn drop(&mut self) {
        (self.on_hang_up)();
    }
}
