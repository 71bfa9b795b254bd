//! The game's own menus: the list of pages, and the routes between them.

mod characters;
mod help;
mod ladder;
mod next;
mod online;
mod puzzles;
mod title;
mod title_demo;

use quarters_cabinet::{LobbyExit, Menu, Route, Router, Saved, Ui};
use quarters_rules::Occupant;
use tower_rules::Topplers;

use crate::level::Level;
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::sky::Sky;
use crate::sounds;
use characters::Characters;
use help::Help;
use next::Next;
pub use online::ONLINE;
use puzzles::PuzzlePicker;
use title::TitleMenu;
use title_demo::TitleDemo;

pub const TITLE: &str = "title";
pub const CHARACTERS: &str = "characters";
pub const LADDER: &str = "ladder";
pub const PUZZLES: &str = "puzzles";
pub const SCREENS: &[&str] = &[TITLE, "modes", "versus", CHARACTERS, LADDER, PUZZLES, "help"];

enum Page {
    TitleMenu(TitleMenu),
    Characters(Box<Characters>),
    Ladder(Menu),
    Puzzles(PuzzlePicker),
    Help(Help),
}

impl Page {
    fn characters(choice: RunChoice) -> Self {
        Self::Characters(Box::new(Characters::new(choice)))
    }
}

pub struct Lobby {
    router: Router<Page>,
    /// One for each `TitleMenu`. They outlive their pages, so that going back keeps the highlight.
    title_menus: [Menu; 3],
    title_demo: TitleDemo,
}

impl Default for Lobby {
    fn default() -> Self {
        Self::new(Page::TitleMenu(TitleMenu::Welcome))
    }
}

impl Lobby {
    fn new(page: Page) -> Self {
        Self {
            router: Router::new(page),
            title_menus: Default::default(),
            title_demo: TitleDemo::default(),
        }
    }

    pub fn at(screen: &str, occupants: &[Occupant]) -> Option<Self> {
        let choice =
            occupants.iter().find_map(Level::of).map_or(RunChoice::Friend, RunChoice::Computer);
        let page = match screen {
            TITLE => Page::TitleMenu(TitleMenu::Welcome),
            "modes" => Page::TitleMenu(TitleMenu::Modes),
            "versus" => Page::TitleMenu(TitleMenu::Versus),
            CHARACTERS => Page::characters(choice),
            LADDER => Page::Ladder(Menu::default()),
            PUZZLES => Page::Puzzles(PuzzlePicker::default()),
            "help" => Page::Help(Help::new(None)),
            _ => return None,
        };
        Some(Self::new(page))
    }

    pub fn is_showing_help(&self) -> bool {
        matches!(self.router.page(), Page::Help(_))
    }

    pub fn show(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Topplers>> {
        ui.cues.music = Some(sounds::LOBBY.music());
        self.router.advance(ui.seconds);
        let sky = Sky { time: ui.time, darkness: 0.0, turn: self.title_demo.turn() };
        sky.draw_behind(ui.canvas);
        ui.canvas.end_world(sky.look());
        ui.canvas.end_backdrop();
        // A title menu draws the near clouds itself, in front of its tower.
        let is_title = matches!(self.router.page(), Page::TitleMenu(..));
        if !is_title {
            sky.draw_in_front(ui.canvas);
        }
        let seconds_open = self.router.seconds_open();
        self.router.show(ui, |page, ui| {
            let next = match page {
                Page::TitleMenu(title_menu) => {
                    if *title_menu == TitleMenu::Welcome && !save.is_newcomer() {
                        *title_menu = TitleMenu::Modes;
                    }
                    let menu = &mut self.title_menus[*title_menu as usize];
                    title::show(ui, *title_menu, menu, &mut self.title_demo, sky, save)
                }
                Page::Characters(characters) => characters.show(ui, save),
                Page::Ladder(menu) => ladder::show(ui, menu, save),
                Page::Puzzles(picker) => picker.show(ui, save),
                Page::Help(help) => help.show(ui, seconds_open),
            };
            if let (Some(Next::Play(choice)), Page::Characters(_) | Page::Help(_)) = (&next, &*page)
            {
                *page = page_after(choice);
            }
            Some(route(next?, is_title, save))
        })
    }
}

/// The page that a player comes back to, from a game for which they picked a character.
fn page_after(choice: &RunChoice) -> Page {
    match choice {
        // The player may have climbed since.
        RunChoice::Ladder(_) => Page::Ladder(Menu::default()),
        _ => Page::characters(choice.clone()),
    }
}

fn route(next: Next, is_from_title: bool, save: &Save) -> Route<Page, Topplers> {
    let page = match next {
        Next::Play(choice) => return Route::launch(choice.launch(save)),
        Next::Online => return Route::Exit(LobbyExit::Online),
        Next::Leave => return Route::Exit(LobbyExit::Leave),
        Next::Modes => Page::TitleMenu(TitleMenu::Modes),
        Next::Versus => Page::TitleMenu(TitleMenu::Versus),
        Next::Characters(choice) => Page::characters(choice),
        Next::Ladder => Page::Ladder(Menu::default()),
        Next::Puzzles => Page::Puzzles(PuzzlePicker::default()),
        Next::Help { then_play } => Page::Help(Help::new(then_play)),
    };
    // The title menus share a picture, which must not fade between them.
    if is_from_title && matches!(page, Page::TitleMenu(..)) {
        Route::OpenAtOnce(page)
    } else {
        Route::Open(page)
    }
}
