//! Tests that rollback keeps both sides equal and shows each event once, as bots play the two
//! online games over a simulated link: 150 ms, 30 ms of jitter, 5% loss and reordering.

use match_rules::{BulletHell, Mode, Stage};
use quarters_netplay::simulated::{Conditions, SimulatedMatch};
use quarters_rules::{Game, GameEvent, Seed, StateHash};
use quarters_session::MAX_REPLAY_LENGTH;
use rayon::prelude::*;
use tower_rules::{Class, Topplers};

/// Plays a match, checks that both sides end in the state of an offline run, and returns it.
fn play<G: Game>(setup: &G::Setup, seed: u64) -> SimulatedMatch<G> {
    // Unequal bots keep a duel short.
    let bots = if seed.is_multiple_of(2) { ["5", "3"] } else { ["3", "5"] };
    let mut duel =
        SimulatedMatch::<G>::new(Conditions::POOR, setup, bots, Seed(seed), MAX_REPLAY_LENGTH);
    let verdicts = duel.finish();
    let mut game = G::start(&G::pair(setup, setup).unwrap(), Seed(seed));
    for inputs in &duel.sides[0].inputs {
        game.tick(inputs, &mut Vec::new());
    }
    assert!(game.status().is_over(), "seed {seed}: {verdicts:?}");
    assert_eq!(verdicts, [(); 2].map(|()| Ok(StateHash::of(&game))), "seed {seed}");
    for side in &duel.sides {
        assert_eq!(side.stalls, 0, "seed {seed}");
        let verdicts = |events: &[G::Event]| {
            events.iter().filter(|it| it.needs_confirmation()).cloned().collect::<Vec<_>>()
        };
        assert_eq!(verdicts(&side.effects), verdicts(&side.events), "seed {seed}");
    }
    duel
}

#[test]
fn two_hundred_duels_end_with_no_desync_and_no_stall() {
    let counts = (0..200).into_par_iter().map(|seed| {
        let setup =
            tower_rules::Setup { classes: [Class::ALL[seed / 2 % 4]; 2], ..Default::default() };
        let [host, _] = play::<Topplers>(&setup, seed as u64).sides;
        let matches = |events: &[tower_rules::Event]| {
            events.iter().filter(|it| it.kind() == "matched").count()
        };
        (matches(&host.effects), matches(&host.events), host.inputs.len())
    });
    let (shown, made, ticks) =
        counts.reduce(|| (0, 0, 0), |a, b| (a.0 + b.0, a.1 + b.1, a.2 + b.2));
    println!("{ticks} ticks; {made} matches were made, and {shown} shown");
    assert!(made > 5_000 && shown == made);
}

#[test]
fn co_op_ends_the_same_on_every_stage() {
    (0..10).into_par_iter().for_each(|seed| {
        let setup = match_rules::Setup {
            mode: Mode::Practice,
            stage: Stage::ALL[seed % 5],
            ..Default::default()
        };
        play::<BulletHell>(&setup, seed as u64);
    });
}
