//! Accepts connections, as many as the process has files for, and closes those that say nothing.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tower_layer::Layer;

use crate::Options;

/// Files kept back from players, for the web build's files and for turning others away.
const RESERVED_FILES: usize = 96;
/// A connection beyond the limit has this long to ask, so that it soon makes way for the next.
const OVER_LIMIT_TIMEOUT: Duration = Duration::from_secs(1);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);

/// Who is at the other end of a connection.
#[derive(Clone)]
pub struct Client {
    address: IpAddr,
    is_proxy: bool,
    /// Whether the client is only to be told that the server is full.
    pub is_over_limit: bool,
    /// The connection counts until the last copy of this is dropped.
    _permit: Option<Arc<OwnedSemaphorePermit>>,
}

impl Client {
    /// The player's own address. A proxy writes only the last in its header, and a client can forge
    /// those before it.
    pub fn address(&self, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let last = headers.get_all("x-forwarded-for").iter().next_back()?;
            last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        forwarded().filter(|_| self.is_proxy).unwrap_or(self.address)
    }
}

pub async fn accept_all(listener: TcpListener, routes: Router, options: &Options) {
    let limits = options.limits;
    let max_connections = limits.connections.min(raise_file_limit().saturating_sub(RESERVED_FILES));
    tracing::info!(max_connections, "accepting connections");
    let permits = Arc::new(Semaphore::new(max_connections));
    let routes = routes.layer(middleware::from_fn(refuse_pages_when_full));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };
        let permit = permits.clone().try_acquire_owned().ok();
        let is_over_limit = permit.is_none();
        let client = Client {
            address: address.ip(),
            is_proxy: options.is_behind_proxy,
            is_over_limit,
            _permit: permit.map(Arc::new),
        };
        let service = TowerToHyperService::new(Extension(client).layer(routes.clone()));
        // The timer runs whenever a request is awaited, so it closes idle connections too.
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(if is_over_limit {
                OVER_LIMIT_TIMEOUT
            } else {
                limits.request_timeout
            })
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(timeout(limits.lifetime, connection));
    }
}

/// Returns how many files the process may have open.
fn raise_file_limit() -> usize {
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(limit) => limit.try_into().unwrap_or(usize::MAX),
        Err(error) => {
            tracing::warn!(%error, "cannot raise the limit on open files");
            usize::MAX
        }
    }
}

/// A WebSocket is refused in its own protocol, because a browser cannot see its HTTP status.
async fn refuse_pages_when_full(
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    if client.is_over_limit && !request.headers().contains_key(header::UPGRADE) {
        let headers = [(header::CONNECTION, "close"), (header::RETRY_AFTER, "60")];
        let text = "This Quarters server is full. Try again later.\n";
        return (StatusCode::SERVICE_UNAVAILABLE, headers, text).into_response();
    }
    next.run(request).await
}
