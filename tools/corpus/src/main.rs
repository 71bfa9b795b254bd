//! Records the replay corpus, and plays it with no window or device so that its coverage can be
//! measured. `tests/corpus/README.md` has the steps.

mod bullet_hell;
mod player;
mod recorder;
mod setups;
mod shape;
mod snowball;
mod tower;
mod watching;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use match_cabinet::MatchMadeInBulletHell;
use quarters_cabinet::Cabinet;
use quarters_rules::Game;
use quarters_session::Replay;
use shape_cabinet::UberShape;
use snowball_cabinet::SnowballEffect;
use tower_cabinet::TowerTopplers;

use recorder::Recorder;

#[derive(Parser)]
enum Command {
    /// Record every game's runs into a folder that does not exist yet
    Record { folder: PathBuf },
    /// Play and draw every replay in a folder that `record` made, and start each of its setups
    Play { folder: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Record { folder } => record(&folder),
        Command::Play { folder } => play(&folder),
    }
}

fn record(corpus: &Path) -> Result<()> {
    // A released corpus is never recorded again, so an existing folder is an error.
    fs::create_dir(corpus).with_context(|| format!("cannot make {}", corpus.display()))?;
    tower::record(&Recorder::new(corpus)?)?;
    bullet_hell::record(&Recorder::new(corpus)?)?;
    shape::record(&Recorder::new(corpus)?)?;
    snowball::record(&Recorder::new(corpus)?)
}

fn play(corpus: &Path) -> Result<()> {
    play_game::<TowerTopplers>(corpus)?;
    play_game::<MatchMadeInBulletHell>(corpus)?;
    play_game::<UberShape>(corpus)?;
    play_game::<SnowballEffect>(corpus)
}

fn play_game<C: Cabinet>(corpus: &Path) -> Result<()> {
    let folder = corpus.join(C::Game::ID);
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "replay") {
            let replay = Replay::decode(&fs::read(&path)?);
            replay.and_then(watching::watch::<C>).with_context(|| path.display().to_string())?;
        }
    }
    setups::check::<C::Game>(&folder)
}

#[test]
fn every_replay_of_rules_1_can_be_watched_and_every_setup_keeps_its_meaning() {
    play(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/corpus/rules-1")).unwrap();
}
