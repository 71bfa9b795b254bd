//! What a platform gives the arcade when it starts: a store, a seed, a clock, and its `Venue`
//! (desktop or browser).

use std::time::Duration;

use quarters_host::Store;
use quarters_rules::Seed;

/// What the arcade needs from the computer that it runs on.
pub struct Surroundings {
    pub store: Box<dyn Store>,
    /// The seed of each game's first run. Later seeds follow from it.
    pub seed: Seed,
    pub unix_time: fn() -> Duration,
    pub venue: Venue,
}

/// The kind of platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Desktop,
    /// A browser cannot quit and has no command line. It has links, and may have a tilt sensor.
    Browser,
}
