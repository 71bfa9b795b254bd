//! The server. It introduces two players in matchbox's protocol, and their match never passes through
//! it. It also pairs strangers, serves spectators, and may keep high scores and serve the web build.
//! This file starts and stops it. `docs/reference/hosting.md` describes the routes and limits.

mod connection;
mod files;
mod listener;
mod metrics;
mod options;
mod queue;
mod rate_limiter;
mod room_routes;
mod rooms;
mod scores;
mod spectators;
mod state;
mod turn;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::time::sleep;

use metrics::Metrics;
pub use options::{Limits, Options, ScoreOptions};
use scores::Scores;
pub use scores::{Database, DatabaseError};
use state::Server;
pub use turn::TurnRelays;

const STOP_POLL_INTERVAL: Duration = Duration::from_millis(100);

/// A server whose database is open, and that is ready to take connections.
pub struct ReadyServer(Arc<Server>);

impl ReadyServer {
    pub fn new(options: Options) -> Result<Self, DatabaseError> {
        let metrics = Metrics::default();
        let scores = match &options.scores {
            Some(scores) => Some(Scores::open(scores, options.limits, &metrics)?),
            None => None,
        };
        Ok(Self(Arc::new(Server::new(options, metrics, scores))))
    }

    /// Runs until it is asked to stop. Then it answers the posts that it has, and closes its database.
    pub fn serve(self, listener: TcpListener) -> std::io::Result<()> {
        let server = self.0;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tokio::select! {
                () = listener::accept_all(listener, routes(&server), &server.options) => {}
                () = pair_players(&server) => {}
                () = stop_request(&server.options) => {}
            }
            tracing::info!("shutting down");
            if let Some(scores) = &server.scores {
                scores.finish_requests().await;
            }
            Ok(())
        })
    }
}

fn routes(server: &Arc<Server>) -> Router {
    let online = serde_json::json!({ "server": ".", "ice": server.options.ice }).to_string();
    let json = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-cache")];
    let routes = room_routes::routes()
        .merge(scores::routes())
        .route("/online.json", get((json, online)))
        .route("/health", get(health))
        .route("/metrics", get(report_metrics));
    let routes = match server.options.web.clone() {
        Some(folder) => routes.fallback(move |request| files::serve(folder.clone(), request)),
        None => routes.route(
            "/",
            get("This is a Quarters server. Give its address in the game's online menu.\n"),
        ),
    };
    routes.with_state(server.clone())
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    if server.scores.as_deref().is_some_and(Scores::has_failed_to_write) {
        (StatusCode::SERVICE_UNAVAILABLE, "the last write to the scores failed\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn report_metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let counts = server.rooms().counts();
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], server.metrics.to_text(counts))
}

async fn pair_players(server: &Server) {
    loop {
        sleep(queue::PAIRING_INTERVAL).await;
        server.rooms().pair_waiting(Instant::now());
    }
}

async fn stop_request(options: &Options) {
    while !options.should_stop.is_some_and(|should_stop| should_stop()) {
        sleep(STOP_POLL_INTERVAL).await;
    }
}

#[cfg(test)]
mod tests;
