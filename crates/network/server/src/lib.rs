//! The signalling server, which introduces two players in matchbox's protocol. Their match never
//! passes through it. This file starts it and sets up its routes: rooms, `online.json` and the web
//! build's files. `docs/reference/hosting.md` describes the routes and limits.

mod connection;
mod files;
mod listener;
mod options;
mod rate_limiter;
mod rooms;
mod state;
mod turn;

use std::net::{IpAddr, TcpListener};
use std::sync::Arc;

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use quarters_netplay::Refusal;
use serde::Deserialize;

use listener::Client;
pub use options::{Limits, Options};
use state::{Entry, Server};
pub use turn::TurnRelays;

/// An offer with many candidates is about 4 KB.
const MAX_MESSAGE_BYTES: usize = 16 << 10;
/// The default is 128 KB a socket.
const READ_BUFFER_BYTES: usize = 2 << 10;

/// Runs until the process ends.
pub fn serve(listener: TcpListener, options: Options) -> std::io::Result<()> {
    let online = serde_json::json!({ "server": ".", "ice": options.ice }).to_string();
    let json = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-cache")];
    let routes = Router::new()
        .route("/room", get(enter_room))
        .route("/room/{code}", get(enter_room))
        .route("/online.json", get((json, online)));
    let routes = match options.web.clone() {
        Some(folder) => routes.fallback(move |request| files::serve(folder.clone(), request)),
        None => routes.route(
            "/",
            get("This is a Quarters server. Give its address in the game's online menu.\n"),
        ),
    };
    let limits = options.limits;
    let routes = routes.with_state(Arc::new(Server::new(options)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        listener::accept_all(tokio::net::TcpListener::from_std(listener)?, routes, limits).await
    })
}

#[derive(Deserialize)]
struct RoomQuery {
    /// Whether the player understands a `ServerNotice`.
    #[serde(default)]
    notices: bool,
    reclaim: Option<String>,
}

/// Handles a request to create a room, or to join or reclaim one if there is a code.
async fn enter_room(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    code: Option<Path<String>>,
    Query(query): Query<RoomQuery>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = match forwarded_for(&headers) {
        Some(forwarded) if server.options.is_behind_proxy => forwarded,
        _ => client.address,
    };
    let entry = match (code, query.reclaim) {
        (None, _) => Entry::Create,
        (Some(Path(code)), None) => Entry::Join { code },
        (Some(Path(code)), Some(key)) => Entry::Reclaim { code, key },
    };
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |socket| async move {
            let membership = if client.is_over_limit {
                Err(Refusal::ServerFull)
            } else {
                server.admit(address, &entry, query.notices)
            };
            connection::serve_socket(socket, membership, client, &server).await;
        })
}

/// The proxy writes only the last address. A client can forge those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests;
