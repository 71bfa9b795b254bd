//! Inputs as replays and packets hold them.
//!
//! Those formats store fields by position, so a released version needs a type that never changes.
//! The game's own input type is converted to and from it, and stays free to change.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Game, RulesVersion};

/// A frozen type that stores the input type `I`.
pub trait StoredInput<I>:
    Copy + Default + PartialEq + Serialize + DeserializeOwned + From<I> + Into<I> + 'static
{
}

impl<I, S> StoredInput<I> for S where
    S: Copy + Default + PartialEq + Serialize + DeserializeOwned + From<I> + Into<I> + 'static
{
}

/// Work that needs the stored input type, which is known only once a run has its version. It is a
/// trait because a closure cannot be generic. [`Game::with_stored_input`] runs it.
pub trait StoredInputTask<I> {
    type Output;

    fn run<S: StoredInput<I>>(self) -> Self::Output;
}

/// What is left of an input once this version has stored it. A run plays that, so that a control
/// which its version lacks cannot make it differ from its replay.
pub fn input_as_stored<G: Game>(rules: RulesVersion, input: G::Input) -> G::Input {
    struct RoundTrip<I>(I);

    impl<I> StoredInputTask<I> for RoundTrip<I> {
        type Output = I;

        fn run<S: StoredInput<I>>(self) -> I {
            S::from(self.0).into()
        }
    }

    G::with_stored_input(rules, RoundTrip(input))
}
