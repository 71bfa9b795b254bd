//! `quarters profile export` and `import`: copy the profile out or in.

use std::path::Path;

use anyhow::{Context, anyhow};
use quarters_host::Store;
use quarters_shell::{ImportError, MAX_SAVE_BYTES, export_profile, import_profile};

use super::files;
use super::output::{Failure, escape_controls, print_error, print_line};
use crate::GAMES;

pub fn export(store: &dyn Store, path: &Path) -> Result<(), Failure> {
    let (bytes, messages) = export_profile(GAMES, store).context("cannot export the profile")?;
    for message in messages {
        print_error(message);
    }
    Ok(files::write(path, &bytes)?)
}

pub fn import(store: &dyn Store, path: &Path) -> Result<(), Failure> {
    let bytes = files::read(path, MAX_SAVE_BYTES)?;
    match import_profile(GAMES, store, &bytes) {
        Ok(()) => {}
        Err(ImportError::Incoming(cause)) => {
            return Err(anyhow!("cannot import {}: {cause}", path.display()).into());
        }
        Err(error @ ImportError::Current(_)) => return Err(error.into()),
    }
    print_line(escape_controls(format!("Imported {}.", path.display())))
}
