//! The game's own menus, and where each choice in them leads.

mod backdrop;
mod help;
mod logo;
mod online;
mod phase_list;
mod relic_list;
mod run_setup;
mod setup_card;
mod title;

use match_rules::{BulletHell, Mode, Setup, Stage};
use quarters_cabinet::{Course, HelpPager, Launch, LobbyExit, Menu, Route, Router, Saved, Ui};
use quarters_rules::{Game, Occupant};

use crate::save::Save;
use crate::scenery::Scenery;
pub use logo::draw_marquee;
pub use online::ONLINE;
use phase_list::PhaseList;
use relic_list::RelicList;
use run_setup::RunSetupMenu;

pub const TITLE: &str = "title";
pub const SCREENS: &[&str] = &[
    TITLE,
    "story",
    "practice",
    "help",
    "weapons",
    "gems",
    "curses",
    "expedition",
    "relics",
    "phases",
];

enum Page {
    Title,
    RunSetup(RunSetupMenu),
    Phases(PhaseList),
    Relics(RelicList),
    Help(HelpPager),
}

pub struct Lobby {
    router: Router<Page>,
    /// The title's menu outlives its page, so that going back returns to the same row.
    title_menu: Menu,
    scenery: Scenery,
}

impl Default for Lobby {
    fn default() -> Self {
        Self::new(Page::Title)
    }
}

impl Lobby {
    fn new(page: Page) -> Self {
        Self {
            router: Router::new(page),
            title_menu: Menu::default(),
            scenery: Scenery::of(Stage::FIRST),
        }
    }

    /// Opens the menus at one of [`SCREENS`].
    pub fn at(screen: &str) -> Option<Self> {
        let page = match screen {
            TITLE => Page::Title,
            "story" => Page::RunSetup(RunSetupMenu::new(Mode::Story)),
            "practice" => Page::RunSetup(RunSetupMenu::new(Mode::Practice)),
            "help" => Page::Help(HelpPager::at(help::BASICS_PAGE)),
            "weapons" => Page::Help(HelpPager::at(help::WEAPONS_PAGE)),
            "gems" => Page::Help(HelpPager::at(help::GEMS_PAGE)),
            "curses" => Page::Help(HelpPager::at(help::CURSES_PAGE)),
            "expedition" => Page::RunSetup(RunSetupMenu::new(Mode::Expedition)),
            "relics" => Page::Relics(RelicList::default()),
            "phases" => {
                Page::Phases(PhaseList::new(Setup { mode: Mode::Practice, ..Setup::default() }))
            }
            _ => return None,
        };
        Some(Self::new(page))
    }

    pub fn is_showing_help(&self) -> bool {
        matches!(self.router.page(), Page::Help(_))
    }

    pub fn show(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<BulletHell>> {
        self.router.advance(ui.seconds);
        let stage = match self.router.page() {
            Page::RunSetup(menu) => menu.stage(),
            _ => Stage::FIRST,
        };
        self.scenery.advance(stage, 0.4 * ui.seconds);
        backdrop::show(ui, &self.scenery);
        self.router.show(ui, |page, ui| match page {
            Page::Title => title::show(ui, &mut self.title_menu, save).map(route_from_title),
            Page::RunSetup(menu) => match menu.show(ui, save)? {
                run_setup::Choice::Launch(setup) => Some(launch(setup, Course::Fresh)),
                run_setup::Choice::Phases(setup) => {
                    Some(Route::Open(Page::Phases(PhaseList::new(setup))))
                }
                run_setup::Choice::Relics => Some(Route::Open(Page::Relics(RelicList::default()))),
                run_setup::Choice::Back => Some(Route::Open(Page::Title)),
            },
            Page::Phases(list) => {
                let setup = list.show(ui, save)?;
                Some(Route::Open(Page::RunSetup(RunSetupMenu::with(setup))))
            }
            Page::Relics(list) => {
                let is_done = list.show(ui, save);
                is_done.then(|| Route::Open(Page::RunSetup(RunSetupMenu::new(Mode::Expedition))))
            }
            Page::Help(pager) => help::show(pager, ui, save.ship).map(|_| Route::Open(Page::Title)),
        })
    }
}

fn route_from_title(choice: title::Choice) -> Route<Page, BulletHell> {
    let setup_for = |mode| Setup { mode, ..Setup::default() };
    match choice {
        title::Choice::Play(Mode::Tutorial) => launch(setup_for(Mode::Tutorial), Course::Fresh),
        title::Choice::Play(mode) => Route::Open(Page::RunSetup(RunSetupMenu::new(mode))),
        title::Choice::Daily => launch(setup_for(Mode::Endless), Course::Daily),
        title::Choice::Help => Route::Open(Page::Help(HelpPager::at(help::BASICS_PAGE))),
        title::Choice::Online => Route::Exit(LobbyExit::Online),
        title::Choice::Leave => Route::Exit(LobbyExit::Leave),
    }
}

fn launch(setup: Setup, course: Course) -> Route<Page, BulletHell> {
    let occupants = vec![Occupant::Person; BulletHell::seats(&setup)];
    Route::launch(Launch { setup, occupants, course })
}
