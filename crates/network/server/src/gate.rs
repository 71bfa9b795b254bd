//! Limits how often one address may try, which is what keeps codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_mins(1);
/// Past this many in a minute, new addresses wait for the next.
const MAX_ADDRESSES: usize = 200_000;

pub struct Gate {
    opened: Instant,
    tries: HashMap<IpAddr, u32>,
}

impl Gate {
    pub fn new(now: Instant) -> Self {
        Self { opened: now, tries: HashMap::new() }
    }

    pub fn admits(&mut self, address: IpAddr, now: Instant, most_tries: u32) -> bool {
        if now >= self.opened + WINDOW {
            *self = Self::new(now);
        }
        let household = match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        if self.tries.len() >= MAX_ADDRESSES && !self.tries.contains_key(&household) {
            return false;
        }
        let tries = self.tries.entry(household).or_default();
        *tries = tries.saturating_add(1);
        *tries <= most_tries
    }
}

#[test]
fn a_household_has_so_many_tries_each_minute() {
    let start = Instant::now();
    let mut gate = Gate::new(start);
    let tries =
        [("2001:db8::1", 0), ("2001:db8::2", 59), ("2001:db8:1::1", 59), ("2001:db8::2", 60)];
    let admitted = tries.map(|(address, second)| {
        gate.admits(address.parse().unwrap(), start + Duration::from_secs(second), 1)
    });
    assert_eq!(admitted, [true, false, true, true]);
}
