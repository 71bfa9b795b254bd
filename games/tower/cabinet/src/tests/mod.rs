//! Lists the cabinet's test modules, and holds the helpers that have two bots play a game.

mod career;
mod classes;
mod controls;
mod hud;
mod layout;
mod modes;
mod offscreen_icons;
mod readability;
mod sounds;
mod text;

use quarters_canvas::Rect;
use quarters_rules::{Game, Seed};
use tower_rules::{Phase, SeatEvent};

use super::*;
use crate::view::{SeatSnapshot, TowerView};

const TICK: f32 = 1.0 / 60.0;

/// Two bots play a round. `watch` sees the game and the events after each tick.
fn bot_round(levels: [usize; 2], seed: u64, watch: impl FnMut(&Topplers, &[Event])) {
    bot_game(&Setup::default(), levels, seed, watch);
}

fn bot_game(
    setup: &Setup,
    levels: [usize; 2],
    seed: u64,
    mut watch: impl FnMut(&Topplers, &[Event]),
) {
    let mut game = Topplers::start(setup, Seed(seed));
    let mut bots =
        [0, 1].map(|n| (Topplers::BOTS[levels[n] - 1].create)(Seed(seed + n as u64).stream("bot")));
    while !game.status().is_over() {
        let inputs = Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat));
        let mut events = Vec::new();
        game.tick(&inputs, &mut events);
        watch(&game, &events);
    }
}
