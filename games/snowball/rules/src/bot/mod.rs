//! The five computer players, which steer, jump traps, throw at pits, use items and accept revives.
//! They differ in reaction time, and in how well they aim and time a jump.

pub(crate) mod path;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::{Answer, Energy, Entity, EntityId, EntityKind, Input, Item, Phase, Snowball};
use path::{PathSettings, best_lane, danger, trap_in};

pub const BOTS: &[BotKind<Snowball>] = &[
    BotKind { name: "1", create: |rng| BotPlayer::boxed(Ticks(30), 0.3, rng) },
    BotKind { name: "2", create: |rng| BotPlayer::boxed(Ticks(24), 0.23, rng) },
    BotKind { name: "3", create: |rng| BotPlayer::boxed(Ticks(18), 0.17, rng) },
    BotKind { name: "4", create: |rng| BotPlayer::boxed(Ticks(13), 0.11, rng) },
    BotKind { name: "5", create: |rng| BotPlayer::boxed(Ticks(9), 0.06, rng) },
];

/// A bot uses an item when its ball is smaller than this.
const LOW_SIZE: f32 = 0.85;

struct BotPlayer {
    /// How often the bot plans. A slower bot also looks less far ahead.
    reaction: Ticks,
    /// The standard deviation of its aim across the slope, and of its jumps in seconds.
    error: f32,
    /// The error drawn for the next hazard.
    aim_offset: f32,
    /// The hazard that `aim_offset` was drawn for.
    aimed_at: Option<EntityId>,
    /// The `x` that the bot steers toward.
    lane: f32,
    plan_in: Ticks,
    rng: Rng,
}

impl BotPlayer {
    fn boxed(reaction: Ticks, error: f32, rng: Rng) -> Box<dyn Bot<Snowball>> {
        Box::new(Self {
            reaction,
            error,
            aim_offset: 0.0,
            aimed_at: None,
            lane: 0.0,
            plan_in: Ticks::ZERO,
            rng,
        })
    }

    fn plan(&mut self, game: &Snowball) -> Input {
        let next = game.entities.next_threat();
        if next != self.aimed_at {
            self.aim_offset = self.error * self.rng.normal();
            self.aimed_at = next;
        }
        let seconds_seen =
            2.0 * game.rules.route.warning_seconds - 2.0 * self.reaction.as_seconds();
        let turn_seconds = game.rules.steer_time.as_seconds() + self.reaction.as_seconds();
        let settings = PathSettings {
            seconds_seen,
            turn_seconds,
            wanted_clearance: 0.06 + 2.0 * self.error,
            coin_score: 1.0,
        };
        let limit = 1.0 - game.ball.solid_radius();
        self.lane = (best_lane(game, game.ball.x.now - self.aim_offset, settings)
            + self.aim_offset)
            .clamp(-limit, limit);

        let mut seen =
            game.entities.ahead().take_while(|it| game.seconds_until(it.segment) < seconds_seen);
        if game.is_super() {
            let is_in_the_way = |entity: &&Entity| {
                entity.threat().is_some_and(|it| {
                    entity.x.abs()
                        < game.rules.hazard(it).half_width + 1.2 * game.ball.solid_radius()
                })
            };
            return Input { smash: seen.find(is_in_the_way).map(|it| it.id), ..Input::default() };
        }
        let mut item = None;
        if game.ball.size < LOW_SIZE && game.ball.shield == 0 {
            item = [Item::Shield, Item::Super].into_iter().find(|&item| game.can_use(item));
        }
        Input { throw: pit_worth_a_throw(game, seen), item, ..Input::default() }
    }
}

/// Finds a pit that guards a coin pile or, with energy to spare, one that is in the way.
fn pit_worth_a_throw<'a>(
    game: &Snowball,
    seen: impl Iterator<Item = &'a Entity>,
) -> Option<EntityId> {
    if game.energy < Energy(game.rules.throw_cost) {
        return None;
    }
    let guards_a_coin_pile = |pit: &Entity| {
        game.entities.ahead().any(|it| {
            it.kind == EntityKind::CoinPile
                && it.x == pit.x
                && it.segment == pit.segment + game.rules.rows.coin_pile_spacing
        })
    };
    let is_in_the_way = |pit: &Entity| {
        let reach = danger(game, pit).map_or(0.0, |it| game.rules.hazard(it).half_width)
            + game.ball.solid_radius();
        (pit.x - game.ball.x.now).abs() < reach && game.energy >= Energy(3 * game.rules.throw_cost)
    };
    let mut pits = seen.filter(|it| it.can_be_thrown_at() && game.seconds_until(it.segment) > 0.3);
    pits.find(|pit| guards_a_coin_pile(pit) || is_in_the_way(pit)).map(|pit| pit.id)
}

impl Bot<Snowball> for BotPlayer {
    fn input(&mut self, game: &Snowball, _: Seat) -> Input {
        if let Phase::OfferingRevive(left) = game.phase {
            // A bot waits as long as a person would need to read the offer.
            if left + Ticks::seconds(2) < game.rules.offer_time {
                return Input { answer: Some(Answer::Revive), ..Input::NONE };
            }
            return Input::NONE;
        }
        self.plan_in.count_down();
        let mut input = Input::default();
        if self.plan_in.is_zero() {
            self.plan_in = self.reaction;
            input = self.plan(game);
        }
        let jump = game.can_jump()
            && trap_in(game, game.rules.jump_time.as_seconds() / 2.0 + self.aim_offset).is_some();
        Input { steer: game.steer_toward(self.lane), jump, ..input }
    }
}
