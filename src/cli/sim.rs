//! `quarters sim`: plays runs between bots on all cores, with no window. It prints each result and
//! the totals, and can write each replay.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use quarters_rules::{Seat, Seed, Ticks};
use quarters_session::{Report, RunRequest};
use rayon::prelude::*;

use super::args::SimArgs;
use super::files;
use super::output::{Failure, describe, print_line};

/// Runs are played this many at a time, so that results appear in order as they come.
const RUNS_PER_BATCH: u64 = 256;

pub fn simulate(args: &SimArgs) -> Result<(), Failure> {
    if let Some(path) = &args.record {
        files::check_destination(path)?;
    }
    let progress = if args.runs > 1 { ProgressBar::new(args.runs) } else { ProgressBar::hidden() };
    let totals = play_all(args, &progress);
    progress.finish_and_clear();
    let totals = totals?;
    if args.json || args.runs == 1 { Ok(()) } else { print_line(totals.summary()) }
}

fn play_all(args: &SimArgs, progress: &ProgressBar) -> Result<Totals, Failure> {
    let request = args.run.choices.request(Seed::default());
    let play_and_count = |index| -> Result<Report, Failure> {
        let report = play(args, &request, index)?;
        progress.inc(1);
        Ok(report)
    };
    let mut totals = Totals::default();
    for first in (0..args.runs).step_by(RUNS_PER_BATCH as usize) {
        let batch = (first..args.runs.min(first + RUNS_PER_BATCH)).into_par_iter();
        for report in batch.map(play_and_count).collect::<Result<Vec<_>, _>>()? {
            let line = if args.json { serde_json::to_string(&report)? } else { describe(&report) };
            progress.suspend(|| print_line(line))?;
            totals.add(&report);
        }
    }
    Ok(totals)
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
