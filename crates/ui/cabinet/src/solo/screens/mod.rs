//! The lobby of a solo game, which draws the backdrop and routes between the title, shop, goals and
//! help screens and the game's own pages.

mod coins;
mod goal_line;
mod goals;
mod help;
mod item_card;
mod shop;
mod title;

use quarters_rules::Game;

use super::Solo;
use crate::{Cabinet, HELP_SCREEN, HelpPager, LobbyExit, Menu, Route, Router, Saved, Ui};
pub use coins::draw_coins;
use goals::GoalsScreen;
pub use help::HelpCard;
use shop::Shop;
use title::Choice;

pub const TITLE: &str = "title";
pub const SHOP: &str = "shop";
pub const GOALS: &str = "goals";
/// How much the scenery is darkened behind a page of text.
const DIM: f32 = 0.74;

/// A page that one game adds. It draws its own background, and asks for its own music.
pub trait ExtraPage<C: Cabinet> {
    fn show(&mut self, ui: &mut Ui, save: &mut Saved<C::Save>) -> Option<PageExit<C::Game>>;
}

pub enum PageExit<G: Game> {
    Back,
    Lobby(LobbyExit<G>),
}

pub struct ExtraPageEntry<C: Cabinet> {
    pub screen: &'static str,
    /// The message id of its row in the title menu.
    pub label: &'static str,
    /// The message id of the line about that row.
    pub about: &'static str,
    pub open: fn() -> Box<dyn ExtraPage<C>>,
}

enum Page<C: Cabinet> {
    Title,
    Shop(Box<Shop>),
    Goals(GoalsScreen),
    Help(HelpPager),
    Extra { screen: &'static str, page: Box<dyn ExtraPage<C>> },
}

pub struct SoloLobby<C: Solo> {
    router: Router<Page<C>>,
    /// The title's menu outlives its page, so that going back restores the focus.
    title_menu: Menu,
    backdrop: C::Backdrop,
}

impl<C: Solo> Default for SoloLobby<C> {
    fn default() -> Self {
        Self {
            router: Router::new(Page::Title),
            title_menu: Menu::default(),
            backdrop: C::Backdrop::default(),
        }
    }
}

impl<C: Solo> SoloLobby<C> {
    pub const SCREENS: &[&str] = &[TITLE, SHOP, GOALS, HELP_SCREEN];

    /// The lobby, open at one of [`Self::SCREENS`] or of the game's own pages.
    pub fn at(screen: &str) -> Option<Self> {
        let page = match screen {
            TITLE => Page::Title,
            SHOP => Page::Shop(Box::default()),
            GOALS => Page::Goals(GoalsScreen::default()),
            HELP_SCREEN => Page::Help(HelpPager::default()),
            _ => Self::extra(C::EXTRA_PAGES.iter().find(|entry| entry.screen == screen)?),
        };
        Some(Self { router: Router::new(page), ..Self::default() })
    }

    fn extra(entry: &ExtraPageEntry<C>) -> Page<C> {
        Page::Extra { screen: entry.screen, page: (entry.open)() }
    }

    /// Whether it is on the game's own page of this name.
    pub fn is_at_extra_page(&self, name: &str) -> bool {
        matches!(self.router.page(), Page::Extra { screen, .. } if *screen == name)
    }

    pub fn is_showing_help(&self) -> bool {
        matches!(self.router.page(), Page::Help(_))
    }

    pub fn show(&mut self, save: &mut Saved<C::Save>, ui: &mut Ui) -> Option<LobbyExit<C::Game>> {
        self.router.advance(ui.seconds);
        if matches!(self.router.page(), Page::Extra { .. }) {
            ui.dim(1.0 - self.router.opacity());
        } else {
            self.show_backdrop(save, ui);
        }
        self.router.show(ui, |page, ui| Self::show_page(page, &mut self.title_menu, save, ui))
    }

    fn show_backdrop(&mut self, save: &C::Save, ui: &mut Ui) {
        let is_title = matches!(self.router.page(), Page::Title);
        let is_still = !is_title && ui.canvas.wants_still_scenery();
        let seconds = if is_still { 0.0 } else { ui.seconds };
        ui.undescribed(|ui| C::show_backdrop(&mut self.backdrop, save, ui, seconds));
        ui.canvas.end_scenery();
        let opacity = self.router.opacity();
        ui.dim(DIM * if is_title { 1.0 - opacity } else { opacity });
        if is_still {
            ui.canvas.end_backdrop();
        }
    }

    fn show_page(
        page: &mut Page<C>,
        title_menu: &mut Menu,
        save: &mut Saved<C::Save>,
        ui: &mut Ui,
    ) -> Option<Route<Page<C>, C::Game>> {
        let is_closed = match page {
            Page::Title => {
                let choice = title::show::<C>(ui, title_menu, save)?;
                return Some(Self::route_for(choice, save));
            }
            Page::Shop(shop) => shop.show::<C>(ui, save),
            Page::Goals(goals) => goals.show::<C>(ui, save),
            Page::Help(pager) => help::show(ui, pager, C::HELP_CARDS),
            Page::Extra { page, .. } => match page.show(ui, save)? {
                PageExit::Back => true,
                PageExit::Lobby(exit) => return Some(Route::Exit(exit)),
            },
        };
        if is_closed { Some(Route::Open(Page::Title)) } else { None }
    }

    fn route_for(choice: Choice, save: &C::Save) -> Route<Page<C>, C::Game> {
        match choice {
            Choice::Play(course) => Route::launch(C::launch(save, course)),
            Choice::Extra(index) => Route::Open(Self::extra(&C::EXTRA_PAGES[index])),
            Choice::Shop => Route::Open(Page::Shop(Box::default())),
            Choice::Goals => Route::Open(Page::Goals(GoalsScreen::default())),
            Choice::Help => Route::Open(Page::Help(HelpPager::default())),
            Choice::Leave => Route::Exit(LobbyExit::Leave),
        }
    }
}
