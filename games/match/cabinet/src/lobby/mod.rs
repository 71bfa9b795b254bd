//! The game's own menus.

mod hangar;
mod help;
mod logo;
mod online;
mod title;

use match_rules::{BulletHell, Mode, Setup, Stage};
use quarters_cabinet::{Course, Launch, LobbyExit, Menu, Saved, Ui};
use quarters_canvas::motion::Since;
use quarters_rules::{Game, Occupant};

use crate::art::NIGHT;
use crate::save::Save;
use crate::sounds;
use crate::view::backdrop::Scenery;
use hangar::Hangar;
use help::{Help, Topic};
pub use logo::draw_marquee;
pub use online::ONLINE;

pub const TITLE: &str = "title";
pub const SCREENS: &[&str] = &[TITLE, "story", "practice", "help", "weapons", "gems"];

enum Page {
    Title,
    Hangar(Hangar),
    Help(Help),
}

pub struct Lobby {
    page: Page,
    page_opened: Since,
    title_menu: Menu,
    scenery: Scenery,
}

impl Default for Lobby {
    fn default() -> Self {
        let (page_opened, scenery) = (Since::LONG_AGO, Scenery::of(Stage::FIRST));
        Self { page: Page::Title, page_opened, title_menu: Menu::default(), scenery }
    }
}

impl Lobby {
    pub fn at(screen: &str) -> Option<Self> {
        let page = match screen {
            TITLE => Page::Title,
            "story" => Page::Hangar(Hangar::new(Mode::Story)),
            "practice" => Page::Hangar(Hangar::new(Mode::Practice)),
            "help" => Page::Help(Help::at(Topic::Basics)),
            "weapons" => Page::Help(Help::at(Topic::Weapons)),
            "gems" => Page::Help(Help::at(Topic::Gems)),
            _ => return None,
        };
        Some(Self { page, ..Self::default() })
    }

    pub fn show(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<BulletHell>> {
        self.page_opened.advance(ui.seconds);
        let stage =
            if let Page::Hangar(hangar) = &self.page { hangar.stage() } else { Stage::FIRST };
        self.scenery.advance(stage, 0.4 * ui.seconds);
        show_scenery(ui, &self.scenery);
        ui.faded(self.page_opened.rising(0.2), |ui| self.show_page(save, ui))
    }

    fn show_page(&mut self, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<BulletHell>> {
        self.page = match &mut self.page {
            Page::Title => match title::show(ui, &mut self.title_menu, save)? {
                title::Choice::Play(mode @ Mode::Tutorial) => {
                    return Some(launch(Setup { mode, ..Setup::default() }));
                }
                title::Choice::Play(mode) => Page::Hangar(Hangar::new(mode)),
                title::Choice::Help => Page::Help(Help::at(Topic::Basics)),
                title::Choice::Daily => {
                    let setup = Setup { mode: Mode::Endless, ..Setup::default() };
                    let occupants = vec![Occupant::Person];
                    return Some(LobbyExit::Launch(Launch {
                        setup,
                        occupants,
                        course: Course::Daily,
                    }));
                }
                title::Choice::Online => return Some(LobbyExit::Online),
                title::Choice::Leave => return Some(LobbyExit::Leave),
            },
            Page::Hangar(hangar) => match hangar.show(ui, save)? {
                hangar::Choice::Launch(setup) => return Some(launch(setup)),
                hangar::Choice::Back => Page::Title,
            },
            Page::Help(help) => help.show(ui).then_some(Page::Title)?,
        };
        self.page_opened = Since::NOW;
        None
    }
}

fn show_scenery(ui: &mut Ui, scenery: &Scenery) {
    ui.cues.music = Some(sounds::LOBBY.music());
    let bounds = ui.canvas.bounds();
    scenery.draw(ui.canvas, bounds);
    ui.canvas.fill(bounds, NIGHT.fade(0.35));
    ui.canvas.end_backdrop();
    scenery.draw_dust(ui.canvas, bounds);
}

fn launch(setup: Setup) -> LobbyExit<BulletHell> {
    let occupants = vec![Occupant::Person; BulletHell::seats(&setup)];
    LobbyExit::Launch(Launch { setup, occupants, course: Course::Fresh })
}
