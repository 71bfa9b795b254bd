//! The state that all connections share, and the decision to admit a player.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use quarters_netplay::Refusal;

use crate::options::Options;
use crate::rate_limiter::RateLimiter;
use crate::rooms::{Membership, Rooms};

pub struct Server {
    pub options: Options,
    rate_limiter: Mutex<RateLimiter>,
    rooms: Mutex<Rooms>,
}

impl Server {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            rate_limiter: Mutex::new(RateLimiter::new(Instant::now())),
            rooms: Mutex::default(),
        }
    }

    pub fn rooms(&self) -> MutexGuard<'_, Rooms> {
        lock(&self.rooms)
    }

    /// Puts a player in the room with this code, or in a new room if there is no code.
    pub fn admit(&self, address: IpAddr, code: Option<&str>) -> Result<Membership, Refusal> {
        let limits = self.options.limits;
        if !lock(&self.rate_limiter).allows(address, Instant::now(), limits.tries_per_minute) {
            return Err(Refusal::TooManyTries);
        }
        match code {
            Some(code) => self.rooms().join(code),
            None => self.rooms().create(limits.rooms),
        }
    }
}

/// Each change leaves its tables whole, so a panic elsewhere need not stop the server.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
