//! Parses the command line, runs the command and turns a failure into an exit code. It also embeds
//! the licences. `docs/reference/command-line.md` describes each command.

mod args;
pub mod bench;
mod clip;
mod course;
mod files;
mod games;
mod languages;
mod logging;
mod online;
mod output;
mod profile;
mod puzzle;
mod replay;
mod review;
mod scores;
mod scores_file;
mod serve;
mod shot;
mod sim;
mod sound;
mod span;
mod values;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;
use quarters_platform::DiskStore;
use quarters_rules::{RulesVersion, Seed};
use quarters_shell::show_language;

use args::{Cli, Command, CourseCommand, ProfileCommand, PuzzleCommand, ReplayCommand};
use output::{Failure, print_error};
pub use shot::{arcade_at_tick, arcade_with_settings};
use window::Player;

/// The licences are in the program itself, because `cargo install` puts nothing beside it.
const LICENCES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../THIRD-PARTY-NOTICES.txt"));

pub fn main() -> ExitCode {
    quarters_platform::attach_to_terminal();
    match parse().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => {
            report_failure(&message);
            ExitCode::from(2)
        }
        Err(Failure::Other(error)) => {
            report_failure(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::OutputClosed) => ExitCode::SUCCESS,
    }
}

fn report_failure(message: &str) {
    print_error(message);
    quarters_platform::show_error_without_terminal(message);
}

fn parse() -> Result<Cli, Failure> {
    Cli::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // clap's cause and tips come first, and then lines that are the same for every mistake.
        let text = error.to_string();
        let is_specific =
            |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
        let cause: Vec<_> =
            text.lines().take_while(is_specific).flat_map(str::split_whitespace).collect();
        Failure::Usage(format!("{} (see --help)", cause.join(" ").trim_start_matches("error: ")))
    })
}

fn run(Cli { data_dir, language, seed, command }: Cli) -> Result<(), Failure> {
    logging::start()?;
    let store = DiskStore::new(data_dir.filter(|dir| !dir.as_os_str().is_empty()));
    if command.as_ref().is_none_or(Command::draws) {
        show_language(language.unwrap_or_else(quarters_platform::system_language));
    }
    let player = Player { store, language };
    let Some(command) = command else { return window::arcade(player, seed.map(Seed)) };
    if seed.is_some() {
        return Err(Failure::Usage("--seed goes after the command and the game".into()));
    }
    match command {
        Command::Games { json } => games::list(json),
        Command::Languages { json } => languages::list(json),
        Command::Play { run, record } => window::play(player, &run, record),
        Command::Sim(args) => sim::simulate(&args),
        Command::Shot(args) => shot::screenshot(&args),
        Command::Replay(ReplayCommand::Play { file }) => window::watch(player, &file),
        Command::Replay(ReplayCommand::Verify { files, json }) => replay::verify(&files, json),
        Command::Replay(ReplayCommand::Review { file, seat, json }) => {
            review::review(&file, seat, json)
        }
        Command::Replay(ReplayCommand::Link { file, site }) => replay::link(&file, &site),
        Command::Clip(args) => clip::save(&args),
        Command::Sound(args) => sound::render(&args),
        Command::Bench(args) => bench::bench(&args),
        Command::Serve(args) => serve::serve(args),
        Command::Host { game, rules, options } => {
            online::host(player, game, rules.map(RulesVersion), &options)
        }
        Command::Join { room, options } => online::join(player, &room, &options),
        Command::Watch(args) => watch::watch(player, &args),
        Command::Scores(command) => scores::run(&player.store, command),
        Command::Licences => output::print_line(LICENCES),
        Command::Puzzle(PuzzleCommand::Play { file }) => window::open_puzzle(player, &file),
        Command::Puzzle(PuzzleCommand::Link { file, site }) => puzzle::link(&file, &site),
        Command::Puzzle(PuzzleCommand::Daily { day }) => puzzle::daily(day),
        Command::Puzzle(PuzzleCommand::Check { files, json }) => puzzle::check(&files, json),
        Command::Course(CourseCommand::Play { file }) => window::open_course(player, &file),
        Command::Course(CourseCommand::Link { file, site }) => course::link(&file, &site),
        Command::Course(CourseCommand::Check { files, json }) => course::check(&files, json),
        Command::Profile(ProfileCommand::Export { file }) => profile::export(&player.store, &file),
        Command::Profile(ProfileCommand::Import { file }) => profile::import(&player.store, &file),
    }
}
