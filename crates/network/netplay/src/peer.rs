//! The connection to the other player: sends and receives packets, measures the round trip, and
//! notices when they have gone.

use std::collections::VecDeque;
use std::time::Duration;

use crate::packet::Packet;
use crate::{Channel, LinkState, NetError, Transport};

const PING_INTERVAL: Duration = Duration::from_millis(200);
const MAX_ROUND_TRIP_SAMPLES: usize = 9;
/// An answer that takes longer was waiting in a hidden tab.
const MAX_ROUND_TRIP: Duration = Duration::from_secs(2);
/// The most that one poll adds to the timeouts, so that a stall here is not taken for silence.
const MAX_STEP: Duration = Duration::from_millis(500);
/// A link that may have closed counts as closed once it has been silent for this long.
const DISCONNECT_GRACE: Duration = Duration::from_secs(1);
/// A disconnection waits this long for its last packets to leave, so that both sides name the same
/// cause.
const DISCONNECT_DELAY: Duration = Duration::from_millis(600);

pub struct Peer {
    pub transport: Box<dyn Transport>,
    pub link: LinkState,
    now: Duration,
    /// The time that has passed while this side was awake.
    pub active_time: Duration,
    /// The value of `active_time` when the last packet arrived.
    last_heard: Duration,
    next_ping: Duration,
    round_trips: VecDeque<Duration>,
    inbox: VecDeque<Packet>,
    /// Why this side is disconnecting, and when to report it.
    pending_error: Option<(NetError, Duration)>,
}

impl Peer {
    pub fn new(mut transport: Box<dyn Transport>) -> Self {
        Self {
            link: transport.state(),
            transport,
            now: Duration::ZERO,
            active_time: Duration::ZERO,
            last_heard: Duration::ZERO,
            next_ping: Duration::ZERO,
            round_trips: VecDeque::new(),
            inbox: VecDeque::new(),
            pending_error: None,
        }
    }

    pub fn poll(&mut self, elapsed: Duration) -> Result<(), NetError> {
        self.now += elapsed;
        self.active_time += elapsed.min(MAX_STEP);
        let link = self.transport.state();
        if link.name() != self.link.name() {
            tracing::info!(from = self.link.name(), to = link.name(), "link state changed");
        }
        self.link = link;
        if let Some((error, due)) = &self.pending_error {
            return if self.now >= *due { Err(error.clone()) } else { Ok(()) };
        }
        match &self.link {
            LinkState::Failed(error) => return Err(error.clone()),
            LinkState::Connecting(_)
            | LinkState::Admitted { .. }
            | LinkState::Paired(_)
            | LinkState::FindingRoute => self.last_heard = self.active_time,
            LinkState::Open | LinkState::MaybeClosed => self.receive_and_ping(),
        }
        let is_gone = self.link == LinkState::MaybeClosed && self.silence() >= DISCONNECT_GRACE;
        if is_gone { Err(NetError::Left) } else { Ok(()) }
    }

    fn receive_and_ping(&mut self) {
        for packet in self.transport.receive().iter().filter_map(|bytes| Packet::decode(bytes)) {
            self.last_heard = self.active_time;
            match packet {
                Packet::Ping(sent) => self.send(Channel::Unreliable, Packet::Pong(sent)),
                Packet::Pong(sent) => self.record_round_trip(sent),
                other => self.inbox.push_back(other),
            }
        }
        if self.now >= self.next_ping {
            self.next_ping = self.now + PING_INTERVAL;
            self.send(Channel::Unreliable, Packet::Ping(self.now));
        }
    }

    fn record_round_trip(&mut self, ping_sent: Duration) {
        if let Some(round_trip) = self.now.checked_sub(ping_sent)
            && round_trip <= MAX_ROUND_TRIP
        {
            self.round_trips.push_back(round_trip);
        }
        if self.round_trips.len() > MAX_ROUND_TRIP_SAMPLES {
            self.round_trips.pop_front();
        }
    }

    pub fn send(&mut self, channel: Channel, packet: Packet) {
        self.transport.send(channel, packet.encode());
    }

    pub fn next_packet(&mut self) -> Option<Packet> {
        if self.pending_error.is_some() {
            return None;
        }
        self.inbox.pop_front()
    }

    /// Makes a later poll fail with `error`. Only the first error counts.
    pub fn disconnect(&mut self, error: NetError) {
        if self.pending_error.is_none() {
            tracing::warn!(?error, "disconnecting");
            self.pending_error = Some((error, self.now + DISCONNECT_DELAY));
        }
    }

    /// How long it is since the last packet arrived.
    pub fn silence(&self) -> Duration {
        self.active_time - self.last_heard
    }

    /// The median of the last few round trips.
    pub fn round_trip(&self) -> Option<Duration> {
        let mut sorted = Vec::from(self.round_trips.clone());
        sorted.sort();
        sorted.get(sorted.len() / 2).copied()
    }
}
