//! The state that all connections share, and the decision to admit a player.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use matchbox_protocol::PeerId;
use quarters_netplay::{IceServer, IceServers, QueueTicket, Refusal};
use tokio::sync::watch;

use crate::metrics::Metrics;
use crate::options::Options;
use crate::rate_limiter::RateLimiter;
use crate::rooms::{Membership, Rooms};
use crate::scores::Scores;
use crate::spectators::MatchLog;

/// How a player asks to enter a room.
pub enum Entry {
    Create,
    Join { code: String },
    Reclaim { code: String, key: String },
}

pub struct Server {
    pub options: Options,
    pub metrics: Metrics,
    pub scores: Option<Arc<Scores>>,
    public_ice: IceServers,
    rate_limiter: RateLimiter,
    rooms: Mutex<Rooms>,
}

impl Server {
    pub fn new(options: Options, metrics: Metrics, scores: Option<Scores>) -> Self {
        Self {
            metrics,
            scores: scores.map(Arc::new),
            public_ice: options.ice.parse().unwrap_or_default(),
            rate_limiter: RateLimiter::new(options.limits.tries_per_minute),
            options,
            rooms: Mutex::default(),
        }
    }

    pub fn rooms(&self) -> MutexGuard<'_, Rooms> {
        lock(&self.rooms)
    }

    pub fn admit(
        &self,
        address: IpAddr,
        entry: &Entry,
        takes_notices: bool,
        ticket: Option<QueueTicket>,
    ) -> Result<Membership, Refusal> {
        self.count_try(address)?;
        let mut rooms = self.rooms();
        let admitted = match entry {
            Entry::Create => rooms.create(self.options.limits.rooms),
            Entry::Join { code } => rooms.join(code),
            Entry::Reclaim { code, key } => rooms.reclaim(code, key),
        };
        let mut membership = Membership { takes_notices, ..admitted? };
        if takes_notices && membership.reclaim_key.is_some() {
            membership.is_queued = ticket.is_some();
            rooms.open_up(&membership, ticket);
        }
        Ok(membership)
    }

    pub fn admit_spectator(
        &self,
        address: IpAddr,
        code: &str,
    ) -> Result<watch::Receiver<MatchLog>, Refusal> {
        self.count_try(address)?;
        self.rooms().watch(code, self.options.limits)
    }

    fn count_try(&self, address: IpAddr) -> Result<(), Refusal> {
        let is_allowed = self.rate_limiter.allows(address, Instant::now());
        if is_allowed { Ok(()) } else { Err(Refusal::TooManyTries) }
    }

    /// The STUN and TURN servers for a player who is about to connect.
    pub fn ice_servers(&self, player: PeerId) -> Vec<IceServer> {
        // A host's id starts with the room's code, which the relay's log must not hold.
        let user = format!("{:08x}", player.0.as_u128() as u32);
        let mut servers = self.public_ice.with_offered(&[]);
        servers.extend(self.options.turn.logins(&user, SystemTime::now()));
        servers
    }
}

/// Each change leaves its tables whole, so a panic elsewhere need not stop the server.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
