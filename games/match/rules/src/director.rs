//! Runs the stages: it spawns each wave, brings in the boss, runs each phase's fire, curses, time
//! limit and overtime, and after the boss's death starts the next stage or wins the run.

use quarters_rules::{Rng, Ticks};

use crate::board::Board;
use crate::field::{Enemy, EnemyKind, Field, Rank, Route, Shooter};
use crate::rules::StageRules;
use crate::{Event, Mode, Phase, Rules, Setup, Stage};

/// The part of a stage that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Intro,
    /// `number` counts the stage's waves from 0, and `layout` indexes the stage's list of waves.
    Wave {
        number: u8,
        layout: u8,
        is_mirrored: bool,
    },
    /// The boss flies in.
    Warning,
    Phase(Phase),
    BossDying,
    Done,
}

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

#[derive(Clone, Debug)]
pub struct Director {
    rules: &'static Rules,
    pub(crate) setup: Setup,
    pub stage: Stage,
    /// How many stages came before this one.
    pub round: u32,
    pub section: Section,
    /// Steps since the section began.
    pub clock: Ticks,
    /// Steps that the boss has spent firing in this phase. It stands still in lulls.
    pub(crate) attack_clock: Ticks,
    /// How long a last phase has been past its limit.
    pub(crate) overtime: Ticks,
    /// Whether the ship or its shield has been hit in this phase.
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
            section: if setup.phase.is_some() { Section::Warning } else { Section::Intro },
            clock: Ticks::ZERO,
            attack_clock: Ticks::ZERO,
            overtime: Ticks::ZERO,
            was_hit: false,
            rng,
        }
    }

    /// The table's entry for this stage.
    pub fn stage_rules(&self) -> &'static StageRules {
        self.rules.stage(self.stage)
    }

    pub fn is_done(&self) -> bool {
        self.section == Section::Done
    }

    pub fn wave_count(&self) -> u8 {
        let listed = self.stage_rules().waves.len() as u8;
        if self.setup.mode == Mode::Endless { self.rules.endless_waves } else { listed }
    }

    /// The phase after this one, in this run.
    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        let is_single_phase = match self.setup.mode {
            Mode::Endless => true,
            Mode::Practice => self.setup.phase.is_some(),
            Mode::Story | Mode::Tutorial => false,
        };
        if is_single_phase { None } else { self.stage_rules().phase_after(phase) }
    }

    /// The time until the phase times out or, if it is the last, goes into overtime.
    pub fn time_left(&self) -> Ticks {
        (self.rules.bosses.phase_opening + self.rules.bosses.phase_limit).saturating_sub(self.clock)
    }

    pub(crate) fn observe(&mut self, event: Event) {
        match event {
            Event::Hit | Event::ShieldBroke => self.was_hit = true,
            Event::Continued => self.overtime = Ticks::ZERO,
            _ => {}
        }
    }

    pub(crate) fn step(&mut self, field: &mut Field, board: &mut Board, events: &mut Vec<Event>) {
        self.clock += Ticks::ONE;
        field.intensity =
            self.rules.difficulty(self.setup.difficulty).intensity.grown(self.rules, self.growth());
        field.is_lull =
            !matches!(self.section, Section::Wave { .. }) || self.clock > self.rules.wave_time;
        match self.section {
            Section::Intro if self.clock == Ticks::ONE => {
                events.push(Event::StageBegan(self.stage))
            }
            Section::Intro if self.clock == self.rules.intro_time => self.begin_wave(0),
            Section::Wave { number, .. }
                if self.clock == self.rules.wave_time + self.rules.lull_time =>
            {
                self.begin_wave(number + 1);
            }
            Section::Wave { layout, is_mirrored, .. } => {
                let wave = &self.stage_rules().waves[usize::from(layout)];
                wave.spawn_squads(field, self.stage, self.clock, is_mirrored);
                if field.enemies.is_empty() {
                    wave.spawn_reinforcements(field, self.stage, self.clock);
                }
            }
            Section::Warning if self.clock == Ticks::ONE => self.spawn_boss(field, events),
            Section::Warning if self.clock == self.rules.bosses.warning_time => {
                let phase = self.first_phase();
                self.begin_phase(phase, field, events);
            }
            Section::Phase(phase) => self.step_phase(phase, field, board, events),
            Section::BossDying => self.step_boss_death(field, events),
            Section::Intro | Section::Warning | Section::Done => {}
        }
    }

    /// How much endless rounds and overtime add to the fire. At 1 there are twice the bullets.
    fn growth(&self) -> f32 {
        let rounds = if self.setup.mode == Mode::Endless { self.round } else { 0 };
        self.rules.endless_growth * rounds as f32
            + self.overtime.fraction_of(self.rules.bosses.growth_time)
    }

    fn begin(&mut self, section: Section) {
        self.section = section;
        self.clock = Ticks::ZERO;
        self.overtime = Ticks::ZERO;
    }

    fn begin_wave(&mut self, number: u8) {
        if number == self.wave_count() {
            self.begin(Section::Warning);
            return;
        }
        let layout = match self.setup.mode {
            Mode::Endless => self.rng.below(self.stage_rules().waves.len() as u32) as u8,
            _ => number,
        };
        let is_mirrored = self.rng.percent(50);
        self.begin(Section::Wave { number, layout, is_mirrored });
    }

    fn spawn_boss(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let kind = EnemyKind { stage: self.stage, rank: Rank::Boss };
        let stage = self.stage_rules();
        let colours = stage.attack(stage.first_phase()).colours;
        let route = Route::Toward(self.rules.bosses.home);
        field.enemies.push(Enemy::new(self.rules, kind, colours, route));
        events.push(Event::BossArrived);
    }

    fn first_phase(&mut self) -> Phase {
        let stage = self.stage_rules();
        // Every mode makes this draw. Skipping it would change the waves of recorded runs.
        let random_index = self.rng.below(stage.phases.len() as u32) as usize;
        match self.setup.phase {
            Some(chosen) if self.round == 0 => chosen,
            _ if self.setup.mode == Mode::Endless => stage.phases[random_index].0,
            _ => stage.first_phase(),
        }
    }

    fn begin_phase(&mut self, phase: Phase, field: &mut Field, events: &mut Vec<Event>) {
        self.begin(Section::Phase(phase));
        self.was_hit = false;
        self.attack_clock = Ticks::ZERO;
        let attack = self.stage_rules().attack(phase);
        if let Some(boss) = field.boss_mut() {
            let health = attack.health_in(self.rules, &self.setup);
            boss.health = health;
            boss.full_health = health;
            boss.colours = attack.colours;
        }
        events.push(Event::PhaseBegan(phase));
    }

    fn step_phase(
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
        let is_last = self.phase_after(phase).is_none();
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
            clock: self.attack_clock,
        };
        if self.time_left().is_zero() {
            self.overtime += Ticks::ONE;
            field.fire(shooter, events, self.rules.bosses.overtime_attack);
        }
        // The boss alternates between a barrage and a lull, except in overtime.
        let time_in_cycle = clock % (self.rules.bosses.barrage_time + self.rules.lull_time).0;
        if time_in_cycle < self.rules.bosses.barrage_time.0 || !self.overtime.is_zero() {
            self.attack_clock += Ticks::ONE;
            field.fire(shooter, events, attack.fire);
        }
        // Curses land halfway through a barrage, so the player can deal with them in the next lull.
        if time_in_cycle == self.rules.bosses.barrage_time.0 / 2 {
            attack.curses.apply(board, events);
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
            && let Some(points) = self.rules.beaten_phase_bullet_points
            && !field.bullets.is_empty()
        {
            let bullets = field.bullets.len() as u32;
            events.push(Event::BulletsScored { bullets, points: bullets * points });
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

    fn step_boss_death(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        if self.clock.0 == self.rules.bosses.death_time.0 / 2 {
            if let Some(boss) = field.boss() {
                events.push(Event::BossDestroyed(boss.position.now));
            }
            field.enemies.clear();
        }
        if self.clock < self.rules.bosses.death_time {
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
            self.stage = stage;
            self.round += 1;
            self.begin(Section::Intro);
        } else {
            self.begin(Section::Done);
            events.push(Event::Won);
        }
    }
}
