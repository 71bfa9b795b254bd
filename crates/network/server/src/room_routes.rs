//! The routes by which players enter a room, and spectators watch one.

use std::sync::Arc;

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use quarters_netplay::{QueueTicket, Refusal};
use quarters_rules::RulesVersion;
use serde::Deserialize;
use tokio::time::timeout;

use crate::listener::Client;
use crate::state::{Entry, Server};
use crate::{connection, spectators};

/// An offer with many candidates is about 4 KB.
pub const MAX_MESSAGE_BYTES: usize = 16 << 10;
/// The default is 128 KB a socket.
const READ_BUFFER_BYTES: usize = 2 << 10;
const MAX_GAME_NAME_BYTES: usize = 32;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/room", get(enter_room))
        .route("/room/{code}", get(enter_room))
        .route("/watch/{code}", get(watch_room))
}

#[derive(Deserialize)]
struct RoomQuery {
    /// Whether the player understands a `ServerNotice`.
    #[serde(default)]
    notices: bool,
    reclaim: Option<String>,
    /// The game for which the player wants a quick match.
    queue: Option<String>,
    rules: Option<RulesVersion>,
    #[serde(default)]
    rating: i32,
}

impl RoomQuery {
    fn ticket(&self) -> Option<QueueTicket> {
        let game = self.queue.clone().filter(|game| game.len() <= MAX_GAME_NAME_BYTES)?;
        Some(QueueTicket { game, rules: self.rules?, rating: self.rating })
    }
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
    let address = client.address(&headers);
    let ticket = query.ticket();
    let entry = match (code, query.reclaim) {
        (None, _) => Entry::Create,
        (Some(Path(code)), None) => Entry::Join { code },
        (Some(Path(code)), Some(key)) => Entry::Reclaim { code, key },
    };
    limited(upgrade, MAX_MESSAGE_BYTES).on_upgrade(move |socket| async move {
        let membership = if client.is_over_limit {
            Err(Refusal::ServerFull)
        } else {
            server.admit(address, &entry, query.notices, ticket)
        };
        connection::serve_socket(socket, membership, client, &server).await;
    })
}

async fn watch_room(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = client.address(&headers);
    limited(upgrade, MAX_MESSAGE_BYTES).on_upgrade(move |socket| async move {
        let log = if client.is_over_limit {
            Err(Refusal::ServerFull)
        } else {
            server.admit_spectator(address, &code)
        };
        let limits = server.options.limits;
        let _ = timeout(limits.lifetime, spectators::serve_socket(socket, log, limits)).await;
        // The connection counts until here.
        drop(client);
    })
}

pub fn limited(upgrade: WebSocketUpgrade, max_message_bytes: usize) -> WebSocketUpgrade {
    upgrade
        .max_message_size(max_message_bytes)
        .max_frame_size(max_message_bytes)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
}
