//! Reads and writes the files that are named on the command line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use quarters_host::OpenedFile;
use quarters_platform::{read_at_most, write_atomically};
use quarters_session::MAX_REPLAY_BYTES;
use quarters_shell::{GameEntry, ReplayPlayer, decode_text, file_link, find_replay_game};

use crate::GAMES;

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    read_at_most(path, limit).with_context(|| format!("cannot read {}", path.display()))
}

/// The bytes of a file, or of the file in a link that is given in its place.
pub fn read_file_or_link(path: &Path) -> Result<Vec<u8>> {
    match file_link::file_in(&path.to_string_lossy()) {
        Some(file) if !path.exists() => Ok(file?),
        _ => read(path, OpenedFile::MAX_BYTES),
    }
}

pub fn read_text_or_link(path: &Path) -> Result<String> {
    let text = decode_text(&read_file_or_link(path)?);
    text.context("it is not Unicode text; save it as UTF-8").with_context(|| name(path))
}

/// A link to a site, with this fragment in place of any that the site's address has.
pub fn link_to(site: &str, fragment: &str) -> String {
    format!("{}#{fragment}", site.split('#').next().unwrap_or(site))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Catches a mistyped path before a whole game has been played for it.
pub fn check_destination(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(Path::is_dir),
        "cannot write {}: there is no such folder",
        path.display()
    );
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    Ok(())
}

/// A replay file's game, and its bytes.
pub fn read_replay(path: &Path) -> Result<(&'static GameEntry, Vec<u8>)> {
    let bytes = read(path, MAX_REPLAY_BYTES)?;
    Ok((find_replay_game(GAMES, &bytes).with_context(|| name(path))?, bytes))
}

/// Opens a replay file that has been checked from end to end.
pub fn open_replay(path: &Path) -> Result<(&'static GameEntry, Box<dyn ReplayPlayer>)> {
    let (game, bytes) = read_replay(path)?;
    (game.verify)(&bytes).with_context(|| name(path))?;
    Ok((game, (game.replay_player)(&bytes).with_context(|| name(path))?))
}

pub fn name(path: &Path) -> String {
    path.display().to_string()
}
