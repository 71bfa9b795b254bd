use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::{Game, Occupant, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::prompts::Prompts;
use crate::{ActionInfo, Controls, Saved, Ui};

pub type InputOf<C> = <<C as Cabinet>::Game as Game>::Input;
pub type EventOf<C> = <<C as Cabinet>::Game as Game>::Event;

/// Everything about a game that is not its rules: how it looks, sounds and is controlled.
pub trait Cabinet: 'static {
    type Game: Game;
    /// This game's part of the profile. Every field needs a default.
    type Save: Default + Serialize + DeserializeOwned;
    /// Its own menus: modes, characters, shop. The default is the first of them.
    type Lobby: Default;
    /// Camera, particles and the like. It is never rolled back, and is made anew after a seek.
    type Scene;

    const INFO: Info;

    /// Runs and draws the game's menus for one frame.
    fn lobby(
        lobby: &mut Self::Lobby,
        save: &mut Saved<Self::Save>,
        ui: &mut Ui,
    ) -> Option<LobbyExit<Self::Game>>;
    /// The menus, open at one of [`Info::screens`], for these players.
    fn lobby_at(screen: &str, occupants: &[Occupant]) -> Option<Self::Lobby>;
    /// The run that bots play on the cabinet's screen in the launcher.
    fn demo() -> Launch<Self::Game>;

    fn scene(game: &Self::Game) -> Self::Scene;
    /// Turns one person's controls into game terms, once a tick.
    fn input(
        scene: &mut Self::Scene,
        game: &Self::Game,
        seat: Seat,
        controls: &Controls,
    ) -> InputOf<Self>;
    fn react(
        scene: &mut Self::Scene,
        frame: Frame<Self::Game>,
        event: &EventOf<Self>,
        cues: &mut Cues,
    );
    /// Moves the scene on by `seconds`, and asks for its music.
    fn animate(scene: &mut Self::Scene, frame: Frame<Self::Game>, seconds: f32, cues: &mut Cues);
    fn draw(scene: &Self::Scene, frame: Frame<Self::Game>, canvas: &mut Canvas);

    /// Records progress. It is called for live play only, never for a replay or a demo.
    fn credit(save: &mut Saved<Self::Save>, frame: Frame<Self::Game>, event: &EventOf<Self>);
    /// What the results screen says about a finished run.
    fn summary(save: &Self::Save, frame: Frame<Self::Game>) -> Summary;
}

pub struct Info {
    pub title: &'static str,
    pub tagline: &'static str,
    /// The paint on its cabinet.
    pub color: Color,
    /// Draws its logo to fill an area.
    pub marquee: fn(&mut Canvas, Rect),
    pub actions: &'static [ActionInfo],
    /// The names of its menus.
    pub screens: &'static [&'static str],
    /// The results screen's word for playing again.
    pub again: &'static str,
    /// The results screen's way into the game's menus: a label, and one of `screens`.
    pub change: (&'static str, &'static str),
    /// How long the ending plays before the results come up, in seconds.
    pub ending: f32,
}

pub enum LobbyExit<G: Game> {
    Launch(Launch<G>),
    Leave,
}

/// A run that is ready but for its seed.
pub struct Launch<G: Game> {
    pub setup: G::Setup,
    pub occupants: Vec<Occupant>,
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
    pub jolts: bool,
}

impl<G> Clone for Frame<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Frame<'_, G> {}

impl<G> Frame<'_, G> {
    /// The seat of the person playing, if there is exactly one.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = Seat::all().zip(self.occupants).filter(|(_, who)| who.is_person());
        people.next().filter(|_| people.next().is_none()).map(|(seat, _)| seat)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub caption: String,
    pub celebrate: bool,
    /// The heading over each column of values.
    pub columns: Vec<String>,
    pub stats: Vec<Stat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub values: Vec<String>,
}
