//! Writes `tracing` events to standard error, if `QUARTERS_LOG` asks for them.

use std::env::{self, VarError};

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::output::Failure;

const VARIABLE: &str = "QUARTERS_LOG";

pub fn start() -> Result<(), Failure> {
    let value = match env::var(VARIABLE) {
        Ok(value) if !value.trim().is_empty() => value,
        Ok(_) | Err(VarError::NotPresent) => return Ok(()),
        Err(VarError::NotUnicode(value)) => return Err(bad_value(&value.to_string_lossy())),
    };
    let filter = parse(&value).ok_or_else(|| bad_value(&value))?;
    let writer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    Ok(tracing_subscriber::registry().with(filter).with(writer).try_init()?)
}

/// Each part must end in a level. `Targets` alone would read a mistyped level as a target's name,
/// and would log nothing and report no error.
fn parse(value: &str) -> Option<Targets> {
    let parts: Vec<_> = value.split(',').map(str::trim).collect();
    for part in &parts {
        let level = part.rsplit('=').next()?;
        if level.is_empty() || level.parse::<tracing::level_filters::LevelFilter>().is_err() {
            return None;
        }
    }
    parts.join(",").parse().ok()
}

fn bad_value(value: &str) -> Failure {
    Failure::Usage(format!(
        "{VARIABLE} is {value:?}; give a level (error, warn, info, debug or trace), or a list such \
         as warn,quarters_shell=debug"
    ))
}

#[cfg(test)]
mod tests {
    use tracing::Level;

    use super::parse;

    #[test]
    fn a_level_applies_to_every_target_or_to_the_one_that_it_follows() {
        assert!(parse("debug").unwrap().would_enable("wgpu", &Level::DEBUG));
        let filter = parse("warn, quarters_shell=debug").unwrap();
        assert!(filter.would_enable("quarters_shell::stack", &Level::DEBUG));
        assert!(!filter.would_enable("wgpu", &Level::INFO));
    }

    #[test]
    fn a_value_with_no_level_is_refused() {
        for value in ["loud", "quarters_shell=loud", "quarters_shell=", "debug,", "a=b=debug"] {
            assert!(parse(value).is_none(), "{value}");
        }
    }
}
