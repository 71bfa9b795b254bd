//! The arcade with one more game in it: `cargo run --example fifth_game`.
//! `docs/adding-a-game.md` is the guide.

mod cabinet;
mod rules;

use quarters_host::MemoryStore;
use quarters_platform::{PlatformError, unix_time};
use quarters_rules::Seed;
use quarters_shell::{Arcade, GameEntry, Surroundings, Venue};

static GAMES: &[GameEntry] = &[GameEntry::of::<cabinet::Bullseye>()];

fn main() -> Result<(), PlatformError> {
    let (store, seed) = (Box::new(MemoryStore::default()), Seed(unix_time().as_secs()));
    quarters_platform::run(Arcade::new(
        GAMES,
        Surroundings { store, seed, unix_time, venue: Venue::Desktop },
    ))
}
