//! The steps of a tick: steering, moving down the slope, the ground's effects, the ball's size,
//! melting and the offer of a revive.

use quarters_rules::Ticks;

use crate::dimensions::{SEGMENTS_AHEAD, SEGMENTS_BEHIND};
use crate::spawner::Ground;
use crate::{Answer, Ball, Event, Input, Move, Patch, Phase, Snowball, Steer, Surface};

impl Snowball {
    pub(crate) fn roll(&mut self, input: Input, events: &mut Vec<Event>) {
        self.use_abilities(input, events);
        self.steer(input.steer, events);
        self.descend(events);
        self.land_throws(events);
        self.scatter();
        self.handle_collisions(events);
        self.follow_chase(events);
        self.touch_ground(events);
        self.change_size(events);
        self.run_timers(events);
        self.follow_mountain(events);
    }

    fn steer(&mut self, steer: Steer, events: &mut Vec<Event>) {
        let was_scraping = self.ball.is_scraping;
        let steer = if self.is_super() { self.steer_toward(0.0) } else { steer };
        self.ball.roll(steer, self.curve_push());
        self.ball.is_scraping &= self.jump.in_air.is_zero();
        if self.ball.is_scraping && !was_scraping {
            events.push(Event::Scraped);
        }
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        let before = self.metres();
        self.travel(self.speed() * Ticks::ONE.as_seconds());
        if self.metres() > before && self.metres().is_multiple_of(self.rules.milestone) {
            events.push(Event::Milestone { metres: self.metres() });
        }
        let unhurt = (self.position.segment - self.hurt_at) as u32;
        self.stats.unhurt_metres = self.stats.unhurt_metres.max(unhurt);
    }

    pub(crate) fn travel(&mut self, distance: f32) {
        self.position = self.position.moved(distance);
        self.last_distance = distance;
        let here = self.position.segment;
        self.slope.advance(here);
        self.entities.drop_passed(here);
        self.patches.pop_front_if(|patch| patch.to < here - SEGMENTS_BEHIND);
        let Self { slope, entities, patches, .. } = self;
        let mut ground = Ground { slope, entities, patches };
        self.spawner.spawn_to(here + SEGMENTS_AHEAD + 1, &mut ground, self.jump.is_unlocked);
    }

    fn touch_ground(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        let patch =
            self.patches.iter().find(|it| it.covers(self.position.segment, self.ball.x.now));
        let patch = patch.copied().filter(|_| self.jump.in_air.is_zero());
        let before = std::mem::replace(&mut self.ball.surface, patch.map(|it| it.surface));
        let Some(Patch { surface, to, .. }) = patch else { return };
        self.stats.ticks_on[surface as usize] += 1;
        if before != Some(surface) {
            events.push(Event::Entered(surface));
        }
        match surface {
            // A pool never melts a ball that is no larger than a new one.
            Surface::Pool => {
                self.energy.gain(1, self.rules.full_energy);
                if self.ball.size > self.rules.start_size {
                    self.ball.size -= mountain.pool_melt * Ticks::ONE.as_seconds();
                }
            }
            // A banked turn counts once, for a ball that rides it to its end.
            Surface::Berm if self.position.moved(self.last_distance).segment >= to => {
                self.add_to_combo(Move::Berm, events);
            }
            Surface::Ice | Surface::Powder | Surface::Berm => {}
        }
    }

    fn change_size(&mut self, events: &mut Vec<Event>) {
        let before = self.ball.size as u8;
        if self.ball.is_scraping {
            self.ball.size -= self.rules.bank.scrape * Ticks::ONE.as_seconds();
        }
        if self.ball.size < self.rules.min_size {
            self.phase = Phase::Melting(self.rules.melt_time);
            self.jump.in_air = Ticks::ZERO;
            self.jump.is_high = false;
            self.super_left = Ticks::ZERO;
            self.ball.is_scraping = false;
            self.chase = None;
            events.push(Event::Melted);
            self.end_combo(events);
            return;
        }
        if !self.ball.is_scraping {
            self.ball.grow();
        }
        self.stats.max_size = self.stats.max_size.max(self.ball.size);
        let size = self.ball.size as u8;
        if size > before.max(1) {
            events.push(Event::Grew { size });
        }
    }

    fn run_timers(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.ball.invulnerable.count_down();
        if self.jump.in_air.count_down() {
            events.push(Event::Landed);
            if std::mem::take(&mut self.jump.is_high) {
                self.add_to_combo(Move::Air, events);
            }
        }
        self.run_combo(events);
        if self.super_left.count_down() {
            self.ball.invulnerable = self.rules.long_invulnerable_time;
            events.push(Event::SuperEnded);
        }
    }

    /// The ball slides to a stop, and touches nothing on the way.
    pub(crate) fn slide(&mut self, left: Ticks) {
        let slowed = left.fraction_of(self.rules.melt_time);
        self.travel(
            self.rules.melt_speed_fraction
                * slowed
                * slowed
                * self.speed()
                * Ticks::ONE.as_seconds(),
        );
        while self.entities.take_reached(self.position.segment).is_some() {}
    }

    pub(crate) fn melt(&mut self, mut left: Ticks, events: &mut Vec<Event>) {
        self.slide(left);
        self.land_throws(events);
        if !left.count_down() {
            self.phase = Phase::Melting(left);
        } else if self.items.revive > 0 {
            self.phase = Phase::OfferingRevive(self.rules.offer_time);
        } else {
            self.finish(events);
        }
    }

    pub(crate) fn offer_revive(
        &mut self,
        answer: Option<Answer>,
        mut left: Ticks,
        events: &mut Vec<Event>,
    ) {
        match answer {
            Some(Answer::Revive) => {
                self.items.revive = 0;
                self.ball = Ball {
                    size: self.stats.max_size,
                    x_speed: 0.0,
                    invulnerable: self.rules.long_invulnerable_time,
                    ..self.ball
                };
                self.phase = Phase::Rolling;
                // The crystal row before a trap may have gone by while the ball was melting.
                self.jump.is_free = self.jump.is_unlocked;
                events.push(Event::Revived);
            }
            Some(Answer::GiveUp) => self.finish(events),
            None => {
                if left.count_down() {
                    self.finish(events);
                } else {
                    self.phase = Phase::OfferingRevive(left);
                }
            }
        }
    }

    pub(crate) fn finish(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Over;
        events.push(Event::Finished);
    }
}
