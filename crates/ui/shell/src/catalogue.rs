//! `GameEntry`, a game in the arcade's list, with its types erased. Through it, other code lists a
//! game's bots, screens and rules versions, simulates runs, verifies replays and makes screens.
//! `find_replay_game` finds the entry for a replay file.

use quarters_cabinet::{Assist, Cabinet, Info, Ui};
use quarters_canvas::sound::Tune;
use quarters_netplay::{GameVersion, Handshake};
use quarters_rules::{Content, Game, Occupant, RulesVersion, Seed, Ticks};
use quarters_scores::RankedGame;
use quarters_session::{Header, Replay, ReplayError, Report, RunError, RunRequest};
use serde_json::Value;

use crate::challenge::{self, ChallengeError};
use crate::context::Context;
use crate::game_slot::{AnyGameSlot, GameSlot};
use crate::online::{HeadlessMatch, MatchOptions, Wait, WatchedMatch, play_headless, watch_match};
use crate::opening::GameScreens;
use crate::replay_facts::ReplayReaders;
use crate::run::{ReplayPlayer, player_of};
use crate::scores::labels_of;
use crate::screens::names;

/// A game in the arcade's list.
pub struct GameEntry {
    pub id: &'static str,
    pub info: Info,
    pub bots: fn() -> Vec<&'static str>,
    /// Lists the versions of the rules, oldest first.
    pub rules_versions: fn() -> Vec<RulesVersion>,
    pub(crate) newest_rules: RulesVersion,
    pub content: fn() -> Content,
    pub default_setup: fn() -> Value,
    /// Plays with no window up to a limit, and gives the report and a way to get the replay file.
    pub simulate: fn(&RunRequest, Ticks) -> Result<Simulated, RunError>,
    pub verify: fn(&[u8]) -> Result<Report, ReplayError>,
    pub tunes: &'static [&'static Tune],
    pub replay_player: OpenReplayPlayer,
    /// What follows the `#` of a replay file's challenge link.
    pub link: fn(&[u8]) -> Result<String, ChallengeError>,
    pub(crate) replays: ReplayReaders,
    /// The rules that a host with this request offers: every version that can play it.
    pub versions_for: fn(&RunRequest) -> Result<Vec<GameVersion>, RunError>,
    pub play_headless: PlayHeadless,
    /// `None` for a game with no high-score boards.
    pub ranked: Option<RankedGame>,
    pub(crate) watch_match: WatchMatch,
    /// What a quick match pairs the player by.
    pub(crate) rating: fn(&mut Context) -> i32,
    pub(crate) assists: fn() -> Vec<AssistInfo>,
    has_review: bool,
    pub(crate) online_backdrop: Option<fn(&mut Ui)>,
    pub(crate) slot: fn(Seed) -> Box<dyn AnyGameSlot>,
    pub(crate) make_screen: GameScreens,
}

/// An [`Assist`] without its game's types.
#[derive(Clone, Copy)]
pub(crate) struct AssistInfo {
    pub id: &'static str,
    pub label: &'static str,
    pub about: &'static str,
}

type PlayHeadless = fn(Handshake, RulesVersion, &MatchOptions, &mut Wait) -> HeadlessMatch;
type OpenReplayPlayer = fn(&[u8]) -> Result<Box<dyn ReplayPlayer>, ReplayError>;
type WatchMatch = fn(Header) -> Result<Box<dyn WatchedMatch>, ReplayError>;
type Simulated = (Report, Box<dyn FnOnce() -> Vec<u8>>);

impl GameEntry {
    pub const fn of<C: Cabinet>() -> Self {
        Self {
            id: C::Game::ID,
            info: C::INFO,
            bots: || C::Game::BOTS.iter().map(|kind| kind.name).collect(),
            rules_versions: C::Game::rules_versions,
            newest_rules: RulesVersion(C::Game::RULES_VERSION),
            content: content::<C>,
            default_setup: || serde_json::json!(<C::Game as Game>::Setup::default()),
            simulate: |request, limit| {
                let run = request.resolve::<C::Game>(Occupant::Idle)?;
                let (report, replay) = quarters_session::simulate(run, limit);
                Ok((report, Box::new(move || replay.encode())))
            },
            verify: |file| quarters_session::verify(Replay::<C::Game>::decode(file)?),
            tunes: C::TUNES,
            replay_player: |file| Ok(player_of::<C>(Replay::decode(file)?)),
            link: challenge::fragment_for::<C::Game>,
            replays: ReplayReaders::of::<C>(),
            versions_for: versions_for::<C::Game>,
            play_headless: play_headless::<C::Game>,
            ranked: RankedGame::of::<C::Game>(labels_of::<C>()),
            watch_match: watch_match::<C>,
            rating: |context| C::ONLINE.map_or(0, |it| (it.rating)(context.data.save_of::<C>())),
            assists: || {
                let info =
                    |it: &Assist<C>| AssistInfo { id: it.id, label: it.label, about: it.about };
                C::ASSISTS.iter().map(info).collect()
            },
            has_review: C::REVIEWER.is_some(),
            online_backdrop: if let Some(online) = &C::ONLINE {
                Some(online.backdrop)
            } else {
                None
            },
            slot: |seed| Box::new(GameSlot::<C>::new(seed)),
            make_screen: GameScreens::of::<C>(),
        }
    }

    /// The names of the menus that can be opened directly.
    pub fn screens(&self) -> Vec<&'static str> {
        let mut screens = [&names::SHARED[..], self.info.screens].concat();
        if self.is_online() {
            screens.push(names::ONLINE);
        }
        if self.has_review {
            screens.push(names::REVIEW);
        }
        if self.ranked.is_some() {
            screens.push(names::SCORES);
        }
        screens
    }

    pub fn is_online(&self) -> bool {
        self.online_backdrop.is_some()
    }

    /// The game under each version of its rules, oldest first.
    pub fn versions(&self) -> Vec<GameVersion> {
        (self.rules_versions)()
            .into_iter()
            .map(|rules| GameVersion { game: self.id, rules })
            .collect()
    }

    /// Every game and version of its rules that a guest can accept.
    pub fn online_versions(games: &[Self]) -> Vec<GameVersion> {
        games.iter().filter(|game| game.is_online()).flat_map(Self::versions).collect()
    }
}

fn content<C: Cabinet>() -> Content {
    let tunes = C::TUNES.iter().map(|tune| tune.name).collect();
    [C::Game::content(), C::content(), vec![("tunes", tunes)]].concat()
}

fn versions_for<G: Game>(request: &RunRequest) -> Result<Vec<GameVersion>, RunError> {
    let asked = request.resolve::<G>(Occupant::Idle)?;
    let mut versions = GameVersion::all_of::<G>();
    versions.retain(|version| match request.rules {
        Some(rules) => version.rules == rules,
        None => G::check_setup(version.rules, &asked.setup).is_ok(),
    });
    Ok(versions)
}

/// The game that a replay file was recorded in.
pub fn find_replay_game<'a>(
    games: &'a [GameEntry],
    file: &[u8],
) -> Result<&'a GameEntry, ReplayError> {
    let id = Header::read(file)?.game;
    games.iter().find(|game| game.id == id).ok_or(ReplayError::UnknownGame(id))
}
