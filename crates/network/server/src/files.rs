//! Serves the web build's files.

use std::io::ErrorKind;
use std::path::PathBuf;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

/// No common file system has longer names.
const MAX_PATH_BYTES: usize = 255;

pub async fn serve(folder: PathBuf, request: Request) -> Response {
    if !is_public(request.uri().path()) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let (mut head, _) = request.into_parts();
    let mut files = ServeDir::new(folder);
    let mut found = files.try_call(Request::from_parts(head.clone(), Body::empty())).await;
    // `ServeDir` ignores `If-Range`, and would join a part of a new file to the start of an old one.
    if let Ok(response) = &found
        && let Some(version) = head.headers.get(header::IF_RANGE)
        && response.headers().get(header::LAST_MODIFIED) != Some(version)
        && response.headers().get(header::ETAG) != Some(version)
    {
        head.headers.remove(header::RANGE);
        found = files.try_call(Request::from_parts(head, Body::empty())).await;
    }
    match found {
        Ok(mut response) => {
            // The names of the files stay the same from one build to the next.
            response
                .headers_mut()
                .insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            response.into_response()
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            StatusCode::NOT_FOUND.into_response()
        }
        Err(error) => {
            tracing::warn!(%error, "cannot read a file of the web build");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}

/// Dotfiles are private. A redirect to `//folder/` or `/\folder/` would lead to another host.
fn is_public(path: &str) -> bool {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let is_odd = path.contains("/.") || path.contains("//") || path.contains(['\\', '\0']);
    path.len() <= MAX_PATH_BYTES && !is_odd
}
