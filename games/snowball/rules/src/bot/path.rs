//! Finds the best place across the slope to make for, given what is in sight.

use crate::{Energy, Fire, Hazard, Kind, Snowball, Thing, ThingId};

const LANES: usize = 101;
const LANE_WIDTH: f32 = 2.0 / (LANES - 1) as f32;
const HIT: f32 = 100.0;
/// For passing a hazard with no room to spare.
const CLOSE_SHAVE: f32 = 12.0;
const EACH_LANE_CROSSED: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct Taste {
    pub seconds_seen: f32,
    /// Lost between one row and the next, in turning and in thinking.
    pub turn_seconds: f32,
    /// How far it likes to stay from harm.
    pub elbow_room: f32,
    /// What a coin is worth to it.
    pub greed: f32,
}

type Worths = [f32; LANES];

fn x_of(lane: usize) -> f32 {
    lane as f32 * LANE_WIDTH - 1.0
}

/// `from` is where the ball is thought to be.
pub fn best_lane(game: &Snowball, from: f32, taste: Taste) -> f32 {
    let matters =
        |thing: &&Thing| danger(game, thing).is_some() || prize(game, thing) * taste.greed > 0.0;
    let seen =
        game.field.ahead().take_while(|it| game.seconds_until(it.segment) <= taste.seconds_seen);
    let things: Vec<_> = seen.filter(matters).collect();
    let banks: Worths = std::array::from_fn(|lane| {
        -2.0 * cost(1.0 - x_of(lane).abs() - game.ball.solid_radius(), taste)
    });

    // From the furthest row back to the nearest: what being in each lane there is worth.
    let (mut worths, mut seconds) = (banks, taste.seconds_seen);
    for row in things.chunk_by(|a, b| a.segment == b.segment).rev() {
        let arrives = game.seconds_until(row[0].segment);
        spread(&mut worths, lanes_in(game, seconds - arrives - taste.turn_seconds));
        for (lane, worth) in worths.iter_mut().enumerate() {
            *worth += banks[lane] + row_worth(game, row, x_of(lane), taste);
        }
        seconds = arrives;
    }

    let reach = (game.rules.sure_steer_speed() * (seconds - game.rules.steer_time.as_seconds()))
        .max(LANE_WIDTH);
    let worth = |lane: usize| {
        let apart = (x_of(lane) - from).abs();
        worths[lane] - EACH_LANE_CROSSED * apart / LANE_WIDTH - 4.0 * HIT * (apart - reach).max(0.0)
    };
    (0..LANES).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).map_or(0.0, x_of)
}

/// A trap that will arrive within so many seconds.
pub fn trap_in(game: &Snowball, seconds: f32) -> Option<ThingId> {
    let mut near = game.field.ahead().take_while(|it| game.seconds_until(it.segment) <= seconds);
    near.find(|thing| thing.threat() == Some(Hazard::Trap)).map(|trap| trap.id)
}

/// What steering should keep clear of.
pub fn danger(game: &Snowball, thing: &Thing) -> Option<Hazard> {
    let is_avoided = |hazard: &Hazard| {
        !matches!(hazard, Hazard::Trap | Hazard::Pit(Fire::Targeted)) && !game.ball.crushes(*hazard)
    };
    thing.threat().filter(is_avoided)
}

fn prize(game: &Snowball, thing: &Thing) -> f32 {
    match thing.kind {
        _ if thing.is_gone => 0.0,
        Kind::Coin => 1.0,
        Kind::Hoard => game.rules.hoard_coins as f32,
        Kind::Crystal if game.energy < Energy(game.rules.full_energy) => 4.0,
        Kind::Hazard(hazard) if game.ball.crushes(hazard) => 2.0,
        _ => 0.0,
    }
}

fn cost(clearance: f32, taste: Taste) -> f32 {
    let hit = if clearance <= 0.0 { HIT } else { 0.0 };
    hit + CLOSE_SHAVE * (1.0 - clearance / taste.elbow_room).max(0.0)
}

fn row_worth(game: &Snowball, row: &[&Thing], x: f32, taste: Taste) -> f32 {
    let (mut clearance, mut gain) = (f32::INFINITY, 0.0);
    for thing in row {
        let apart = (thing.x - x).abs();
        if let Some(hazard) = danger(game, thing) {
            clearance = clearance
                .min(apart - game.rules.hazard(hazard).half_width - game.ball.solid_radius());
        } else if apart < game.ball.radius() {
            gain += taste.greed * prize(game, thing);
        }
    }
    gain - cost(clearance, taste)
}

fn lanes_in(game: &Snowball, seconds: f32) -> usize {
    (game.rules.sure_steer_speed() * seconds / LANE_WIDTH) as usize
}

/// Gives each lane the worth of the best within `reach` of it, in steps that double.
fn spread(worths: &mut Worths, reach: usize) {
    let mut covered = 0;
    while covered < reach.min(LANES) {
        let (step, before) = ((covered + 1).min(reach - covered), *worths);
        for (lane, worth) in worths.iter_mut().enumerate() {
            let best = before[lane.saturating_sub(step)].max(before[(lane + step).min(LANES - 1)]);
            *worth = worth.max(best - EACH_LANE_CROSSED * step as f32);
        }
        covered += step;
    }
}
