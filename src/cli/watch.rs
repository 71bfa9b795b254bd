//! `quarters watch`: follows a room's matches in a window, or one match with none.

use std::path::PathBuf;

use clap::Args;
use quarters_netplay::Invitation;
use quarters_shell::find_replay_game;
use quarters_shell::online::{OnlineError, Spectator};

use super::files;
use super::online::{POLL_INTERVAL, choose_servers};
use super::output::{Failure, describe, print_line};
use super::window::{self, Player};
use crate::{GAMES, fresh_seed, network};

#[derive(Args)]
pub struct WatchArgs {
    /// The room's code, or its link
    #[arg(value_name = "CODE")]
    room: Invitation,
    /// The server's address [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Follow one match with no window, and print its result
    #[arg(long)]
    pub headless: bool,
    /// Write that match's replay to FILE
    #[arg(long, value_name = "FILE", requires = "headless")]
    record: Option<PathBuf>,
    /// Print the result as a JSON object
    #[arg(long, requires = "headless")]
    json: bool,
}

pub fn watch(player: Player, args: &WatchArgs) -> Result<(), Failure> {
    if let Some(path) = &args.record {
        files::check_destination(path)?;
    }
    let servers = choose_servers(&player.store, args.server.as_deref(), &[], Some(&args.room))?;
    let server = servers.connect_request(Some(&args.room))?.server;
    let network = network::desktop().ok_or(OnlineError::NotBuilt)?;
    if !args.headless {
        let mut arcade = window::new_arcade(player, fresh_seed());
        arcade.watch_room(&server, args.room.code);
        return Ok(quarters_platform::run(arcade)?);
    }
    let mut spectator = Spectator::new(GAMES, &network, &server, args.room.code);
    let replay = loop {
        match spectator.follow_unseen()? {
            Some(replay) => break replay,
            None => std::thread::sleep(10 * POLL_INTERVAL),
        }
    };
    if let Some(path) = &args.record {
        files::write(path, &replay)?;
    }
    let report = (find_replay_game(GAMES, &replay)?.verify)(&replay)?;
    print_line(if args.json { serde_json::to_string(&report)? } else { describe(&report) })
}
