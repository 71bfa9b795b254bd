//! What each press would be worth, over the part of the course that a bot has seen.

use std::collections::BTreeMap;

use quarters_rules::Ticks;

use crate::dimensions::VIEW_AHEAD;
use crate::power::Verdict;
use crate::{Body, Platform, Prize, Rules, Runner, Shape};

const SURVIVAL: f32 = 300.0;
/// So that of two ways that end in a crash, the longer is taken.
const EACH_TICK_ALIVE: f32 = 0.05;
const EFFORT: f32 = 0.6;
/// It plans no further ahead than this, which is over two jumps.
const FURTHEST_PLAN: f32 = 10.5;

pub struct Outlook {
    pub rules: &'static Rules,
    pub body: Body,
    pub shape: Shape,
    pub run: f32,
    /// How many ticks ahead it can see.
    pub horizon: u32,
    pub platforms: Vec<Platform>,
    pub loot: Vec<Loot>,
    /// The chance of each slip, from the earliest to the latest.
    pub slips: Vec<f32>,
    pub memory: Memory,
}

/// What has been weighed already, by the tick and the height of a body on the ground.
#[derive(Default)]
pub struct Memory {
    landings: BTreeMap<(u32, u32), f32>,
    jumps: BTreeMap<(u32, u32), f32>,
}

pub struct Loot {
    pub at: [f32; 2],
    pub reach: f32,
    pub worth: f32,
}

impl Outlook {
    pub fn of(game: &Runner, reaction: Ticks, timing_error: f32) -> Self {
        let run = game.pace.run();
        let seen = (VIEW_AHEAD - reaction.0 as f32 * run).min(FURTHEST_PLAN);
        let worth = |prize| match prize {
            Prize::Coin => 1.0,
            Prize::Gem => 5.0,
            Prize::Shape(shape) if game.power.judge(shape) == Verdict::Right => 8.0,
            Prize::Shape(_) => -6.0,
        };
        let loot = game.pickups.iter().filter(|pickup| (0.0..seen).contains(&pickup.x.now));
        let loot = loot.map(|it| Loot {
            at: it.at(),
            reach: game.reach(it.prize),
            worth: worth(it.prize),
        });
        Self {
            rules: game.rules,
            body: game.body,
            shape: game.power.shape,
            run,
            horizon: (seen / run) as u32,
            platforms: game.platforms().iter().copied().filter(|it| it.left < seen).collect(),
            loot: loot.collect(),
            slips: slips(timing_error),
            memory: Memory::default(),
        }
    }

    /// How long from now to press, if at all.
    pub fn best_press(&mut self) -> Option<Ticks> {
        self.weigh(self.body, 0).1
    }

    /// What the best play from here is worth, and when it next presses.
    pub fn weigh(&mut self, mut body: Body, from: u32) -> (f32, Option<Ticks>) {
        let (mut if_pressed, mut gathered) = (Vec::new(), 0.0);
        let unpressed = (from..self.horizon)
            .find_map(|tick| {
                if_pressed.push(gathered + self.press(body, tick) - EFFORT);
                let gain = self.step(&mut body, false);
                gathered += gain.unwrap_or(0.0);
                gain.is_none().then_some(gathered)
            })
            .unwrap_or(gathered + SURVIVAL);

        let spread = self.slips.len() / 2;
        let mut best = (unpressed, None);
        for aim in (0..if_pressed.len()).step_by(self.grain()) {
            // A press cannot come before now, and after the crash it is no press.
            let outcome = |slip: usize| if_pressed.get((aim + slip).saturating_sub(spread));
            let chances = self.slips.iter().enumerate();
            let worth =
                chances.map(|(slip, chance)| chance * outcome(slip).unwrap_or(&unpressed)).sum();
            if worth > best.0 {
                best = (worth, Some(Ticks(aim as u32)));
            }
        }
        best
    }

    /// There is no use in telling apart moments that the hand cannot.
    fn grain(&self) -> usize {
        1 + self.slips.len() / 12
    }

    /// The worth of pressing on this tick, and not again until the landing.
    fn press(&mut self, body: Body, tick: u32) -> f32 {
        let key = body.is_settled().then_some((tick, body.y.to_bits()));
        key.and_then(|key| self.memory.jumps.get(&key).copied()).unwrap_or_else(|| {
            let worth = self.fly(body, tick);
            self.memory.jumps.extend(key.map(|key| (key, worth)));
            worth
        })
    }

    fn fly(&mut self, mut body: Body, from: u32) -> f32 {
        let mut gathered = 0.0;
        for tick in from..self.horizon {
            let Some(gain) = self.step(&mut body, tick == from) else { return gathered };
            gathered += gain;
            if body.is_settled() && (tick as usize).is_multiple_of(self.grain()) {
                return gathered + self.after_landing(body, tick + 1);
            }
        }
        gathered + SURVIVAL
    }

    fn after_landing(&mut self, body: Body, tick: u32) -> f32 {
        let key = (tick, body.y.to_bits());
        self.memory.landings.get(&key).copied().unwrap_or_else(|| {
            let worth = self.weigh(body, tick).0;
            self.memory.landings.insert(key, worth);
            worth
        })
    }

    /// What a step gains, unless it crashes. Loot counts once, as it is passed.
    fn step(&self, body: &mut Body, press: bool) -> Option<f32> {
        let before = body.x;
        body.step(self.rules, press, self.shape, self.run, &self.platforms).hit.is_none().then(
            || {
                let passed = self.loot.iter().filter(|loot| (before..body.x).contains(&loot.at[0]));
                let taken = passed.filter(|loot| (loot.at[1] - body.middle()).abs() <= loot.reach);
                EACH_TICK_ALIVE + taken.map(|loot| loot.worth).sum::<f32>()
            },
        )
    }
}

/// A bump about as wide as a bell curve with this deviation.
fn slips(deviation: f32) -> Vec<f32> {
    let spread = (3.0 * deviation).ceil() as i32;
    let bump = |slip: i32| {
        let along = slip as f32 / (spread + 1) as f32;
        let fall = 1.0 - along * along;
        fall * fall * fall
    };
    let total: f32 = (-spread..=spread).map(bump).sum();
    (-spread..=spread).map(|slip| bump(slip) / total).collect()
}
