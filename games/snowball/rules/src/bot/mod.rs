//! Computer players. Like people, they differ in how soon they react, and in how well they judge a
//! gap and time a jump.

pub(crate) mod path;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::{Answer, Energy, Input, Item, Kind, Phase, Snowball, Thing, ThingId};
use path::{Taste, best_lane, danger, trap_in};

pub const BOTS: &[BotKind<Snowball>] = &[
    BotKind { name: "1", create: |rng| Player::boxed(Ticks(30), 0.3, rng) },
    BotKind { name: "2", create: |rng| Player::boxed(Ticks(24), 0.23, rng) },
    BotKind { name: "3", create: |rng| Player::boxed(Ticks(18), 0.17, rng) },
    BotKind { name: "4", create: |rng| Player::boxed(Ticks(13), 0.11, rng) },
    BotKind { name: "5", create: |rng| Player::boxed(Ticks(9), 0.06, rng) },
];

struct Player {
    /// It thinks this often, and the slower it is, the less far it looks.
    reaction: Ticks,
    /// The standard deviation of its aim across the slope. Its jumps are as many seconds off.
    error: f32,
    /// How far off it is for the next hazard, and which that is.
    slip: (f32, Option<ThingId>),
    lane: f32,
    think_in: Ticks,
    rng: Rng,
}

impl Player {
    fn boxed(reaction: Ticks, error: f32, rng: Rng) -> Box<dyn Bot<Snowball>> {
        Box::new(Self { reaction, error, slip: (0.0, None), lane: 0.0, think_in: Ticks::ZERO, rng })
    }

    fn think(&mut self, game: &Snowball) -> Input {
        let next = game.field.next_threat();
        if next != self.slip.1 {
            self.slip = (self.error * self.rng.bell(), next);
        }
        let seconds_seen =
            2.0 * game.rules.route.warning_seconds - 2.0 * self.reaction.as_seconds();
        let turn_seconds = game.rules.steer_time.as_seconds() + self.reaction.as_seconds();
        let taste =
            Taste { seconds_seen, turn_seconds, elbow_room: 0.06 + 2.0 * self.error, greed: 1.0 };
        let limit = 1.0 - game.ball.solid_radius();
        self.lane = (best_lane(game, game.ball.x.now - self.slip.0, taste) + self.slip.0)
            .clamp(-limit, limit);

        let mut seen =
            game.field.ahead().take_while(|it| game.seconds_until(it.segment) < seconds_seen);
        if game.is_super() {
            let is_in_the_way = |thing: &&Thing| {
                thing.threat().is_some_and(|it| {
                    thing.x.abs()
                        < game.rules.hazard(it).half_width + 1.2 * game.ball.solid_radius()
                })
            };
            return Input { smash: seen.find(is_in_the_way).map(|it| it.id), ..Input::default() };
        }
        let is_in_trouble = game.ball.size < 0.85;
        Input {
            throw: pit_worth_a_throw(game, seen),
            item: [Item::Shield, Item::Super]
                .into_iter()
                .find(|&item| is_in_trouble && game.ball.shield == 0 && game.can_use(item)),
            ..Input::default()
        }
    }
}

/// One that guards a hoard, or with energy to spare, one that is in the way.
fn pit_worth_a_throw<'a>(
    game: &Snowball,
    seen: impl Iterator<Item = &'a Thing>,
) -> Option<ThingId> {
    let guards_a_hoard = |pit: &Thing| {
        game.field.ahead().any(|it| {
            it.kind == Kind::Hoard
                && it.x == pit.x
                && it.segment == pit.segment + game.rules.rows.hoard_spacing
        })
    };
    let is_in_the_way = |pit: &Thing| {
        let reach = danger(game, pit).map_or(0.0, |it| game.rules.hazard(it).half_width)
            + game.ball.solid_radius();
        (pit.x - game.ball.x.now).abs() < reach && game.energy >= Energy(3 * game.rules.throw_cost)
    };
    let mut pits = seen.filter(|it| it.can_be_thrown_at() && game.seconds_until(it.segment) > 0.3);
    let pit = pits.find(|pit| guards_a_hoard(pit) || is_in_the_way(pit));
    pit.filter(|_| game.energy >= Energy(game.rules.throw_cost)).map(|pit| pit.id)
}

impl Bot<Snowball> for Player {
    fn input(&mut self, game: &Snowball, _: Seat) -> Input {
        if let Phase::OfferingRevive(left) = game.phase {
            let has_read_it = left + Ticks::seconds(2) < game.rules.offer_time;
            return Input { answer: has_read_it.then_some(Answer::Revive), ..Input::default() };
        }
        self.think_in.count_down();
        let mut input = Input::default();
        if self.think_in.is_zero() {
            self.think_in = self.reaction;
            input = self.think(game);
        }
        let jump = game.can_jump()
            && trap_in(game, game.rules.jump_time.as_seconds() / 2.0 + self.slip.0).is_some();
        Input { steer: game.steer_toward(self.lane), jump, ..input }
    }
}
