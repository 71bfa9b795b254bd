//! Runs the stages: it spawns each wave, brings in the mid-boss and the boss, and after the boss's
//! death starts the next stage or wins the run.

mod phases;

use quarters_rules::{Rng, Ticks};

use crate::board::Board;
use crate::field::{Enemy, EnemyKind, Field, Rank, Route};
use crate::rules::StageRules;
use crate::{CounterProgress, Event, Mode, Phase, Rules, Setup, Stage, Stat};
pub use phases::PhaseEnd;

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
    /// A boss or a mid-boss flies in.
    Warning,
    Phase(Phase),
    BossDying,
    Done,
}

/// How much of a stage a run plays.
#[derive(Clone, Copy, Debug)]
pub struct StagePlan {
    pub waves: u8,
    /// A mid-boss that is still to come follows this many waves.
    pub mid_boss_after: Option<u8>,
    /// Who follows the last wave.
    pub boss: Option<Rank>,
    /// A boss with more phases than this leaves out its first ones.
    pub max_phases: usize,
}

impl StagePlan {
    fn for_mode(rules: &Rules, mode: Mode, stage: Stage) -> Self {
        let stage = rules.stage(stage);
        let is_endless = mode == Mode::Endless;
        let waves = if is_endless { rules.endless_waves } else { stage.waves.len() as u8 };
        let has_mid_boss = !is_endless && !stage.mid_boss_phases.is_empty();
        Self {
            waves,
            mid_boss_after: has_mid_boss.then_some(waves / 2),
            boss: Some(Rank::Boss),
            max_phases: stage.boss_phases.len(),
        }
    }
}

/// What an expedition adds to a fight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    pub health_percent: u32,
    /// The fire is that of a difficulty this many steps up.
    pub harder_steps: usize,
    /// A factor on the speed and the rate of fire together, which keeps each figure's gaps.
    pub pace: f32,
    pub extra_curses: u8,
}

#[derive(Clone, Debug)]
pub struct Director {
    rules: &'static Rules,
    pub(crate) setup: Setup,
    pub stage: Stage,
    /// How many stages came before this one.
    pub round: u32,
    pub plan: StagePlan,
    pub section: Section,
    /// Whether the mid-boss or the boss is arriving, fighting or dying.
    pub boss_rank: Rank,
    /// The wave that follows the mid-boss who is on the field.
    pub(crate) wave_after_boss: Option<u8>,
    /// Steps since the section began.
    pub clock: Ticks,
    /// Steps that the boss has spent firing in this phase. It stands still in lulls.
    pub(crate) attack_clock: Ticks,
    /// How long a last phase has been past its limit.
    pub(crate) overtime: Ticks,
    /// Whether the ship or its shield has been hit in this phase.
    pub(crate) was_hit: bool,
    /// `Some` during a barrage of a phase that has a counter.
    pub counter: Option<CounterProgress>,
    pub(crate) handicap: Handicap,
    pub(crate) rng: Rng,
}

impl Director {
    pub(crate) fn new(rules: &'static Rules, setup: &Setup, rng: Rng) -> Self {
        let mut director = Self {
            rules,
            setup: *setup,
            stage: setup.stage,
            round: 0,
            plan: StagePlan::for_mode(rules, setup.mode, setup.stage),
            section: Section::Intro,
            boss_rank: Rank::Boss,
            wave_after_boss: None,
            clock: Ticks::ZERO,
            attack_clock: Ticks::ZERO,
            overtime: Ticks::ZERO,
            was_hit: false,
            counter: None,
            handicap: Handicap { health_percent: 100, harder_steps: 0, pace: 1.0, extra_curses: 0 },
            rng,
        };
        if let Some(phase) = setup.phase {
            let rank = director.stage_rules().rank_of(phase);
            let goes_on = rank == Rank::MidBoss && setup.mode == Mode::Story;
            director.wave_after_boss = director.plan.mid_boss_after.take().filter(|_| goes_on);
            director.begin_warning(rank);
        }
        director
    }

    /// The table's entry for this stage.
    pub fn stage_rules(&self) -> &'static StageRules {
        self.rules.stage(self.stage)
    }

    pub fn is_done(&self) -> bool {
        self.section == Section::Done
    }

    /// How long the boss on the field takes to die. It explodes halfway through.
    pub fn death_time(&self) -> Ticks {
        let bosses = &self.rules.bosses;
        if self.boss_rank == Rank::MidBoss { bosses.mid_boss_death_time } else { bosses.death_time }
    }

    pub(crate) fn start_stage(&mut self, stage: Stage, round: u32, plan: StagePlan) {
        self.stage = stage;
        self.round = round;
        self.plan = plan;
        self.begin(Section::Intro);
    }

    pub(crate) fn step(&mut self, field: &mut Field, board: &mut Board, events: &mut Vec<Event>) {
        self.clock += Ticks::ONE;
        self.set_intensity(field);
        field.is_lull =
            !matches!(self.section, Section::Wave { .. }) || self.clock > self.rules.wave_time;
        match self.section {
            Section::Intro if self.clock == Ticks::ONE => {
                events.push(Event::StageBegan(self.stage))
            }
            Section::Intro if self.clock == self.rules.intro_time => {
                self.go_on(0, field, board, events)
            }
            Section::Wave { number, .. }
                if self.clock == self.rules.wave_time + self.rules.lull_time =>
            {
                self.go_on(number + 1, field, board, events);
            }
            Section::Wave { number, layout, is_mirrored } => {
                let wave = &self.stage_rules().waves[usize::from(layout)];
                wave.spawn_squads(field, self.stage, self.clock, is_mirrored);
                if field.enemies.is_empty() {
                    wave.spawn_reinforcements(field, self.stage, self.clock);
                }
                if number > 0
                    && self.clock.0 == self.rules.wave_time.0 / 2
                    && let Some((kind, _)) = self.stage_rules().curse
                {
                    board.lay_curse(kind, events);
                }
            }
            Section::Warning if self.clock == Ticks::ONE => self.spawn_boss(field, events),
            Section::Warning if self.clock == self.rules.bosses.warning_time => {
                let phase = self.first_phase();
                self.begin_phase(phase, field, events);
            }
            Section::Phase(phase) => self.step_phase(phase, field, board, events),
            Section::BossDying => self.step_boss_death(field, board, events),
            Section::Intro | Section::Warning | Section::Done => {}
        }
    }

    fn set_intensity(&self, field: &mut Field) {
        let listed = self.rules.difficulties;
        let step = self.setup.difficulty as usize + self.handicap.harder_steps;
        let difficulty = &listed[step.min(listed.len() - 1)];
        let pace = self.handicap.pace * field.ship.stats.factor(Stat::FirePace);
        field.health_percent = self.handicap.health_percent;
        field.difficulty = difficulty.difficulty;
        field.intensity = difficulty.intensity.grown(self.rules, self.growth());
        field.intensity.speed *= pace;
        field.intensity.rate *= pace;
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
        self.counter = None;
    }

    /// Begins whatever follows this many waves.
    fn go_on(&mut self, waves: u8, field: &mut Field, board: &mut Board, events: &mut Vec<Event>) {
        if self.plan.mid_boss_after == Some(waves) {
            self.wave_after_boss = self.plan.mid_boss_after.take();
            self.begin_warning(Rank::MidBoss);
        } else if waves < self.plan.waves {
            self.begin_wave(waves);
        } else if let Some(rank) = self.plan.boss {
            self.begin_warning(rank);
        } else {
            field.enemies.clear();
            field.clear_enemy_fire(events);
            board.remove_curses(events);
            self.finish_stage(events);
        }
    }

    fn begin_wave(&mut self, number: u8) {
        let layout = match self.setup.mode {
            Mode::Endless | Mode::Expedition => {
                self.rng.below(self.stage_rules().waves.len() as u32) as u8
            }
            _ => number,
        };
        let is_mirrored = self.rng.percent(50);
        self.begin(Section::Wave { number, layout, is_mirrored });
    }

    fn begin_warning(&mut self, rank: Rank) {
        self.boss_rank = rank;
        self.begin(Section::Warning);
    }

    fn spawn_boss(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let kind = EnemyKind { stage: self.stage, rank: self.boss_rank };
        let (_, first_attack) = self.stage_rules().phases_of(self.boss_rank)[0];
        let route = Route::Toward(self.rules.bosses.home);
        field.enemies.push(Enemy::new(self.rules, kind, first_attack.colours, route));
        if self.rules.bosses.arrival_clears_bullets {
            field.clear_enemy_fire(events);
        }
        events.push(Event::BossArrived);
    }

    fn first_phase(&mut self) -> Phase {
        let stage = self.stage_rules();
        let phases = stage.phases_of(self.boss_rank);
        // Every mode makes this draw. Skipping it would change the waves of recorded runs.
        let random_index = self.rng.below(phases.len() as u32) as usize;
        match self.setup.phase {
            Some(chosen) if self.round == 0 && stage.rank_of(chosen) == self.boss_rank => chosen,
            _ if self.setup.mode == Mode::Endless => phases[random_index].0,
            _ => phases[phases.len().saturating_sub(self.plan.max_phases)].0,
        }
    }

    fn step_boss_death(&mut self, field: &mut Field, board: &mut Board, events: &mut Vec<Event>) {
        if self.clock.0 == self.death_time().0 / 2 {
            if let Some(boss) = field.boss() {
                events.push(Event::BossDestroyed(boss.position.now));
            }
            field.enemies.clear();
        }
        if self.clock < self.death_time() {
            return;
        }
        match self.wave_after_boss.take() {
            Some(waves) => self.go_on(waves, field, board, events),
            None => self.finish_stage(events),
        }
    }

    fn finish_stage(&mut self, events: &mut Vec<Event>) {
        events.push(Event::StageCleared(self.stage));
        let next = match self.setup.mode {
            Mode::Story => self.rules.stage_after(self.stage),
            Mode::Endless => {
                self.rules.stage_after(self.stage).or(Some(self.rules.stages[0].stage))
            }
            Mode::Practice | Mode::Tutorial | Mode::Expedition => None,
        };
        if let Some(stage) = next {
            let plan = StagePlan::for_mode(self.rules, self.setup.mode, stage);
            self.start_stage(stage, self.round + 1, plan);
            return;
        }
        self.begin(Section::Done);
        // An expedition goes on by its map.
        if self.setup.mode != Mode::Expedition {
            events.push(Event::Won);
        }
    }
}
