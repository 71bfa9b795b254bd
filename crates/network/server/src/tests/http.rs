//! Tests how the web build's files are served, and that a silent connection is closed.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use tempfile::TempDir;

use super::start_with;
use crate::{Limits, Options};

/// Sends `text`, and returns all that the server says before it closes the connection.
fn exchange(server: SocketAddr, text: &str) -> String {
    let mut stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn get(server: SocketAddr, path: &str, headers: &str) -> String {
    exchange(
        server,
        &format!("GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{headers}\r\n"),
    )
}

fn serve_files() -> (SocketAddr, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("folder")).unwrap();
    for name in ["index.html", ".secret", "folder/.secret"] {
        std::fs::write(folder.path().join(name), "0123456789").unwrap();
    }
    (start_with(Options { web: Some(folder.path().into()), ..Options::default() }), folder)
}

#[test]
fn a_browser_must_ask_again_for_every_file() {
    let (server, _folder) = serve_files();
    let response = get(server, "/", "");
    assert!(response.contains("cache-control: no-cache") && response.ends_with("0123456789"));
}

#[test]
fn odd_paths_and_dotfiles_are_not_found() {
    let (server, _folder) = serve_files();
    let long = format!("/{}", "a".repeat(300));
    for path in [
        &long,
        "//folder",
        "/%5Cfolder",
        "/.secret",
        "/%2Esecret",
        "/folder/.secret",
        "/%00",
        "/index.html/a",
    ] {
        assert!(get(server, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_range_is_served_only_of_the_version_that_was_asked_for() {
    let (server, _folder) = serve_files();
    let whole = get(server, "/", "");
    let current = whole.lines().find_map(|line| line.strip_prefix("last-modified: ")).unwrap();
    for (version, status, body) in
        [(current, 206, "\r\n23"), ("Sat, 01 Jan 2000 00:00:00 GMT", 200, "0123456789")]
    {
        let response = get(server, "/", &format!("Range: bytes=2-3\r\nIf-Range: {version}\r\n"));
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{response}");
        assert!(response.ends_with(body), "{response}");
    }
}

#[test]
fn a_connection_that_sends_no_whole_request_is_closed() {
    let limits = Limits { request_timeout: Duration::from_millis(200), ..Limits::default() };
    let server = start_with(Options { limits, ..Options::default() });
    for sent in ["", "GET / HTTP/1.1\r\nHo"] {
        assert!(!exchange(server, sent).contains("200 OK"));
    }
    assert!(exchange(server, "GET / HTTP/1.1\r\nHost: a\r\n\r\n").contains("200 OK"));
}
