//! Shows that the contract tests can fail, by running them on games that are broken on purpose.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::*;
use crate::Status;
use crate::toy::Pressed;

const NO_FAULT: u8 = 0;
const READS_A_GLOBAL: u8 = 1;
const GUESSES_THE_SAME_INPUT: u8 = 2;
const GUESS_KEEPS_ONE_PRESS: u8 = 3;
const GUESS_DROPS_A_HELD_KEY: u8 = 4;

static GLOBAL_COUNTER: AtomicU64 = AtomicU64::new(0);

/// A game that counts presses, and has the given fault.
#[derive(Clone, Serialize)]
struct Counter<const FAULT: u8>(u64);

/// `run` is held. `jump` and `fire` are presses that last one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Input {
    run: bool,
    jump: bool,
    fire: bool,
}

impl<const FAULT: u8> Game for Counter<FAULT> {
    const ID: &'static str = "counter";
    const RULES_VERSION: u16 = 1;
    const BOTS: &'static [BotKind<Self>] = &[];

    type Setup = ();
    type Input = Input;
    type Event = Pressed;

    fn seats((): &()) -> usize {
        1
    }

    fn start((): &(), seed: Seed) -> Self {
        Self(seed.0)
    }

    fn tick(&mut self, inputs: &[Input], _: &mut Vec<Pressed>) {
        self.0 += u64::from(inputs[0].jump) + u64::from(inputs[0].fire);
        if FAULT == READS_A_GLOBAL {
            self.0 = GLOBAL_COUNTER.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        self.0
    }

    fn predict(last: Input) -> Input {
        match FAULT {
            GUESSES_THE_SAME_INPUT => last,
            GUESS_KEEPS_ONE_PRESS => Input { jump: false, ..last },
            GUESS_DROPS_A_HELD_KEY => Input::default(),
            _ => Input { jump: false, fire: false, ..last },
        }
    }

    fn digest(&self) -> impl Serialize {
        self
    }
}

/// Implements [`Subject`] for counters with these faults, adding the items in braces.
macro_rules! subjects {
    ($($fault:ident { $($item:item)* })+) => {$(
        impl Subject for Counter<$fault> {
            fn setups() -> Vec<()> {
                vec![()]
            }

            fn random_input(rng: &mut Rng) -> Input {
                Input { run: rng.percent(50), jump: rng.percent(10), fire: rng.percent(10) }
            }

            fn check_tick(&self, _: &Self, _: &[Pressed]) {}

            $($item)*
        }
    )+};
}

subjects! {
    NO_FAULT { fn has_press(input: Input) -> bool { input.jump || input.fire } }
    READS_A_GLOBAL {}
    GUESSES_THE_SAME_INPUT {}
    GUESS_KEEPS_ONE_PRESS { fn has_press(input: Input) -> bool { input.jump || input.fire } }
    GUESS_DROPS_A_HELD_KEY { fn has_press(input: Input) -> bool { input.jump || input.fire } }
}

#[test]
fn a_correct_guess_passes_whether_or_not_the_game_lists_its_presses() {
    a_guessed_input_presses_nothing::<Counter<NO_FAULT>>();
    a_guessed_input_presses_nothing::<Counter<READS_A_GLOBAL>>();
}

#[test]
#[should_panic(expected = "left == right")]
fn the_contract_catches_a_game_that_reads_a_global() {
    a_rewound_clone_agrees::<Counter<READS_A_GLOBAL>>();
}

#[test]
#[should_panic(expected = "dropped no press")]
fn the_contract_catches_a_guess_that_returns_its_argument() {
    a_guessed_input_presses_nothing::<Counter<GUESSES_THE_SAME_INPUT>>();
}

#[test]
#[should_panic(expected = "has a press")]
fn the_contract_catches_a_guess_that_keeps_one_of_two_presses() {
    a_guessed_input_presses_nothing::<Counter<GUESS_KEEPS_ONE_PRESS>>();
}

#[test]
#[should_panic(expected = "lets go of a held control")]
fn the_contract_catches_a_guess_that_drops_a_held_key() {
    a_guessed_input_presses_nothing::<Counter<GUESS_DROPS_A_HELD_KEY>>();
}
