//! Why the server did not do what a player asked.

use serde::{Deserialize, Serialize};

use crate::{MAX_DAYS_LATE, MAX_POSTED_BYTES, MAX_POSTED_LENGTH, Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("this server keeps no scores; it was started without --scores")]
    NoBoards,
    #[error("the server is busy; try again shortly")]
    Busy,
    #[error("the server has had too many requests from your address; wait a minute")]
    TooManyRequests,
    #[error("the server cannot use its database, and its disk may be full; nothing was stored")]
    StorageFailed,
    #[error("the server cannot read the request")]
    BadRequest,
    #[error("the request is not signed by its key")]
    BadSignature,
    #[error("there is no such board")]
    NoSuchBoard,
    #[error("there is no such entry; it may have been beaten or removed")]
    NoSuchEntry,
    #[error("a name is 1 to {} letters, digits, spaces or plain signs", Name::MAX_CHARACTERS)]
    BadName,
    #[error("another player has that name, or one that looks like it")]
    NameTaken,
    #[error("the operator has removed this player from the boards")]
    Banned,
    #[error("the replay is larger than the limit of {} MB", MAX_POSTED_BYTES >> 20)]
    TooLarge,
    #[error("the run is longer than the limit of {} minutes", MAX_POSTED_LENGTH.as_seconds() / 60.0)]
    TooLong,
    #[error("the replay cannot be used: {0}")]
    BadReplay(String),
    #[error(
        "a replay from release 1 cannot say whether it was slowed or taken over, so it is not ranked"
    )]
    Unmarked,
    #[error("a run that a bot played is not ranked")]
    Bot,
    #[error("a run that was slowed is not ranked")]
    Slowed,
    #[error("a run that was assisted is not ranked")]
    Assisted,
    #[error("a run that was taken over from a replay is not ranked")]
    TakenOver,
    #[error("no board has this run's mode and setup; /scores.json lists those that do")]
    WrongSetup,
    #[error("the run is not on the seed of today or of one of the {MAX_DAYS_LATE} days before")]
    WrongSeed,
    #[error("the run is on the seed of a day that has not begun")]
    TooEarly,
    #[error("the run did not reach its end")]
    Unfinished,
    #[error("that run has been posted already, by another player, or was removed by the operator")]
    Copied,
}

impl Refusal {
    /// Whether a run that was refused for this may yet be taken, and so is worth keeping.
    pub fn may_pass(&self) -> bool {
        use Refusal::*;
        matches!(self, NoBoards | Busy | TooManyRequests | StorageFailed | NameTaken | TooEarly)
    }
}
