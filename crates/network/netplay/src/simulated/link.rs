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
pub struct Link(Rc<RefCell<Wire>>);

struct Wire {
    conditions: Conditions,
    rng: Rng,
    now: Duration,
    /// By the end that they are going to.
    in_flight: [Vec<(Duration, Vec<u8>)>; 2],
    last_reliable: [Duration; 2],
    state: LinkState,
}

struct End(Link, usize);

impl Link {
    pub fn new(conditions: Conditions, seed: Seed) -> Self {
        let (now, in_flight, last_reliable) = Default::default();
        let (rng, state) = (seed.stream("link"), LinkState::Open);
        Self(Rc::new(RefCell::new(Wire { conditions, rng, now, in_flight, last_reliable, state })))
    }

    pub fn end(&self, end: usize) -> Box<dyn Transport> {
        Box::new(End(self.clone(), end))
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
        self.0.0.borrow().state.clone()
    }

    fn send(&mut self, lane: Channel, packet: Vec<u8>) {
        let (wire, to) = (&mut *self.0.0.borrow_mut(), self.1 ^ 1);
        let Conditions { round_trip, jitter, loss_percent } = wire.conditions;
        let flight = round_trip / 2 + jitter.mul_f32(wire.rng.within(0.0..2.0));
        let mut due = wire.now + flight.saturating_sub(jitter);
        while wire.rng.percent(loss_percent) {
            match lane {
                Channel::Hasty => return,
                Channel::Reliable => due += 2 * round_trip,
            }
        }
        if lane == Channel::Reliable {
            due = due.max(wire.last_reliable[to]);
            wire.last_reliable[to] = due;
        }
        wire.in_flight[to].push((due, packet));
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        let Wire { in_flight, now, .. } = &mut *self.0.0.borrow_mut();
        let mut arrived: Vec<_> = in_flight[self.1].extract_if(.., |(due, _)| due <= now).collect();
        arrived.sort_by_key(|(due, _)| *due);
        arrived.into_iter().map(|(_, packet)| packet).collect()
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.0.set_state(LinkState::Doubtful);
    }
}
