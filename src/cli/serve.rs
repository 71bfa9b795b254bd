//! `quarters serve`: runs the server, until it is interrupted.

use super::args::ServeArgs;
use super::output::Failure;

#[cfg(feature = "online")]
pub fn serve(args: ServeArgs) -> Result<(), Failure> {
    use anyhow::{Context, anyhow};
    use quarters_netplay::{IceKind, IceServers, IceUrl};
    use quarters_platform::{catch_stop_signals, is_asked_to_stop, unix_time};
    use quarters_server::{Limits, Options, ReadyServer, ScoreOptions, TurnRelays};

    let ServeArgs { listen, web, ice, turn, turn_secret, behind_proxy, max_rooms, scores } = args;
    let ice = ice.join(" ");
    ice.parse::<IceServers>().map_err(Failure::usage)?;
    for url in &turn {
        if IceUrl::parse(url).is_none_or(|url| url.kind == IceKind::Stun) {
            return Err(Failure::usage("--turn takes a relay with no login, as in turn:HOST:3478"));
        }
    }
    let turn = TurnRelays { urls: turn, secret: turn_secret.unwrap_or_default() };
    if let Some(folder) = web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(anyhow!("{} is no web build: it has no index.html", folder.display()).into());
    }
    let listener = std::net::TcpListener::bind(&listen)
        .with_context(|| format!("cannot listen on {listen}"))?;
    let usual = Limits::default();
    let games = crate::GAMES.iter().filter_map(|game| game.ranked).collect();
    let server = ReadyServer::new(Options {
        web,
        ice,
        turn,
        is_behind_proxy: behind_proxy,
        limits: Limits { rooms: max_rooms.unwrap_or(usual.rooms), ..usual },
        scores: scores.clone().map(|file| ScoreOptions { file, games, unix_time }),
        should_stop: Some(is_asked_to_stop),
    })
    .with_context(|| format!("cannot keep scores in {}", scores.unwrap_or_default().display()))?;
    catch_stop_signals();
    super::output::print_line(format!("Listening on http://{}", listener.local_addr()?))?;
    Ok(server.serve(listener)?)
}

#[cfg(not(feature = "online"))]
pub fn serve(_: ServeArgs) -> Result<(), Failure> {
    Err(quarters_shell::online::OnlineError::NotBuilt.into())
}
