//! Limits how often one address may do something. For rooms, that keeps codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_mins(1);
/// Once this many addresses have been seen in a minute, new ones wait for the next minute.
const MAX_ADDRESSES: usize = 200_000;

pub struct RateLimiter {
    window_start: Instant,
    tries: HashMap<IpAddr, u32>,
}

impl RateLimiter {
    pub fn new(now: Instant) -> Self {
        Self { window_start: now, tries: HashMap::new() }
    }

    /// Counts a try, and returns whether it is within the limit.
    pub fn allows(&mut self, address: IpAddr, now: Instant, max_tries: u32) -> bool {
        if now >= self.window_start + WINDOW {
            *self = Self::new(now);
        }
        let subnet = match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        if self.tries.len() >= MAX_ADDRESSES && !self.tries.contains_key(&subnet) {
            return false;
        }
        let tries = self.tries.entry(subnet).or_default();
        *tries = tries.saturating_add(1);
        *tries <= max_tries
    }
}

#[test]
fn addresses_in_one_subnet_share_a_limit_that_resets_each_minute() {
    let start = Instant::now();
    let mut rate_limiter = RateLimiter::new(start);
    let tries =
        [("2001:db8::1", 0), ("2001:db8::2", 59), ("2001:db8:1::1", 59), ("2001:db8::2", 60)];
    let admitted = tries.map(|(address, second)| {
        rate_limiter.allows(address.parse().unwrap(), start + Duration::from_secs(second), 1)
    });
    assert_eq!(admitted, [true, false, true, true]);
}
