//! The game's own menus.

mod characters;
mod help;
mod showcase;
mod title;

use quarters_cabinet::{Course, Launch, LobbyExit, Menu, Saved, Ui};
use quarters_canvas::motion::Since;
use quarters_rules::Occupant;
use tower_rules::{Setup, Topplers};

use crate::names::Level;
use crate::save::Save;
use crate::sky::Sky;
use crate::sounds;
use characters::Characters;
use showcase::Showcase;

const TITLE: &str = "title";
const HELP: &str = "help";
pub const CHARACTERS: &str = "characters";
pub const SCREENS: &[&str] = &[TITLE, CHARACTERS, HELP];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rival {
    Computer(Level),
    Friend,
}

enum Page {
    Title,
    Characters(Box<Characters>),
    /// A newcomer is shown it on the way to a first game.
    Help {
        then_play: Option<Rival>,
    },
}

/// What a page asks for when it is done.
enum PageExit {
    Onward,
    Back,
}

pub struct Lobby {
    page: Page,
    page_opened: Since,
    title_menu: Menu,
    showcase: Showcase,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            page: Page::Title,
            page_opened: Since::LONG_AGO,
            title_menu: Menu::default(),
            showcase: Showcase::default(),
        }
    }
}

impl Lobby {
    pub fn at(screen: &str, occupants: &[Occupant]) -> Option<Self> {
        let rival = occupants.iter().find_map(Level::of).map_or(Rival::Friend, Rival::Computer);
        let page = match screen {
            TITLE => Page::Title,
            CHARACTERS => Page::Characters(Box::new(Characters::new(rival))),
            HELP => Page::Help { then_play: None },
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
        if !matches!(self.page, Page::Title) {
            sky.draw_in_front(ui.canvas);
        }
        ui.faded(self.page_opened.rising(0.2), |ui| self.show_page(save, ui, sky))
    }

    fn show_page(
        &mut self,
        save: &mut Saved<Save>,
        ui: &mut Ui,
        sky: Sky,
    ) -> Option<LobbyExit<Topplers>> {
        self.page = match &mut self.page {
            Page::Title => {
                match title::show(ui, &mut self.title_menu, &mut self.showcase, sky, save)? {
                    title::Choice::Play(rival) => {
                        Page::Characters(Box::new(Characters::new(rival)))
                    }
                    title::Choice::Help => Page::Help { then_play: None },
                    title::Choice::Leave => return Some(LobbyExit::Leave),
                }
            }
            Page::Characters(characters) => match characters.show(ui, save)? {
                PageExit::Back => Page::Title,
                PageExit::Onward if save.matches_made == 0 => {
                    Page::Help { then_play: Some(characters.rival) }
                }
                PageExit::Onward => return Some(launch(characters.rival, save)),
            },
            Page::Help { then_play } => {
                match (help::show(ui, self.page_opened.0, *then_play)?, *then_play) {
                    (PageExit::Onward, Some(rival)) => return Some(launch(rival, save)),
                    _ => Page::Title,
                }
            }
        };
        self.page_opened = Since::NOW;
        None
    }
}

fn launch(rival: Rival, save: &Save) -> LobbyExit<Topplers> {
    let setup = Setup { best_of: save.best_of, classes: characters::classes(rival, save) };
    let rival = match rival {
        Rival::Computer(level) => level.occupant(),
        Rival::Friend => Occupant::Person,
    };
    LobbyExit::Launch(Launch {
        setup,
        occupants: vec![Occupant::Person, rival],
        course: Course::Fresh,
    })
}
