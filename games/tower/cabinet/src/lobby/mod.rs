//! The game's own menus.

mod characters;
mod help;
mod ladder;
mod online;
mod puzzles;
mod showcase;
mod title;

use quarters_cabinet::{LobbyExit, Menu, Saved, Ui};
use quarters_canvas::motion::Since;
use quarters_rules::Occupant;
use tower_rules::Topplers;

use crate::modes::Outing;
use crate::names::Level;
use crate::save::Save;
use crate::sky::Sky;
use crate::sounds;
use characters::Characters;
pub use online::ONLINE;
use puzzles::Shelf;
use showcase::Showcase;
use title::Front;

pub const TITLE: &str = "title";
pub const CHARACTERS: &str = "characters";
pub const LADDER: &str = "ladder";
pub const PUZZLES: &str = "puzzles";
pub const SCREENS: &[&str] = &[TITLE, "modes", "versus", CHARACTERS, LADDER, PUZZLES, "help"];

enum Page {
    Front(Front, Menu),
    Characters(Box<Characters>),
    Ladder(Menu),
    Puzzles(Shelf),
    /// Two newcomers are shown it on the way to a first game.
    Help {
        then_play: Option<Outing>,
    },
}

/// Where a page leads.
enum Next {
    Page(Page),
    Play(Outing),
    Online,
    Leave,
}

impl Page {
    fn front(front: Front) -> Self {
        Self::Front(front, Menu::default())
    }

    fn characters(outing: Outing) -> Self {
        Self::Characters(Box::new(Characters::new(outing)))
    }
}

impl Next {
    fn home() -> Self {
        Self::Page(Page::front(Front::Modes))
    }
}

pub struct Lobby {
    page: Page,
    page_opened: Since,
    showcase: Showcase,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            page: Page::front(Front::Welcome),
            page_opened: Since::LONG_AGO,
            showcase: Showcase::default(),
        }
    }
}

impl Lobby {
    pub fn at(screen: &str, occupants: &[Occupant]) -> Option<Self> {
        let outing = occupants.iter().find_map(Level::of).map_or(Outing::Friend, Outing::Computer);
        let page = match screen {
            TITLE => Page::front(Front::Welcome),
            "modes" => Page::front(Front::Modes),
            "versus" => Page::front(Front::Versus),
            CHARACTERS => Page::characters(outing),
            LADDER => Page::Ladder(Menu::default()),
            PUZZLES => Page::Puzzles(Shelf::default()),
            "help" => Page::Help { then_play: None },
            _ => return None,
        };
        Some(Self { page, ..Self::default() })
    }

    pub fn show(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Topplers>> {
        ui.cues.music = Some(sounds::LOBBY.music());
        self.page_opened.advance(ui.seconds);
        let sky = Sky { time: ui.time, lateness: 0.0, turn: self.showcase.turn() };
        sky.draw_behind(ui.canvas);
        ui.canvas.end_backdrop();
        let was_front = matches!(self.page, Page::Front(..));
        if !was_front {
            sky.draw_in_front(ui.canvas);
        }
        match ui.faded(self.page_opened.rising(0.2), |ui| self.show_page(save, ui, sky))? {
            Next::Page(page) => {
                // The menus at the front share a picture, which does not fade between them.
                if !(was_front && matches!(page, Page::Front(..))) {
                    self.page_opened = Since::NOW;
                }
                self.page = page;
                None
            }
            Next::Play(outing) => Some(LobbyExit::Launch(outing.launch(save))),
            Next::Online => Some(LobbyExit::Online),
            Next::Leave => Some(LobbyExit::Leave),
        }
    }

    fn show_page(&mut self, save: &mut Saved<Save>, ui: &mut Ui, sky: Sky) -> Option<Next> {
        match &mut self.page {
            Page::Front(front, menu) => title::show(ui, front, menu, &mut self.showcase, sky, save),
            Page::Characters(characters) => characters.show(ui, save),
            Page::Ladder(menu) => ladder::show(ui, menu, save),
            Page::Puzzles(shelf) => shelf.show(ui, save),
            Page::Help { then_play } => help::show(ui, self.page_opened.0, then_play.as_ref()),
        }
    }
}
