//! Shows that a slope has a way through, by taking it in the real game.

use quarters_rules::{Game, Seed};

use crate::bot::path::{Taste, best_lane, trap_in};
use crate::{Energy, Event, Input, Setup, Snowball};

/// Takes a ball of the starting size, with no energy, so many metres down. It looks three
/// seconds ahead, as not every gap leads on to the next. Gives the game at the end, or else as it was at the
/// first hit or scrape.
pub fn find_way(setup: &Setup, seed: Seed, metres: u32) -> Result<Snowball, Box<Snowball>> {
    steer_through(Snowball::start(setup, seed), metres)
}

pub(crate) fn steer_through(mut game: Snowball, metres: u32) -> Result<Snowball, Box<Snowball>> {
    let rules = game.rules;
    let taste = Taste {
        seconds_seen: 2.0 * rules.route.warning_seconds,
        turn_seconds: 0.15,
        elbow_room: 0.08,
        greed: 0.0,
    };
    let (mut lane, mut planned_for, mut events) = (0.0, None, Vec::new());
    while game.metres() < metres {
        (game.ball.size, game.energy) = (rules.start_size, Energy(0));
        let is_in_sight = |id| {
            game.field
                .get(id)
                .is_some_and(|it| game.seconds_until(it.segment) < rules.route.warning_seconds)
        };
        let next = game.field.next_threat().filter(|&id| is_in_sight(id));
        if next != planned_for {
            (lane, planned_for) = (best_lane(&game, game.ball.x.now, taste), next);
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
