//! The computer players, which steer, jump, throw at pits, use items and accept revives. The five
//! levels differ in reaction time, and in how well they aim and time a jump.

pub(crate) mod path;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::{
    Answer, Energy, Entity, EntityId, EntityKind, Hazard, Input, Item, Phase, SecondBall, Side,
    Snowball, Steer,
};
use path::{PathSettings, best_lane, danger, next_threat, trap_in};

pub const BOTS: &[BotKind<Snowball>] = &[
    BotKind { name: "1", create: |rng| Box::new(BotPlayer::new(Ticks(30), 0.3, rng)) },
    BotKind { name: "2", create: |rng| Box::new(BotPlayer::new(Ticks(24), 0.23, rng)) },
    BotKind { name: "3", create: |rng| Box::new(BotPlayer::new(Ticks(18), 0.17, rng)) },
    BotKind { name: "4", create: |rng| Box::new(BotPlayer::level_4(rng)) },
    BotKind { name: "5", create: |rng| Box::new(BotPlayer::new(Ticks(9), 0.06, rng)) },
    BotKind { name: "no-throw", create: |rng| BotPlayer::without(Skill::Throwing, rng) },
    BotKind { name: "no-jump", create: |rng| BotPlayer::without(Skill::Jumping, rng) },
    BotKind { name: "no-steer", create: |rng| BotPlayer::without(Skill::Steering, rng) },
];

/// A bot uses an item when its ball is smaller than this.
const LOW_SIZE: f32 = 0.85;
/// A bot heads for its side of a fork from this long before it.
const FORK_SECONDS: f32 = 1.2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skill {
    Throwing,
    Jumping,
    /// A bot without it only keeps to the middle.
    Steering,
}

struct BotPlayer {
    /// How often the bot plans. A slower bot also looks less far ahead.
    reaction: Ticks,
    /// The standard deviation of its aim across the slope, and of its jumps in seconds.
    error: f32,
    /// What it never does, for measuring what that is worth.
    lacks: Option<Skill>,
    /// The error drawn for the next hazard.
    aim_offset: f32,
    /// The hazard that `aim_offset` was drawn for.
    aimed_at: Option<EntityId>,
    /// The `x` that the bot steers toward.
    lane: f32,
    /// The side that it will take at the next fork.
    side: Option<Side>,
    plan_in: Ticks,
    rng: Rng,
}

impl BotPlayer {
    fn new(reaction: Ticks, error: f32, rng: Rng) -> Self {
        let plan_in = Ticks::ZERO;
        Self {
            reaction,
            error,
            lacks: None,
            aim_offset: 0.0,
            aimed_at: None,
            lane: 0.0,
            side: None,
            plan_in,
            rng,
        }
    }

    fn level_4(rng: Rng) -> Self {
        Self::new(Ticks(13), 0.11, rng)
    }

    fn without(skill: Skill, rng: Rng) -> Box<dyn Bot<Snowball>> {
        Box::new(Self { lacks: Some(skill), ..Self::level_4(rng) })
    }

    fn steer(&mut self, game: &Snowball) -> Steer {
        let leg_end = game.mountain.as_ref().map(|mountain| mountain.leg.end);
        if leg_end.is_none_or(|end| game.seconds_until(end) > FORK_SECONDS) {
            self.side = None;
            return game.steer_toward(self.lane);
        }
        let side = self.side.get_or_insert_with(|| self.rng.pick(&[Side::Left, Side::Right]));
        game.steer_toward(0.4 * side.sign())
    }

    fn plan(&mut self, game: &Snowball) -> Input {
        let next = next_threat(game).map(|it| it.id);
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
        if self.lacks == Some(Skill::Steering) {
            self.lane = 0.0;
        }

        let mut seen =
            game.entities.ahead().take_while(|it| game.seconds_until(it.segment) < seconds_seen);
        if game.is_super() {
            let is_in_the_way = |entity: &&Entity| {
                entity.threat().is_some_and(|it| {
                    !game.ball.is_safe_from(it)
                        && entity.x.abs()
                            < game.rules.hazard(it).half_width + 1.2 * game.ball.solid_radius()
                })
            };
            let Some(target) = seen.find(is_in_the_way) else { return Input::default() };
            if game.mountain.is_none() {
                return Input { smash: Some(target.id), ..Input::default() };
            }
            let place =
                SecondBall { x: game.x_now(target), ahead: game.position.until(target.segment) };
            return Input { second_ball: Some(place.as_input()), ..Input::default() };
        }
        let mut item = None;
        if game.ball.size < LOW_SIZE && game.ball.shield == 0 {
            item = [Item::Shield, Item::Super].into_iter().find(|&item| game.can_use(item));
        }
        let throw = pit_worth_a_throw(game, seen, self.lane - self.aim_offset);
        Input {
            throw: throw.filter(|_| self.lacks != Some(Skill::Throwing)),
            item,
            ..Input::default()
        }
    }
}

/// Finds a pit that blocks the chosen lane or, with energy to spare, one that guards a coin pile or
/// lies straight ahead.
fn pit_worth_a_throw<'a>(
    game: &Snowball,
    seen: impl Iterator<Item = &'a Entity>,
    lane: f32,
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
    let blocks = |pit: &Entity, x: f32| (pit.x - x).abs() < game.ball.clearance_from(Hazard::PIT);
    let has_spare = |throws| game.energy >= Energy(throws * game.rules.throw_cost);
    let is_worth_it = |pit: &&Entity| {
        blocks(pit, lane) && game.seconds_until(pit.segment) < 1.2
            || guards_a_coin_pile(pit) && has_spare(2)
            || blocks(pit, game.ball.x.now) && has_spare(3)
    };
    let mut pits = seen.filter(|it| game.can_throw_at(it) && game.seconds_until(it.segment) > 0.3);
    pits.find(is_worth_it).map(|pit| pit.id)
}

/// Whether the ball is about to hit something that a jump would clear. `lane` is where it thinks it is.
fn is_about_to_hit(game: &Snowball, lane: f32) -> bool {
    let soon = game.entities.ahead().take_while(|it| game.seconds_until(it.segment) < 0.25);
    let mut hazards = soon.filter_map(|it| Some((it.x, danger(game, it)?)));
    hazards.any(|(x, it)| {
        game.rules.hazard(it).can_be_jumped && (x - lane).abs() < game.ball.clearance_from(it)
    })
}

impl Snowball {
    /// Whether the ball, going straight on, would soon hit or graze something that hurts it.
    pub fn would_hit_within(&self, seconds: f32) -> bool {
        const MARGIN: f32 = 0.08;
        let mut soon =
            self.entities.ahead().take_while(|it| self.seconds_until(it.segment) < seconds);
        soon.any(|entity| {
            danger(self, entity).is_some_and(|hazard| {
                (entity.x - self.ball.x.now).abs() < self.ball.clearance_from(hazard) + MARGIN
            })
        })
    }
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
        // The second ball flies on toward where it was last sent.
        let mut input = Input { second_ball: game.second_ball, ..Input::default() };
        if self.plan_in.is_zero() {
            self.plan_in = self.reaction;
            input = self.plan(game);
        }
        let has_trap =
            trap_in(game, game.rules.jump_time.as_seconds() / 2.0 + self.aim_offset).is_some();
        let is_cornered = !game.jump.is_free && is_about_to_hit(game, self.lane - self.aim_offset);
        let jump =
            game.can_jump() && self.lacks != Some(Skill::Jumping) && (has_trap || is_cornered);
        Input { steer: self.steer(game), jump, ..input }
    }
}
