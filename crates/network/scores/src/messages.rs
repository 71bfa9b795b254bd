//! The JSON that crosses `/scores/socket`. The server sends a nonce, the player one request, and
//! the server one reply.

use std::fmt;

use quarters_rules::{Day, Measure, Ticks};
use serde::{Deserialize, Serialize};

use crate::{Board, Bytes, Name, PublicKey, Refusal};

pub const MAX_PAGE_LENGTH: u32 = 100;
/// How many pages one request may ask for.
pub const MAX_PAGES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Pages(Vec<PageQuery>),
    Replay(RunId),
    Signed(SignedAction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedAction {
    pub key: PublicKey,
    pub signature: Bytes,
    /// An [`Action`] as JSON. It stays text, so that the server checks the very bytes that were signed.
    pub action: String,
}

/// What only a key's owner may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Name(Name),
    Post {
        name: Name,
        replay: Bytes,
    },
    /// Removes the player, with all their entries.
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Nonce(String),
    Pages(Vec<Page>),
    Replay(Bytes),
    Posted(Box<Posted>),
    Done,
    Refused(Refusal),
}

/// The number of a run that the server keeps. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub i64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageQuery {
    pub board: Board,
    /// The last entry of the page before.
    pub after: Option<RunId>,
    pub length: u32,
    /// The player whose neighbours are wanted.
    pub player: Option<Who>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Key(PublicKey),
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    #[serde(flatten)]
    pub board: Board,
    pub measure: Measure,
    /// How many players are on the board.
    pub players: u64,
    pub entries: Vec<Entry>,
    /// The entry of the player who was asked about.
    pub own: Option<RunId>,
    /// That entry, with the two above and the two below it.
    pub neighbours: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    /// Equal scores share a rank.
    pub rank: u64,
    pub name: Name,
    pub score: u64,
    pub ticks: Ticks,
    pub day: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub score: u64,
    pub measure: Measure,
    /// Where the player now stands for the run's day, for its week, and for all time.
    pub standings: [Standing; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(flatten)]
    pub board: Board,
    pub id: RunId,
    pub rank: u64,
    pub players: u64,
    /// Whether this run has just raised the player's entry.
    pub is_new_best: bool,
}
