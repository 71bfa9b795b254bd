//! The transport's task. It keeps the socket to the server, enters the room, negotiates with the
//! other player and then carries the game's packets.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};

use super::events::{ConnectionEvent, SocketError, SocketEvent};
use super::negotiation::Negotiation;
use super::signal::Signal;
use super::system::{Socket, sleep};
use super::{Outgoing, Shared};
use crate::{
    ConnectRequest, IceServer, LinkState, NetError, Refusal, Role, RoomCode, ServerNotice,
};

const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(10);
const RECLAIM_INTERVAL: Duration = Duration::from_secs(1);
/// Only tries made while the game runs count, since a phone cuts off an app in the background.
const MAX_RECLAIM_TRIES: u32 = 8;

type Timer = Pin<Box<dyn Future<Output = ()>>>;

enum Event {
    Send(Outgoing),
    /// The game has dropped the transport.
    Stop,
    Socket(SocketEvent),
    Connection(ConnectionEvent),
    KeepAliveDue,
    ReclaimDue,
}

pub struct Link {
    request: ConnectRequest,
    role: Role,
    shared: Shared,
    outgoing: UnboundedReceiver<Outgoing>,
    socket: Option<(Socket, UnboundedReceiver<SocketEvent>)>,
    negotiation: Option<Negotiation>,
    keep_alive: Timer,
    reclaim: Option<Timer>,
    reclaim_tries: u32,
    reclaim_key: Option<String>,
    /// The id that the server first gave this player.
    id: Option<u128>,
    offered_servers: Vec<IceServer>,
    is_queued: bool,
}

impl Link {
    pub fn new(
        request: ConnectRequest,
        outgoing: UnboundedReceiver<Outgoing>,
        shared: Shared,
    ) -> Self {
        Self {
            role: if request.code.is_some() { Role::Guest } else { Role::Host },
            request,
            shared,
            outgoing,
            socket: None,
            negotiation: None,
            keep_alive: Box::pin(sleep(KEEP_ALIVE_INTERVAL)),
            reclaim: None,
            reclaim_tries: 0,
            reclaim_key: None,
            id: None,
            offered_servers: Vec::new(),
            is_queued: false,
        }
    }

    pub async fn run(mut self) {
        self.open_socket(self.request.url());
        if let Err(error) = self.handle_events().await {
            self.shared.fail(error);
        }
        if let Some((socket, _)) = self.socket.take() {
            socket.close().await;
        }
        self.end_negotiation().await;
    }

    async fn handle_events(&mut self) -> Result<(), NetError> {
        loop {
            match poll_fn(|context| self.poll_event(context)).await {
                Event::Stop => return Ok(()),
                Event::Send(Outgoing::ToServer(text)) => {
                    if let Some((socket, _)) = &self.socket {
                        socket.send(text);
                    }
                }
                Event::Send(Outgoing::ToPeer(channel, packet)) => {
                    if let Some(negotiation) = &self.negotiation {
                        negotiation.connection.send(channel, packet).await;
                    }
                }
                Event::Socket(SocketEvent::Text(text)) => self.read_message(&text).await?,
                Event::Socket(SocketEvent::Closed(error)) => self.lose_socket(error).await?,
                Event::Connection(event) => self.follow_connection(event).await?,
                Event::KeepAliveDue => {
                    self.keep_alive = Box::pin(sleep(KEEP_ALIVE_INTERVAL));
                    self.tell_server(JsonPeerRequest::KeepAlive);
                }
                Event::ReclaimDue => self.reclaim_room(),
            }
            self.send_candidates();
        }
    }

    fn poll_event(&mut self, context: &mut Context) -> Poll<Event> {
        match self.outgoing.poll_next_unpin(context) {
            Poll::Ready(Some(outgoing)) => return Poll::Ready(Event::Send(outgoing)),
            Poll::Ready(None) => return Poll::Ready(Event::Stop),
            Poll::Pending => {}
        }
        if let Some(negotiation) = &mut self.negotiation
            && let Poll::Ready(Some(event)) = negotiation.events.poll_next_unpin(context)
        {
            return Poll::Ready(Event::Connection(event));
        }
        if let Some((_, events)) = &mut self.socket
            && let Poll::Ready(Some(event)) = events.poll_next_unpin(context)
        {
            return Poll::Ready(Event::Socket(event));
        }
        if let Some(timer) = &mut self.reclaim
            && timer.as_mut().poll(context).is_ready()
        {
            return Poll::Ready(Event::ReclaimDue);
        }
        self.keep_alive.as_mut().poll(context).map(|()| Event::KeepAliveDue)
    }

    fn set_state(&self, state: LinkState) {
        self.shared.lock().state = state;
    }

    fn is_open(&self) -> bool {
        self.negotiation.as_ref().is_some_and(Negotiation::is_open)
    }

    fn is_peer(&self, id: PeerId) -> bool {
        self.negotiation.as_ref().is_some_and(|negotiation| negotiation.peer == id)
    }

    fn open_socket(&mut self, url: String) {
        let (sender, events) = mpsc::unbounded();
        self.socket = Some((Socket::open(url, sender), events));
    }

    fn tell_server(&self, request: JsonPeerRequest) {
        if let Some((socket, _)) = &self.socket {
            socket.send(request.to_string());
        }
    }

    fn tell_peer(&self, signal: Signal) {
        if let Some(negotiation) = &self.negotiation {
            let data = serde_json::to_value(signal).expect("a signal is plain data");
            self.tell_server(JsonPeerRequest::Signal { receiver: negotiation.peer, data });
        }
    }

    fn send_candidates(&mut self) {
        let Some(negotiation) = &mut self.negotiation else { return };
        for candidate in negotiation.take_candidates() {
            self.tell_peer(candidate);
        }
    }

    /// A message that is not understood is skipped, so that a newer server may add its own.
    async fn read_message(&mut self, text: &str) -> Result<(), NetError> {
        match serde_json::from_str(text) {
            Ok(ServerNotice::ReclaimKey(key)) => self.reclaim_key = Some(key),
            Ok(ServerNotice::IceServers(servers)) => self.offered_servers = servers,
            Ok(ServerNotice::Queued) => self.is_queued = true,
            Ok(ServerNotice::Paired(code)) => {
                let code = code.parse().or(Err(NetError::ServerLost))?;
                self.set_state(LinkState::Paired(code));
            }
            Ok(ServerNotice::Watched) => self.shared.lock().is_watched = true,
            Ok(ServerNotice::Watching | ServerNotice::Refused(_)) => {}
            Err(_) => match text.parse() {
                Ok(event) => self.follow_room(event).await?,
                Err(_) => tracing::debug!("skipped an unknown message from the server"),
            },
        }
        Ok(())
    }

    async fn follow_room(&mut self, event: JsonPeerEvent) -> Result<(), NetError> {
        match event {
            JsonPeerEvent::IdAssigned(id) => self.enter_room(id.0.as_u128())?,
            JsonPeerEvent::NewPeer(guest) if self.role == Role::Host && !self.is_open() => {
                let offer = self.start_negotiation(guest).await?.offer().await?;
                self.tell_peer(offer);
            }
            JsonPeerEvent::NewPeer(_) => {}
            JsonPeerEvent::Signal { sender, data } => self.read_signal(sender, data).await?,
            JsonPeerEvent::PeerLeft(id) if self.is_open() => {
                if self.is_peer(id) {
                    self.set_state(LinkState::MaybeClosed);
                }
            }
            JsonPeerEvent::PeerLeft(_) => self.lose_peer(NetError::Left).await?,
        }
        Ok(())
    }

    fn enter_room(&mut self, id: u128) -> Result<(), NetError> {
        match (self.id, Refusal::of_id(id)) {
            (None, Some(refusal)) => return Err(refusal.into()),
            (None, None) if self.request.queue.is_some() && !self.is_queued => {
                return Err(NetError::NoQueue);
            }
            (None, None) => {
                self.id = Some(id);
                let code = RoomCode::of_host(id);
                self.set_state(LinkState::Admitted { code, has_missed_guest: false });
            }
            (Some(own), _) if own == id => {
                tracing::info!("room reclaimed");
                self.reclaim_tries = 0;
            }
            // The server is busy. It closes the socket, and the host tries again.
            (Some(_), Some(Refusal::ServerFull | Refusal::TooManyTries)) => {}
            (Some(_), _) => return Err(NetError::ServerLost),
        }
        Ok(())
    }

    async fn read_signal(
        &mut self,
        sender: PeerId,
        data: serde_json::Value,
    ) -> Result<(), NetError> {
        let signal = serde_json::from_value(data);
        if self.role == Role::Guest && self.negotiation.is_none() {
            self.set_state(LinkState::FindingRoute);
            self.start_negotiation(sender).await?;
        }
        let Some(negotiation) = &mut self.negotiation else { return Ok(()) };
        if negotiation.peer != sender || (negotiation.is_open() && signal.is_err()) {
            return Ok(());
        }
        let signal = signal.or(Err(NetError::UnreadableSignal))?;
        if let Some(reply) = negotiation.receive(signal).await? {
            self.tell_peer(reply);
        }
        Ok(())
    }

    async fn start_negotiation(&mut self, peer: PeerId) -> Result<&Negotiation, NetError> {
        self.end_negotiation().await;
        self.shared.lock().inbox.clear();
        let servers = self.request.ice.with_offered(&self.offered_servers);
        Ok(self.negotiation.insert(Negotiation::new(peer, self.role, &servers).await?))
    }

    async fn end_negotiation(&mut self) {
        if let Some(negotiation) = self.negotiation.take() {
            negotiation.connection.close().await;
        }
    }

    async fn follow_connection(&mut self, event: ConnectionEvent) -> Result<(), NetError> {
        let Some(negotiation) = &mut self.negotiation else { return Ok(()) };
        match event {
            ConnectionEvent::Candidate(line) => negotiation.add_own_candidate(line),
            ConnectionEvent::Packet(packet) => self.shared.lock().inbox.push(packet),
            ConnectionEvent::ChannelOpened => {
                negotiation.count_open_channel();
                if negotiation.is_open() {
                    self.set_state(LinkState::Open);
                }
            }
            ConnectionEvent::Closed if negotiation.is_open() => {
                self.set_state(LinkState::MaybeClosed);
            }
            ConnectionEvent::Closed => self.lose_peer(NetError::Left).await?,
            ConnectionEvent::Failed if negotiation.is_open() => {
                let has_left = self.shared.lock().state == LinkState::MaybeClosed;
                return Err(if has_left { NetError::Left } else { NetError::Silent });
            }
            ConnectionEvent::Failed => self.lose_peer(NetError::NoRoute).await?,
        }
        Ok(())
    }

    /// The two never connected. That is the end for a guest, but a host waits for another.
    async fn lose_peer(&mut self, cause: NetError) -> Result<(), NetError> {
        if self.role == Role::Guest {
            return Err(cause);
        }
        self.end_negotiation().await;
        if let LinkState::Admitted { has_missed_guest, .. } = &mut self.shared.lock().state {
            *has_missed_guest = true;
        }
        Ok(())
    }

    async fn lose_socket(&mut self, error: SocketError) -> Result<(), NetError> {
        tracing::debug!(?error, "the socket to the server has closed");
        self.socket = None;
        // Two players who are connected have no more need of the server.
        if self.is_open() {
            return Ok(());
        }
        if self.id.is_none() {
            return Err(error.on_opening(self.request.server.to_string()));
        }
        if std::mem::take(&mut self.shared.lock().is_game_running) {
            self.reclaim_tries += 1;
        }
        if self.reclaim_key.is_none() || self.reclaim_tries > MAX_RECLAIM_TRIES {
            return Err(NetError::ServerLost);
        }
        self.end_negotiation().await;
        self.reclaim = Some(Box::pin(sleep(RECLAIM_INTERVAL)));
        Ok(())
    }

    fn reclaim_room(&mut self) {
        self.reclaim = None;
        if let (Some(id), Some(key)) = (self.id, &self.reclaim_key) {
            self.open_socket(self.request.reclaim_url(RoomCode::of_host(id), key));
        }
    }
}
