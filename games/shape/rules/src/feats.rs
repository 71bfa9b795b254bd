//! What a run has achieved, for goals and results. No rule reads it.

use crate::PlatformKind::{Crumbling, RisingLift, SinkingLift};
use crate::{Event, Phase, Runner, StyleMove, WorldSet};

/// Something that adds up until it is broken, and the most that it has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    now: f32,
    best: f32,
}

impl Streak {
    pub fn best(&self) -> u32 {
        self.best as u32
    }

    fn add(&mut self, amount: f32) {
        self.now += amount;
        self.best = self.best.max(self.now);
    }

    fn end(&mut self) {
        self.now = 0.0;
    }

    fn add_while(&mut self, holds: bool, amount: f32) {
        if holds { self.add(amount) } else { self.end() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feats {
    pub worlds: WorldSet,
    /// How often each [`StyleMove`] was made.
    pub moves: [u32; 4],
    /// The forks taken, indexed by shape.
    pub forks: [u32; 4],
    pub best_multiplier: u32,
    pub highest: f32,
    pub springs: u32,
    pub orbs: u32,
    pub flips: u32,
    pub ledges_fallen_through: u32,
    pub smashes: u32,
    pub jumps_upside_down: u32,
    pub tricks_upside_down: u32,
    pub tricks_in_updraughts: u32,
    pub jumps_from_lifts: u32,
    pub jumps_from_crumbling: u32,

    // Counts in a row
    pub moves_in_a_chain: Streak,
    pub held_jumps: Streak,
    pub springs_in_a_flight: Streak,
    pub orbs_in_a_flight: Streak,
    pub moves_in_a_flight: Streak,

    // Metres in a row
    pub in_the_air: Streak,
    pub off_the_ground: Streak,
    pub upside_down: Streak,
    pub without_a_coin: Streak,
    pub without_a_trick: Streak,
    pub without_a_wrong_shape: Streak,
    pub as_one_shape: Streak,
    pub at_top_multiplier: Streak,
    pub at_top_speed: Streak,
}

impl Feats {
    pub fn count(&self, made: StyleMove) -> u32 {
        self.moves[made as usize]
    }
}

impl Runner {
    /// `events` are those of this tick alone.
    pub(crate) fn record_feats(&mut self, events: &[Event]) {
        if self.phase == Phase::Running {
            self.record_distances();
        }
        for event in events {
            self.record_event(event);
        }
        if self.body.is_grounded() {
            self.feats.springs_in_a_flight.end();
            self.feats.orbs_in_a_flight.end();
            self.feats.moves_in_a_flight.end();
        }
        if self.style.chain == 0 {
            self.feats.moves_in_a_chain.end();
        }
    }

    fn record_distances(&mut self) {
        let Self { body, last_dx: dx, .. } = *self;
        let multiplier = self.multiplier();
        let is_top_multiplier = self.rules.style.is_some_and(|it| multiplier == it.top_multiplier);
        let is_at_top_speed = self.is_at_top_speed();
        let world = self.world();
        let feats = &mut self.feats;
        feats.worlds.insert(world);
        feats.highest = feats.highest.max(body.y);
        feats.best_multiplier = feats.best_multiplier.max(multiplier);
        feats.in_the_air.add_while(!body.is_grounded(), dx);
        feats.off_the_ground.add_while(body.y > 0.0, dx);
        feats.upside_down.add_while(body.is_upside_down, dx);
        feats.at_top_multiplier.add_while(is_top_multiplier, dx);
        feats.at_top_speed.add_while(is_at_top_speed, dx);
        feats.without_a_coin.add(dx);
        feats.without_a_trick.add(dx);
        feats.without_a_wrong_shape.add(dx);
        feats.as_one_shape.add(dx);
    }

    fn record_event(&mut self, event: &Event) {
        let is_upside_down = self.body.is_upside_down;
        let is_in_updraught = self.body.is_in_updraught(self.rules, self.obstacles());
        let feats = &mut self.feats;
        match *event {
            Event::Jumped => feats.jumps_upside_down += u32::from(is_upside_down),
            Event::Trick(_) => {
                feats.without_a_trick.end();
                feats.tricks_upside_down += u32::from(is_upside_down);
                feats.tricks_in_updraughts += u32::from(is_in_updraught);
            }
            Event::Sprang => {
                feats.springs += 1;
                feats.springs_in_a_flight.add(1.0);
            }
            Event::OrbUsed => {
                feats.orbs += 1;
                feats.orbs_in_a_flight.add(1.0);
            }
            Event::Flipped => feats.flips += 1,
            Event::Crumbled => feats.ledges_fallen_through += 1,
            Event::Smashed(_) => feats.smashes += 1,
            Event::Coin { .. } => feats.without_a_coin.end(),
            Event::WrongShape { .. } => feats.without_a_wrong_shape.end(),
            Event::Transformed { .. } => feats.as_one_shape.end(),
            Event::Styled { made, .. } => {
                feats.moves[made as usize] += 1;
                feats.moves_in_a_chain.add(1.0);
                feats.moves_in_a_flight.add(1.0);
                if made == StyleMove::Fork {
                    feats.forks[self.shape_state.shape as usize] += 1;
                }
            }
            _ => {}
        }
    }

    /// `is_held` if the jump came from a button that was still down.
    pub(crate) fn record_jump(&mut self, is_held: bool) {
        self.feats.held_jumps.add_while(is_held, 1.0);
        match self.underfoot {
            Some(Crumbling) => self.feats.jumps_from_crumbling += 1,
            Some(RisingLift | SinkingLift) => self.feats.jumps_from_lifts += 1,
            _ => {}
        }
    }
}
