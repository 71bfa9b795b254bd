//! Lets a request in to the boards, or refuses it.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use quarters_scores::Refusal;
use tokio::sync::OwnedSemaphorePermit;

use super::Scores;
use crate::listener::Client;
use crate::state::Server;

/// A request that is within the limits. It counts as open until this is dropped.
pub struct Admission {
    pub scores: Arc<Scores>,
    pub address: IpAddr,
    _permit: OwnedSemaphorePermit,
}

impl FromRequestParts<Arc<Server>> for Admission {
    type Rejection = Refused;

    async fn from_request_parts(
        request: &mut Parts,
        server: &Arc<Server>,
    ) -> Result<Self, Refused> {
        let scores = server.scores.clone().ok_or(Refusal::NoBoards)?;
        let client: &Client = request.extensions.get().expect("the listener adds it");
        if client.is_over_limit {
            return Err(Refused(Refusal::Busy));
        }
        let address = client.address(&request.headers);
        if !scores.requests.allows(address, Instant::now()) {
            return Err(Refused(Refusal::TooManyRequests));
        }
        let permit = scores.open_requests.clone().try_acquire_owned().or(Err(Refusal::Busy))?;
        Ok(Self { scores, address, _permit: permit })
    }
}

/// A refusal as an HTTP response.
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Refusal::NoBoards | Refusal::NoSuchBoard | Refusal::NoSuchEntry => {
                StatusCode::NOT_FOUND
            }
            Refusal::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Busy | Refusal::StorageFailed => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, format!("{}\n", self.0)).into_response()
    }
}
