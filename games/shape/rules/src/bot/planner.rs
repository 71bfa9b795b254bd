//! Scores each tick on which a bot could press, over the part of the course that it has seen.

use std::collections::BTreeMap;

use quarters_rules::Ticks;

use crate::dimensions::VIEW_AHEAD;
use crate::shape_state::ShapeMatch;
use crate::{Body, BodyKey, Obstacles, PickupKind, Rules, Runner, Shape};

const SURVIVAL_SCORE: f32 = 300.0;
/// Of two plans that both crash, this makes the longer one score higher.
const SCORE_PER_TICK_ALIVE: f32 = 0.05;
const PRESS_COST: f32 = 0.6;
/// A bot plans no further ahead than this, which is over two jumps.
const MAX_PLAN_DISTANCE: f32 = 10.5;

pub struct Planner {
    pub rules: &'static Rules,
    pub body: Body,
    pub shape: Shape,
    /// The distance covered in one tick.
    pub dx: f32,
    /// How many ticks ahead the bot can see.
    pub horizon: u32,
    pub obstacles: Obstacles,
    pub targets: Vec<Target>,
    /// The chance of each timing error, from the earliest to the latest.
    pub error_chances: Vec<f32>,
    pub cache: ScoreCache,
}

/// Scores already computed, keyed by the tick and the state of a body that can jump.
#[derive(Default)]
pub struct ScoreCache {
    landings: BTreeMap<(u32, BodyKey), f32>,
    jumps: BTreeMap<(u32, BodyKey), f32>,
}

/// A pickup, and the score for collecting it.
pub struct Target {
    pub at: [f32; 2],
    pub reach: f32,
    pub value: f32,
}

impl Planner {
    pub fn of(game: &Runner, reaction: Ticks, timing_error: f32) -> Self {
        let seen = VIEW_AHEAD - reaction.0 as f32 * game.speed.per_tick();
        Self::seeing(game, seen.min(MAX_PLAN_DISTANCE), timing_error)
    }

    /// `seen` is how many metres ahead it plans.
    pub fn seeing(game: &Runner, seen: f32, timing_error: f32) -> Self {
        let dx = game.speed.per_tick();
        let value = |kind| match kind {
            PickupKind::Coin => 1.0,
            PickupKind::Gem => 5.0,
            PickupKind::Shape(shape) if game.shape_state.classify(shape) == ShapeMatch::Right => {
                8.0
            }
            PickupKind::Shape(_) => -6.0,
        };
        let targets = game.pickups.iter().filter(|pickup| (0.0..seen).contains(&pickup.x.now));
        let targets = targets.map(|it| Target {
            at: it.at(),
            reach: game.reach(it.kind),
            value: value(it.kind),
        });
        let mut obstacles = game.obstacles().clone();
        obstacles.platforms.retain(|it| it.left < seen);
        obstacles.zones.retain(|it| it.left < seen);
        Self {
            rules: game.rules,
            body: game.body,
            shape: game.shape_state.shape,
            dx,
            horizon: (seen / dx) as u32,
            obstacles,
            targets: targets.collect(),
            error_chances: error_chances(timing_error),
            cache: ScoreCache::default(),
        }
    }

    /// How long from now to press, if at all.
    pub fn best_press(&mut self) -> Option<Ticks> {
        self.best_play(self.body, 0).1
    }

    /// Returns the score of the best play from here, and the tick of its next press.
    pub fn best_play(&mut self, mut body: Body, from: u32) -> (f32, Option<Ticks>) {
        let mut if_pressed = Vec::new();
        let mut score = 0.0;
        let mut survives = true;
        for tick in from..self.horizon {
            if_pressed.push(score + self.press(body, tick) - PRESS_COST);
            let Some(gain) = self.step(&mut body, false) else {
                survives = false;
                break;
            };
            score += gain;
        }
        let unpressed = if survives { score + SURVIVAL_SCORE } else { score };

        let spread = self.error_chances.len() / 2;
        let mut best = (unpressed, None);
        for aim in (0..if_pressed.len()).step_by(self.tick_step()) {
            // An early press is clamped to now. One after the crash scores as no press.
            let outcome =
                |error_ticks: usize| if_pressed.get((aim + error_ticks).saturating_sub(spread));
            let chances = self.error_chances.iter().enumerate();
            let value = chances
                .map(|(error_ticks, chance)| chance * outcome(error_ticks).unwrap_or(&unpressed))
                .sum();
            if value > best.0 {
                best = (value, Some(Ticks(aim as u32)));
            }
        }
        best
    }

    /// The step between the ticks that are tried. A clumsy bot gains nothing from finer steps.
    fn tick_step(&self) -> usize {
        1 + self.error_chances.len() / 12
    }

    /// The score for pressing on this tick, and not again until the landing or the next orb.
    fn press(&mut self, body: Body, tick: u32) -> f32 {
        let key = match body.orb_in_reach(self.rules, &self.obstacles) {
            // Every jump from an orb is the same, wherever the body was.
            Some(orb) => {
                let start = Body::standing(0.0, orb.bottom);
                (tick, Body { is_upside_down: body.is_upside_down, ..start }.key())
            }
            None if body.is_settled() => (tick, body.key()),
            None => return self.fly(body, tick),
        };
        if let Some(&value) = self.cache.jumps.get(&key) {
            return value;
        }
        let value = self.fly(body, tick);
        self.cache.jumps.insert(key, value);
        value
    }

    fn fly(&mut self, mut body: Body, from: u32) -> f32 {
        let mut score = 0.0;
        for tick in from..self.horizon {
            let orb_before = body.orb_in_reach(self.rules, &self.obstacles);
            let Some(gain) = self.step(&mut body, tick == from) else { return score };
            score += gain;
            let orb = body.orb_in_reach(self.rules, &self.obstacles);
            let has_landed = body.is_settled() && (tick as usize).is_multiple_of(self.tick_step());
            if has_landed || orb.is_some() && orb != orb_before {
                return score + self.after_landing(body, tick + 1);
            }
        }
        score + SURVIVAL_SCORE
    }

    fn after_landing(&mut self, body: Body, tick: u32) -> f32 {
        let key = (tick, body.key());
        if let Some(&value) = self.cache.landings.get(&key) {
            return value;
        }
        let value = self.best_play(body, tick).0;
        self.cache.landings.insert(key, value);
        value
    }

    /// Returns the score gained in one step, or `None` on a crash. A pickup counts as it is passed.
    fn step(&self, body: &mut Body, press: bool) -> Option<f32> {
        let before = body.x;
        if body.step(self.rules, press, self.shape, self.dx, &self.obstacles).hit.is_some() {
            return None;
        }
        let passed = self.targets.iter().filter(|target| (before..body.x).contains(&target.at[0]));
        let taken = passed.filter(|target| (target.at[1] - body.middle()).abs() <= target.reach);
        Some(SCORE_PER_TICK_ALIVE + taken.map(|target| target.value).sum::<f32>())
    }
}

/// Approximates a normal distribution with this standard deviation, in whole ticks.
fn error_chances(deviation: f32) -> Vec<f32> {
    let spread = (3.0 * deviation).ceil() as i32;
    let bell_curve_weight = |error_ticks: i32| {
        let along = error_ticks as f32 / (spread + 1) as f32;
        let fall = 1.0 - along * along;
        fall * fall * fall
    };
    let total: f32 = (-spread..=spread).map(bell_curve_weight).sum();
    (-spread..=spread).map(|error_ticks| bell_curve_weight(error_ticks) / total).collect()
}
