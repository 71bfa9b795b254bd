//! Records the replay corpus, and plays it with no window or device so that its coverage can be
//! measured. `tests/corpus/README.md` has the steps.

mod bullet_hell;
mod player;
mod setups;
mod shape;
mod snowball;
mod tower;
mod viewer;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use match_cabinet::MatchMadeInBulletHell;
use quarters_cabinet::Cabinet;
use quarters_rules::{Game, RulesVersion};
use quarters_session::Replay;
use shape_cabinet::UberShape;
use snowball_cabinet::SnowballEffect;
use tower_cabinet::TowerTopplers;

use writer::CorpusWriter;

#[derive(Parser)]
enum Command {
    /// Record every game's runs under the newest rules, which must have no corpus yet
    Record { version: u16 },
    /// Play and draw every replay of a rules version, and start each of its setups
    Play { version: u16 },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Record { version } => record(RulesVersion(version)),
        Command::Play { version } => play(RulesVersion(version)),
    }
}

fn corpus_folder(rules: RulesVersion) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/corpus/rules-{rules}"))
}

fn record(rules: RulesVersion) -> Result<()> {
    let corpus = &corpus_folder(rules);
    // A released corpus is never recorded again, so an existing folder is an error.
    fs::create_dir(corpus).with_context(|| format!("cannot make {}", corpus.display()))?;
    tower::record(&CorpusWriter::new(corpus, rules)?)?;
    bullet_hell::record(&CorpusWriter::new(corpus, rules)?)?;
    shape::record(&CorpusWriter::new(corpus, rules)?)?;
    snowball::record(&CorpusWriter::new(corpus, rules)?)
}

fn play(rules: RulesVersion) -> Result<()> {
    play_game::<TowerTopplers>(rules)?;
    play_game::<MatchMadeInBulletHell>(rules)?;
    play_game::<UberShape>(rules)?;
    play_game::<SnowballEffect>(rules)
}

fn play_game<C: Cabinet>(rules: RulesVersion) -> Result<()> {
    let folder = corpus_folder(rules).join(C::Game::ID);
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "replay") {
            let replay = Replay::decode(&fs::read(&path)?);
            replay.and_then(viewer::watch::<C>).with_context(|| path.display().to_string())?;
        }
    }
    setups::check::<C::Game>(&folder, rules)
}

#[test]
fn every_replay_of_rules_1_can_be_watched_and_every_setup_keeps_its_meaning() {
    play(RulesVersion::FIRST).unwrap();
}

#[test]
fn every_replay_of_rules_2_can_be_watched_and_every_setup_keeps_its_meaning() {
    play(RulesVersion(2)).unwrap();
}
