//! The root of Quarters, an arcade of small, complete games: the list of games (`GAMES`), the seed
//! for each start, and the modules for the command line and the browser.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod network;
#[cfg(target_arch = "wasm32")]
pub mod web;

use quarters_rules::Seed;
use quarters_shell::GameEntry;

/// Every game in the arcade, in the order of the launcher.
pub static GAMES: &[GameEntry] = &[
    GameEntry::of::<tower_cabinet::TowerTopplers>(),
    GameEntry::of::<match_cabinet::MatchMadeInBulletHell>(),
    GameEntry::of::<shape_cabinet::UberShape>(),
    GameEntry::of::<snowball_cabinet::SnowballEffect>(),
];

/// A different seed on each start, short enough to read out.
fn fresh_seed() -> Seed {
    Seed(quarters_platform::unix_time().as_micros() as u64).stream("fresh").seed()
}
