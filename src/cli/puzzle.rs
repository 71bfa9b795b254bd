//! `quarters puzzle check`, `link` and `daily`: prove puzzle files, make a link of one, or print the
//! day's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use quarters_cabinet::Day;
use quarters_rules::RulesTable;
use quarters_shell::file_link;
use serde::Serialize;
use tower_rules::Rules;
use tower_rules::puzzle::solver::{Grab, MAX_POSITIONS, SolveResult, move_count, solve_within};
use tower_rules::puzzle::{Medal, Puzzle};

use super::files;
use super::output::{Failure, escape_controls, print_error, print_line, print_line_if_open};

#[derive(Serialize)]
struct Checked {
    file: String,
    title: String,
    fewest_moves: u32,
    gold: u32,
    /// Each grab: its column from 1, then `<` or `>` for each roll.
    solution: Vec<String>,
}

/// A bad file does not stop the rest from being checked.
pub fn check(paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in paths {
        match check_file(path) {
            Ok(checked) if json => print_line_if_open(serde_json::to_string(&checked)?)?,
            Ok(Checked { file, title, fewest_moves, gold, solution }) => {
                let solution = solution.join(" ");
                print_line_if_open(escape_controls(format!(
                    "{file}: ok, {title:?} takes {fewest_moves} (gold {gold}): {solution}"
                )))?;
            }
            Err(error) => {
                print_error(format!("{error:#}"));
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

pub fn link(path: &Path, site: &str) -> Result<(), Failure> {
    let fragment = file_link::fragment_for(read_puzzle(path)?.text());
    print_line(files::link_to(site, &fragment))
}

pub fn daily(day: Option<Day>) -> Result<(), Failure> {
    let day = day.unwrap_or_else(|| Day::at(quarters_platform::unix_time()));
    print_line(tower_cabinet::daily_puzzle(day).finish().text().trim_end().to_owned())
}

fn read_puzzle(path: &Path) -> Result<Puzzle> {
    files::read_text_or_link(path)?.parse().with_context(|| files::name(path))
}

fn check_file(path: &Path) -> Result<Checked> {
    solve_and_check(files::name(path), &read_puzzle(path)?).with_context(|| files::name(path))
}

fn solve_and_check(file: String, puzzle: &Puzzle) -> Result<Checked> {
    let progress = ProgressBar::new(MAX_POSITIONS.into());
    let report = |left: u32| progress.set_position((MAX_POSITIONS - left).into());
    let result = solve_within(Rules::newest(), puzzle, MAX_POSITIONS, &report);
    progress.finish_and_clear();
    let solution = match result {
        SolveResult::Solved(solution) => solution,
        SolveResult::Impossible => {
            bail!("it cannot be solved within its limit of {}", puzzle.limit())
        }
        SolveResult::TooLarge { ruled_out } => {
            bail!(
                "the solver gave up after {MAX_POSITIONS} positions; it takes more moves than {ruled_out}"
            )
        }
    };
    let fewest_moves = move_count(&solution);
    let gold = puzzle.medals[Medal::Gold as usize];
    ensure!(
        fewest_moves <= gold,
        "nobody can win gold: it asks for {gold}, and it takes {fewest_moves}"
    );
    let solution = solution.iter().map(Grab::to_string).collect();
    Ok(Checked { file, title: puzzle.title.clone(), fewest_moves, gold, solution })
}
