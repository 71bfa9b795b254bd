//! The server's settings, and its default limits.

use std::path::PathBuf;
use std::time::Duration;

use quarters_scores::RankedGame;

use crate::TurnRelays;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The folder of the web build, if the server is to serve it.
    pub web: Option<PathBuf>,
    /// The STUN and TURN servers that anyone may use, as a player would type them.
    pub ice: String,
    /// The relays for which each player in a room gets a login that expires.
    pub turn: TurnRelays,
    /// Whether to believe `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
    /// With none, the server stores nothing.
    pub scores: Option<ScoreOptions>,
    /// Asked ten times a second. The server shuts down once it says so.
    pub should_stop: Option<fn() -> bool>,
}

#[derive(Clone, Debug)]
pub struct ScoreOptions {
    /// The SQLite database, which is made if it is missing.
    pub file: PathBuf,
    pub games: Vec<RankedGame>,
    pub unix_time: fn() -> Duration,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many rooms may be open at once.
    pub rooms: usize,
    /// How many connections may be open at once, if the process may open as many files.
    pub connections: usize,
    /// How long a connection may take to send a request's headers.
    pub request_timeout: Duration,
    /// How long a room is kept for a host who has lost the connection.
    pub reclaim_timeout: Duration,
    /// How often each address may create or join a room.
    pub tries_per_minute: u32,
    /// How long a player may send nothing. Players send every 10 s, but a browser slows a hidden
    /// tab's timers to one a minute.
    pub silence_timeout: Duration,
    /// How long a room may wait with no guest.
    pub idle_timeout: Duration,
    /// How long any connection may last.
    pub lifetime: Duration,
    pub spectators_per_room: usize,
    /// How many rooms may be broadcasting at once. The server holds each one's match.
    pub watched_rooms: usize,
    /// How often each address may ask anything of the boards.
    pub score_requests_per_minute: u32,
    /// How many of those requests may be signed ones, such as posts.
    pub posts_per_minute: u32,
    /// How many requests to the boards may be under way at once.
    pub score_requests: usize,
    /// How many posts may wait to be checked.
    pub queued_posts: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 10_000,
            connections: 1_000_000,
            request_timeout: Duration::from_secs(30),
            reclaim_timeout: Duration::from_mins(10),
            tries_per_minute: 30,
            silence_timeout: Duration::from_secs(150),
            idle_timeout: Duration::from_mins(30),
            lifetime: Duration::from_hours(6),
            spectators_per_room: 32,
            watched_rooms: 100,
            score_requests_per_minute: 300,
            posts_per_minute: 120,
            score_requests: 256,
            queued_posts: 64,
        }
    }
}
