//! Runs the stages: waves, lulls and a boss's phases.

use quarters_rules::{Rng, Ticks};

use crate::board::Board;
use crate::field::{Enemy, Field, Rank, Route, Species};
use crate::rules::StageRules;
use crate::{Event, Mode, Phase, Rules, Setup, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseEnd {
    Flawless,
    Beaten,
    TimedOut,
}

impl PhaseEnd {
    pub fn bonus(self, stage: &StageRules) -> u32 {
        if self == Self::Flawless { stage.flawless_bonus } else { 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Director {
    rules: &'static Rules,
    pub(crate) setup: Setup,
    pub stage: Stage,
    /// How many stages came before this one.
    pub round: u32,
    pub act: Act,
    /// In steps since the act began.
    pub clock: Ticks,
    /// The attack's own clock, which stands still in lulls.
    pub(crate) firing: Ticks,
    /// How long a last phase has been past its limit.
    pub(crate) overtime: Ticks,
    pub(crate) was_hit: bool,
    pub(crate) rng: Rng,
}

impl Director {
    pub(crate) fn new(rules: &'static Rules, setup: &Setup, rng: Rng) -> Self {
        Self {
            rules,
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

    /// The table's entry for this stage.
    pub fn plan(&self) -> &'static StageRules {
        self.rules.stage(self.stage)
    }

    pub fn is_done(&self) -> bool {
        self.act == Act::Done
    }

    pub fn waves(&self) -> u8 {
        let planned = self.plan().waves.len() as u8;
        if self.setup.mode == Mode::Endless { self.rules.endless_waves } else { planned }
    }

    /// The phase after this one, in this run.
    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        let is_alone = match self.setup.mode {
            Mode::Endless => true,
            Mode::Practice => self.setup.phase.is_some(),
            Mode::Story | Mode::Tutorial => false,
        };
        if is_alone { None } else { self.plan().phase_after(phase) }
    }

    /// Until the phase times out or starts to grow.
    pub fn time_left(&self) -> Ticks {
        (self.rules.bosses.phase_opening + self.rules.bosses.phase_limit).saturating_sub(self.clock)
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
        field.heat =
            self.rules.difficulty(self.setup.difficulty).heat.grown(self.rules, self.growth());
        field.is_lull = !matches!(self.act, Act::Wave { .. }) || self.clock > self.rules.wave_time;
        match self.act {
            Act::Intro if self.clock == Ticks::ONE => events.push(Event::StageBegan(self.stage)),
            Act::Intro if self.clock == self.rules.intro_time => self.begin_wave(0),
            Act::Wave { number, .. }
                if self.clock == self.rules.wave_time + self.rules.lull_time =>
            {
                self.begin_wave(number + 1);
            }
            Act::Wave { layout, is_mirrored, .. } => {
                let wave = &self.plan().waves[usize::from(layout)];
                field.enemies.extend(wave.arrivals(
                    self.rules,
                    self.stage,
                    self.clock,
                    is_mirrored,
                ));
                if field.enemies.is_empty() {
                    field.enemies.extend(wave.stragglers(self.rules, self.stage, self.clock));
                }
            }
            Act::Warning if self.clock == Ticks::ONE => self.summon_boss(field, events),
            Act::Warning if self.clock == self.rules.bosses.warning_time => {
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
        self.rules.endless_growth * rounds as f32
            + self.overtime.fraction_of(self.rules.bosses.growth_time)
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.clock, self.overtime) = (act, Ticks::ZERO, Ticks::ZERO);
    }

    fn begin_wave(&mut self, number: u8) {
        if number == self.waves() {
            return self.begin(Act::Warning);
        }
        let layout = match self.setup.mode {
            Mode::Endless => self.rng.below(self.plan().waves.len() as u32) as u8,
            _ => number,
        };
        let is_mirrored = self.rng.percent(50);
        self.begin(Act::Wave { number, layout, is_mirrored });
    }

    fn summon_boss(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let species = Species { stage: self.stage, rank: Rank::Boss };
        let colours = self.plan().attack(self.plan().first_phase()).colours;
        field.enemies.push(Enemy::new(
            self.rules,
            species,
            colours,
            Route::Toward(self.rules.bosses.perch),
        ));
        events.push(Event::BossArrived);
    }

    fn first_phase(&mut self) -> Phase {
        let chosen = self.setup.phase.filter(|_| self.round == 0);
        let any = self.rng.below(self.plan().phases().count() as u32) as usize;
        let drawn = self.plan().phases().nth(any).filter(|_| self.setup.mode == Mode::Endless);
        chosen.or(drawn).unwrap_or(self.plan().first_phase())
    }

    fn begin_phase(&mut self, phase: Phase, field: &mut Field, events: &mut Vec<Event>) {
        self.begin(Act::Phase(phase));
        (self.was_hit, self.firing) = (false, Ticks::ZERO);
        let attack = self.plan().attack(phase);
        if let Some(boss) = field.boss_mut() {
            let health = attack.health_in(self.rules, &self.setup);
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
        let attack = self.plan().attack(phase);
        boss.is_shielded = self.clock < self.rules.bosses.phase_opening;
        boss.route = Route::Toward(attack.place(self.rules, self.clock));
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
        let Some(clock) = self.clock.0.checked_sub(self.rules.bosses.phase_opening.0) else {
            return;
        };
        let gunner = (boss.at.now, attack.colours, self.firing);
        if self.time_left().is_zero() {
            self.overtime += Ticks::ONE;
            field.fire(gunner, events, self.rules.bosses.overtime_attack);
        }
        let cycle = clock % (self.rules.bosses.barrage_time + self.rules.lull_time).0;
        if cycle < self.rules.bosses.barrage_time.0 || !self.overtime.is_zero() {
            self.firing += Ticks::ONE;
            field.fire(gunner, events, attack.fire);
        }
        // The board is struck as a lull nears, when there will be time to look at it.
        if cycle == self.rules.bosses.barrage_time.0 / 2 {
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
        if end != PhaseEnd::TimedOut
            && let Some(points) = self.rules.broken_phase_bullet_points
            && !field.bullets.is_empty()
        {
            let bullets = field.bullets.len() as u32;
            events.push(Event::BulletsScored { bullets, points: bullets * points });
        }
        field.sweep_clean(events);
        board.lift_curses(events);
        if let Some(next) = self.phase_after(phase) {
            return self.begin_phase(next, field, events);
        }
        self.begin(Act::BossFalls);
        if let Some(boss) = field.boss_mut() {
            (boss.is_shielded, boss.route) = (true, Route::Toward(self.rules.bosses.falls_at));
        }
    }

    fn let_boss_fall(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        if self.clock.0 == self.rules.bosses.fall_time.0 / 2 {
            events.extend(field.boss().map(|boss| Event::BossFell(boss.at.now)));
            field.enemies.clear();
        }
        if self.clock < self.rules.bosses.fall_time {
            return;
        }
        events.push(Event::StageCleared(self.stage));
        let next = match self.setup.mode {
            Mode::Story => self.rules.stage_after(self.stage),
            Mode::Endless => {
                self.rules.stage_after(self.stage).or(Some(self.rules.stages[0].stage))
            }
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
