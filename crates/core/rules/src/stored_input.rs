//! Inputs as replays and packets hold them.
//!
//! Those formats store fields by position, so a released version needs a type that never changes.
//! The game's own input type is converted to and from it, and stays free to change.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Game, RulesVersion};

/// A type that stores the input type `I`, and never changes once it is released.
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

/// An input after this version has stored it and read it back. A run plays this value, so that a
/// control which its version cannot store does not make the run differ from its replay.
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
