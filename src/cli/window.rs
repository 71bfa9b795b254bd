//! The commands that open a window: plain `quarters`, `play`, `replay play`, `puzzle play` and
//! `course play`. It also makes the desktop `Arcade` that the online commands use.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::Context;
use quarters_platform::{DiskStore, unix_time};
use quarters_rules::Seed;
use quarters_shell::{Arcade, Opening, Surroundings, Venue};

use super::args::RunArgs;
use super::files;
use super::output::Failure;
use crate::{GAMES, fresh_seed, network};

pub fn new_arcade(store: DiskStore, seed: Seed) -> Arcade {
    let mut arcade = Arcade::new(
        GAMES,
        Surroundings { store: Box::new(store), seed, unix_time, venue: Venue::Desktop },
    );
    if let Some(network) = network::desktop() {
        arcade.connect_to(network);
    }
    arcade
}

pub fn arcade(store: DiskStore, seed: Option<Seed>) -> Result<(), Failure> {
    Ok(quarters_platform::run(new_arcade(store, seed.unwrap_or_else(fresh_seed)))?)
}

pub fn play(store: DiskStore, run: &RunArgs, record: Option<PathBuf>) -> Result<(), Failure> {
    let request = run.choices.request(fresh_seed());
    let mut arcade = new_arcade(store, request.seed);
    arcade.open(run.game, &Opening::Run(&request)).map_err(Failure::usage)?;
    let (report, recorded) = mpsc::channel();
    if let Some(path) = record {
        files::check_destination(&path)?;
        arcade.on_next_replay(move |replay| drop(report.send(files::write(&path, replay))));
    }
    quarters_platform::run(arcade)?;
    Ok(recorded.try_recv().unwrap_or(Ok(()))?)
}

pub fn open_puzzle(store: DiskStore, path: &Path) -> Result<(), Failure> {
    open_file(store, path, &files::read_file_or_link(path)?)
}

pub fn open_course(store: DiskStore, path: &Path) -> Result<(), Failure> {
    // It is read as a course first, or a file with no settings could be taken for a puzzle.
    open_file(store, path, super::course::read(path)?.draft().to_string().as_bytes())
}

fn open_file(store: DiskStore, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut arcade = new_arcade(store, fresh_seed());
    arcade.open_file(bytes).with_context(|| files::name(path))?;
    Ok(quarters_platform::run(arcade)?)
}

pub fn watch(store: DiskStore, path: &Path) -> Result<(), Failure> {
    let (game, bytes) = files::read_replay(path)?;
    let mut arcade = new_arcade(store, fresh_seed());
    arcade.open(game, &Opening::Replay(&bytes)).with_context(|| files::name(path))?;
    Ok(quarters_platform::run(arcade)?)
}
