//! Turns a command, a file or a challenge link into the screens that show it, or into an error.
//! `GameScreens` makes one game's screens for code that does not know the game's types.

use quarters_cabinet::{Cabinet, Course, Launch};
use quarters_netplay::Handshake;
use quarters_rules::{Game, Occupant, RankedMode, RulesVersion, Seeding};
use quarters_session::{Replay, ReplayError, Run, RunError, RunRequest};

use crate::challenge::{Challenge, ChallengeError};
use crate::context::Context;
use crate::fade::FadeStyle;
use crate::file_link::{self, FileLinkError};
use crate::input::Interruption;
use crate::run::RunKind;
use crate::saves::decode_text;
use crate::scores::write_score;
use crate::screens::online::RoomScreen;
use crate::screens::{ChallengeScreen, LobbyScreen, PlayScreen, ReplayViewerScreen, names};
use crate::stack::Screen;
use crate::{GameEntry, find_replay_game};

type Screens = Vec<Box<dyn Screen>>;
/// The screens that go above the lobby, and the score to beat.
type OpenedChallenge = Result<(Screens, String), ChallengeError>;
type Opened<E> = Result<Box<dyn Screen>, E>;

/// What the arcade should open on, other than its launcher.
pub enum Opening<'a> {
    Run(&'a RunRequest),
    Replay(&'a [u8]),
    /// A menu by name, with the run that it belongs to.
    Screen(&'a str, &'a RunRequest),
}

#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("there is no screen named {0:?}")]
    UnknownScreen(String),
    #[error("a run in this mode has no review")]
    NoReview,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenFileError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Link(#[from] FileLinkError),
    #[error("it is not Unicode text; save it as UTF-8")]
    NotText,
    #[error("no game opens files")]
    NoGameOpensFiles,
    #[error("it has gone")]
    Missing,
    /// The cause is in the words of the system, or of the game that read the file.
    #[error("{0}")]
    Other(String),
}

/// Makes one game's screens, for code that does not know the game's types.
pub struct GameScreens {
    pub lobby: fn() -> Box<dyn Screen>,
    /// Gives every screen above the launcher.
    pub open: fn(&Opening, &mut Context) -> Result<Screens, OpeningError>,
    pub challenge: fn(&[u8], &mut Context) -> OpenedChallenge,
    pub room: fn(Handshake, RulesVersion, &mut Context) -> Opened<RunError>,
    /// Starts a run that counts for a ranked mode's board.
    pub board_run: fn(RankedMode, &mut Context) -> Option<Box<dyn Screen>>,
    /// Starts the run that is played while waiting for a quick match.
    pub warm_up: fn(&mut Context) -> Option<Box<dyn Screen>>,
    pub viewer: fn(&[u8]) -> Opened<ReplayError>,
    recognises_file: fn(&str) -> bool,
    /// Gives `None` if the game opens no files.
    run_from_text: fn(&str, &mut Context) -> Option<Opened<String>>,
}

impl GameScreens {
    pub const fn of<C: Cabinet>() -> Self {
        Self {
            lobby: lobby::<C>,
            open: open::<C>,
            challenge: challenge::<C>,
            room: |handshake, rules, context| Ok(RoomScreen::<C>::new(handshake, rules, context)?),
            board_run: board_run::<C>,
            warm_up: warm_up::<C>,
            viewer: viewer::<C>,
            recognises_file: C::recognises_file,
            run_from_text: run_from_text::<C>,
        }
    }
}

/// The screen for a replay, or for a file that some game can play.
pub fn screen_for_file(
    bytes: &[u8],
    context: &mut Context,
) -> Result<(&'static GameEntry, Box<dyn Screen>), OpenFileError> {
    let (game, screen) = match find_replay_game(context.games, bytes) {
        Ok(game) => (game, (game.make_screen.viewer)(bytes)?),
        Err(ReplayError::NotAReplay) => screen_for_text_file(bytes, context)?,
        Err(error) => return Err(error.into()),
    };
    context.select_in_launcher(game);
    context.fade.start(FadeStyle::Forward);
    Ok((game, screen))
}

/// The screen for the file in a link, or else for the text itself as a file.
pub fn screen_for_link_or_text(
    text: &str,
    context: &mut Context,
) -> Result<(&'static GameEntry, Box<dyn Screen>), OpenFileError> {
    match file_link::file_in(text) {
        Some(file) => screen_for_file(&file?, context),
        None => screen_for_file(text.as_bytes(), context),
    }
}

fn screen_for_text_file(
    bytes: &[u8],
    context: &mut Context,
) -> Result<(&'static GameEntry, Box<dyn Screen>), OpenFileError> {
    let text = decode_text(bytes).ok_or(OpenFileError::NotText)?;
    let recognised = context.games.iter().find(|game| (game.make_screen.recognises_file)(&text));
    for game in recognised.into_iter().chain(context.games) {
        if let Some(opened) = (game.make_screen.run_from_text)(&text, context) {
            return Ok((game, opened.map_err(OpenFileError::Other)?));
        }
    }
    Err(OpenFileError::NoGameOpensFiles)
}

fn lobby<C: Cabinet>() -> Box<dyn Screen> {
    LobbyScreen::<C>::new(C::Lobby::default())
}

fn viewer<C: Cabinet>(file: &[u8]) -> Opened<ReplayError> {
    Ok(ReplayViewerScreen::<C>::new(Replay::decode(file)?))
}

fn open<C: Cabinet>(opening: &Opening, context: &mut Context) -> Result<Screens, OpeningError> {
    match *opening {
        Opening::Run(request) => {
            let run = request.resolve(Occupant::Person)?;
            Ok(vec![lobby::<C>(), PlayScreen::<C>::start(run, context)])
        }
        Opening::Replay(file) => Ok(vec![lobby::<C>(), viewer::<C>(file)?]),
        Opening::Screen(name, request) => {
            open_by_name::<C>(name, request.resolve(Occupant::Person)?, context)
        }
    }
}

fn open_by_name<C: Cabinet>(
    name: &str,
    run: Run<C::Game>,
    context: &mut Context,
) -> Result<Screens, OpeningError> {
    match name {
        names::PAUSE => {
            let play = PlayScreen::<C>::new(run, RunKind::Ordinary, context);
            let pause = play.pause_menu(Interruption::Asked);
            Ok(vec![lobby::<C>(), play, pause])
        }
        names::RESULTS => {
            let mut play = PlayScreen::<C>::new(run, RunKind::Ordinary, context);
            play.skip_to_end(context);
            Ok(vec![lobby::<C>(), play])
        }
        names::REVIEW if C::REVIEWER.is_some() => {
            let mut play = PlayScreen::<C>::new(run, RunKind::Ordinary, context);
            play.skip_to_end(context);
            let review = play.review().ok_or(OpeningError::NoReview)?;
            Ok(vec![lobby::<C>(), play, review])
        }
        _ => match C::lobby_at(name, &run.occupants) {
            Some(page) => Ok(vec![LobbyScreen::<C>::new(page)]),
            None => Err(OpeningError::UnknownScreen(name.into())),
        },
    }
}

fn run_from_text<C: Cabinet>(text: &str, context: &mut Context) -> Option<Opened<String>> {
    let slot = context.data.slot::<C>();
    let Launch { setup, occupants, .. } = match C::open_file(&slot.save, text)? {
        Ok(launch) => launch,
        Err(cause) => return Some(Err(cause)),
    };
    let rules = RulesVersion::newest::<C::Game>();
    let run = Run { rules, setup, seed: slot.next_seed, occupants };
    Some(Ok(PlayScreen::<C>::start(run, context)))
}

fn challenge<C: Cabinet>(file: &[u8], context: &mut Context) -> OpenedChallenge {
    let challenge = Challenge::read(file)?;
    let score = write_score(&C::INFO, challenge.measure, challenge.score);
    let play = PlayScreen::<C>::new(challenge.run(), RunKind::Challenge(challenge), context);
    Ok((vec![play, ChallengeScreen::new(C::INFO, score.clone())], score))
}

fn board_run<C: Cabinet>(mode: RankedMode, context: &mut Context) -> Option<Box<dyn Screen>> {
    let occupants = vec![Occupant::Person];
    if let Some(menu) = C::menu_for_board(context.data.save_of::<C>(), mode.name) {
        return Some(LobbyScreen::<C>::new(C::lobby_at(menu, &occupants)?));
    }
    let ranking = C::Game::RANKING?;
    let today = context.data.today();
    let setup =
        (ranking.board_setup)(mode.name, today, &C::own_choices(context.data.save_of::<C>()));
    let rules = RulesVersion::newest::<C::Game>();
    let course = match mode.seeding {
        Seeding::Fixed => Course::Fresh,
        Seeding::Daily if (ranking.modes)().first() == Some(&mode) => Course::Daily,
        Seeding::Daily => {
            let run = Run { rules, setup, seed: today.seed(), occupants };
            return Some(PlayScreen::<C>::new(run.clone(), RunKind::Board(run), context));
        }
    };
    Some(PlayScreen::<C>::launch(Launch { setup, occupants, course }, rules, context))
}

fn warm_up<C: Cabinet>(context: &mut Context) -> Option<Box<dyn Screen>> {
    let launch = (C::ONLINE?.warm_up)(context.data.save_of::<C>());
    Some(PlayScreen::<C>::launch(launch, RulesVersion::newest::<C::Game>(), context))
}
