//! The commands that open a window: plain `quarters`, `play`, `replay play`, `puzzle play` and
//! `course play`. It also makes the desktop `Arcade` that the online commands use.

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::Context;
use quarters_platform::{DiskStore, unix_time};
use quarters_rules::Seed;
use quarters_shell::{Arcade, Opening, Surroundings, Venue};
use quarters_text::Language;

use super::args::RunArgs;
use super::files;
use super::output::Failure;
use crate::{GAMES, fresh_seed, network};

/// Where the player's files are, and any language that they have asked for.
pub struct Player {
    pub store: DiskStore,
    pub language: Option<Language>,
}

pub fn new_arcade(Player { store, language }: Player, seed: Seed) -> Arcade {
    let mut arcade = Arcade::new(
        GAMES,
        Surroundings { store: Box::new(store), seed, unix_time, venue: Venue::Desktop },
    );
    if let Some(language) = language {
        arcade.force_language(language);
    }
    if let Some(network) = network::desktop() {
        arcade.connect_to(network);
    }
    arcade
}

pub fn arcade(player: Player, seed: Option<Seed>) -> Result<(), Failure> {
    Ok(quarters_platform::run(new_arcade(player, seed.unwrap_or_else(fresh_seed)))?)
}

pub fn play(player: Player, run: &RunArgs, record: Option<PathBuf>) -> Result<(), Failure> {
    let request = run.choices.request(fresh_seed());
    let mut arcade = new_arcade(player, request.seed);
    arcade.open(run.game, &Opening::Run(&request)).map_err(Failure::usage)?;
    let (report, recorded) = mpsc::channel();
    if let Some(path) = record {
        files::check_destination(&path)?;
        arcade.on_next_replay(move |replay| drop(report.send(files::write(&path, replay))));
    }
    quarters_platform::run(arcade)?;
    Ok(recorded.try_recv().unwrap_or(Ok(()))?)
}

pub fn open_puzzle(player: Player, path: &Path) -> Result<(), Failure> {
    open_file(player, path, &files::read_file_or_link(path)?)
}

pub fn open_course(player: Player, path: &Path) -> Result<(), Failure> {
    // It is read as a course first, or a file with no settings could be taken for a puzzle.
    open_file(player, path, super::course::read(path)?.draft().to_string().as_bytes())
}

fn open_file(player: Player, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut arcade = new_arcade(player, fresh_seed());
    arcade.open_file(bytes).with_context(|| files::name(path))?;
    Ok(quarters_platform::run(arcade)?)
}

pub fn watch(player: Player, path: &Path) -> Result<(), Failure> {
    let (game, bytes) = files::read_replay(path)?;
    let mut arcade = new_arcade(player, fresh_seed());
    arcade.open(game, &Opening::Replay(&bytes)).with_context(|| files::name(path))?;
    Ok(quarters_platform::run(arcade)?)
}
