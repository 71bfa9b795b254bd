//! Makes replays of Uber Shape that say that a person played them. The benchmark uses it too.

use std::time::Duration;

use quarters_rules::{Day, Game, Occupant, RulesVersion, Seat, Seed, Ticks};
use quarters_scores::{Labels, RankedGame};
use quarters_session::{Replay, Run, Session};
use shape_rules::{Input, Runner, Setup};

/// Noon on 15 January 2027.
pub fn noon() -> Duration {
    Duration::from_secs(1_800_014_400)
}

pub fn games() -> Vec<RankedGame> {
    let labels = Labels { title: || "Runner", mode: str::to_owned, score: |_, it| it.to_string() };
    Vec::from_iter(RankedGame::of::<Runner>(labels))
}

/// Today's course. A bot with its own `seed` gives the inputs up to `length`, and then nobody does.
pub fn daily_run(bot: &str, seed: u64, length: Ticks) -> Replay<Runner> {
    let kind = Runner::BOTS.iter().find(|kind| kind.name == bot).unwrap();
    let mut bot = (kind.create)(Seed(seed).stream("bot"));
    let mut session = Session::<Runner>::start(Run {
        rules: RulesVersion::newest::<Runner>(),
        setup: Setup::default(),
        seed: Day::at(noon()).seed(),
        occupants: vec![Occupant::Person],
    });
    while !session.game().status().is_over() {
        let is_played = session.ticks() < length;
        session.tick(
            |game, _| if is_played { bot.input(game, Seat::FIRST) } else { Input::default() },
        );
    }
    session.replay()
}
