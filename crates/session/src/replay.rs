//! The replay file. `docs/files.md` describes its bytes.

mod envelope;
mod tape;

use quarters_rules::{Game, Occupant, Seed, Ticks};
use serde::{Deserialize, Serialize};

use crate::Run;
pub(crate) use tape::Tape;

pub const MAX_REPLAY_BYTES: usize = 16 << 20;
pub const LONGEST_REPLAY: Ticks = Ticks::seconds(12 * 60 * 60);

/// A whole run: what it started from, and every seat's input on every tick.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    pub(crate) run: Run<G>,
    pub(crate) tape: Tape<G::Input>,
}

/// The part of a replay that can be read without knowing its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub rules_version: u16,
    /// JSON, so that a setup can gain fields and old replays still open.
    pub setup: String,
    pub seed: Seed,
    pub occupants: Vec<Occupant>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a Quarters replay")]
    NotAReplay,
    #[error("larger than the limit of {} MB for a replay", MAX_REPLAY_BYTES >> 20)]
    TooLarge,
    #[error("in replay format {0}, which this version of Quarters cannot read")]
    UnknownFormat(u16),
    #[error("cut short: it has {found} of its {expected} bytes")]
    CutShort { found: usize, expected: usize },
    #[error("damaged or altered: its checksum does not match")]
    Altered,
    #[error("malformed: {0}")]
    Malformed(String),
    #[error("a replay of {0:?}, which is not a game here")]
    UnknownGame(String),
    #[error("recorded under rules version {recorded}, and this Quarters has version {known}")]
    OtherRules { recorded: u16, known: u16 },
    #[error("claims {0} ticks, and the limit is {limit} (12 hours)", limit = LONGEST_REPLAY.0)]
    TooLong(u64),
    #[error("plays out differently from its recording by tick {}", .0.0)]
    Diverged(Ticks),
}

impl ReplayError {
    fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }
}

impl Header {
    pub fn read(file: &[u8]) -> Result<Self, ReplayError> {
        postcard::from_bytes(&envelope::open(file)?).map_err(ReplayError::malformed)
    }
}

impl<G: Game> Replay<G> {
    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn length(&self) -> Ticks {
        self.tape.length()
    }

    pub fn encode(&self) -> Vec<u8> {
        let contents = (self.header(), &self.tape);
        envelope::seal(&postcard::to_stdvec(&contents).expect("a replay is plain data"))
    }

    pub fn decode(file: &[u8]) -> Result<Self, ReplayError> {
        let contents = envelope::open(file)?;
        let (header, rest): (Header, _) =
            postcard::take_from_bytes(&contents).map_err(ReplayError::malformed)?;
        if header.game != G::ID {
            return Err(ReplayError::UnknownGame(header.game));
        }
        if header.rules_version != G::RULES_VERSION {
            let (recorded, known) = (header.rules_version, G::RULES_VERSION);
            return Err(ReplayError::OtherRules { recorded, known });
        }
        let setup = serde_json::from_str(&header.setup).map_err(ReplayError::malformed)?;
        let tape: Tape<G::Input> = postcard::from_bytes(rest).map_err(ReplayError::malformed)?;
        if header.occupants.len() != G::seats(&setup) {
            return Err(ReplayError::malformed("it has the wrong number of players"));
        }
        tape.check(G::seats(&setup))?;
        Ok(Self { run: Run { setup, seed: header.seed, occupants: header.occupants }, tape })
    }

    fn header(&self) -> Header {
        Header {
            game: G::ID.to_owned(),
            rules_version: G::RULES_VERSION,
            setup: serde_json::to_string(&self.run.setup).expect("a setup is plain data"),
            seed: self.run.seed,
            occupants: self.run.occupants.clone(),
        }
    }
}

#[cfg(test)]
mod tests;
