use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use quarters_rules::{Seat, Seed, Ticks};
use quarters_session::{Report, RunRequest};
use rayon::prelude::*;

use super::args::SimArgs;
use super::files;
use super::output::{Failure, describe, say};

/// Runs are played this many at a time, so that results appear in order as they come.
const BATCH: u64 = 256;

pub fn simulate(args: &SimArgs) -> Result<(), Failure> {
    let request = args.run.choices.request(Seed::default());
    args.record.as_deref().map(files::check_destination).transpose()?;
    let progress = if args.runs > 1 { ProgressBar::new(args.runs) } else { ProgressBar::hidden() };
    let mut totals = Totals::default();
    let mut play_all = || {
        for first in (0..args.runs).step_by(BATCH as usize) {
            let batch = (first..args.runs.min(first + BATCH)).into_par_iter();
            let play = |index| play(args, &request, index).inspect(|_| progress.inc(1));
            for report in batch.map(play).collect::<Result<Vec<_>, _>>()? {
                let line =
                    if args.json { serde_json::to_string(&report)? } else { describe(&report) };
                progress.suspend(|| say(line))?;
                totals.add(&report);
            }
        }
        Ok::<_, Failure>(())
    };
    let played = play_all();
    progress.finish_and_clear();
    played?;
    if args.json || args.runs == 1 { Ok(()) } else { say(totals.summary()) }
}

fn play(args: &SimArgs, request: &RunRequest, index: u64) -> Result<Report, Failure> {
    let seed = Seed(request.seed.0.wrapping_add(index));
    let request = RunRequest { seed, ..request.clone() };
    let (report, replay) =
        (args.run.game.simulate)(&request, Ticks(args.max_ticks)).map_err(Failure::usage)?;
    if let Some(path) = &args.record {
        files::write(&if args.runs > 1 { with_seed(path, seed) } else { path.clone() }, &replay())?;
    }
    Ok(report)
}

fn with_seed(path: &Path, seed: Seed) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{}", seed.0));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

#[derive(Default)]
struct Totals {
    lengths: Vec<Ticks>,
    wins: BTreeMap<Seat, u64>,
}

impl Totals {
    fn add(&mut self, report: &Report) {
        self.lengths.push(report.ticks);
        if let Some(winner) = report.winner {
            *self.wins.entry(winner).or_default() += 1;
        }
    }

    fn summary(mut self) -> String {
        self.lengths.sort();
        let runs = self.lengths.len();
        let wins: String =
            self.wins.iter().map(|(seat, wins)| format!(", seat {} won {wins}", seat.0)).collect();
        format!(
            "{runs} runs: median {}, longest {}{wins}",
            self.lengths[runs / 2],
            self.lengths[runs - 1]
        )
    }
}
