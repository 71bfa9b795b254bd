//! The tests that every game passes. A game implements [`Subject`] and calls
//! [`contract_tests!`](crate::contract_tests).

use std::collections::BTreeSet;

use crate::{Game, Rng, RulesVersion, Seat, Seed, StateHash, Ticks, input_as_stored};

const SEEDS: u64 = 12;
const LONGEST_RUN: Ticks = Ticks::seconds(180);

/// What the contract tests need to know about a game.
pub trait Subject: Game {
    /// Setups that between them reach every mode.
    fn setups() -> Vec<Self::Setup>;
    fn random_input(rng: &mut Rng) -> Self::Input;
    /// Panics if the tick from `before` to `self` broke an invariant.
    fn check_tick(&self, before: &Self, events: &[Self::Event]);
}

/// Declares the contract tests for a [`Subject`].
#[macro_export]
macro_rules! contract_tests {
    ($game:ty) => {
        $crate::contract_tests!(
            $game: equal_inputs_give_equal_hashes,
            other_seeds_give_other_hashes,
            a_rewound_clone_agrees,
            random_input_breaks_no_invariant,
            bots_repeat_themselves_and_break_no_invariant,
            a_guessed_input_presses_nothing,
            a_run_has_the_version_that_it_was_started_under,
            the_newest_version_stores_every_input_whole,
            content_names_are_unique,
        );
    };
    ($game:ty: $($test:ident,)+) => {
        $(#[test]
        fn $test() {
            $crate::contract::$test::<$game>();
        })+
    };
}

struct Case<G: Game> {
    start: G,
    /// One input a seat, for each tick.
    script: Vec<Vec<G::Input>>,
}

/// Every setup, with seeds that are shared out among the versions that have it.
fn cases<G: Subject>() -> impl Iterator<Item = Case<G>> {
    G::setups().into_iter().flat_map(|setup| {
        let mut versions = G::rules_versions();
        versions.retain(|&rules| G::check_setup(rules, &setup).is_ok());
        (0..SEEDS).map(Seed).map(move |seed| {
            let rules = versions[seed.0 as usize * versions.len() / SEEDS as usize];
            Case {
                start: G::start_under(rules, &setup, seed),
                script: random_script::<G>(G::seats(&setup), seed),
            }
        })
    })
}

/// Some scripts twitch on every tick and some hold their keys, as different faults need each.
fn random_script<G: Subject>(seats: usize, seed: Seed) -> Vec<Vec<G::Input>> {
    let mut rng = seed.stream("script");
    let restlessness = [100, 30, 12, 5][seed.0 as usize % 4];
    let mut held = vec![G::Input::default(); seats];
    let next = || {
        for input in &mut held {
            if rng.percent(restlessness) {
                *input = G::random_input(&mut rng);
            }
        }
        held.clone()
    };
    std::iter::repeat_with(next).take(LONGEST_RUN.0 as usize).collect()
}

fn play<G: Game>(game: &mut G, script: &[Vec<G::Input>]) -> (StateHash, Vec<G::Event>) {
    let mut events = Vec::new();
    script.iter().for_each(|inputs| game.tick(inputs, &mut events));
    (StateHash::of(game), events)
}

fn checked_tick<G: Subject>(game: &mut G, inputs: &[G::Input]) {
    let (before, mut events) = (game.clone(), Vec::new());
    game.tick(inputs, &mut events);
    game.check_tick(&before, &events);
}

pub fn equal_inputs_give_equal_hashes<G: Subject>() {
    for (mut first, mut second) in cases::<G>().zip(cases::<G>()) {
        for script in first.script.chunks(60) {
            assert_eq!(play(&mut first.start, script), play(&mut second.start, script));
        }
    }
}

pub fn other_seeds_give_other_hashes<G: Subject>() {
    let hash = |seed| StateHash::of(&G::start(&G::Setup::default(), Seed(seed)));
    assert_ne!(hash(1), hash(2));
}

/// Plays as rollback does: ahead on a wrong guess, then again from a clone with the right inputs.
pub fn a_rewound_clone_agrees<G: Subject>() {
    for Case { start, script } in cases::<G>() {
        let (mut straight, mut rewound) = (start.clone(), start);
        for (stretch, wrong_guess) in script.chunks(90).zip(script.rchunks(90)) {
            let saved = rewound.clone();
            play(&mut rewound, wrong_guess);
            rewound = saved;
            assert_eq!(play(&mut rewound, stretch), play(&mut straight, stretch));
        }
    }
}

pub fn random_input_breaks_no_invariant<G: Subject>() {
    for Case { start: mut game, script } in cases::<G>() {
        script.iter().for_each(|inputs| checked_tick(&mut game, inputs));
    }
}

pub fn bots_repeat_themselves_and_break_no_invariant<G: Subject>() {
    let setup = G::Setup::default();
    for kind in G::BOTS {
        let run = || {
            let mut game = G::start(&setup, Seed(1));
            let seats = Seat::all().take(G::seats(&setup));
            let mut bots: Vec<_> = seats
                .map(|seat| (seat, (kind.create)(Seed(seat.0.into()).stream("bot"))))
                .collect();
            for _ in 0..LONGEST_RUN.0 {
                let inputs: Vec<_> =
                    bots.iter_mut().map(|(seat, bot)| bot.input(&game, *seat)).collect();
                checked_tick(&mut game, &inputs);
            }
            StateHash::of(&game)
        };
        assert_eq!(run(), run(), "bot {}", kind.name);
    }
}

pub fn a_guessed_input_presses_nothing<G: Subject>() {
    assert_eq!(G::predict(G::Input::default()), G::Input::default());
    let mut rng = Seed(0).stream("guesses");
    for _ in 0..1000 {
        let guess = G::predict(G::random_input(&mut rng));
        assert_eq!(G::predict(guess), guess);
    }
}

pub fn a_run_has_the_version_that_it_was_started_under<G: Subject>() {
    let setup = G::Setup::default();
    let versions = G::rules_versions();
    assert!(versions.is_sorted_by(|older, newer| older < newer));
    assert_eq!(versions.last(), Some(&RulesVersion::newest::<G>()));
    assert_eq!(G::start(&setup, Seed(1)).rules_version(), RulesVersion::newest::<G>());
    for rules in versions {
        assert_eq!(G::check_setup(rules, &setup), Ok(()), "every version has the default setup");
        assert_eq!(G::start_under(rules, &setup, Seed(1)).rules_version(), rules);
    }
}

pub fn the_newest_version_stores_every_input_whole<G: Subject>() {
    let mut rng = Seed(0).stream("inputs");
    for _ in 0..1000 {
        let input = G::random_input(&mut rng);
        assert_eq!(input_as_stored::<G>(RulesVersion::newest::<G>(), input), input);
    }
}

pub fn content_names_are_unique<G: Subject>() {
    for (kind, names) in G::content() {
        let mut seen = BTreeSet::new();
        for name in names {
            assert!(seen.insert(name), "two {kind} are named {name}");
        }
    }
}
