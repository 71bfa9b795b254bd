//! Proves that a slope has a way through, by steering a ball down it in the real game.

use quarters_rules::{Game, Seed};

use crate::bot::path::{PathSettings, best_lane, next_threat, trap_in};
use crate::{Energy, Entity, Event, Input, Setup, Side, Snowball};

/// Steers a ball of the starting size, with no energy, so many metres down. It looks three seconds
/// ahead, because not every gap leads on to the next. It goes at full pace, and takes the sides of
/// `route` at the forks, over and over. Returns the game at the end, or as an error the game at the
/// first hit or scrape.
pub fn find_way(
    setup: &Setup,
    seed: Seed,
    route: &[Side],
    metres: u32,
) -> Result<Snowball, Box<Snowball>> {
    steer_through(Snowball::start(setup, seed), route, metres)
}

pub(crate) fn steer_through(
    mut game: Snowball,
    route: &[Side],
    metres: u32,
) -> Result<Snowball, Box<Snowball>> {
    let rules = game.rules;
    let settings = PathSettings {
        seconds_seen: 2.0 * rules.route.warning_seconds,
        turn_seconds: 0.15,
        wanted_clearance: 0.08,
        coin_score: 0.0,
    };
    let mut lane = 0.0;
    let mut planned_for = None;
    let mut events = Vec::new();
    while game.metres() < metres && !game.has_arrived() {
        game.pace = 1.0;
        // Only growth saves a ball from the yeti, and this one must stay small.
        game.chase = None;
        game.ball.size = rules.start_size;
        game.energy = Energy(0);
        let is_in_sight =
            |it: &&Entity| game.seconds_until(it.segment) < rules.route.warning_seconds;
        let next = next_threat(&game).filter(is_in_sight).map(|it| it.id);
        if next != planned_for {
            lane = best_lane(&game, game.ball.x.now, settings);
            planned_for = next;
        }
        if let Some(leg) = game.mountain.as_ref().map(|mountain| mountain.leg)
            && game.seconds_until(leg.end) < 1.0
        {
            lane = 0.3 * route[leg.number % route.len()].sign();
        }
        let jump = trap_in(&game, rules.jump_time.as_seconds() / 2.0).is_some();
        events.clear();
        game.tick(
            &[Input { steer: game.steer_toward(lane), jump, ..Input::default() }],
            &mut events,
        );
        if events.iter().any(|event| matches!(event, Event::Hurt(_) | Event::Scraped)) {
            return Err(Box::new(game));
        }
    }
    Ok(game)
}
