//! Runs that bots play for tests, and looped recordings of them for benchmarks.

use std::hint::black_box;

use crate::{Game, RulesVersion, Seat, Seed};

/// Lets the named bot play every seat to the end. `watch` sees each tick's inputs and its result.
///
/// # Panics
/// If the game has no such bot.
pub fn watch_bots<G: Game>(
    setup: &G::Setup,
    seed: Seed,
    bot: &str,
    watch: impl FnMut(&[G::Input], &G, &[G::Event]),
) -> G {
    watch_bots_under(RulesVersion::newest::<G>(), setup, seed, bot, watch)
}

fn watch_bots_under<G: Game>(
    rules: RulesVersion,
    setup: &G::Setup,
    seed: Seed,
    bot: &str,
    mut watch: impl FnMut(&[G::Input], &G, &[G::Event]),
) -> G {
    let kind = G::BOTS.iter().find(|kind| kind.name == bot).expect("a bot of that name");
    let mut bots = Vec::new();
    for seat in Seat::all().take(G::seats(setup)) {
        let rng = seed.stream(&format!("bot {}", seat.0));
        bots.push((seat, (kind.create)(rng)));
    }
    let mut game = G::start_under(rules, setup, seed);
    let mut events = Vec::new();
    while !game.status().is_over() {
        let inputs: Vec<_> = bots.iter_mut().map(|(seat, bot)| bot.input(&game, *seat)).collect();
        events.clear();
        game.tick(&inputs, &mut events);
        watch(&inputs, &game, &events);
    }
    game
}

/// A recorded run that starts again when it ends, so that a benchmark times the rules alone.
pub struct LoopingRun<G: Game> {
    start: G,
    game: G,
    seats: usize,
    /// Every seat's input, tick after tick.
    script: Vec<G::Input>,
    /// The index in `script` of the next tick's first input.
    next: usize,
    events: Vec<G::Event>,
}

impl<G: Game> LoopingRun<G> {
    pub fn record(rules: RulesVersion, setup: &G::Setup, seed: Seed, bot: &str) -> Self {
        let mut script = Vec::new();
        watch_bots_under::<G>(rules, setup, seed, bot, |inputs, _, _| {
            script.extend_from_slice(inputs)
        });
        let start = G::start_under(rules, setup, seed);
        let seats = G::seats(setup);
        Self { game: start.clone(), start, seats, script, next: 0, events: Vec::new() }
    }

    pub fn tick(&mut self) {
        if self.next == self.script.len() {
            self.game = self.start.clone();
            self.next = 0;
        }
        self.events.clear();
        self.game.tick(black_box(&self.script[self.next..][..self.seats]), &mut self.events);
        self.next += self.seats;
    }
}
