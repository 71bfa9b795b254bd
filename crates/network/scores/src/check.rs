//! Decides which board a replay belongs on, and plays it to find its score.

use quarters_rules::{Day, Game, Measure, Occupant, RankedMode, RulesVersion, Seeding, Ticks};
use quarters_session::{Header, Playback, Replay, ReplayError};
use serde_json::{Value, json};

use crate::fingerprint::Fingerprinter;
use crate::{Board, Fingerprint, Period, Refusal};

pub const MAX_POSTED_BYTES: usize = 1 << 20;
pub const MAX_POSTED_LENGTH: Ticks = Ticks::seconds(60 * 60);
/// A run that was made offline counts for its own day, if it arrives within so many.
pub const MAX_DAYS_LATE: i64 = 30;

/// A game's ranking, with its types erased.
#[derive(Clone, Copy, Debug)]
pub struct RankedGame {
    pub id: &'static str,
    pub labels: Labels,
    pub rules_versions: fn() -> Vec<RulesVersion>,
    /// The modes that a version of the rules can play.
    pub modes: fn(RulesVersion) -> Vec<RankedMode>,
    /// A setup that a mode's board takes on a day.
    pub board_setup: fn(&str, Day) -> Value,
    check: fn(&[u8], Day) -> Result<CheckedRun, Refusal>,
}

/// How a game's boards are written for a player.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    pub title: fn() -> &'static str,
    pub mode: fn(&str) -> String,
    pub score: fn(Measure, u64) -> String,
}

/// What the server found by playing a replay.
#[derive(Clone, Debug)]
pub struct CheckedRun {
    pub game: &'static str,
    pub mode: RankedMode,
    pub rules: RulesVersion,
    pub day: Day,
    pub score: u64,
    pub ticks: Ticks,
    pub fingerprint: Fingerprint,
    /// That of its first minute, if enough happened in it.
    pub opening: Option<Fingerprint>,
}

impl CheckedRun {
    /// The boards of its day, of its week and of all time.
    pub fn boards(&self) -> [Board; 3] {
        Period::containing(self.day).map(|period| Board {
            game: self.game.into(),
            mode: self.mode.name.into(),
            rules: self.rules,
            period,
        })
    }
}

impl RankedGame {
    /// `None` for a game with no boards.
    pub const fn of<G: Game>(labels: Labels) -> Option<Self> {
        if G::RANKING.is_none() {
            return None;
        }
        Some(Self {
            id: G::ID,
            labels,
            rules_versions: G::rules_versions,
            modes: modes_under::<G>,
            board_setup: |mode, day| json!(usual_board_setup::<G>(mode, day)),
            check: check_as::<G>,
        })
    }
}

fn usual_board_setup<G: Game>(mode: &str, day: Day) -> G::Setup {
    let usual = G::Setup::default();
    G::RANKING.map(|ranking| (ranking.board_setup)(mode, day, &usual)).unwrap_or(usual)
}

fn modes_under<G: Game>(rules: RulesVersion) -> Vec<RankedMode> {
    let mut modes = G::RANKING.map(|ranking| (ranking.modes)()).unwrap_or_default();
    modes.retain(|mode| {
        G::check_setup(rules, &usual_board_setup::<G>(mode.name, Day::default())).is_ok()
    });
    modes
}

/// The mode that a run is of, whatever its items, difficulty and seed.
pub fn ranked_mode_of<G: Game>(setup: &G::Setup) -> Option<RankedMode> {
    let ranking = G::RANKING?;
    let name = (ranking.mode_of)(setup)?;
    (ranking.modes)().into_iter().find(|mode| mode.name == name)
}

/// The mode and the day that a replay counts for, by all that can be told without playing it.
pub fn admit<G: Game>(replay: &Replay<G>, today: Day) -> Result<(RankedMode, Day), Refusal> {
    let run = replay.run();
    let aids = replay.aids().ok_or(Refusal::Unmarked)?;
    for (applies, refusal) in [
        (run.occupants.iter().any(|it| matches!(it, Occupant::Bot(_))), Refusal::Bot),
        (aids.is_taken_over, Refusal::TakenOver),
        (aids.is_assisted, Refusal::Assisted),
        (aids.is_slowed, Refusal::Slowed),
        (replay.length() > MAX_POSTED_LENGTH, Refusal::TooLong),
    ] {
        if applies {
            return Err(refusal);
        }
    }
    let ranking = G::RANKING.ok_or(Refusal::WrongSetup)?;
    let mode = ranked_mode_of::<G>(&run.setup).ok_or(Refusal::WrongSetup)?;
    let day = match mode.seeding {
        Seeding::Fixed => today,
        Seeding::Daily => {
            Day::of_seed((ranking.played_seed)(&run.setup, run.seed)).ok_or(Refusal::WrongSeed)?
        }
    };
    match today.days_since(day) {
        0..=MAX_DAYS_LATE => {}
        // The player's clock may be a little ahead.
        -1 => return Err(Refusal::TooEarly),
        _ => return Err(Refusal::WrongSeed),
    }
    if json!((ranking.board_setup)(mode.name, day, &run.setup)) != json!(run.setup) {
        return Err(Refusal::WrongSetup);
    }
    Ok((mode, day))
}

/// Plays a replay of any of these games from end to end.
pub fn check(games: &[RankedGame], file: &[u8], today: Day) -> Result<CheckedRun, Refusal> {
    if file.len() > MAX_POSTED_BYTES {
        return Err(Refusal::TooLarge);
    }
    let id = Header::read(file).map_err(bad_replay)?.game;
    match games.iter().find(|game| game.id == id) {
        Some(game) => (game.check)(file, today),
        None => Err(bad_replay(ReplayError::UnknownGame(id))),
    }
}

fn check_as<G: Game>(file: &[u8], today: Day) -> Result<CheckedRun, Refusal> {
    let replay = Replay::<G>::decode(file).map_err(bad_replay)?;
    let (mode, day) = admit(&replay, today)?;
    let rules = replay.run().rules;
    let seed = if mode.seeding == Seeding::Daily { day.seed().0 } else { 0 };
    let mut fingerprinter = Fingerprinter::new(&format!("{} {} {rules} {seed}", G::ID, mode.name));
    let mut playback = Playback::new(replay);
    while !playback.at_end() {
        if playback.game().status().is_over() {
            return Err(Refusal::BadReplay("it goes on after the run's end".into()));
        }
        playback.tick().map_err(bad_replay)?;
        fingerprinter.add_tick(&playback);
    }
    let game = playback.game();
    let result = G::RANKING.and_then(|ranking| (ranking.result)(game));
    let score = result.filter(|_| game.status().is_over()).ok_or(Refusal::Unfinished)?;
    Ok(CheckedRun {
        game: G::ID,
        mode,
        rules,
        day,
        score: score.min(Measure::MAX_RESULT),
        ticks: playback.length(),
        fingerprint: fingerprinter.so_far(game),
        opening: fingerprinter.opening,
    })
}

fn bad_replay(error: ReplayError) -> Refusal {
    // The cause may quote the file, at any length.
    const MAX_CAUSE_CHARACTERS: usize = 200;
    Refusal::BadReplay(error.to_string().chars().take(MAX_CAUSE_CHARACTERS).collect())
}
