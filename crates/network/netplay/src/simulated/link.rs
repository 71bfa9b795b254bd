//! A `Transport` in memory, with chosen latency, jitter and packet loss. A test moves its clock,
//! sets its state and can alter the packets in flight.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use quarters_rules::{Rng, Seed};

use crate::{Channel, LinkState, Transport};

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub round_trip: Duration,
    /// Each packet is up to this much early or late, so packets overtake each other.
    pub jitter: Duration,
    pub loss_percent: u32,
}

impl Conditions {
    pub const POOR: Self = Self {
        round_trip: Duration::from_millis(150),
        jitter: Duration::from_millis(30),
        loss_percent: 5,
    };
}

/// Two ends, numbered 0 and 1, with a clock that moves only when it is told to. Clones share it.
#[derive(Clone)]
pub struct Link(Rc<RefCell<Network>>);

struct Network {
    conditions: Conditions,
    rng: Rng,
    now: Duration,
    /// For each end, the packets on their way to it, each with its time of arrival.
    in_flight: [Vec<(Duration, Vec<u8>)>; 2],
    /// For each end, when its last reliable packet arrives. Later ones must not overtake it.
    last_reliable: [Duration; 2],
    state: LinkState,
}

struct End {
    link: Link,
    index: usize,
}

impl Link {
    pub fn new(conditions: Conditions, seed: Seed) -> Self {
        let network = Network {
            conditions,
            rng: seed.stream("link"),
            now: Duration::ZERO,
            in_flight: Default::default(),
            last_reliable: Default::default(),
            state: LinkState::Open,
        };
        Self(Rc::new(RefCell::new(network)))
    }

    pub fn end(&self, end: usize) -> Box<dyn Transport> {
        Box::new(End { link: self.clone(), index: end })
    }

    pub fn advance(&self, by: Duration) {
        self.0.borrow_mut().now += by;
    }

    pub fn set_state(&self, state: LinkState) {
        self.0.borrow_mut().state = state;
    }

    /// Lets a test see, change and add to the packets that are on their way to an end.
    pub fn tamper(&self, end: usize, change: impl FnOnce(&mut Vec<(Duration, Vec<u8>)>)) {
        change(&mut self.0.borrow_mut().in_flight[end]);
    }
}

impl Transport for End {
    fn state(&mut self) -> LinkState {
        self.link.0.borrow().state.clone()
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        let network = &mut *self.link.0.borrow_mut();
        let to = 1 - self.index;
        let Conditions { round_trip, jitter, loss_percent } = network.conditions;
        let flight = round_trip / 2 + jitter.mul_f32(network.rng.within(0.0..2.0));
        let mut due = network.now + flight.saturating_sub(jitter);
        while network.rng.percent(loss_percent) {
            match channel {
                Channel::Unreliable => return,
                Channel::Reliable => due += 2 * round_trip,
            }
        }
        if channel == Channel::Reliable {
            due = due.max(network.last_reliable[to]);
            network.last_reliable[to] = due;
        }
        network.in_flight[to].push((due, packet));
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        let Network { in_flight, now, .. } = &mut *self.link.0.borrow_mut();
        let mut arrived: Vec<_> =
            in_flight[self.index].extract_if(.., |(due, _)| due <= now).collect();
        arrived.sort_by_key(|(due, _)| *due);
        arrived.into_iter().map(|(_, packet)| packet).collect()
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.link.set_state(LinkState::MaybeClosed);
    }
}
