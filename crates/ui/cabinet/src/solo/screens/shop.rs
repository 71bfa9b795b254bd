//! Shelves of wares, and a card about the one in focus.

use std::ops::ControlFlow;

use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, approach};
use quarters_canvas::{Align, Burst, Color, Particles, Rect, SPARK, Text};

use super::{draw_coins, ware_card};
use crate::solo::{Career, HasCareer, Offer, Solo, Terms, Ware};
use crate::theme::{self, BODY, GOLD, INK, MINT, PAPER, RADIUS, SMALL, SPACE, TARGET};
use crate::{Nav, Saved, Ui, sounds};

const LARGEST_PAGE: Vec2 = vec2(1160.0, 960.0);
const LARGEST_TILE: Vec2 = vec2(124.0, 124.0);
const SHELF_TITLE_HEIGHT: f32 = 3.25 * SPACE;

const GLITTER: Burst = Burst {
    sprite: SPARK,
    color: GOLD,
    count: 26,
    spread: Vec3::new(20.0, 20.0, 0.0),
    speed: 120.0..420.0,
    drift: Vec3::ZERO,
    gravity: Vec3::new(0.0, 300.0, 0.0),
    drag: 3.0,
    seconds: 0.5..0.9,
    size: 16.0..34.0,
};

#[derive(Default)]
pub struct Shop {
    shelf: usize,
    /// Kept while passing a shorter shelf, so that up undoes down.
    column: usize,
    /// The purse as it counts down.
    shown_coins: Option<f32>,
    bought: Since,
    refused: Since,
    glitter: Particles,
}

impl Shop {
    /// Breaks when the player leaves.
    pub fn show<C: Solo>(&mut self, ui: &mut Ui, save: &mut Saved<C::Save>) -> ControlFlow<()> {
        self.bought.advance(ui.seconds);
        self.refused.advance(ui.seconds);
        let mut page = ui.page();

        let back = ui.header(&mut page, C::SHOP_TITLE);
        page = page.at_most(LARGEST_PAGE);
        let card = if page.width() >= 780.0 {
            let side = page.cut_right((0.32 * page.width()).max(300.0));
            page.cut_right(2.0 * SPACE);
            side.at_most(vec2(side.width(), 520.0))
        } else {
            page.cut_bottom((0.34 * page.height()).clamp(200.0, 260.0))
        };

        self.answer_presses::<C>(ui);
        let tile = self.show_shelves::<C>(ui, page, save);
        // Only the tile in focus moves, so it is drawn again over a picture of them all.
        ui.canvas.end_backdrop();
        let ware = self.focused::<C>();
        draw_tile::<C>(ui, tile, ware, save, true);
        self.show_purse(ui, save.career());
        let shake = vec2(SPACE * self.refused.wobble(0.35, 9.0), 0.0);
        let is_tapped = ware_card::show::<C>(ui, card.moved(shake), ware, save, self.bought);
        if is_tapped || ui.input.nav() == Some(Nav::Accept) {
            self.take_up_offer(ui, ware, save, tile);
        }
        self.glitter.advance(ui.seconds);
        self.glitter.draw_flat(ui.canvas);
        if back { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn focused<C: Solo>(&self) -> &'static Ware {
        let wares = C::SHELVES[self.shelf].wares;
        &wares[self.column.min(wares.len() - 1)]
    }

    fn answer_presses<C: Solo>(&mut self, ui: &mut Ui) {
        let (shelves, wares) = (C::SHELVES.len(), C::SHELVES[self.shelf].wares.len());
        let column = self.column.min(wares - 1);
        match ui.input.nav() {
            Some(Nav::Up) => self.shelf = (self.shelf + shelves - 1) % shelves,
            Some(Nav::Down) => self.shelf = (self.shelf + 1) % shelves,
            Some(Nav::Left) => self.column = (column + wares - 1) % wares,
            Some(Nav::Right) => self.column = (column + 1) % wares,
            Some(Nav::Accept | Nav::Back) | None => return,
        }
        ui.cues.play(sounds::MOVE.cue());
    }

    fn take_up_offer<S: HasCareer>(
        &mut self,
        ui: &mut Ui,
        ware: &'static Ware,
        save: &mut Saved<S>,
        tile: Rect,
    ) {
        match save.career().offer(ware) {
            Offer::Buy { price } if save.career().can_afford(ware) => {
                save.change(move |save| save.career_mut().buy(ware, price));
                ui.cues.play(sounds::PURCHASE.tuned(0));
                self.glitter.burst(tile.center().extend(0.0), &GLITTER);
                self.bought = Since::NOW;
            }
            Offer::Wear => {
                save.change(move |save| save.career_mut().wear(ware));
                ui.cues.play(sounds::ACCEPT.cue());
                self.bought = Since::NOW;
            }
            Offer::Buy { .. } | Offer::Worn | Offer::Full | Offer::Locked => {
                ui.cues.play(sounds::REFUSE.cue());
                self.refused = Since::NOW;
            }
        }
    }

    fn show_purse(&mut self, ui: &mut Ui, career: &Career) {
        let coins = career.coins as f32;
        let shown = self.shown_coins.get_or_insert(coins);
        approach(shown, coins, 0.1, ui.seconds);
        let amount = if self.bought.0 > 0.6 { career.coins } else { shown.round() as u32 };
        let corner = ui.page().at(1.0, 0.0) + vec2(-SPACE, TARGET / 2.0);
        let amount = amount.to_string();
        let text = theme::sign(&amount, 1.25 * BODY).color(GOLD).within(13.0 * SPACE);
        draw_coins(ui.canvas, corner, text, Align::Right);
    }

    /// Returns the tile in focus. A tap only moves the focus, so that a slip buys nothing.
    fn show_shelves<C: Solo>(&mut self, ui: &mut Ui, area: Rect, save: &C::Save) -> Rect {
        let columns = C::SHELVES.iter().map(|shelf| shelf.wares.len()).max().unwrap_or(1);
        let grid = vec2(columns as f32, C::SHELVES.len() as f32);
        let mut board = area.at_most((LARGEST_TILE + vec2(0.0, SHELF_TITLE_HEIGHT)) * grid);
        let cell = board.size() / grid;
        let mut tiles = Vec::new();
        for (row, shelf) in C::SHELVES.iter().enumerate() {
            let mut strip = board.cut_top(cell.y);
            let title_at = strip.cut_top(SHELF_TITLE_HEIGHT).at(0.0, 0.5) + vec2(SPACE, 0.0);
            ui.canvas.text(title_at, theme::sign(shelf.title, SMALL).align(Align::Left));
            for (column, ware) in shelf.wares.iter().enumerate() {
                let tile = strip.cut_left(cell.x).inset(SPACE / 2.0);
                if ui.input.tap_in(tile).is_some() {
                    (self.shelf, self.column) = (row, column);
                    ui.cues.play(sounds::MOVE.cue());
                }
                tiles.push((ware.id, tile));
                draw_tile::<C>(ui, tile, ware, save, false);
            }
        }
        let focused = tiles.into_iter().find(|&(id, _)| id == self.focused::<C>().id);
        focused.map_or(area, |(_, tile)| tile)
    }
}

fn draw_tile<C: Solo>(ui: &mut Ui, tile: Rect, ware: &Ware, save: &C::Save, has_focus: bool) {
    let ink = ui.plate(tile, f32::from(has_focus));
    let mut window = tile.inset(SPACE / 2.0);
    let is_low = tile.width() > 1.6 * tile.height();
    let tag = if is_low {
        window.cut_right(0.54 * window.width())
    } else {
        window.cut_bottom(2.75 * SPACE)
    };
    let (room, tag) = (tag.width() - 2.5 * SPACE, tag.at(0.5, 0.55));
    ui.canvas.fill(window.rounded(RADIUS - SPACE / 2.0), INK);
    let time = if has_focus { ui.time } else { 0.0 };
    C::draw_ware(ui.canvas, window.inset(SPACE / 2.0).fit(Vec2::ONE), ware, save, time);

    let (career, badge) = (save.career(), Rect::square(tag, 2.25 * SPACE));
    match career.offer(ware) {
        Offer::Buy { price } => {
            let price = price.to_string();
            let text = Text::new(&price, SMALL).color(ink).within(room);
            let opacity = if career.can_afford(ware) || has_focus { 1.0 } else { 0.7 };
            ui.canvas.faded(opacity, |canvas| draw_coins(canvas, tag, text, Align::Center));
        }
        Offer::Worn | Offer::Full => {
            ui.canvas.sprite(theme::TICK, badge, if has_focus { ink } else { MINT });
        }
        Offer::Wear => drop(ui.canvas.text(tag, Text::new("Yours", SMALL).color(ink))),
        Offer::Locked => ui.canvas.sprite(theme::LOCK, badge, ink),
    }
    let count = career.count(ware);
    if count > 0 && matches!(ware.terms, Terms::Supply { .. } | Terms::Upgrade { .. }) {
        let corner = Rect::square(window.at(1.0, 0.0) + vec2(-0.75, 0.75) * SPACE, 3.5 * SPACE);
        ui.canvas.fill(corner.pill(), PAPER);
        ui.canvas.stroke(corner.pill(), 2.0, Color::BLACK.fade(0.3));
        let count = count.to_string();
        ui.canvas.text(corner.center(), Text::new(&count, SMALL).color(INK).within(3.0 * SPACE));
    }
}
