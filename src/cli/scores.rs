//! `quarters scores`: posts to a server's boards, lists them, and deletes the player's entries.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::{Args, Subcommand, value_parser};
use quarters_cabinet::Day;
use quarters_host::Store;
use quarters_netplay::ServerAddress;
use quarters_platform::unix_time;
use quarters_rules::{Measure, RulesVersion};
use quarters_scores::{
    Action, Board, Bytes, Entry, MAX_PAGE_LENGTH, MAX_POSTED_BYTES, Name, PageQuery, Period,
    PeriodError, PlayerKey, Refusal, Reply, Request,
};
use quarters_shell::online::{Network, OnlineError};
use quarters_shell::scores::{Exchange, ScoreError};
use quarters_shell::{GameEntry, player_key};
use serde::Serialize;
use serde_json::json;

use super::files;
use super::online::{POLL_INTERVAL, choose_servers};
use super::output::{Failure, escape_controls, print_error, print_line};
use super::scores_file::{self, RemoveArgs};
use super::values::parse_game;
use crate::{GAMES, network};

#[derive(Subcommand)]
pub enum ScoresCommand {
    /// Post a replay, under the key in the profile
    Submit {
        file: PathBuf,
        /// Your name on the boards
        #[arg(long)]
        name: Name,
        #[command(flatten)]
        server: ServerArg,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the top of a game's boards
    List(ListArgs),
    /// Delete your name and all your entries
    Delete(ServerArg),
    /// For the operator: remove an entry or a player from a database, even while it is served
    Remove(RemoveArgs),
    /// For the operator: copy a database, even while it is served
    Backup {
        #[arg(value_name = "FILE")]
        database: PathBuf,
        /// Where to write the copy; it must not exist
        copy: PathBuf,
    },
}

#[derive(Args)]
pub struct ServerArg {
    /// The server's address [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
}

#[derive(Args)]
pub struct ListArgs {
    /// The game's name, as `quarters games` lists it
    #[arg(value_parser = parse_game)]
    game: &'static GameEntry,
    #[command(flatten)]
    server: ServerArg,
    /// One ranked mode or set course [default: all of them]
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// day, week or all, or a date as in 2027-01-31, or a week as in 2027-W04
    #[arg(long, default_value = "all", value_parser = parse_period)]
    period: Period,
    /// The version of the rules [default: each of them]
    #[arg(long, value_name = "N")]
    rules: Option<u16>,
    /// How many entries to print of each board
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=i64::from(MAX_PAGE_LENGTH)))]
    top: u32,
    /// Print one JSON object an entry
    #[arg(long)]
    json: bool,
}

fn parse_period(text: &str) -> Result<Period, PeriodError> {
    Period::parse(text, Day::at(unix_time()))
}

pub fn run(store: &dyn Store, command: ScoresCommand) -> Result<(), Failure> {
    match command {
        ScoresCommand::Submit { file, name, server, json } => {
            submit(store, &file, name, &server, json)
        }
        ScoresCommand::List(args) => list(store, &args),
        ScoresCommand::Delete(server) => {
            let (network, server) = server.resolve(store)?;
            wait_for(Exchange::act(&network, &server, key(store)?, Action::Delete))?;
            print_line(format!("You have no name or entries at {server} now."))
        }
        ScoresCommand::Remove(args) => scores_file::remove(&args),
        ScoresCommand::Backup { database, copy } => scores_file::back_up(&database, &copy),
    }
}

impl ServerArg {
    fn resolve(&self, store: &dyn Store) -> Result<(Network, ServerAddress), Failure> {
        let servers = choose_servers(store, self.server.as_deref(), &[], None)?;
        Ok((
            network::desktop().ok_or(OnlineError::NotBuilt)?,
            servers.connect_request(None)?.server,
        ))
    }
}

fn key(store: &dyn Store) -> Result<PlayerKey, Failure> {
    let (key, messages) = player_key(GAMES, store).context("cannot keep a key in the profile")?;
    for message in messages {
        print_error(message);
    }
    Ok(key)
}

fn wait_for(mut exchange: Exchange) -> Result<Reply, ScoreError> {
    loop {
        match exchange.poll(POLL_INTERVAL)? {
            Some(reply) => return Ok(reply),
            None => std::thread::sleep(POLL_INTERVAL),
        }
    }
}

fn submit(
    store: &dyn Store,
    path: &Path,
    name: Name,
    server: &ServerArg,
    json: bool,
) -> Result<(), Failure> {
    let (network, server) = server.resolve(store)?;
    let (game, replay) = files::read_replay(path)?;
    let reply = if replay.len() > MAX_POSTED_BYTES {
        Err(Refusal::TooLarge.into())
    } else {
        let post = Action::Post { name, replay: Bytes(replay) };
        wait_for(Exchange::act(&network, &server, key(store)?, post))
    };
    let (Reply::Posted(posted), Some(ranked)) =
        (reply.with_context(|| files::name(path))?, game.ranked)
    else {
        return Err(ScoreError::Unreadable.into());
    };
    if json {
        return print_line(json!(posted));
    }
    print_line(format!(
        "The server's score is {}.",
        (ranked.labels.score)(posted.measure, posted.score)
    ))?;
    for standing in posted.standings {
        let note = if standing.is_new_best { "" } else { ", by an earlier run" };
        let board = describe_board(&standing.board);
        print_line(format!("{board}: rank {} of {}{note}", standing.rank, standing.players))?;
    }
    Ok(())
}

fn list(store: &dyn Store, args: &ListArgs) -> Result<(), Failure> {
    let ranked = args.game.ranked.ok_or_else(|| anyhow!("{} has no boards", args.game.id))?;
    let mut queries = Vec::new();
    for rules in (ranked.rules_versions)().into_iter().rev() {
        for mode in (ranked.modes)(rules) {
            if args.rules.is_none_or(|asked| RulesVersion(asked) == rules)
                && args.mode.as_ref().is_none_or(|asked| asked == mode.name)
            {
                let board = Board {
                    game: ranked.id.into(),
                    mode: mode.name.into(),
                    rules,
                    period: args.period,
                };
                queries.push(PageQuery { board, after: None, length: args.top, player: None });
            }
        }
    }
    if queries.is_empty() {
        return Err(Failure::usage("there is no such board; the server's /scores.json lists them"));
    }
    let (network, server) = args.server.resolve(store)?;
    let Reply::Pages(mut pages) =
        wait_for(Exchange::ask(&network, &server, Request::Pages(queries)))?
    else {
        return Err(ScoreError::Unreadable.into());
    };
    pages.retain(|page| !page.entries.is_empty());
    if pages.is_empty() && !args.json {
        return print_line("There are no entries yet.");
    }
    for page in pages {
        if !args.json {
            print_line(describe_board(&page.board))?;
        }
        for entry in page.entries {
            if args.json {
                print_line(json!(ListedEntry {
                    board: &page.board,
                    measure: page.measure,
                    entry
                }))?;
            } else {
                let score = (ranked.labels.score)(page.measure, entry.score);
                let Entry { rank, name, day, id, .. } = entry;
                print_line(format!("{rank:>5}  {name:<16}  {score:>14}  {day}  entry {id}"))?;
            }
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct ListedEntry<'a> {
    #[serde(flatten)]
    board: &'a Board,
    measure: Measure,
    #[serde(flatten)]
    entry: Entry,
}

fn describe_board(Board { game, mode, rules, period }: &Board) -> String {
    escape_controls(format!("{game} {mode}, rules {rules}, {period}"))
}
