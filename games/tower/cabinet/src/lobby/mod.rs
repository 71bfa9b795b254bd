//! The game's own menus: the list of pages, and the routes between them.

mod characters;
mod class_details;
mod climb;
mod editor;
mod help;
mod ladder;
mod lessons;
mod next;
mod online;
mod own_puzzles;
mod pager;
mod puzzles;
mod rivals;
mod title;
mod title_demo;

use quarters_cabinet::{LobbyExit, Menu, Route, Router, Saved, Ui};
use quarters_rules::Occupant;
use tower_rules::Topplers;

use crate::opponent::Opponent;
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::sky::Sky;
use crate::sounds;
use characters::Characters;
use climb::ClimbMap;
use editor::Editor;
use help::Help;
use next::Next;
pub use online::ONLINE;
use puzzles::PuzzlePicker;
use rivals::RivalPicker;
use title::TitleMenu;
use title_demo::TitleDemo;

pub const TITLE: &str = "title";
pub const CHARACTERS: &str = "characters";
pub const LADDER: &str = "ladder";
pub const PUZZLES: &str = "puzzles";
pub const SOLO: &str = "solo";
pub const RIVALS: &str = "rivals";
pub const CLIMB: &str = "climb";
pub const SCREENS: &[&str] = &[
    TITLE,
    "modes",
    "versus",
    CHARACTERS,
    LADDER,
    PUZZLES,
    "help",
    SOLO,
    RIVALS,
    CLIMB,
    "lessons",
    "own-puzzles",
    "editor",
];

enum Page {
    TitleMenu(TitleMenu),
    Characters(Box<Characters>),
    Ladder(Menu),
    Rivals(RivalPicker),
    Climb(ClimbMap),
    Lessons(Menu),
    Puzzles(Box<PuzzlePicker>),
    OwnPuzzles(Menu),
    Editor(Box<Editor>),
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
    title_menus: [Menu; 4],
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
            occupants.iter().find_map(Opponent::of).map_or(RunChoice::Friend, RunChoice::Computer);
        let page = match screen {
            TITLE => Page::TitleMenu(TitleMenu::Welcome),
            "modes" => Page::TitleMenu(TitleMenu::Modes),
            "versus" => Page::TitleMenu(TitleMenu::Versus),
            CHARACTERS => Page::characters(choice),
            LADDER => Page::Ladder(Menu::default()),
            PUZZLES => Page::Puzzles(Box::default()),
            SOLO => Page::TitleMenu(TitleMenu::Solo),
            RIVALS => Page::Rivals(RivalPicker::default()),
            CLIMB => Page::Climb(ClimbMap::default()),
            "lessons" => Page::Lessons(Menu::default()),
            "own-puzzles" => Page::OwnPuzzles(Menu::default()),
            "editor" => Page::Editor(Box::new(Editor::new(1))),
            "help" => Page::Help(Help::new(None)),
            _ => return None,
        };
        Some(Self::new(page))
    }

    pub fn is_showing_help(&self) -> bool {
        matches!(self.router.page(), Page::Help(_))
    }

    pub fn show(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Topplers>> {
        let arena = match self.router.page() {
            Page::Climb(map) => Some(map.arena(save)),
            Page::Characters(characters) => characters.arena(),
            _ => None,
        };
        let tune = arena.map_or(&sounds::LOBBY, |arena| &sounds::ARENAS[arena as usize]);
        ui.cues.music = Some(tune.music());
        self.router.advance(ui.seconds);
        let sky = Sky { arena, time: ui.time, darkness: 0.0, turn: self.title_demo.turn() };
        sky.draw_behind(ui.canvas);
        ui.canvas.end_scenery();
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
                Page::Rivals(picker) => picker.show(ui, save),
                Page::Climb(map) => map.show(ui, save),
                Page::Lessons(menu) => lessons::show(ui, menu, save),
                Page::Puzzles(picker) => picker.show(ui, save),
                Page::OwnPuzzles(menu) => own_puzzles::show(ui, menu, save),
                Page::Editor(editor) => editor.show(ui, save),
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
        // The player may have climbed since, or their rating have moved.
        RunChoice::Ladder(_) => Page::Ladder(Menu::default()),
        RunChoice::Climb(_) => Page::Climb(ClimbMap::default()),
        RunChoice::Computer(Opponent::Rival(_)) => Page::Rivals(RivalPicker::default()),
        _ => Page::characters(choice.clone()),
    }
}

fn route(next: Next, is_from_title: bool, save: &mut Saved<Save>) -> Route<Page, Topplers> {
    let page = match next {
        Next::Play(choice) => {
            let launch = choice.clone().launch(save);
            save.change(move |save| choice.remember(save));
            return Route::launch(launch);
        }
        Next::Exit(exit) => return Route::Exit(exit),
        Next::Title(title_menu) => Page::TitleMenu(title_menu),
        Next::Rivals => Page::Rivals(RivalPicker::default()),
        Next::Climb => Page::Climb(ClimbMap::default()),
        Next::Lessons => Page::Lessons(Menu::default()),
        Next::OwnPuzzles => Page::OwnPuzzles(Menu::default()),
        Next::Editor(number) => Page::Editor(Box::new(Editor::new(number))),
        Next::Characters(choice) => Page::characters(choice),
        Next::Ladder => Page::Ladder(Menu::default()),
        Next::Puzzles => Page::Puzzles(Box::default()),
        Next::Help { then_play } => Page::Help(Help::new(then_play)),
    };
    // The title menus share a picture, which must not fade between them.
    if is_from_title && matches!(page, Page::TitleMenu(..)) {
        Route::OpenAtOnce(page)
    } else {
        Route::Open(page)
    }
}
