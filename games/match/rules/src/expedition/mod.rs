//! Runs an expedition: it starts the fight at each node of the map, offers relics after it, and
//! asks for the way on. It can also say how to take the run up again.

mod map;
mod resume;

use arrayvec::ArrayVec;
use quarters_rules::Seed;
use strum::EnumCount;

use crate::director::{Handicap, StagePlan};
use crate::field::Rank;
use crate::rules::{ExpeditionRank, ExpeditionRules};
use crate::{BulletHell, Event, Power, QuestionKind, Relic, Score, ScoreSources, Setup};
pub use map::*;
pub use resume::{Resume, Step, Trail};

pub const RELICS_PER_OFFER: usize = 3;

#[derive(Clone)]
pub struct Expedition {
    pub rules: &'static ExpeditionRules,
    /// The map and the offers follow from this alone, so a resumed run has the same ones.
    pub seed: u32,
    pub map: Map,
    pub route: Trail,
    pub step: Step,
    /// The relics to pick from. It is empty except at that step.
    pub offer: ArrayVec<Relic, RELICS_PER_OFFER>,
    /// A resumed fight starts again with this score, so that no fight scores twice.
    pub(crate) score_before_fight: ScoreSources,
}

impl Expedition {
    pub fn node(&self) -> Node {
        self.map.node(self.route.row(), self.route.lane()).expect("a route on the map")
    }

    /// The lanes that the route may go on to.
    pub fn open_lanes(&self) -> impl Iterator<Item = u8> + use<> {
        let node = self.node();
        (0..LANES as u8).filter(move |&lane| node.leads_to(lane))
    }

    pub(crate) fn shield_percent(&self) -> u32 {
        self.rules.act_shield_percents[self.route.row() / ROWS_PER_ACT]
    }

    fn rank(&self, setup: &Setup) -> ExpeditionRank {
        self.rules.ranks[usize::from(setup.rank()) - 1]
    }

    fn plan(&self) -> StagePlan {
        let rules = self.rules;
        let (waves, boss) = match self.node().kind {
            NodeKind::Patrol | NodeKind::Haven => (rules.patrol_waves, None),
            NodeKind::Duel => (rules.duel_waves, Some(Rank::MidBoss)),
            NodeKind::Boss => (rules.boss_waves, Some(Rank::Boss)),
        };
        StagePlan { waves, mid_boss_after: None, boss, max_phases: rules.boss_phases }
    }

    fn handicap(&self, setup: &Setup) -> Handicap {
        let rules = self.rules;
        let rank = self.rank(setup);
        let row = self.route.row() as u32;
        let act_steps = rules.act_harder_steps[self.route.row() / ROWS_PER_ACT];
        let duel_steps = usize::from(self.node().kind == NodeKind::Duel);
        Handicap {
            health_percent: rank.health_percent * (100 + rules.health_percent_per_row * row) / 100,
            pace: 1.0 + rules.pace_per_row * row as f32,
            harder_steps: rank.harder_steps + act_steps + duel_steps,
            extra_curses: rank.extra_curses,
        }
    }
}

impl BulletHell {
    /// The setup that takes this expedition up again. `None` once there is nothing to take up.
    pub fn setup_to_resume(&self) -> Option<Setup> {
        let expedition = self.expedition.as_ref().filter(|_| self.ending.is_none())?;
        let ship = &self.field.ship;
        let is_fighting = expedition.step == Step::Fight;
        let resume = Resume {
            seed: expedition.seed,
            route: expedition.route,
            step: expedition.step,
            lives: ship.lives,
            shield: ship.shield.stored.0 as u8,
            life: ship.extra_life.stored.0 as u8,
            score: if is_fighting { expedition.score_before_fight } else { self.score.sources },
        };
        Some(Setup { relics: self.relics, resume: Some(resume), ..self.setup })
    }

    pub(crate) fn start_expedition(&mut self, rules: &'static ExpeditionRules, seed: Seed) {
        let resume = self.setup.resume;
        let seed = resume.map_or_else(|| seed.stream("expedition").below(u32::MAX), |it| it.seed);
        let expedition = Expedition {
            rules,
            seed,
            map: Map::new(rules, seed),
            route: resume.map_or(Trail::START, |resume| resume.route),
            step: Step::Fight,
            offer: ArrayVec::new(),
            score_before_fight: ScoreSources::default(),
        };
        let ship = &mut self.field.ship;
        ship.lives = ship.lives.saturating_sub(expedition.rank(&self.setup).lives_lost).max(1);
        self.expedition = Some(expedition);
        if let Some(resume) = resume {
            ship.lives = resume.lives;
            ship.shield.add(Power(resume.shield.into()));
            ship.extra_life.add(Power(resume.life.into()));
            self.score = Score::from_sources(resume.score);
        }
        self.start_fight();
        match resume.map(|resume| resume.step) {
            Some(Step::Relic) => self.offer_relics(),
            Some(Step::Route) => self.go_to_step(Step::Route),
            Some(Step::Fight) | None => {}
        }
        self.ask_next_choice();
    }

    /// Gives the rewards for the fight that has just been won.
    pub(crate) fn finish_fight(&mut self, events: &mut Vec<Event>) {
        let Some(expedition) = &self.expedition else { return };
        if expedition.route.row() == ROWS - 1 {
            events.push(Event::Won);
            return;
        }
        if expedition.node().kind == NodeKind::Duel {
            let power =
                self.field.ship.shield.capacity.percent(expedition.rules.duel_shield_percent);
            if self.field.ship.shield.add(power) {
                events.push(Event::ShieldGained);
            }
        }
        self.offer_relics();
    }

    /// Asks for a relic or a lane, if the expedition is waiting for one.
    pub(crate) fn ask_next_choice(&mut self) {
        match self.expedition.as_ref().map(|expedition| expedition.step) {
            Some(Step::Relic) => self.ask(QuestionKind::Relic),
            Some(Step::Route) => self.ask(QuestionKind::Route),
            Some(Step::Fight) | None => {}
        }
    }

    /// The numbers that an `Answer::Pick` may have now.
    pub fn picks(&self) -> ArrayVec<u8, LANES> {
        match (&self.expedition, self.question.map(|question| question.kind)) {
            (Some(expedition), Some(QuestionKind::Relic)) => {
                (0..expedition.offer.len() as u8).collect()
            }
            (Some(expedition), Some(QuestionKind::Route)) => expedition.open_lanes().collect(),
            _ => ArrayVec::new(),
        }
    }

    pub(crate) fn pick_relic(&mut self, index: u8, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        let relic = expedition.offer[usize::from(index)];
        expedition.offer.clear();
        expedition.step = Step::Route;
        self.take_relic(relic);
        events.push(Event::RelicTaken(relic));
    }

    pub(crate) fn pick_lane(&mut self, lane: u8, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        expedition.route.push(lane);
        events.push(Event::NodeEntered);
        if expedition.node().kind != NodeKind::Haven {
            self.start_fight();
        } else {
            self.gain_life(events);
        }
    }

    fn start_fight(&mut self) {
        let Some(expedition) = &mut self.expedition else { return };
        expedition.step = Step::Fight;
        expedition.score_before_fight = self.score.sources;
        let round = expedition.route.row() as u32;
        self.director.start_stage(expedition.node().stage, round, expedition.plan());
        self.director.handicap = expedition.handicap(&self.setup);
    }

    fn go_to_step(&mut self, step: Step) {
        if let Some(expedition) = &mut self.expedition {
            expedition.step = step;
        }
    }

    /// With every unlocked relic held already, it goes straight on to the route.
    fn offer_relics(&mut self) {
        let Some(expedition) = &mut self.expedition else { return };
        let sets = self.setup.relic_sets.unwrap_or(expedition.rules.relic_sets);
        let mut pool = ArrayVec::<Relic, { Relic::COUNT }>::new();
        for listed in expedition.rules.relics {
            if listed.set <= sets
                && !self.relics.contains(listed.relic)
                && listed.suits(self.field.ship.stats)
            {
                pool.push(listed.relic);
            }
        }
        let row = expedition.route.row() as u64;
        let mut rng = Seed(row << u32::BITS | u64::from(expedition.seed)).stream("relics");
        while !expedition.offer.is_full() && !pool.is_empty() {
            expedition.offer.push(pool.swap_remove(rng.below(pool.len() as u32) as usize));
        }
        expedition.step = if expedition.offer.is_empty() { Step::Route } else { Step::Relic };
    }
}
