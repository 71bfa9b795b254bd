//! What commands share for output: `Failure`, printing lines and errors, escaping control
//! characters, and the one-line description of a run.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use quarters_session::Report;

pub enum Failure {
    /// The command was asked for wrongly.
    Usage(String),
    Other(anyhow::Error),
    /// The cause has been printed already.
    Reported,
    /// Standard output was closed, as `head` does. That is no fault.
    OutputClosed,
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

pub fn print_line(line: impl Display) -> Result<(), Failure> {
    writeln!(std::io::stdout(), "{line}").map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => anyhow::Error::from(error).context("cannot write to standard output").into(),
    })
}

/// For a command whose status is its verdict, which must go on when nobody reads its lines.
pub fn print_line_if_open(line: impl Display) -> Result<(), Failure> {
    match print_line(line) {
        Err(Failure::OutputClosed) => Ok(()),
        printed => printed,
    }
}

/// Prints one line on standard error.
pub fn print_error(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "quarters: {}", escape_controls(message));
}

/// Escapes control characters, so that text from a file cannot break a line or drive a terminal.
pub fn escape_controls(text: impl Display) -> String {
    let escaped = |character: char| {
        if character.is_control() {
            character.escape_default().collect()
        } else {
            character.to_string()
        }
    };
    text.to_string().chars().map(escaped).collect()
}

pub fn describe(report: &Report) -> String {
    let ending = match (report.finished, report.winner) {
        (false, _) => "stopped".to_owned(),
        (true, Some(seat)) => format!("seat {} won", seat.0),
        (true, None) => "ended with no winner".to_owned(),
    };
    let Report { game, seed, ticks, score, hash, .. } = report;
    format!(
        "{game} seed {}: {ending} at {ticks} (tick {}), score {score}, hash {hash}",
        seed.0, ticks.0
    )
}
