//! `quarters course check` and `link`: prove Uber Shape's course files, or make a link of one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use quarters_shell::file_link;
use serde::Serialize;
use shape_rules::SetCourse;
use shape_rules::dimensions::SIZE;
use shape_rules::solver::{CourseSolver, Verdict};

use super::files;
use super::output::{Failure, escape_controls, print_error, print_line, print_line_if_open};

#[derive(Serialize)]
struct Checked {
    file: String,
    title: String,
    seconds: f32,
    passable: bool,
    /// The widest window that every press can have. `None` if there is no way, or no press.
    tightest_ticks: Option<u32>,
    /// From 1: where the tightest press is, or where every way has crashed.
    column: Option<u32>,
    difficulty: Option<&'static str>,
}

/// A bad file does not stop the rest from being checked.
pub fn check(paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in paths {
        let checked = read(path).and_then(|course| solve(files::name(path), &course));
        if !checked.as_ref().is_ok_and(|checked| checked.passable) {
            outcome = Err(Failure::Reported);
        }
        match checked {
            Ok(checked) if json => print_line_if_open(serde_json::to_string(&checked)?)?,
            Ok(checked) => print_line_if_open(escape_controls(checked.in_words()))?,
            Err(error) => print_error(format!("{error:#}")),
        }
    }
    outcome
}

pub fn link(path: &Path, site: &str) -> Result<(), Failure> {
    print_line(files::link_to(site, &file_link::fragment_for(&read(path)?.draft().to_string())))
}

pub fn read(path: &Path) -> Result<SetCourse> {
    files::read_text_or_link(path)?.parse().with_context(|| files::name(path))
}

fn solve(file: String, course: &SetCourse) -> Result<Checked> {
    let column_at = |distance: f32| 1 + (distance / SIZE) as u32;
    let mut checked = Checked {
        file,
        title: course.draft().title.clone(),
        seconds: course.seconds(),
        passable: false,
        tightest_ticks: None,
        column: None,
        difficulty: None,
    };
    match CourseSolver::solve(course) {
        Verdict::GaveUp => {
            bail!("{}: the solver gave up, as there are too many ways to try", checked.file)
        }
        Verdict::Impassable { distance } => checked.column = Some(column_at(distance + SIZE / 2.0)),
        Verdict::Passable(proof) => {
            checked.passable = true;
            checked.tightest_ticks = proof.tightest_window.map(|window| window.0);
            checked.column =
                proof.tightest_press.map(|it| column_at(proof.path[it.0 as usize].distance));
            checked.difficulty = Some(proof.difficulty.into());
        }
    }
    Ok(checked)
}

impl Checked {
    fn in_words(&self) -> String {
        let Self { file, seconds, .. } = self;
        let column = self.column.unwrap_or(1);
        match (self.difficulty, self.tightest_ticks) {
            (None, _) => format!("{file}: impassable: every way crashes by column {column}"),
            (Some(_), None) => format!("{file}: ok, {seconds:.0} s with no press"),
            (Some(difficulty), Some(ticks)) => format!(
                "{file}: ok, {seconds:.0} s, {difficulty}; the tightest press has {ticks} ticks, at column {column}"
            ),
        }
    }
}
