//! `quarters replay verify` and `link`: check replays, or make a challenge link from one.

use std::path::{Path, PathBuf};

use anyhow::Context;
use quarters_session::Report;
use serde::Serialize;

use super::files;
use super::output::{
    Failure, describe, escape_controls, print_error, print_line, print_line_if_open,
};

#[derive(Serialize)]
struct Verified {
    file: String,
    #[serde(flatten)]
    report: Report,
}

/// A bad file does not stop the rest from being checked.
pub fn verify(paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in paths {
        match verify_file(path) {
            Ok(report) if json => print_line_if_open(serde_json::to_string(&Verified {
                file: files::name(path),
                report,
            })?)?,
            Ok(report) => print_line_if_open(escape_controls(format!(
                "{}: ok, {}",
                path.display(),
                describe(&report)
            )))?,
            Err(error) => {
                print_error(format!("{error:#}"));
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

pub fn link(path: &Path, site: &str) -> Result<(), Failure> {
    let (game, bytes) = files::read_replay(path)?;
    let fragment = (game.link)(&bytes).with_context(|| files::name(path))?;
    print_line(format!("{}#{fragment}", site.split('#').next().unwrap_or(site)))
}

fn verify_file(path: &Path) -> anyhow::Result<Report> {
    let (game, bytes) = files::read_replay(path)?;
    (game.verify)(&bytes).with_context(|| files::name(path))
}
