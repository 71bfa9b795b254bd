//! The state that all connections share, and the decision to admit a player.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use matchbox_protocol::PeerId;
use quarters_netplay::{IceServer, IceServers, Refusal};

use crate::options::Options;
use crate::rate_limiter::RateLimiter;
use crate::rooms::{Membership, Rooms};

/// How a player asks to enter a room.
pub enum Entry {
    Create,
    Join { code: String },
    Reclaim { code: String, key: String },
}

pub struct Server {
    pub options: Options,
    public_ice: IceServers,
    rate_limiter: Mutex<RateLimiter>,
    rooms: Mutex<Rooms>,
}

impl Server {
    pub fn new(options: Options) -> Self {
        Self {
            public_ice: options.ice.parse().unwrap_or_default(),
            options,
            rate_limiter: Mutex::new(RateLimiter::new(Instant::now())),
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
    ) -> Result<Membership, Refusal> {
        let limits = self.options.limits;
        if !lock(&self.rate_limiter).allows(address, Instant::now(), limits.tries_per_minute) {
            return Err(Refusal::TooManyTries);
        }
        let admitted = match entry {
            Entry::Create => self.rooms().create(limits.rooms),
            Entry::Join { code } => self.rooms().join(code),
            Entry::Reclaim { code, key } => self.rooms().reclaim(code, key),
        };
        Ok(Membership { takes_notices, ..admitted? })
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
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
