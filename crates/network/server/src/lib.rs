//! Introduces two players, in matchbox's protocol. Their match never passes through it.
//! `docs/hosting.md` describes its routes and limits.

mod connection;
mod gate;
mod rooms;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use quarters_netplay::Refusal;
use tower_http::services::ServeDir;

use gate::Gate;
use rooms::Rooms;

/// An offer with many candidates is about 4 KB.
const MAX_MESSAGE_BYTES: usize = 16 << 10;
/// The default is 128 KB a socket.
const READ_BUFFER_BYTES: usize = 2 << 10;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The web build.
    pub web: Option<PathBuf>,
    /// The STUN and TURN servers that the web build is told to use.
    pub ice: String,
    /// Whether to believe `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Rooms made and joined, for each address.
    pub tries_a_minute: u32,
    /// Players speak every 10 s, but a browser slows a hidden tab's timers to one a minute.
    pub silence: Duration,
    /// With no guest.
    pub idleness: Duration,
    pub lifetime: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 10_000,
            tries_a_minute: 30,
            silence: Duration::from_secs(150),
            idleness: Duration::from_mins(30),
            lifetime: Duration::from_hours(6),
        }
    }
}

struct Server {
    options: Options,
    gate: Mutex<Gate>,
    rooms: Mutex<Rooms>,
}

/// Each change leaves its tables whole, so a panic elsewhere need not stop the server.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs until the process ends.
pub fn serve(listener: TcpListener, options: Options) -> std::io::Result<()> {
    let online = serde_json::json!({ "server": ".", "ice": options.ice }).to_string();
    let json = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-cache")];
    let routes = Router::new()
        .route("/room", get(enter))
        .route("/room/{code}", get(enter))
        .route("/online.json", get((json, online)));
    let routes = match &options.web {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route(
            "/",
            get("This is a Quarters server. Give its address in the game's online menu.\n"),
        ),
    };
    let server =
        Server { gate: Mutex::new(Gate::new(Instant::now())), rooms: Mutex::default(), options };
    let service =
        routes.with_state(Arc::new(server)).into_make_service_with_connect_info::<SocketAddr>();
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, service).await
    })
}

async fn enter(
    State(server): State<Arc<Server>>,
    ConnectInfo(caller): ConnectInfo<SocketAddr>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = forwarded_for(&headers).filter(|_| server.options.is_behind_proxy);
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |socket| async move {
            let (limits, now) = (server.options.limits, Instant::now());
            let may_try = lock(&server.gate).admits(
                address.unwrap_or(caller.ip()),
                now,
                limits.tries_a_minute,
            );
            let pass = match code {
                _ if !may_try => Err(Refusal::TooManyTries),
                Some(Path(code)) => lock(&server.rooms).join(&code),
                None => lock(&server.rooms).create(limits.rooms),
            };
            connection::attend(socket, pass, &server).await;
        })
}

/// Only the last address is the proxy's own word. A caller can write those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests;
