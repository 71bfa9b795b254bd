//! Computer players. All of them judge alike; like people, they differ in how late they see and how
//! far off their presses fall.

pub(crate) mod outlook;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::{Input, Phase, Runner};
use outlook::Outlook;

pub const BOTS: &[BotKind<Runner>] = &[
    BotKind { name: "1", create: |rng| Player::boxed(Ticks(24), 8.1, rng) },
    BotKind { name: "2", create: |rng| Player::boxed(Ticks(21), 6.2, rng) },
    BotKind { name: "3", create: |rng| Player::boxed(Ticks(18), 4.3, rng) },
    BotKind { name: "4", create: |rng| Player::boxed(Ticks(14), 2.3, rng) },
    BotKind { name: "5", create: |rng| Player::boxed(Ticks(10), 1.4, rng) },
];

/// How often a bot thinks again.
const GLANCE: Ticks = Ticks(8);
/// How many presses are twice as far off as usual.
const LAPSE_PERCENT: u32 = 10;

struct Player {
    /// It knows nothing that came into view more lately than this.
    reaction: Ticks,
    /// The standard deviation of a press from its aim, in ticks.
    timing_error: f32,
    /// How far off the next press will be. The bot does not know.
    slip: i32,
    /// These two count down to the next press, and to the next thought.
    press_in: Option<Ticks>,
    glance_in: Ticks,
    rng: Rng,
}

impl Player {
    fn boxed(reaction: Ticks, timing_error: f32, rng: Rng) -> Box<dyn Bot<Runner>> {
        let (slip, press_in, glance_in) = (0, None, Ticks::ZERO);
        let mut player = Self { reaction, timing_error, slip, press_in, glance_in, rng };
        player.draw_slip();
        Box::new(player)
    }

    fn draw_slip(&mut self) {
        let bell = self.rng.bell();
        let lapse = if self.rng.percent(LAPSE_PERCENT) { 2.0 } else { 1.0 };
        self.slip = (bell * lapse * self.timing_error).round() as i32;
    }

    /// Once a press is near, the hand is moving, and it is too late to think again.
    fn think(&mut self, game: &Runner) {
        let Some(aim) = Outlook::of(game, self.reaction, self.timing_error).best_press() else {
            return;
        };
        if aim.0.saturating_add_signed(self.slip.min(0))
            < GLANCE.0 + (2.0 * self.timing_error) as u32
        {
            self.press_in = Some(Ticks(aim.0.saturating_add_signed(self.slip)));
            self.draw_slip();
        }
    }
}

impl Bot<Runner> for Player {
    fn input(&mut self, game: &Runner, _: Seat) -> Input {
        if game.phase != Phase::Running {
            return Input::default();
        }
        self.glance_in.count_down();
        if self.press_in.is_none() && self.glance_in.is_zero() {
            self.glance_in = GLANCE;
            self.think(game);
        }
        let press = self.press_in.take_if(|left| left.is_zero()).is_some();
        self.press_in.iter_mut().for_each(|left| *left = left.saturating_sub(Ticks::ONE));
        if press {
            self.glance_in = Ticks::ZERO;
        }
        Input::tap(press)
    }
}
