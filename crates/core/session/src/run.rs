//! What a run starts from (rules version, setup, seed and occupants), how it creates its game and
//! bots, and the checks and errors of turning a request into a run.

use quarters_rules::{Bot, Game, Occupant, RulesVersion, Seat, Seed};
use serde_json::{Map, Value};

/// Everything that is decided before a run starts.
#[derive(Clone, Debug)]
pub struct Run<G: Game> {
    pub rules: RulesVersion,
    pub setup: G::Setup,
    pub seed: Seed,
    /// One for each seat.
    pub occupants: Vec<Occupant>,
}

/// A run as someone asks for it, before it is checked against a game.
#[derive(Clone, Debug, Default)]
pub struct RunRequest {
    /// `None` asks for the newest.
    pub rules: Option<RulesVersion>,
    pub seed: Seed,
    /// Fields that replace those of the default setup.
    pub setup: Map<String, Value>,
    /// The names of the bots that fill the last seats, in order.
    pub bots: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    UnknownRules(#[from] UnknownRules),
    #[error("bad setup for {game} under rules version {rules}: {cause}")]
    Setup { game: &'static str, rules: RulesVersion, cause: String },
    #[error("{game} has no bot named {name:?}; it has {known}")]
    UnknownBot { game: &'static str, name: String, known: String },
    #[error("{bots} bots were given for {seats} seats")]
    TooManyBots { bots: usize, seats: usize },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{game} has no rules version {asked} in this Quarters; it has {known}")]
pub struct UnknownRules {
    pub game: &'static str,
    pub asked: RulesVersion,
    /// The versions that the game has, separated by commas.
    pub known: String,
}

pub(crate) fn check_rules<G: Game>(asked: RulesVersion) -> Result<(), UnknownRules> {
    let versions = G::rules_versions();
    if versions.contains(&asked) {
        return Ok(());
    }
    let known: Vec<_> = versions.iter().map(RulesVersion::to_string).collect();
    Err(UnknownRules { game: G::ID, asked, known: known.join(", ") })
}

impl RunRequest {
    /// Checks the request, and gives each seat that has no bot to `others`.
    pub fn resolve<G: Game>(&self, others: Occupant) -> Result<Run<G>, RunError> {
        let rules = self.rules.unwrap_or(RulesVersion::newest::<G>());
        check_rules::<G>(rules)?;
        let bad_setup = |cause| RunError::Setup { game: G::ID, rules, cause };
        let setup = self.full_setup::<G>().map_err(|error| bad_setup(error.to_string()))?;
        G::check_setup(rules, &setup).map_err(bad_setup)?;
        let bots = self.bots.len();
        let seats = G::seats(&setup);
        let free_seats = seats.checked_sub(bots).ok_or(RunError::TooManyBots { bots, seats })?;
        let known: Vec<_> = G::BOTS.iter().map(|kind| kind.name).collect();
        if let Some(name) = self.bots.iter().find(|name| !known.contains(&name.as_str())).cloned() {
            return Err(RunError::UnknownBot { game: G::ID, name, known: known.join(", ") });
        }
        let mut occupants = vec![others; free_seats];
        occupants.extend(self.bots.iter().map(Occupant::bot));
        Ok(Run { rules, setup, seed: self.seed, occupants })
    }

    /// The game's default setup, with the requested fields replaced.
    fn full_setup<G: Game>(&self) -> serde_json::Result<G::Setup> {
        let mut setup = serde_json::to_value(G::Setup::default())?;
        if let Some(fields) = setup.as_object_mut() {
            fields.extend(self.setup.clone());
        }
        serde_json::from_value(setup)
    }
}

impl<G: Game> Run<G> {
    pub fn start_game(&self) -> G {
        G::start_under(self.rules, &self.setup, self.seed)
    }

    /// Creates the seat's bot, if it has one that the game still offers.
    ///
    /// Each seat draws its own random numbers, so that equal bots do not mirror each other.
    pub fn bot(&self, seat: Seat) -> Option<Box<dyn Bot<G>>> {
        let Occupant::Bot(name) = &self.occupants[seat.index()] else { return None };
        let kind = G::BOTS.iter().find(|kind| kind.name == name)?;
        Some((kind.create)(self.seed.stream(&format!("bot {}", seat.0))))
    }
}
