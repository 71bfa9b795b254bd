//! Runs a boss's phase: its fire, its curses, its counter, its time limit and overtime.

use quarters_rules::Ticks;

use super::{Director, Section};
use crate::attacks::Attack;
use crate::board::Board;
use crate::field::{DamageSource, Field, Route, Shooter};
use crate::rules::StageRules;
use crate::{CounterProgress, Event, Mode, Phase, Stat};

/// How a boss's phase ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseEnd {
    /// The phase was beaten without the ship being hit.
    Flawless,
    Beaten,
    TimedOut,
}

impl PhaseEnd {
    pub fn bonus(self, stage: &StageRules) -> u32 {
        if self == Self::Flawless { stage.flawless_bonus } else { 0 }
    }
}

impl Director {
    /// The phase after this one, in this run.
    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        let is_single_phase = match self.setup.mode {
            Mode::Endless => true,
            Mode::Practice => self.setup.phase.is_some(),
            Mode::Story | Mode::Tutorial | Mode::Expedition => false,
        };
        if is_single_phase { None } else { self.stage_rules().phase_after(phase) }
    }

    /// The time until the phase times out or, if it is the last, goes into overtime.
    pub fn time_left(&self) -> Ticks {
        (self.rules.bosses.phase_opening + self.rules.bosses.phase_limit).saturating_sub(self.clock)
    }

    /// Call this before the event changes the ship's colour.
    pub(crate) fn observe(&mut self, event: Event, field: &mut Field, events: &mut Vec<Event>) {
        match event {
            Event::Hit | Event::ShieldBroke => self.was_hit = true,
            Event::Continued => self.overtime = Ticks::ZERO,
            _ => {}
        }
        if let Some(progress) = &mut self.counter
            && !progress.is_made(self.rules)
        {
            progress.observe(self.rules, event, field.ship.colour);
            if progress.is_made(self.rules) {
                self.reward_counter(field, events);
            }
        }
    }

    fn reward_counter(&self, field: &mut Field, events: &mut Vec<Event>) {
        events.push(Event::Countered);
        field.lasers.clear();
        let bullets = field.bullets.erase_white(events);
        self.score_bullets(bullets, events);
        if let Some(boss) = field.boss_mut() {
            // A hit in the boss's own colour is never doubled.
            let damage = boss.full_health * self.rules.counters.damage_percent / 100;
            boss.hurt(boss.colour(), DamageSource::Match, damage, boss.position.now, events);
        }
    }

    fn score_bullets(&self, bullets: u32, events: &mut Vec<Event>) {
        if let Some(points) = self.rules.beaten_phase_bullet_points
            && bullets > 0
        {
            events.push(Event::BulletsScored { bullets, points: bullets * points });
        }
    }

    pub(super) fn begin_phase(&mut self, phase: Phase, field: &mut Field, events: &mut Vec<Event>) {
        self.begin(Section::Phase(phase));
        self.was_hit = false;
        self.attack_clock = Ticks::ZERO;
        let attack = self.stage_rules().attack(phase);
        let health_percent = field.ship.stats.scale(Stat::BossHealth, self.handicap.health_percent);
        if let Some(boss) = field.boss_mut() {
            let health = attack.health_in(self.rules, &self.setup) * health_percent / 100;
            boss.health = health;
            boss.full_health = health;
            boss.colours = attack.colours;
        }
        events.push(Event::PhaseBegan(phase));
    }

    pub(super) fn step_phase(
        &mut self,
        phase: Phase,
        field: &mut Field,
        board: &mut Board,
        events: &mut Vec<Event>,
    ) {
        let Some(boss) = field.boss_mut() else { return };
        let attack = self.stage_rules().attack(phase);
        boss.is_shielded = self.clock < self.rules.bosses.phase_opening;
        boss.route = Route::Toward(attack.boss_position(self.rules, self.clock));
        let is_last = self.phase_after(phase).is_none() && self.wave_after_boss.is_none();
        if boss.health == 0 {
            let end = match (self.time_left().is_zero(), self.was_hit) {
                (true, _) => PhaseEnd::TimedOut,
                (false, true) => PhaseEnd::Beaten,
                (false, false) => PhaseEnd::Flawless,
            };
            self.end_phase(phase, end, field, board, events);
            return;
        }
        if self.time_left().is_zero() && !is_last {
            self.end_phase(phase, PhaseEnd::TimedOut, field, board, events);
            return;
        }
        let Some(clock) = self.clock.0.checked_sub(self.rules.bosses.phase_opening.0) else {
            return;
        };
        let shooter = Shooter {
            muzzle: boss.position.now,
            colours: attack.colours,
            shapes: attack.shapes,
            clock: self.attack_clock,
        };
        if self.time_left().is_zero() {
            self.overtime += Ticks::ONE;
            if field.freeze.is_zero() {
                field.fire(shooter, events, self.rules.bosses.overtime_attack);
            }
        }
        // The boss alternates between a barrage and a lull, except in overtime.
        let barrage_time = self.rules.bosses.barrage_time.0;
        let time_in_cycle = clock % (barrage_time + self.rules.lull_time.0);
        if time_in_cycle == 0 {
            self.open_counter(attack, field, board, events);
        }
        if time_in_cycle >= barrage_time && self.overtime.is_zero() {
            self.counter = None;
        } else if field.freeze.is_zero() {
            self.attack_clock += Ticks::ONE;
            field.fire(shooter, events, attack.fire);
            self.fire_threat(attack, shooter, field, events);
        }
        // Curses land halfway through a barrage, so the player can deal with them in the next lull.
        if time_in_cycle == barrage_time / 2 {
            attack.curses.apply(board, events);
            if let Some((kind, count)) = self.stage_rules().curse {
                for _ in 0..count + self.handicap.extra_curses {
                    board.lay_curse(kind, events);
                }
            }
        }
    }

    fn open_counter(
        &mut self,
        attack: &Attack,
        field: &Field,
        board: &mut Board,
        events: &mut Vec<Event>,
    ) {
        self.counter = attack.counter.map(CounterProgress::new);
        if let Some(counter) = attack.counter {
            counter.prepare(board, field.ship.column(), events);
        }
    }

    fn fire_threat(
        &mut self,
        attack: &Attack,
        shooter: Shooter,
        field: &mut Field,
        events: &mut Vec<Event>,
    ) {
        let Some(progress) = &mut self.counter else { return };
        if !progress.is_made(self.rules)
            && let Some(clock) = progress.clock.0.checked_sub(self.rules.counters.threat_delay.0)
        {
            field.fire(Shooter { clock: Ticks(clock), ..shooter }, events, attack.threat);
        }
        progress.clock += Ticks::ONE;
    }

    fn end_phase(
        &mut self,
        phase: Phase,
        end: PhaseEnd,
        field: &mut Field,
        board: &mut Board,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::PhaseEnded { stage: self.stage, phase, end });
        if end != PhaseEnd::TimedOut {
            self.score_bullets(field.bullets.len() as u32, events);
        }
        field.clear_enemy_fire(events);
        board.remove_curses(events);
        if let Some(next) = self.phase_after(phase) {
            self.begin_phase(next, field, events);
            return;
        }
        self.begin(Section::BossDying);
        if let Some(boss) = field.boss_mut() {
            boss.is_shielded = true;
            boss.route = Route::Toward(self.rules.bosses.death_position);
        }
    }
}
