//! `host` and `join`.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use quarters_netplay::{Handshake, HandshakeStep, Invitation, RoomCode};
use quarters_platform::{DiskStore, unix_time};
use quarters_rules::{RulesVersion, Seed, Ticks};
use quarters_session::RunRequest;
use quarters_shell::online::{Bulletin, Entrance, OnlineError, Orders, Played, Servers};
use quarters_shell::{GameEntry, OnlineCommand, find_replay_game, shelve, stored_servers};

use super::args::OnlineArgs;
use super::output::{Failure, complain, describe, say};
use super::{files, window};
use crate::{GAMES, fresh_seed, network};

/// Short, so that packets are answered promptly between ticks.
const NAP: Duration = Duration::from_millis(4);
/// For the last packets to leave before the process ends.
const PARTING: Duration = Duration::from_millis(200);

pub fn host(
    store: DiskStore,
    game: &GameEntry,
    rules: Option<RulesVersion>,
    args: &OnlineArgs,
) -> Result<(), Failure> {
    if !game.is_online() {
        return Err(Failure::Usage(format!("{} has no online play", game.id)));
    }
    let request = RunRequest { rules, ..request(args) };
    let versions = (game.versions_for)(&request).map_err(Failure::usage)?;
    play(store, Entrance::Host(game, &versions), request, args)
}

pub fn join(store: DiskStore, room: &Invitation, args: &OnlineArgs) -> Result<(), Failure> {
    play(store, Entrance::Join(room), request(args), args)
}

fn request(args: &OnlineArgs) -> RunRequest {
    RunRequest {
        rules: None,
        seed: args.seed.map_or_else(fresh_seed, Seed),
        setup: args.setup.clone().unwrap_or_default(),
        bots: Vec::from_iter(args.bot.clone()),
    }
}

fn play(
    store: DiskStore,
    room: Entrance,
    request: RunRequest,
    args: &OnlineArgs,
) -> Result<(), Failure> {
    args.record.as_deref().map(files::check_destination).transpose()?;
    let given =
        Servers { server: args.server.clone().unwrap_or_default(), ice: args.ice.join(" ") };
    let servers = given.or(&stored_servers(&store));
    if let Err(error) = servers.connect_request(room.invitation()) {
        let advice = matches!(error, OnlineError::NoServer)
            .then_some(": give --server, or run `quarters serve`");
        return Err(Failure::Usage(format!("{error}{}", advice.unwrap_or_default())));
    }
    let orders = Orders { request, limit: args.max_ticks.map(Ticks) };
    let play = if args.headless { headless } else { in_window };
    let replay = play(store, room, &servers, orders, args.json)?;
    let Some(replay) = replay else { return Ok(()) };
    let report = (find_replay_game(GAMES, &replay)?.verify)(&replay)?;
    args.record.as_deref().map(|path| files::write(path, &replay)).transpose()?;
    say(if args.json { serde_json::to_string(&report)? } else { describe(&report) })
}

fn announce(code: RoomCode, link: &str, json: bool) -> Result<(), Failure> {
    match json {
        true => say(serde_json::json!({ "code": code.to_string(), "link": link })),
        false => say(format!("The room's code is {code}, and its link is {link}")),
    }
}

fn headless(
    store: DiskStore,
    room: Entrance,
    servers: &Servers,
    orders: Orders,
    json: bool,
) -> Result<Option<Vec<u8>>, Failure> {
    let connect_request = servers.connect_request(room.invitation())?;
    let transport = (network::desktop().ok_or(OnlineError::NotBuilt)?.connect)(&connect_request);
    let mut call = match room {
        Entrance::Host(_, versions) => Handshake::host(transport, versions.into()),
        Entrance::Join(_) => Handshake::join(transport, GameEntry::online_editions(GAMES)),
    };
    let mut last = Instant::now();
    let mut wait = || {
        std::thread::sleep(NAP);
        let before = std::mem::replace(&mut last, Instant::now());
        last - before
    };
    let version = loop {
        let before = call.step();
        if let Some(version) = call.poll(wait())? {
            break version;
        } else if let (HandshakeStep::Connecting, HandshakeStep::Hosting { code, .. }) =
            (before, call.step())
        {
            announce(
                code,
                &Invitation::link(code, &connect_request.server, &connect_request.server),
                json,
            )?;
        }
    };
    let game = GAMES.iter().find(|game| game.id == version.game).expect("a listed game");
    let Played { replay, outcome } = (game.play_headless)(call, version.rules, &orders, &mut wait);
    if let Some(Err(cause)) =
        replay.as_ref().map(|file| shelve(&store, game.id, unix_time(), None, file))
    {
        complain(format!("cannot save the replay: {cause}"));
    }
    std::thread::sleep(PARTING);
    Ok(outcome.map(|()| replay)?)
}

/// What comes first decides: a match's replay, or a failure.
fn in_window(
    store: DiskStore,
    room: Entrance,
    servers: &Servers,
    orders: Orders,
    json: bool,
) -> Result<Option<Vec<u8>>, Failure> {
    let mut arcade = window::new_arcade(store, orders.request.seed);
    let (endings, first) = mpsc::channel();
    let replays = endings.clone();
    arcade.record_with(move |replay| drop(replays.send(Ok(replay.to_vec()))));
    let report = Box::new(move |bulletin| match bulletin {
        // The window shows it too.
        Bulletin::Hosting { code, link } => drop(announce(code, &link, json)),
        Bulletin::Failed(cause) => drop(endings.send(Err(anyhow!(cause)))),
    });
    arcade.go_online(room, servers, OnlineCommand { orders, report });
    quarters_platform::run(arcade)?;
    Ok(first.try_recv().ok().transpose()?)
}
