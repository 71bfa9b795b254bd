//! The entry point in a browser.

use quarters_platform::{BrowserStore, link_parameter, unix_time};
use quarters_rules::Seed;
use quarters_shell::{Arcade, Surroundings};

use crate::{GAMES, fresh_seed};

pub fn main() {
    quarters_platform::show_panics();
    let seed =
        link_parameter("seed").and_then(|seed| seed.parse().ok()).map_or_else(fresh_seed, Seed);
    let surroundings =
        Surroundings { store: Box::new(BrowserStore), seed, unix_time, can_quit: false };
    quarters_platform::run(Arcade::new(GAMES, surroundings));
}
