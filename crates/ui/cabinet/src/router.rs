//! Moves between the pages of a game's own menus, and fades each one in.

use quarters_canvas::motion::Since;
use quarters_rules::Game;

use crate::{Launch, LobbyExit, Ui};

const FADE_SECONDS: f32 = 0.2;

/// Where a page leads. `P` is the game's enum of pages.
pub enum Route<P, G: Game> {
    Open(P),
    /// Opens a page that shares this one's picture, so it does not fade in.
    OpenAtOnce(P),
    Exit(LobbyExit<G>),
}

impl<P, G: Game> Route<P, G> {
    pub fn launch(launch: Launch<G>) -> Self {
        Self::Exit(LobbyExit::Launch(launch))
    }
}

pub struct Router<P> {
    page: P,
    opened: Since,
}

impl<P> Router<P> {
    /// The first page does not fade in, because the shell fades the whole lobby.
    pub fn new(page: P) -> Self {
        Self { page, opened: Since::LONG_AGO }
    }

    pub fn page(&self) -> &P {
        &self.page
    }

    /// Call this once a frame, before drawing anything that depends on the fade.
    pub fn advance(&mut self, seconds: f32) {
        self.opened.advance(seconds);
    }

    pub fn seconds_open(&self) -> f32 {
        self.opened.0
    }

    pub fn opacity(&self) -> f32 {
        self.opened.rising(FADE_SECONDS)
    }

    /// Shows the page for one frame, and follows the route that it returns.
    pub fn show<G: Game>(
        &mut self,
        ui: &mut Ui,
        show_page: impl FnOnce(&mut P, &mut Ui) -> Option<Route<P, G>>,
    ) -> Option<LobbyExit<G>> {
        match ui.faded(self.opacity(), |ui| show_page(&mut self.page, ui))? {
            Route::Open(page) => {
                self.page = page;
                self.opened = Since::NOW;
                ui.canvas.has_turned_page = true;
            }
            Route::OpenAtOnce(page) => self.page = page,
            Route::Exit(exit) => return Some(exit),
        }
        None
    }
}
