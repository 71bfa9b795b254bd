//! The other player: their packets, how far off they are, and whether they are still there.

use std::collections::VecDeque;
use std::time::Duration;

use crate::packet::Packet;
use crate::{Channel, LinkState, NetError, Transport};

const PING_INTERVAL: Duration = Duration::from_millis(200);
const PINGS_KEPT: usize = 9;
/// An answer that takes longer was waiting in a hidden tab.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(2);
/// Time that this side spent hidden or stalled counts as no more than this against the other.
const LONGEST_STEP: Duration = Duration::from_millis(500);
/// A doubtful link that stays quiet for this long is gone.
const BENEFIT_OF_DOUBT: Duration = Duration::from_secs(1);
/// Long enough for the last packets to leave, so that both sides name the same cause.
const PARTING_TIME: Duration = Duration::from_millis(600);

pub struct Peer {
    transport: Box<dyn Transport>,
    pub link: LinkState,
    now: Duration,
    /// The time that has passed while this side was awake.
    pub awake_for: Duration,
    last_heard: Duration,
    next_ping: Duration,
    round_trips: VecDeque<Duration>,
    inbox: VecDeque<Packet>,
    /// A cause, and when to report it.
    parting: Option<(NetError, Duration)>,
}

impl Peer {
    pub fn new(mut transport: Box<dyn Transport>) -> Self {
        Self {
            link: transport.state(),
            transport,
            now: Duration::ZERO,
            awake_for: Duration::ZERO,
            last_heard: Duration::ZERO,
            next_ping: Duration::ZERO,
            round_trips: VecDeque::new(),
            inbox: VecDeque::new(),
            parting: None,
        }
    }

    pub fn poll(&mut self, elapsed: Duration) -> Result<(), NetError> {
        self.now += elapsed;
        self.awake_for += elapsed.min(LONGEST_STEP);
        self.link = self.transport.state();
        if let Some((error, due)) = &self.parting {
            return if self.now >= *due { Err(error.clone()) } else { Ok(()) };
        }
        match &self.link {
            LinkState::Failed(error) => return Err(error.clone()),
            LinkState::Connecting(_) | LinkState::Admitted { .. } => {
                self.last_heard = self.awake_for
            }
            LinkState::Open | LinkState::Doubtful => self.exchange(),
        }
        let is_gone = self.link == LinkState::Doubtful && self.silence() >= BENEFIT_OF_DOUBT;
        if is_gone { Err(NetError::Left) } else { Ok(()) }
    }

    fn exchange(&mut self) {
        for packet in self.transport.receive().iter().filter_map(|bytes| Packet::decode(bytes)) {
            self.last_heard = self.awake_for;
            match packet {
                Packet::Ping(sent) => self.send(Channel::Hasty, Packet::Pong(sent)),
                Packet::Pong(sent) => {
                    let taken = self.now.checked_sub(sent);
                    self.round_trips.extend(taken.filter(|&it| it <= LONGEST_ROUND_TRIP));
                    self.round_trips.drain(..self.round_trips.len().saturating_sub(PINGS_KEPT));
                }
                other => self.inbox.push_back(other),
            }
        }
        if self.now >= self.next_ping {
            self.next_ping = self.now + PING_INTERVAL;
            self.send(Channel::Hasty, Packet::Ping(self.now));
        }
    }

    pub fn send(&mut self, lane: Channel, packet: Packet) {
        self.transport.send(lane, packet.encode());
    }

    pub fn next_packet(&mut self) -> Option<Packet> {
        self.inbox.pop_front().filter(|_| self.parting.is_none())
    }

    /// Makes a later poll fail.
    pub fn part(&mut self, error: NetError) {
        self.parting.get_or_insert((error, self.now + PARTING_TIME));
    }

    pub fn silence(&self) -> Duration {
        self.awake_for - self.last_heard
    }

    /// The median of the last few.
    pub fn round_trip(&self) -> Option<Duration> {
        let mut sorted = Vec::from(self.round_trips.clone());
        sorted.sort();
        sorted.get(sorted.len() / 2).copied()
    }
}
