//! The `Cabinet` trait, through which the shell draws, controls and saves a game. Also the types
//! that it passes: `LobbyExit` and `Launch` for starting a run, and `Frame` for showing one.

use quarters_canvas::Canvas;
use quarters_canvas::sound::{Cues, Tune};
use quarters_rules::{Content, Game, Occupant, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::online::Online;
use crate::prompts::Prompts;
use crate::review::Reviewer;
use crate::{Assist, Controls, Day, Info, Lamp, Medal, Picture, Saved, Speed, Summary, Ui};

pub type SetupOf<C> = <<C as Cabinet>::Game as Game>::Setup;
pub type InputOf<C> = <<C as Cabinet>::Game as Game>::Input;
pub type EventOf<C> = <<C as Cabinet>::Game as Game>::Event;

/// Everything about a game that is not its rules: how it looks, sounds and is controlled.
pub trait Cabinet: Sized + 'static {
    type Game: Game;
    /// This game's part of the profile. Every field needs a default.
    type Save: Default + Serialize + DeserializeOwned;
    /// The game's own menus: modes, characters, shop. The default is the first of them.
    type Lobby: Default;
    /// What the cabinet keeps during a run: effects, input state, layout and progress. It is never
    /// rolled back, and is made anew after a seek.
    type Scene;

    const INFO: Info;
    /// Bronze, silver and gold.
    const MEDALS: [Medal<Self::Save>; 3];
    /// The replay viewer's input display.
    const LAMPS: &[Lamp<InputOf<Self>>];
    /// Every tune that the game plays, with the one that it is best known by first.
    const TUNES: &[&Tune] = &[];
    /// The online room, for a game that implements `Game::pair`.
    const ONLINE: Option<Online<Self>> = None;
    /// The coach, which the results screen offers.
    const REVIEWER: Option<Reviewer<Self::Game>> = None;
    /// The first is the one that is offered after several losses.
    const ASSISTS: &[Assist<Self>] = &[];

    /// Runs and draws the game's menus for one frame.
    fn lobby(
        lobby: &mut Self::Lobby,
        save: &mut Saved<Self::Save>,
        ui: &mut Ui,
    ) -> Option<LobbyExit<Self::Game>>;
    /// The menus, open at one of [`Info::screens`], for these players.
    fn lobby_at(screen: &str, occupants: &[Occupant]) -> Option<Self::Lobby>;
    /// Whether the menus are already on this screen, and should stay as they are when a run goes
    /// back to it.
    fn is_lobby_at(_lobby: &Self::Lobby, _screen: &str) -> bool {
        false
    }
    /// Whether the menus are on the screen named [`HELP_SCREEN`](crate::HELP_SCREEN).
    fn is_showing_help(_lobby: &Self::Lobby) -> bool {
        false
    }
    /// The run that bots play on the cabinet's screen in the launcher.
    fn demo() -> Launch<Self::Game>;

    /// The run that follows `last`, for a player who asks to go again with `game` as it stands.
    fn again(
        _save: &Self::Save,
        _game: &Self::Game,
        last: Launch<Self::Game>,
    ) -> Launch<Self::Game> {
        last
    }

    /// Whether a finished run went badly for its player. Several in a row bring the offer of an assist.
    fn is_setback(_frame: Frame<Self::Game>) -> bool {
        false
    }

    /// A run that the results screen offers for practising what went wrong, and its button's label.
    fn practice(_game: &Self::Game) -> Option<(String, Launch<Self::Game>)> {
        None
    }

    /// Whether `credit_so_far` saves enough for the menus to take this run up again.
    fn can_be_taken_up(_game: &Self::Game) -> bool {
        false
    }

    /// Whether this text is plainly in the game's own format, so that it is asked before any other.
    fn recognises_file(_text: &str) -> bool {
        false
    }

    /// The run that a dropped file asks for, or what is wrong with it. `None` from a game that
    /// opens no files.
    fn open_file(_save: &Self::Save, _text: &str) -> Option<Result<Launch<Self::Game>, String>> {
        None
    }

    /// The names of what the cabinet adds to [`Game::content`], such as goals.
    fn content() -> Content {
        Content::new()
    }

    /// Makes the scene for a run. There is a `save` only where the run will be credited to it.
    fn scene(frame: Frame<Self::Game>, save: Option<&Self::Save>) -> Self::Scene;
    /// Turns one person's controls into the game's input, once a tick.
    fn input(
        scene: &mut Self::Scene,
        game: &Self::Game,
        seat: Seat,
        controls: &Controls,
    ) -> InputOf<Self>;
    /// Starts the effects and sounds for one event.
    fn react(
        scene: &mut Self::Scene,
        frame: Frame<Self::Game>,
        event: &EventOf<Self>,
        cues: &mut Cues,
    );
    /// How an event shakes a player's pad, if it does.
    fn rumble(_game: &Self::Game, _event: &EventOf<Self>) -> Option<Rumble> {
        None
    }
    /// How an event stops or slows play for a moment, if it does. Only the clock is affected, so
    /// the run's ticks and its replay stay the same. An online match ignores this.
    fn time_effect(_frame: Frame<Self::Game>, _event: &EventOf<Self>) -> Option<TimeEffect> {
        None
    }
    /// Moves the scene on by `seconds`, and asks for its music.
    fn animate(scene: &mut Self::Scene, frame: Frame<Self::Game>, seconds: f32, cues: &mut Cues);
    fn draw(scene: &Self::Scene, frame: Frame<Self::Game>, canvas: &mut Canvas);
    /// Outlines the rules' collision shapes over what `draw` has drawn, for the debug panel.
    fn draw_hitboxes(_scene: &Self::Scene, _frame: Frame<Self::Game>, _canvas: &mut Canvas) {}

    /// Records progress. It is called for live play only, never for a replay or a demo.
    fn credit(
        scene: &mut Self::Scene,
        save: &mut Saved<Self::Save>,
        frame: Frame<Self::Game>,
        event: &EventOf<Self>,
    );
    /// Records what has been earned since the last event, as a run is paused or left.
    fn credit_so_far(
        _scene: &mut Self::Scene,
        _save: &mut Saved<Self::Save>,
        _frame: Frame<Self::Game>,
    ) {
    }
    /// What the results screen says about a finished run.
    fn summary(scene: &Self::Scene, save: &Self::Save, frame: Frame<Self::Game>) -> Summary;
    /// Something to show beside that, where the window has room.
    fn results_picture(_game: &Self::Game) -> Option<Picture> {
        None
    }

    /// A run's mode, and its rival or puzzle, for the list of replays.
    fn describe_run(_setup: &SetupOf<Self>, _occupants: &[Occupant]) -> Option<String> {
        None
    }
    /// How a run ended, for the list of replays. Where there is a winner, the shell says who.
    fn describe_ending(_game: &Self::Game) -> Option<String> {
        None
    }
    /// The player's looks and character, for a run that starts from a high-score board.
    fn own_choices(_save: &Self::Save) -> SetupOf<Self> {
        Default::default()
    }
    /// One of [`Info::screens`], for a ranked mode that is locked or must be started from its own menu.
    fn menu_for_board(_save: &Self::Save, _mode: &str) -> Option<&'static str> {
        None
    }
    /// Whether a run may be among the best runs. A lesson or a practice may not.
    fn is_ranked(_setup: &SetupOf<Self>) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rumble {
    pub seat: Seat,
    pub percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeEffect {
    /// Everything stands still, to give a hit its weight.
    HitPause { seconds: f32 },
    /// Everything crawls, and is back at full speed after this many real seconds.
    SlowMotion { seconds: f32 },
}

pub enum LobbyExit<G: Game> {
    Launch(Launch<G>),
    Online,
    /// Hands the player a link that opens this text, as [`Cabinet::open_file`] would.
    ShareLink {
        text: String,
    },
    /// Hands the player a file that they have made.
    SaveFile {
        name: String,
        text: String,
    },
    /// Opens the link or the text that is on the clipboard.
    Paste,
    Leave,
}

/// Everything needed to start a run except its seed.
pub struct Launch<G: Game> {
    pub setup: G::Setup,
    pub occupants: Vec<Occupant>,
    pub course: Course,
}

/// Where a run's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Fresh,
    /// Today's seed, with the day's best run as a ghost.
    Daily,
}

/// A game at the moment that it is shown.
pub struct Frame<'a, G> {
    pub game: &'a G,
    /// How far moving things are from their last position to their present one, from 0 to 1.
    pub blend: f32,
    pub occupants: &'a [Occupant],
    /// `None` when nobody is at the controls.
    pub prompts: Option<&'a Prompts>,
    /// False if the player has turned shakes and flashes off.
    pub shake_and_flash: bool,
    /// The day whose course this is.
    pub daily: Option<Day>,
    /// An earlier run of the same course at the same tick, for as long as it lasted.
    pub ghost: Option<&'a G>,
    /// The slowest that the run has been played at, which goes with any record that it sets.
    pub speed: Speed,
    /// Whether the player has an assist that gives hints.
    pub has_hints: bool,
}

impl<G> Clone for Frame<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Frame<'_, G> {}

impl<'a, G> Frame<'a, G> {
    /// The game just after a tick, with nobody at the controls.
    pub fn of(game: &'a G, occupants: &'a [Occupant]) -> Self {
        Self {
            game,
            blend: 1.0,
            occupants,
            prompts: None,
            shake_and_flash: true,
            daily: None,
            ghost: None,
            speed: Speed::FULL,
            has_hints: false,
        }
    }

    /// The seat of the person playing, if there is exactly one.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = Seat::all().zip(self.occupants).filter(|(_, who)| who.is_person());
        let (seat, _) = people.next()?;
        people.next().is_none().then_some(seat)
    }
}
