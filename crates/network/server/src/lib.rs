//! The signalling server, which introduces two players in matchbox's protocol. Their match never
//! passes through it. This file starts it and sets up its routes: rooms, `online.json` and the web
//! build's files. `docs/reference/hosting.md` describes the routes and limits.

mod connection;
mod options;
mod rate_limiter;
mod rooms;
mod state;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use tower_http::services::ServeDir;

pub use options::{Limits, Options};
use state::Server;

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
    let routes = match &options.web {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route(
            "/",
            get("This is a Quarters server. Give its address in the game's online menu.\n"),
        ),
    };
    let server = Server::new(options);
    let service =
        routes.with_state(Arc::new(server)).into_make_service_with_connect_info::<SocketAddr>();
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, service).await
    })
}

/// Handles a request to create a room, or to join one if there is a code.
async fn enter_room(
    State(server): State<Arc<Server>>,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = match forwarded_for(&headers) {
        Some(forwarded) if server.options.is_behind_proxy => forwarded,
        _ => client.ip(),
    };
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |socket| async move {
            let membership = server.admit(address, code.as_ref().map(|Path(code)| code.as_str()));
            connection::serve_socket(socket, membership, &server).await;
        })
}

/// The proxy writes only the last address. A client can forge those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests;
