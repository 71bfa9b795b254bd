//! Limits how often one address may do something. For rooms, that keeps codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::state::lock;

const WINDOW: Duration = Duration::from_mins(1);
/// Once this many addresses have been seen in a minute, new ones wait for the next minute.
const MAX_ADDRESSES: usize = 200_000;

pub struct RateLimiter {
    max_per_minute: u32,
    window: Mutex<Window>,
}

struct Window {
    start: Instant,
    tries: HashMap<IpAddr, u32>,
}

impl RateLimiter {
    pub fn new(max_per_minute: u32) -> Self {
        let window = Window { start: Instant::now(), tries: HashMap::new() };
        Self { max_per_minute, window: Mutex::new(window) }
    }

    /// Counts a try, and returns whether it is within the limit.
    pub fn allows(&self, address: IpAddr, now: Instant) -> bool {
        let mut window = lock(&self.window);
        if now >= window.start + WINDOW {
            *window = Window { start: now, tries: HashMap::new() };
        }
        let subnet = match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        if window.tries.len() >= MAX_ADDRESSES && !window.tries.contains_key(&subnet) {
            return false;
        }
        let tries = window.tries.entry(subnet).or_default();
        *tries = tries.saturating_add(1);
        *tries <= self.max_per_minute
    }
}

#[test]
fn addresses_in_one_subnet_share_a_limit_that_resets_each_minute() {
    let rate_limiter = RateLimiter::new(1);
    let start = Instant::now();
    let tries =
        [("2001:db8::1", 0), ("2001:db8::2", 59), ("2001:db8:1::1", 59), ("2001:db8::2", 60)];
    let admitted = tries.map(|(address, second)| {
        rate_limiter.allows(address.parse().unwrap(), start + Duration::from_secs(second))
    });
    assert_eq!(admitted, [true, false, true, true]);
}
