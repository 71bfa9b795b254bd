//! `quarters scores remove` and `backup`, which an operator runs on the server's own database.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

#[derive(Args)]
#[command(group = ArgGroup::new("what").required(true))]
pub struct RemoveArgs {
    #[arg(value_name = "FILE")]
    pub database: PathBuf,
    /// The entry's number, as `quarters scores list` prints it; the run cannot be posted again
    #[arg(long, value_name = "ID", group = "what")]
    pub entry: Option<i64>,
    /// The player's name; all their entries go, and their key is refused from then on
    #[arg(long, value_name = "NAME", group = "what")]
    pub player: Option<String>,
}

pub use commands::{back_up, remove};

#[cfg(feature = "online")]
mod commands {
    use std::path::Path;

    use anyhow::{Context, anyhow};
    use quarters_scores::RunId;
    use quarters_server::Database;

    use super::RemoveArgs;
    use crate::cli::files;
    use crate::cli::output::{Failure, escape_controls, print_line};

    fn open(path: &Path) -> anyhow::Result<Database> {
        Database::open(path).with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn remove(args: &RemoveArgs) -> Result<(), Failure> {
        let mut database = open(&args.database)?;
        if let Some(id) = args.entry {
            database.remove_run(RunId(id)).with_context(|| format!("cannot remove entry {id}"))?;
        }
        if let Some(name) = &args.player {
            database.ban_player(name).with_context(|| format!("cannot remove {name:?}"))?;
        }
        print_line("Removed.")
    }

    pub fn back_up(path: &Path, copy: &Path) -> Result<(), Failure> {
        files::check_destination(copy)?;
        if copy.exists() {
            return Err(anyhow!("cannot write {}: it exists already", copy.display()).into());
        }
        let written = open(path)?.back_up(copy);
        if written.is_err() {
            // A part of a copy must not be taken for a backup.
            let _ = std::fs::remove_file(copy);
        }
        written.with_context(|| format!("cannot write {}", copy.display()))?;
        print_line(escape_controls(format!("Wrote {}.", copy.display())))
    }
}

#[cfg(not(feature = "online"))]
mod commands {
    use std::path::Path;

    use quarters_shell::online::OnlineError;

    use crate::cli::output::Failure;

    pub fn remove(_: &super::RemoveArgs) -> Result<(), Failure> {
        Err(OnlineError::NotBuilt.into())
    }

    pub fn back_up(_: &Path, _: &Path) -> Result<(), Failure> {
        Err(OnlineError::NotBuilt.into())
    }
}
