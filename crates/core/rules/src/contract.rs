//! The tests that every game passes: determinism, rollback, invariants under random input and bots,
//! input prediction, rules versions and unique content names. A game implements [`Subject`] and
//! calls [`contract_tests!`](crate::contract_tests).

use std::collections::BTreeSet;

use crate::{BotKind, Game, Rng, RulesVersion, Seat, Seed, StateHash, Ticks, input_as_stored};

const SEEDS_PER_SETUP: u64 = 12;
const RUN_LENGTH: Ticks = Ticks::seconds(180);
/// How many random inputs the tests of single inputs try.
const INPUT_SAMPLES: usize = 10_000;

/// What the contract tests need to know about a game.
pub trait Subject: Game {
    /// Whether any input has a press that lasts one tick. Set it to false if every control is held,
    /// which is the only case in which [`Game::predict`] may always return its argument.
    const HAS_PRESSES: bool = true;

    /// Setups that between them reach every mode.
    fn setups() -> Vec<Self::Setup>;
    fn random_input(rng: &mut Rng) -> Self::Input;
    /// Panics if the tick from `before` to `self` broke an invariant.
    fn check_tick(&self, before: &Self, events: &[Self::Event]);

    /// Whether an input has a press that lasts one tick. The default relies on `predict`,
    /// so a game with several kinds of press should list them here to have each one checked.
    fn has_press(input: Self::Input) -> bool {
        Self::predict(input) != input
    }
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

/// A game at its start, and random inputs to play on it.
struct Case<G: Game> {
    start: G,
    /// One input per seat, for each tick.
    script: Vec<Vec<G::Input>>,
}

/// Several cases for each setup, shared evenly among the rules versions that accept it.
fn cases<G: Subject>() -> Vec<Case<G>> {
    let mut cases = Vec::new();
    for setup in G::setups() {
        let mut versions = G::rules_versions();
        versions.retain(|&rules| G::check_setup(rules, &setup).is_ok());
        for seed in (0..SEEDS_PER_SETUP).map(Seed) {
            let rules = versions[seed.0 as usize * versions.len() / SEEDS_PER_SETUP as usize];
            cases.push(Case {
                start: G::start_under(rules, &setup, seed),
                script: random_script::<G>(G::seats(&setup), seed),
            });
        }
    }
    cases
}

/// Some scripts change input on every tick and some hold it, because each finds different faults.
fn random_script<G: Subject>(seats: usize, seed: Seed) -> Vec<Vec<G::Input>> {
    let mut rng = seed.stream("script");
    let change_percent = [100, 30, 12, 5][seed.0 as usize % 4];
    let mut held = vec![G::Input::default(); seats];
    let mut script = Vec::new();
    for _ in 0..RUN_LENGTH.0 {
        for input in &mut held {
            if rng.percent(change_percent) {
                *input = G::random_input(&mut rng);
            }
        }
        script.push(held.clone());
    }
    script
}

fn play<G: Game>(game: &mut G, script: &[Vec<G::Input>]) -> (StateHash, Vec<G::Event>) {
    let mut events = Vec::new();
    for inputs in script {
        game.tick(inputs, &mut events);
    }
    (StateHash::of(game), events)
}

fn checked_tick<G: Subject>(game: &mut G, inputs: &[G::Input]) {
    let before = game.clone();
    let mut events = Vec::new();
    game.tick(inputs, &mut events);
    game.check_tick(&before, &events);
}

/// Lets one kind of bot fill every seat, checks each tick, and returns the final hash.
fn checked_bot_run<G: Subject>(kind: &BotKind<G>) -> StateHash {
    let setup = G::Setup::default();
    let mut game = G::start(&setup, Seed(1));
    let mut bots = Vec::new();
    for seat in Seat::all().take(G::seats(&setup)) {
        let rng = Seed(seat.0.into()).stream("bot");
        bots.push((seat, (kind.create)(rng)));
    }
    for _ in 0..RUN_LENGTH.0 {
        let inputs: Vec<_> = bots.iter_mut().map(|(seat, bot)| bot.input(&game, *seat)).collect();
        checked_tick(&mut game, &inputs);
    }
    StateHash::of(&game)
}

pub fn equal_inputs_give_equal_hashes<G: Subject>() {
    for (mut first, mut second) in cases::<G>().into_iter().zip(cases::<G>()) {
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
        let mut straight = start.clone();
        let mut rewound = start;
        for (right_inputs, wrong_guess) in script.chunks(90).zip(script.rchunks(90)) {
            let saved = rewound.clone();
            play(&mut rewound, wrong_guess);
            rewound = saved;
            assert_eq!(play(&mut rewound, right_inputs), play(&mut straight, right_inputs));
        }
    }
}

pub fn random_input_breaks_no_invariant<G: Subject>() {
    for Case { start: mut game, script } in cases::<G>() {
        for inputs in &script {
            checked_tick(&mut game, inputs);
        }
    }
}

pub fn bots_repeat_themselves_and_break_no_invariant<G: Subject>() {
    for kind in G::BOTS {
        assert_eq!(checked_bot_run(kind), checked_bot_run(kind), "bot {}", kind.name);
    }
}

/// A guess that kept a press would repeat it on every tick until the real input arrived.
pub fn a_guessed_input_presses_nothing<G: Subject>() {
    assert_eq!(G::predict(G::Input::default()), G::Input::default());
    let mut rng = Seed(0).stream("guesses");
    let mut has_seen_press = false;
    for _ in 0..INPUT_SAMPLES {
        let input = G::random_input(&mut rng);
        let guess = G::predict(input);
        assert!(!G::has_press(guess), "the guess after {input:?} has a press: {guess:?}");
        assert_eq!(G::predict(guess), guess, "a second guess differs from the first");
        if G::has_press(input) {
            has_seen_press = true;
        } else {
            assert_eq!(guess, input, "the guess lets go of a held control");
        }
    }
    if G::HAS_PRESSES {
        assert!(has_seen_press, "`predict` dropped no press from any random input");
    } else {
        assert!(!has_seen_press, "an input has a press, but `HAS_PRESSES` is false");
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
    for _ in 0..INPUT_SAMPLES {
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

#[cfg(test)]
mod tests;
