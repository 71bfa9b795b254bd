//! One match. ggrs carries the inputs and decides what to play again; the timeline holds the states.

use std::collections::VecDeque;

use quarters_rules::{Game, Seat, Ticks};

use crate::audit::Audit;
use crate::exchange::{self, InputExchange};
use crate::packet::Play;
use crate::socket::Socket;
use crate::timeline::{RollbackStats, Timeline};
use crate::{Channel, NetError, Progress};

pub const MAX_DELAY: Ticks = Ticks(4);
const REPORT_INTERVAL: u32 = 10;
/// The clock changes by this share for each tick of lead, up to the second.
const PACE_PER_TICK: f32 = 0.015;
const MAX_PACE_CHANGE: f32 = 0.08;

pub struct Rollback<G: Game> {
    exchange: Box<dyn InputExchange<G>>,
    socket: Socket,
    seat: Seat,
    delay: Ticks,
    timeline: Timeline<G>,
    audit: Audit,
    /// This player's inputs that have been sent and not yet played, oldest first.
    delayed: VecDeque<G::Input>,
    /// Whether the newest of those belongs to a tick that had to wait.
    is_waiting: bool,
    /// How many ticks this side is ahead of the other, smoothed.
    lead: f32,
}

impl<G: Game> Rollback<G> {
    pub fn new(game: G, seat: Seat, delay: Ticks, limit: Ticks) -> Self {
        let socket = Socket::default();
        Self {
            exchange: exchange::open(game.rules_version(), socket.clone(), seat),
            socket,
            seat,
            delay,
            timeline: Timeline::new(game, limit),
            audit: Audit::default(),
            delayed: VecDeque::new(),
            is_waiting: false,
            lead: 0.0,
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn is_finished(&self) -> bool {
        self.timeline.is_finished()
    }

    pub fn stats(&self) -> RollbackStats {
        self.timeline.rollbacks
    }

    pub fn pace(&self) -> f32 {
        1.0 - (PACE_PER_TICK * self.lead).clamp(-MAX_PACE_CHANGE, MAX_PACE_CHANGE)
    }

    /// `one_way` is how many ticks a packet takes.
    pub fn hear(&mut self, play: Play, one_way: f32) {
        let now = self.timeline.newest();
        match play {
            Play::Rollback(message) => self.socket.deliver(&message, now),
            Play::Checkpoint(tick, hash) => self.audit.hear(tick, hash),
            Play::Reached(theirs) => {
                self.lead += 0.25 * (now.0 as f32 - theirs.0 as f32 - one_way - self.lead);
            }
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<(Channel, Play)> {
        self.socket.take_outgoing()
    }

    pub fn tick(&mut self, input: impl FnOnce(&G) -> G::Input) -> Result<Progress<G>, NetError> {
        if !self.exchange.poll() || self.timeline.is_overdue() {
            return Err(NetError::Silent);
        }
        if self.exchange.is_running() {
            self.advance(input).or(Err(NetError::Silent))?;
            for (tick, hash) in self.timeline.confirm(self.exchange.confirmed()) {
                self.socket.send(Channel::Reliable, Play::Checkpoint(tick, hash));
                self.audit.note(tick, hash);
            }
        }
        Ok(self.timeline.progress(self.audit.agreed_up_to()?))
    }

    fn advance(&mut self, input: impl FnOnce(&G) -> G::Input) -> Result<(), ggrs::GgrsError> {
        let before = self.timeline.newest();
        if !before.is_zero() && self.exchange.confirmed().is_zero() {
            // One side can be ready well before the other, and would only run into the limit.
            self.socket.send_inputs_again();
            return Ok(());
        } else if self.is_waiting {
            // ggrs would wait a fifth of a second, though a lost input may be all that holds both up.
            self.socket.send_inputs_again();
        } else if before.is_zero() {
            self.delayed.extend((0..=self.delay.0).map(|_| G::Input::default()));
        } else {
            self.delayed.push_back(input(&self.timeline.outlook(self.seat, &self.delayed)));
        }
        self.exchange
            .advance(self.delayed.back().copied().unwrap_or_default(), &mut self.timeline)?;
        if before.is_zero() {
            // Set from the start, it would make the first packets undecodable for a round trip.
            self.exchange.set_delay(self.delay)?;
        }
        let now = self.timeline.newest();
        self.is_waiting = now == before;
        if !self.is_waiting {
            self.delayed.pop_front();
            if now.0.is_multiple_of(REPORT_INTERVAL) {
                self.socket.send(Channel::Hasty, Play::Reached(now));
            }
        }
        Ok(())
    }
}
