//! The menus of a game for one player.

mod goal_line;
mod goals;
mod help;
mod shop;
mod title;
mod ware_card;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Canvas, Color, Rect, Text};

use super::Solo;
use crate::theme::{self, SPACE};
use crate::{LobbyExit, Menu, Saved, Ui};
use goals::GoalsScreen;
pub use help::Lesson;
use shop::Shop;

const TITLE: &str = "title";
pub const SHOP: &str = "shop";
const GOALS: &str = "goals";
const HELP: &str = "help";
/// How much the scenery is darkened behind a page of text.
const DIM: f32 = 0.74;

enum Page {
    Title,
    Shop(Box<Shop>),
    Goals(GoalsScreen),
    Help,
}

pub struct SoloLobby<C: Solo> {
    page: Page,
    page_opened: Since,
    title_menu: Menu,
    backdrop: C::Backdrop,
}

impl<C: Solo> Default for SoloLobby<C> {
    fn default() -> Self {
        Self {
            page: Page::Title,
            page_opened: Since::LONG_AGO,
            title_menu: Menu::default(),
            backdrop: C::Backdrop::default(),
        }
    }
}

impl<C: Solo> SoloLobby<C> {
    pub const SCREENS: &[&str] = &[TITLE, SHOP, GOALS, HELP];

    pub fn at(screen: &str) -> Option<Self> {
        Some(Self { page: Page::named(screen)?, ..Self::default() })
    }

    pub fn show(&mut self, save: &mut Saved<C::Save>, ui: &mut Ui) -> Option<LobbyExit<C::Game>> {
        self.page_opened.advance(ui.seconds);
        let is_title = matches!(self.page, Page::Title);
        let is_still = !is_title && ui.canvas.wants_still_scenery();
        C::show_backdrop(&mut self.backdrop, save, ui, if is_still { 0.0 } else { ui.seconds });
        let arrived = self.page_opened.rising(0.2);
        ui.dim(DIM * if is_title { 1.0 - arrived } else { arrived });
        if is_still {
            ui.canvas.end_backdrop();
        }
        ui.faded(arrived, |ui| self.show_page(save, ui))
    }

    fn show_page(&mut self, save: &mut Saved<C::Save>, ui: &mut Ui) -> Option<LobbyExit<C::Game>> {
        let next = match &mut self.page {
            Page::Title => match title::show::<C>(ui, &mut self.title_menu, save)? {
                title::Choice::Play(course) => {
                    return Some(LobbyExit::Launch(C::launch(save, course)));
                }
                title::Choice::Open(screen) => screen,
                title::Choice::Leave => return Some(LobbyExit::Leave),
            },
            Page::Shop(shop) => shop.show::<C>(ui, save).break_value().map(|()| TITLE)?,
            Page::Goals(goals) => goals.show::<C>(ui, save).break_value().map(|()| TITLE)?,
            Page::Help => help::show(ui, C::LESSONS).break_value().map(|()| TITLE)?,
        };
        (self.page, self.page_opened) = (Page::named(next)?, Since::NOW);
        None
    }
}

impl Page {
    fn named(screen: &str) -> Option<Self> {
        Some(match screen {
            TITLE => Self::Title,
            SHOP => Self::Shop(Box::default()),
            GOALS => Self::Goals(GoalsScreen::default()),
            HELP => Self::Help,
            _ => return None,
        })
    }
}

/// Draws a coin and an amount, with the `align` part of the two at `at`, and returns their area.
pub fn draw_coins(canvas: &mut Canvas, at: Vec2, amount: Text, align: Align) -> Rect {
    let text = canvas.measure(amount);
    let side = 0.85 * text.y;
    let size = vec2(side + SPACE / 2.0 + text.x, text.y);
    let area = Rect::of_size(size).moved(at - size * vec2(align.fraction(), 0.5));
    let coin = Rect::square(area.at(0.0, 0.5) + vec2(side / 2.0, 0.0), side);
    canvas.sprite(theme::COIN, coin, Color::WHITE);
    canvas.text(area.at(1.0, 0.5), amount.align(Align::Right));
    area
}
