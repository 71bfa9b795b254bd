//! Runs one match with rollback. ggrs carries the inputs and decides which ticks to play again, and
//! the timeline holds the states. This file delays the local input, exchanges state hashes to
//! detect a desync, and adjusts the pace so that neither player stays ahead.

use std::collections::VecDeque;

use quarters_rules::{Game, Seat, Ticks};

use crate::desync::DesyncDetector;
use crate::ggrs_socket::GgrsSocket;
use crate::input_exchange::{self, InputExchange};
use crate::packet::MatchMessage;
use crate::timeline::{RollbackStats, Timeline};
use crate::{Channel, NetError, Progress};

pub const MAX_DELAY: Ticks = Ticks(4);
/// Each side tells the other how far it has got once in this many ticks.
const REPORT_INTERVAL: u32 = 10;
/// The clock slows by this fraction for each tick that this side is ahead.
const PACE_PER_TICK: f32 = 0.015;
const MAX_PACE_CHANGE: f32 = 0.08;
/// The weight of each new report in the smoothed lead.
const LEAD_SMOOTHING: f32 = 0.25;

pub struct Rollback<G: Game> {
    exchange: Box<dyn InputExchange<G>>,
    socket: GgrsSocket,
    seat: Seat,
    delay: Ticks,
    timeline: Timeline<G>,
    desync_detector: DesyncDetector,
    /// This player's inputs that have been sent and not yet played, oldest first.
    delayed_inputs: VecDeque<G::Input>,
    /// Whether the newest delayed input belongs to a tick that had to wait.
    is_waiting: bool,
    /// How many ticks this side is ahead of the other, smoothed.
    lead: f32,
}

impl<G: Game> Rollback<G> {
    pub fn new(game: G, seat: Seat, delay: Ticks, limit: Ticks) -> Self {
        let socket = GgrsSocket::default();
        Self {
            exchange: input_exchange::open(game.rules_version(), socket.clone(), seat),
            socket,
            seat,
            delay,
            timeline: Timeline::new(game, limit),
            desync_detector: DesyncDetector::default(),
            delayed_inputs: VecDeque::new(),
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
    pub fn receive(&mut self, message: MatchMessage, one_way: f32) {
        let now = self.timeline.newest();
        match message {
            MatchMessage::Ggrs(bytes) => self.socket.deliver(&bytes, now),
            MatchMessage::Checkpoint(tick, hash) => self.desync_detector.add_remote(tick, hash),
            MatchMessage::Reached(theirs) => {
                let lead = now.0 as f32 - theirs.0 as f32 - one_way;
                self.lead += LEAD_SMOOTHING * (lead - self.lead);
            }
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<(Channel, MatchMessage)> {
        self.socket.take_outgoing()
    }

    pub fn tick(&mut self, input: impl FnOnce(&G) -> G::Input) -> Result<Progress<G>, NetError> {
        if !self.exchange.poll() || self.timeline.has_too_many_unsettled() {
            return Err(NetError::Silent);
        }
        if self.exchange.is_running() {
            self.advance(input).or(Err(NetError::Silent))?;
            for (tick, hash) in self.timeline.confirm(self.exchange.confirmed()) {
                self.socket.send(Channel::Reliable, MatchMessage::Checkpoint(tick, hash));
                self.desync_detector.add_local(tick, hash);
            }
        }
        Ok(self.timeline.progress(self.desync_detector.agreed_up_to()?))
    }

    fn advance(&mut self, input: impl FnOnce(&G) -> G::Input) -> Result<(), ggrs::GgrsError> {
        let before = self.timeline.newest();
        if !before.is_zero() && self.exchange.confirmed().is_zero() {
            // Wait for the other side's first input, or this side would predict to its limit.
            self.socket.resend_inputs();
            return Ok(());
        }
        if self.is_waiting {
            // ggrs would wait a fifth of a second, though a lost input may be stalling both sides.
            self.socket.resend_inputs();
        } else if before.is_zero() {
            self.delayed_inputs.extend((0..=self.delay.0).map(|_| G::Input::default()));
        } else {
            self.delayed_inputs
                .push_back(input(&self.timeline.predict(self.seat, &self.delayed_inputs)));
        }
        let newest_input = self.delayed_inputs.back().copied().unwrap_or_default();
        self.exchange.advance(newest_input, &mut self.timeline)?;
        if before.is_zero() {
            // A delay set from the start would make the first packets undecodable for a round trip.
            self.exchange.set_delay(self.delay)?;
        }
        let now = self.timeline.newest();
        self.is_waiting = now == before;
        if !self.is_waiting {
            self.delayed_inputs.pop_front();
            if now.0.is_multiple_of(REPORT_INTERVAL) {
                self.socket.send(Channel::Unreliable, MatchMessage::Reached(now));
            }
        }
        Ok(())
    }
}
