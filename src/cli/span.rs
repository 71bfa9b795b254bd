//! The `--from` and `--to` options, which choose a part of a replay.

use std::ops::Range;

use clap::Args;
use quarters_rules::Ticks;

use super::output::Failure;
use super::values::parse_seconds;

#[derive(Args)]
pub struct SpanArgs {
    /// Start this many seconds into the replay [default: 0]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    from: Option<Ticks>,
    /// Stop this many seconds into the replay [default: at its end]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    to: Option<Ticks>,
}

impl SpanArgs {
    pub fn is_given(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    /// The ticks that were asked for, up to the end of the replay.
    pub fn within(&self, length: Ticks, limit: Ticks) -> Result<Range<Ticks>, Failure> {
        let from = self.from.unwrap_or(Ticks::ZERO);
        let to = self.to.unwrap_or(length).min(length);
        let problem = if from >= length {
            format!("--from must be before the replay ends, at {:.1} s", length.as_seconds())
        } else if to <= from {
            "--to must be later than --from".into()
        } else if to.saturating_sub(from) > limit {
            format!(
                "that is over the limit of {} s; choose less with --from and --to",
                limit.as_seconds()
            )
        } else {
            return Ok(from..to);
        };
        Err(Failure::Usage(problem))
    }
}
