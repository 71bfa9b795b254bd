use std::path::Path;

use anyhow::Context;
use quarters_host::Store;
use quarters_shell::{MAX_SAVE_BYTES, export_profile, import_profile};

use super::files;
use super::output::{Failure, complain, plain, say};
use crate::GAMES;

pub fn export(store: &dyn Store, path: &Path) -> Result<(), Failure> {
    let (bytes, news) = export_profile(GAMES, store).context("cannot export the profile")?;
    news.iter().for_each(complain);
    Ok(files::write(path, &bytes)?)
}

pub fn import(store: &dyn Store, path: &Path) -> Result<(), Failure> {
    let bytes = files::read(path, MAX_SAVE_BYTES)?;
    import_profile(GAMES, store, &bytes)
        .with_context(|| format!("cannot import {}", path.display()))?;
    say(plain(format!("Imported {}.", path.display())))
}
