//! The five computer players, which ask the planner when to press and then press with a random
//! timing error. They plan alike, and differ in reaction time and in the size of that error.

mod autopilot;
pub(crate) mod planner;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::{Input, Phase, Runner};
pub use autopilot::{Autopilot, Wishes};
use planner::Planner;

pub const BOTS: &[BotKind<Runner>] = &[
    BotKind { name: "1", create: |rng| BotPlayer::boxed(Ticks(24), 8.1, rng) },
    BotKind { name: "2", create: |rng| BotPlayer::boxed(Ticks(21), 6.2, rng) },
    BotKind { name: "3", create: |rng| BotPlayer::boxed(Ticks(18), 4.3, rng) },
    BotKind { name: "4", create: |rng| BotPlayer::boxed(Ticks(14), 2.3, rng) },
    BotKind { name: "5", create: |rng| BotPlayer::boxed(Ticks(10), 1.4, rng) },
    BotKind { name: "exact", create: |_| Box::new(Autopilot::default()) },
];

/// How often a bot plans again.
const PLAN_INTERVAL: Ticks = Ticks(8);
/// The share of presses whose timing error is doubled.
const LAPSE_PERCENT: u32 = 10;

struct BotPlayer {
    /// The bot cannot see what came into view within this time.
    reaction: Ticks,
    /// The standard deviation of a press from its aim, in ticks.
    timing_error: f32,
    /// How many ticks late the next press will be. The plan does not take it into account.
    error_ticks: i32,
    /// The time until the press that the bot has committed to.
    press_in: Option<Ticks>,
    /// The time until the bot plans again.
    plan_in: Ticks,
    rng: Rng,
}

impl BotPlayer {
    fn boxed(reaction: Ticks, timing_error: f32, rng: Rng) -> Box<dyn Bot<Runner>> {
        let mut player = Self {
            reaction,
            timing_error,
            error_ticks: 0,
            press_in: None,
            plan_in: Ticks::ZERO,
            rng,
        };
        player.draw_timing_error();
        Box::new(player)
    }

    fn draw_timing_error(&mut self) {
        let normal = self.rng.normal();
        let lapse = if self.rng.percent(LAPSE_PERCENT) { 2.0 } else { 1.0 };
        self.error_ticks = (normal * lapse * self.timing_error).round() as i32;
    }

    /// Plans the next press, and commits to it if it is too near to plan again, as a person would.
    fn plan_press(&mut self, game: &Runner) {
        let Some(aim) = Planner::of(game, self.reaction, self.timing_error).best_press() else {
            return;
        };
        if aim.0.saturating_add_signed(self.error_ticks.min(0))
            < PLAN_INTERVAL.0 + (2.0 * self.timing_error) as u32
        {
            self.press_in = Some(Ticks(aim.0.saturating_add_signed(self.error_ticks)));
            self.draw_timing_error();
        }
    }
}

impl Bot<Runner> for BotPlayer {
    fn input(&mut self, game: &Runner, _: Seat) -> Input {
        if game.has_crashed() {
            self.press_in = None;
        }
        if game.phase != Phase::Running {
            return Input::default();
        }
        self.plan_in.count_down();
        if self.press_in.is_none() && self.plan_in.is_zero() {
            self.plan_in = PLAN_INTERVAL;
            self.plan_press(game);
        }
        let press = self.press_in == Some(Ticks::ZERO);
        if press {
            self.press_in = None;
            self.plan_in = Ticks::ZERO;
        } else if let Some(left) = &mut self.press_in {
            left.count_down();
        }
        Input::tap(press)
    }
}
