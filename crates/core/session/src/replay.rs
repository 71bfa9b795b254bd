//! Encodes and decodes replay files, with their header, their limits and the errors that a bad one
//! gives. `docs/reference/files.md` describes their bytes.

mod container;
mod recording;

use quarters_rules::{Game, Occupant, RulesVersion, Seed, Ticks};
use serde::{Deserialize, Serialize};

use crate::run::check_rules;
use crate::{Aids, Run, UnknownRules};
pub(crate) use recording::Recording;

pub const MAX_REPLAY_BYTES: usize = 16 << 20;
pub const MAX_REPLAY_LENGTH: Ticks = Ticks::seconds(12 * 60 * 60);

/// A whole run: what it started from, and every seat's input on every tick.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    pub(crate) run: Run<G>,
    pub(crate) recording: Recording<G::Input>,
    /// It follows the recording, where release 1 does not look.
    pub(crate) aids: Option<Aids>,
}

/// The part of a replay that can be read without knowing its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub rules_version: RulesVersion,
    /// The setup as JSON, so that it can gain fields and old replays still open.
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
    Truncated { found: usize, expected: usize },
    #[error("damaged or altered: its checksum does not match")]
    BadChecksum,
    #[error("malformed: {0}")]
    Malformed(String),
    #[error("a replay of {0:?}, which is not a game here")]
    UnknownGame(String),
    #[error("recorded under other rules: {0}")]
    OtherRules(#[from] UnknownRules),
    #[error("claims {0} ticks, and the limit is {limit} (12 hours)", limit = MAX_REPLAY_LENGTH.0)]
    TooLong(u64),
    #[error("plays out differently from its recording by tick {}", .0.0)]
    Diverged(Ticks),
}

impl ReplayError {
    pub fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }
}

impl Header {
    pub fn read(file: &[u8]) -> Result<Self, ReplayError> {
        postcard::from_bytes(&container::unpack(file)?).map_err(ReplayError::malformed)
    }

    pub fn of<G: Game>(run: &Run<G>) -> Self {
        Self {
            game: G::ID.to_owned(),
            rules_version: run.rules,
            setup: serde_json::to_string(&run.setup).expect("a setup is plain data"),
            seed: run.seed,
            occupants: run.occupants.clone(),
        }
    }

    /// Checks that the game can play the run.
    pub fn into_run<G: Game>(self) -> Result<Run<G>, ReplayError> {
        if self.game != G::ID {
            return Err(ReplayError::UnknownGame(self.game));
        }
        let rules = self.rules_version;
        check_rules::<G>(rules)?;
        let bad_setup = |cause: String| {
            ReplayError::malformed(format!("bad setup under rules version {rules}: {cause}"))
        };
        let setup =
            serde_json::from_str(&self.setup).map_err(|error| bad_setup(error.to_string()))?;
        G::check_setup(rules, &setup).map_err(bad_setup)?;
        if self.occupants.len() != G::seats(&setup) {
            return Err(ReplayError::malformed("it has the wrong number of players"));
        }
        Ok(Run { rules, setup, seed: self.seed, occupants: self.occupants })
    }
}

impl<G: Game> Replay<G> {
    /// `None` for a replay from release 1, which cannot say.
    pub fn aids(&self) -> Option<Aids> {
        self.aids
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn length(&self) -> Ticks {
        self.recording.length()
    }

    pub fn encode(&self) -> Vec<u8> {
        self.encode_with(&Header::of(&self.run))
    }

    fn encode_with(&self, header: &Header) -> Vec<u8> {
        let mut contents = postcard::to_stdvec(header).expect("a header is plain data");
        contents.extend(encode_excerpt::<G>(self.run.rules, &self.recording));
        if let Some(aids) = &self.aids {
            contents.extend(postcard::to_stdvec(aids).expect("aids are plain data"));
        }
        container::pack(&contents)
    }

    pub fn decode(file: &[u8]) -> Result<Self, ReplayError> {
        let contents = container::unpack(file)?;
        let (header, rest): (Header, _) =
            postcard::take_from_bytes(&contents).map_err(ReplayError::malformed)?;
        let run = header.into_run::<G>()?;
        let (recording, rest) = G::with_stored_input(run.rules, recording::Decode(rest))
            .map_err(ReplayError::malformed)?;
        recording.check_from(Ticks::ZERO, run.occupants.len())?;
        let aids = match rest {
            [] => None,
            _ => Some(postcard::from_bytes(rest).map_err(ReplayError::malformed)?),
        };
        Ok(Self { run, recording, aids })
    }
}

pub(crate) fn encode_excerpt<G: Game>(
    rules: RulesVersion,
    recording: &Recording<G::Input>,
) -> Vec<u8> {
    G::with_stored_input(rules, recording::Encode(recording))
}

pub(crate) fn decode_excerpt<G: Game>(
    rules: RulesVersion,
    bytes: &[u8],
) -> Result<Recording<G::Input>, ReplayError> {
    let decoded = G::with_stored_input(rules, recording::Decode(bytes));
    Ok(decoded.map_err(ReplayError::malformed)?.0)
}

#[cfg(test)]
mod tests;
