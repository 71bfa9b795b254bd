//! Runs the stages: waves, lulls and a boss's phases.

use glam::vec2;
use quarters_rules::{Rng, Ticks};
use serde::Serialize;

use crate::board::Board;
use crate::field::guns::Heat;
use crate::field::{Enemy, Field, Rank, Route, Species};
use crate::tuning::*;
use crate::{Event, Mode, Phase, Setup, Stage, attacks};

const ENDLESS_WAVES: u8 = 3;
/// What each boss of an endless run adds to the fire.
const ENDLESS_GROWTH: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Act {
    Intro,
    /// `number` counts the stage's waves from 0, and `layout` picks one from its plan.
    Wave {
        number: u8,
        layout: u8,
        is_mirrored: bool,
    },
    /// The boss flies in.
    Warning,
    Phase(Phase),
    BossFalls,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PhaseEnd {
    Flawless,
    Beaten,
    TimedOut,
}

impl PhaseEnd {
    pub fn bonus(self, stage: Stage) -> u32 {
        if self == Self::Flawless { FLAWLESS_BONUS * u32::from(stage.number()) } else { 0 }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Director {
    setup: Setup,
    pub stage: Stage,
    /// How many stages came before this one.
    pub round: u32,
    pub act: Act,
    /// In steps since the act began.
    pub clock: Ticks,
    /// The attack's own clock, which stands still in lulls.
    firing: Ticks,
    /// How long a last phase has been past its limit.
    overtime: Ticks,
    was_hit: bool,
    rng: Rng,
}

impl Director {
    pub(crate) fn new(setup: &Setup, rng: Rng) -> Self {
        Self {
            setup: *setup,
            stage: setup.stage,
            round: 0,
            act: if setup.phase.is_some() { Act::Warning } else { Act::Intro },
            clock: Ticks::ZERO,
            firing: Ticks::ZERO,
            overtime: Ticks::ZERO,
            was_hit: false,
            rng,
        }
    }

    pub fn is_done(&self) -> bool {
        self.act == Act::Done
    }

    pub fn waves(&self) -> u8 {
        let planned = self.stage.plan().waves.len() as u8;
        if self.setup.mode == Mode::Endless { ENDLESS_WAVES } else { planned }
    }

    /// The phase after this one, in this run.
    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        let is_alone = match self.setup.mode {
            Mode::Endless => true,
            Mode::Practice => self.setup.phase.is_some(),
            Mode::Story | Mode::Tutorial => false,
        };
        self.stage.phases().find(|&later| later > phase && !is_alone)
    }

    /// Until the phase times out or starts to grow.
    pub fn time_left(&self) -> Ticks {
        (PHASE_OPENING + PHASE_LIMIT).saturating_sub(self.clock)
    }

    pub(crate) fn notice(&mut self, event: Event) {
        match event {
            Event::Hit | Event::ShieldBroke => self.was_hit = true,
            Event::Continued => self.overtime = Ticks::ZERO,
            _ => {}
        }
    }

    pub(crate) fn step(&mut self, field: &mut Field, board: &mut Board, events: &mut Vec<Event>) {
        self.clock += Ticks::ONE;
        field.heat = Heat::of(self.setup.difficulty).grown(self.growth());
        field.is_lull = !matches!(self.act, Act::Wave { .. }) || self.clock > WAVE_TIME;
        match self.act {
            Act::Intro if self.clock == Ticks::ONE => events.push(Event::StageBegan(self.stage)),
            Act::Intro if self.clock == INTRO_TIME => self.begin_wave(0),
            Act::Wave { number, .. } if self.clock == WAVE_TIME + LULL_TIME => {
                self.begin_wave(number + 1);
            }
            Act::Wave { layout, is_mirrored, .. } => {
                let wave = &self.stage.plan().waves[usize::from(layout)];
                field.enemies.extend(wave.arrivals(self.stage, self.clock, is_mirrored));
                if field.enemies.is_empty() {
                    field.enemies.extend(wave.stragglers(self.stage, self.clock));
                }
            }
            Act::Warning if self.clock == Ticks::ONE => self.summon_boss(field, events),
            Act::Warning if self.clock == WARNING_TIME => {
                let phase = self.first_phase();
                self.begin_phase(phase, field, events);
            }
            Act::Phase(phase) => self.fight(phase, field, board, events),
            Act::BossFalls => self.let_boss_fall(field, events),
            Act::Intro | Act::Warning | Act::Done => {}
        }
    }

    fn growth(&self) -> f32 {
        let rounds = if self.setup.mode == Mode::Endless { self.round } else { 0 };
        ENDLESS_GROWTH * rounds as f32 + self.overtime.fraction_of(GROWTH_TIME)
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.clock, self.overtime) = (act, Ticks::ZERO, Ticks::ZERO);
    }

    fn begin_wave(&mut self, number: u8) {
        if number == self.waves() {
            return self.begin(Act::Warning);
        }
        let layout = match self.setup.mode {
            Mode::Endless => self.rng.below(self.stage.plan().waves.len() as u32) as u8,
            _ => number,
        };
        let is_mirrored = self.rng.percent(50);
        self.begin(Act::Wave { number, layout, is_mirrored });
    }

    fn summon_boss(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let species = Species { stage: self.stage, rank: Rank::Boss };
        let colours = self.stage.attack(Phase::FIRST).colours;
        field.enemies.push(Enemy::new(species, colours, Route::Toward(attacks::PERCH)));
        events.push(Event::BossArrived);
    }

    fn first_phase(&mut self) -> Phase {
        let chosen = self.setup.phase.filter(|_| self.round == 0);
        let any = self.rng.below(self.stage.phases().count() as u32) as usize;
        let drawn = self.stage.phases().nth(any).filter(|_| self.setup.mode == Mode::Endless);
        chosen.or(drawn).unwrap_or(Phase::FIRST)
    }

    fn begin_phase(&mut self, phase: Phase, field: &mut Field, events: &mut Vec<Event>) {
        self.begin(Act::Phase(phase));
        (self.was_hit, self.firing) = (false, Ticks::ZERO);
        let attack = self.stage.attack(phase);
        if let Some(boss) = field.boss_mut() {
            let health = attack.health_in(&self.setup);
            (boss.health, boss.full_health, boss.colours) = (health, health, attack.colours);
        }
        events.push(Event::PhaseBegan(phase));
    }

    fn fight(
        &mut self,
        phase: Phase,
        field: &mut Field,
        board: &mut Board,
        events: &mut Vec<Event>,
    ) {
        let Some(boss) = field.boss_mut() else { return };
        let attack = self.stage.attack(phase);
        boss.is_shielded = self.clock < PHASE_OPENING;
        boss.route = Route::Toward(attack.place(self.clock));
        let is_last = self.phase_after(phase).is_none();
        if boss.health == 0 {
            let end = match (self.time_left().is_zero(), self.was_hit) {
                (true, _) => PhaseEnd::TimedOut,
                (false, true) => PhaseEnd::Beaten,
                (false, false) => PhaseEnd::Flawless,
            };
            return self.end_phase(phase, end, field, board, events);
        } else if self.time_left().is_zero() && !is_last {
            return self.end_phase(phase, PhaseEnd::TimedOut, field, board, events);
        }
        let Some(clock) = self.clock.0.checked_sub(PHASE_OPENING.0) else { return };
        let gunner = (boss.at.now, attack.colours, self.firing);
        if self.time_left().is_zero() {
            self.overtime += Ticks::ONE;
            field.fire(gunner, events, attacks::fury);
        }
        let cycle = clock % (BARRAGE_TIME + LULL_TIME).0;
        if cycle < BARRAGE_TIME.0 || !self.overtime.is_zero() {
            self.firing += Ticks::ONE;
            field.fire(gunner, events, attack.fire);
        }
        // The board is struck as a lull nears, when there will be time to look at it.
        if cycle == BARRAGE_TIME.0 / 2 {
            attack.hex.cast(board, events);
        }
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
        field.sweep_clean(events);
        board.lift_curses(events);
        if let Some(next) = self.phase_after(phase) {
            return self.begin_phase(next, field, events);
        }
        self.begin(Act::BossFalls);
        if let Some(boss) = field.boss_mut() {
            (boss.is_shielded, boss.route) = (true, Route::Toward(vec2(FIELD.x / 2.0, 190.0)));
        }
    }

    fn let_boss_fall(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        if self.clock.0 == FALL_OF_A_BOSS.0 / 2 {
            events.extend(field.boss().map(|boss| Event::BossFell(boss.at.now)));
            field.enemies.clear();
        }
        if self.clock < FALL_OF_A_BOSS {
            return;
        }
        events.push(Event::StageCleared(self.stage));
        let next = match self.setup.mode {
            Mode::Story => self.stage.next(),
            Mode::Endless => self.stage.next().or(Some(Stage::FIRST)),
            Mode::Practice | Mode::Tutorial => None,
        };
        if let Some(stage) = next {
            (self.stage, self.round) = (stage, self.round + 1);
            self.begin(Act::Intro);
        } else {
            self.begin(Act::Done);
            events.push(Event::Won);
        }
    }
}
