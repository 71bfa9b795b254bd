//! Finds the best lane to steer toward, by scoring every lane at each row in sight, and finds the
//! next trap to jump. The bots and the solver both use it.

use crate::{Energy, Entity, EntityId, EntityKind, Fire, Hazard, Snowball};

const LANES: usize = 101;
const LANE_WIDTH: f32 = 2.0 / (LANES - 1) as f32;
const HIT_COST: f32 = 100.0;
/// The cost of passing a hazard with no room to spare.
const NEAR_MISS_COST: f32 = 12.0;
const COST_PER_LANE: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct PathSettings {
    pub seconds_seen: f32,
    /// The time lost between one row and the next, in turning and in thinking.
    pub turn_seconds: f32,
    /// How far the ball should stay from hazards.
    pub wanted_clearance: f32,
    /// The score for one coin.
    pub coin_score: f32,
}

type LaneScores = [f32; LANES];

fn x_of(lane: usize) -> f32 {
    lane as f32 * LANE_WIDTH - 1.0
}

/// `from` is where the ball is thought to be.
pub fn best_lane(game: &Snowball, from: f32, settings: PathSettings) -> f32 {
    let matters = |entity: &&Entity| {
        danger(game, entity).is_some() || pickup_score(game, entity) * settings.coin_score > 0.0
    };
    let seen = game
        .entities
        .ahead()
        .take_while(|it| game.seconds_until(it.segment) <= settings.seconds_seen);
    let entities: Vec<_> = seen.filter(matters).collect();
    let banks: LaneScores = std::array::from_fn(|lane| {
        -2.0 * cost(1.0 - x_of(lane).abs() - game.ball.solid_radius(), settings)
    });

    // From the furthest row back to the nearest: the score for being in each lane there.
    let mut scores = banks;
    let mut seconds = settings.seconds_seen;
    for row in entities.chunk_by(|a, b| a.segment == b.segment).rev() {
        let arrives = game.seconds_until(row[0].segment);
        spread(&mut scores, lanes_in(game, seconds - arrives - settings.turn_seconds));
        for (lane, score) in scores.iter_mut().enumerate() {
            *score += banks[lane] + row_score(game, row, x_of(lane), settings);
        }
        seconds = arrives;
    }

    let reach = (game.rules.min_steer_speed() * (seconds - game.rules.steer_time.as_seconds()))
        .max(LANE_WIDTH);
    let score = |lane: usize| {
        let apart = (x_of(lane) - from).abs();
        scores[lane]
            - COST_PER_LANE * apart / LANE_WIDTH
            - 4.0 * HIT_COST * (apart - reach).max(0.0)
    };
    (0..LANES).max_by(|&a, &b| score(a).total_cmp(&score(b))).map_or(0.0, x_of)
}

/// The nearest hazard that could hurt the ball.
pub fn next_threat(game: &Snowball) -> Option<&Entity> {
    game.entities
        .ahead()
        .find(|it| it.threat().is_some_and(|hazard| !game.ball.is_safe_from(hazard)))
}

/// A trap that will arrive within so many seconds.
pub fn trap_in(game: &Snowball, seconds: f32) -> Option<EntityId> {
    let mut near = game.entities.ahead().take_while(|it| game.seconds_until(it.segment) <= seconds);
    near.find(|entity| entity.threat() == Some(Hazard::Trap)).map(|trap| trap.id)
}

/// The entity's hazard, if steering should avoid it.
pub fn danger(game: &Snowball, entity: &Entity) -> Option<Hazard> {
    let is_avoided = |hazard: &Hazard| {
        !matches!(hazard, Hazard::Trap | Hazard::Pit(Fire::Targeted))
            && !game.ball.is_safe_from(*hazard)
    };
    entity.threat().filter(is_avoided)
}

fn pickup_score(game: &Snowball, entity: &Entity) -> f32 {
    match entity.kind {
        _ if entity.is_gone => 0.0,
        EntityKind::Coin => 1.0,
        EntityKind::CoinPile => game.rules.coin_pile_value as f32,
        EntityKind::Crystal if game.energy < Energy(game.rules.full_energy) => 4.0,
        EntityKind::Hazard(Hazard::Pit(_))
            if game.mountain.is_some() && entity.threat() != Some(Hazard::PIT) =>
        {
            4.0
        }
        EntityKind::Hazard(hazard) if game.ball.crushes(hazard) => 2.0,
        EntityKind::Hazard(hazard) if game.ball.fits(hazard) => 6.0,
        EntityKind::Ramp => 4.0,
        _ => 0.0,
    }
}

fn cost(clearance: f32, settings: PathSettings) -> f32 {
    let hit = if clearance <= 0.0 { HIT_COST } else { 0.0 };
    hit + NEAR_MISS_COST * (1.0 - clearance / settings.wanted_clearance).max(0.0)
}

fn row_score(game: &Snowball, row: &[&Entity], x: f32, settings: PathSettings) -> f32 {
    let mut clearance = f32::INFINITY;
    let mut gain = 0.0;
    for entity in row {
        let apart = (entity.x - x).abs();
        if let Some(hazard) = danger(game, entity) {
            clearance = clearance
                .min(apart - game.rules.hazard(hazard).half_width - game.ball.solid_radius());
        } else if apart < game.ball.radius() {
            gain += settings.coin_score * pickup_score(game, entity);
        }
    }
    gain - cost(clearance, settings)
}

fn lanes_in(game: &Snowball, seconds: f32) -> usize {
    (game.rules.min_steer_speed() * seconds / LANE_WIDTH) as usize
}

/// Gives each lane the score of the best lane within `reach` of it, in steps that double.
fn spread(scores: &mut LaneScores, reach: usize) {
    let mut covered = 0;
    while covered < reach.min(LANES) {
        let step = (covered + 1).min(reach - covered);
        let before = *scores;
        for (lane, score) in scores.iter_mut().enumerate() {
            let best = before[lane.saturating_sub(step)].max(before[(lane + step).min(LANES - 1)]);
            *score = score.max(best - COST_PER_LANE * step as f32);
        }
        covered += step;
    }
}
