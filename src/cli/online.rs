//! `quarters host` and `quarters join`: online play, in a window or with none.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use quarters_host::Store;
use quarters_netplay::{Handshake, HandshakeStep, Invitation, RoomCode};
use quarters_platform::{catch_stop_signals, is_asked_to_stop, unix_time};
use quarters_rules::{RulesVersion, Seed, Ticks};
use quarters_session::{Recoverable, RunRequest};
use quarters_shell::online::{
    HeadlessMatch, MatchOptions, OnlineCommand, OnlineError, OnlineReport, RoomRequest, Servers,
};
use quarters_shell::{GameEntry, UnfinishedReplay, find_replay_game, store_replay, stored_servers};

use super::args::OnlineArgs;
use super::output::{Failure, describe, print_error, print_line};
use super::window::Player;
use super::{files, window};
use crate::{GAMES, fresh_seed, network};

/// The interval is short, so that packets are answered promptly between ticks.
pub const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// Time for the last packets to leave before the process ends.
const EXIT_DELAY: Duration = Duration::from_millis(200);

/// A match that failed part of the way through has both.
#[derive(Default)]
struct Played {
    replay: Option<Vec<u8>>,
    failure: Option<anyhow::Error>,
}

pub fn host(
    player: Player,
    game: &GameEntry,
    rules: Option<RulesVersion>,
    args: &OnlineArgs,
) -> Result<(), Failure> {
    if !game.is_online() {
        return Err(Failure::Usage(format!("{} has no online play", game.id)));
    }
    let request = RunRequest { rules, ..request(args) };
    let versions = (game.versions_for)(&request).map_err(Failure::usage)?;
    play(player, RoomRequest::Host(game, &versions), request, args)
}

pub fn join(player: Player, room: &Invitation, args: &OnlineArgs) -> Result<(), Failure> {
    play(player, RoomRequest::Join(room), request(args), args)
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
    player: Player,
    room: RoomRequest,
    request: RunRequest,
    args: &OnlineArgs,
) -> Result<(), Failure> {
    if let Some(path) = &args.record {
        files::check_destination(path)?;
    }
    let servers =
        choose_servers(&player.store, args.server.as_deref(), &args.ice, room.invitation())?;
    let options = MatchOptions { request, limit: args.max_ticks.map(Ticks) };
    let play = if args.headless { headless } else { in_window };
    let Played { replay, failure } = play(player, room, &servers, options, args.json)?;
    if let (Some(path), Some(replay)) = (&args.record, &replay) {
        files::write(path, replay)?;
    }
    if let Some(failure) = failure {
        return Err(failure.into());
    }
    let Some(replay) = replay else { return Ok(()) };
    let report = (find_replay_game(GAMES, &replay)?.verify)(&replay)?;
    print_line(if args.json { serde_json::to_string(&report)? } else { describe(&report) })
}

/// The servers that were given, or else those in the settings. They are checked to be usable.
pub fn choose_servers(
    store: &dyn Store,
    server: Option<&str>,
    ice: &[String],
    invitation: Option<&Invitation>,
) -> Result<Servers, Failure> {
    let given = Servers { server: server.unwrap_or_default().into(), ice: ice.join(" ") };
    let servers = given.or(&stored_servers(store));
    match servers.connect_request(invitation) {
        Ok(_) => Ok(servers),
        Err(error @ OnlineError::NoServer) => {
            Err(Failure::Usage(format!("{error}: give --server, or run `quarters serve`")))
        }
        Err(error) => Err(Failure::usage(error)),
    }
}

fn announce(code: RoomCode, link: &str, json: bool) -> Result<(), Failure> {
    if json {
        print_line(serde_json::json!({ "code": code.to_string(), "link": link }))
    } else {
        print_line(format!("The room's code is {code}, and its link is {link}"))
    }
}

fn headless(
    player: Player,
    room: RoomRequest,
    servers: &Servers,
    options: MatchOptions,
    json: bool,
) -> Result<Played, Failure> {
    let connect_request = servers.connect_request(room.invitation())?;
    let transport = (network::desktop().ok_or(OnlineError::NotBuilt)?.connect)(&connect_request);
    let mut handshake = match room {
        RoomRequest::Host(_, versions) => Handshake::host(transport, versions.into()),
        RoomRequest::Join(_) => Handshake::join(transport, GameEntry::online_versions(GAMES)),
    };
    let mut last = Instant::now();
    let mut wait = || {
        std::thread::sleep(POLL_INTERVAL);
        let before = std::mem::replace(&mut last, Instant::now());
        last - before
    };
    catch_stop_signals();
    let mut has_announced = false;
    let version = loop {
        if is_asked_to_stop() {
            return Ok(Played::default());
        }
        if let Some(version) = handshake.poll(wait())? {
            break version;
        }
        if !has_announced && let HandshakeStep::Hosting { code, .. } = handshake.step() {
            let link = Invitation::link(code, &connect_request.server, &connect_request.server);
            announce(code, &link, json)?;
            has_announced = true;
        }
    };
    let game = GAMES.iter().find(|game| game.id == version.game).expect("a listed game");
    let mut unfinished = UnfinishedReplay::default();
    let mut between_polls = |run: Option<&dyn Recoverable>| {
        if let Some(run) = run {
            unfinished.save_if_due(&player.store, run, unix_time());
        }
        if is_asked_to_stop() { None } else { Some(wait()) }
    };
    let HeadlessMatch { replay, outcome } =
        (game.play_headless)(handshake, version.rules, &options, &mut between_polls);
    if let Some(file) = &replay {
        match store_replay(&player.store, game, unix_time(), None, file) {
            Ok(()) => unfinished.remove(&player.store),
            Err(cause) => print_error(format!("cannot save the replay: {cause}")),
        }
    }
    std::thread::sleep(EXIT_DELAY);
    Ok(Played { replay, failure: outcome.err().map(Into::into) })
}

/// A failure counts only if it comes before the first match has ended.
fn in_window(
    player: Player,
    room: RoomRequest,
    servers: &Servers,
    options: MatchOptions,
    json: bool,
) -> Result<Played, Failure> {
    let mut arcade = window::new_arcade(player, options.request.seed);
    let (outcomes, received) = mpsc::channel();
    let replays = outcomes.clone();
    arcade.on_next_replay(move |replay| drop(replays.send(Ok(replay.to_vec()))));
    let report = Box::new(move |report| match report {
        // A failure to print is ignored, because the window shows the code too.
        OnlineReport::Hosting { code, link } => drop(announce(code, &link, json)),
        OnlineReport::Failed(cause) => drop(outcomes.send(Err(anyhow!(cause)))),
    });
    arcade.go_online(room, servers, OnlineCommand { options, report });
    quarters_platform::run(arcade)?;
    let mut played = Played::default();
    for outcome in received.try_iter() {
        match outcome {
            Ok(replay) => played.replay = Some(replay),
            Err(failure) if played.replay.is_none() => played.failure = Some(failure),
            Err(_) => {}
        }
    }
    Ok(played)
}
