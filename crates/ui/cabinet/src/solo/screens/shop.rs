//! The shop screen: the coin balance, a row of tiles for each category, and a card about the item
//! in focus. It moves the focus, and buys or wears the item with a sound and an effect.

use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, approach};
use quarters_canvas::{Align, Burst, Color, Element, Particles, Rect, SPARK, Text};
use quarters_text::{grouped, lookup, text};

use super::coins::draw_coins;
use super::item_card;
use crate::solo::{Career, HasCareer, ItemKind, ItemStatus, ShopItem, Solo};
use crate::theme::{self, BODY, GOLD, INK, MINT, PAPER, RADIUS, SMALL, SPACE, TARGET};
use crate::{ControlAction, Nav, Saved, Ui, sounds};

const MAX_PAGE_SIZE: Vec2 = vec2(1160.0, 960.0);
const MAX_TILE_SIZE: Vec2 = vec2(124.0, 124.0);
/// Rows that would be lower than this scroll instead.
const MIN_ROW_HEIGHT: f32 = 112.0;
const CATEGORY_TITLE_HEIGHT: f32 = 3.25 * SPACE;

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
    category: usize,
    /// The column is kept while passing a shorter row, so that up undoes down.
    column: usize,
    /// How far the rows have scrolled, and where they are going.
    scroll: f32,
    scroll_target: f32,
    /// Whether a command has moved the focus, so that the rows must follow it.
    was_commanded: bool,
    /// The balance on the screen, which counts down after a purchase.
    shown_coins: Option<f32>,
    since_purchase: Since,
    since_refusal: Since,
    glitter: Particles,
}

impl Shop {
    /// Returns true when the player leaves.
    pub fn show<C: Solo>(&mut self, ui: &mut Ui, save: &mut Saved<C::Save>) -> bool {
        self.since_purchase.advance(ui.seconds);
        self.since_refusal.advance(ui.seconds);
        let mut page = ui.page();

        let back = ui.header(&mut page, lookup(C::SHOP_TITLE));
        page = page.at_most(MAX_PAGE_SIZE);
        let card = if page.width() >= 780.0 {
            let side = page.cut_right((0.32 * page.width()).max(300.0));
            page.cut_right(2.0 * SPACE);
            side.at_most(vec2(side.width(), 520.0))
        } else {
            page.cut_bottom((0.34 * page.height()).clamp(200.0, 260.0))
        };

        self.move_focus::<C>(ui);
        let window = page.inset(-SPACE / 2.0);
        let (tile, is_activated) =
            ui.within(window, 1.0, |ui| self.show_tiles::<C>(ui, page, save));
        // Only the tile in focus moves, so it is drawn again over a picture of them all.
        ui.canvas.end_backdrop();
        let item = self.focused::<C>();
        ui.within(window.inset(-SPACE / 2.0), 1.0, |ui| draw_tile::<C>(ui, tile, item, save, true));
        self.show_balance(ui, save.career());
        let shake = vec2(SPACE * self.since_refusal.wobble(0.35, 9.0), 0.0);
        let is_tapped =
            item_card::show::<C>(ui, card.moved(shake), item, save, self.since_purchase);
        if is_tapped || is_activated || ui.input.nav() == Some(Nav::Accept) {
            self.buy_or_wear(ui, item, save, tile);
        }
        self.glitter.advance(ui.seconds);
        self.glitter.draw_flat(ui.canvas);
        back
    }

    fn focused<C: Solo>(&self) -> &'static ShopItem {
        let items = C::SHOP_CATEGORIES[self.category].items;
        &items[self.column.min(items.len() - 1)]
    }

    fn move_focus<C: Solo>(&mut self, ui: &mut Ui) {
        let categories = C::SHOP_CATEGORIES.len();
        let items = C::SHOP_CATEGORIES[self.category].items.len();
        let column = self.column.min(items - 1);
        match ui.input.nav() {
            Some(Nav::Up) => self.category = (self.category + categories - 1) % categories,
            Some(Nav::Down) => self.category = (self.category + 1) % categories,
            Some(Nav::Left) => self.column = (column + items - 1) % items,
            Some(Nav::Right) => self.column = (column + 1) % items,
            Some(Nav::Accept | Nav::Back) | None => return,
        }
        ui.cues.play(sounds::MOVE.cue());
    }

    fn buy_or_wear<S: HasCareer>(
        &mut self,
        ui: &mut Ui,
        item: &'static ShopItem,
        save: &mut Saved<S>,
        tile: Rect,
    ) {
        match save.career().item_status(item) {
            ItemStatus::Buy { price } if save.career().can_afford(item) => {
                save.change(move |save| save.career_mut().buy(item, price));
                ui.cues.play(sounds::PURCHASE.tuned(0));
                self.glitter.burst(tile.center().extend(0.0), &GLITTER);
                self.since_purchase = Since::NOW;
            }
            ItemStatus::Wear => {
                save.change(move |save| save.career_mut().wear(item));
                ui.cues.play(sounds::ACCEPT.cue());
                self.since_purchase = Since::NOW;
            }
            ItemStatus::Buy { .. } | ItemStatus::Worn | ItemStatus::Maxed | ItemStatus::Locked => {
                ui.cues.play(sounds::REFUSE.cue());
                self.since_refusal = Since::NOW;
            }
        }
    }

    fn show_balance(&mut self, ui: &mut Ui, career: &Career) {
        let coins = career.coins as f32;
        let shown = self.shown_coins.get_or_insert(coins);
        approach(shown, coins, 0.1, ui.seconds);
        let amount = if self.since_purchase.0 > 0.6 { career.coins } else { shown.round() as u32 };
        let corner = ui.page().at(1.0, 0.0) + vec2(-SPACE, TARGET / 2.0);
        let amount = grouped(amount.into());
        let text = theme::sign(&amount, 1.25 * BODY).color(GOLD).within(13.0 * SPACE);
        draw_coins(ui.canvas, corner, text, Align::Right);
    }

    fn scroll_rows(&mut self, ui: &Ui, row_height: f32, hidden: f32, window_height: f32) {
        self.scroll_target += ui.input.scroll;
        if ui.input.nav().is_some() || std::mem::take(&mut self.was_commanded) {
            let top = self.category as f32 * row_height;
            let lowest = top + 1.5 * row_height - window_height;
            self.scroll_target = self.scroll_target.max(lowest).min(top);
        }
        self.scroll_target = self.scroll_target.clamp(0.0, hidden);
        approach(&mut self.scroll, self.scroll_target, 0.06, ui.seconds);
    }

    /// Returns the tile in focus, and whether a command has chosen it. A tap only moves the focus, so
    /// a stray tap buys nothing.
    fn show_tiles<C: Solo>(&mut self, ui: &mut Ui, area: Rect, save: &C::Save) -> (Rect, bool) {
        let columns =
            C::SHOP_CATEGORIES.iter().map(|category| category.items.len()).max().unwrap_or(1);
        let grid = vec2(columns as f32, C::SHOP_CATEGORIES.len() as f32);
        let mut board = area.at_most((MAX_TILE_SIZE + vec2(0.0, CATEGORY_TITLE_HEIGHT)) * grid);
        let mut cell = board.size() / grid;
        if cell.y < MIN_ROW_HEIGHT {
            // Half a row shows at the edge, as a sign that there is more.
            let whole_rows = (area.height() / MIN_ROW_HEIGHT - 0.5).floor().max(1.0);
            cell.y = area.height() / (whole_rows + 0.5);
            board.max.y = board.min.y + cell.y * grid.y;
        }
        self.scroll_rows(ui, cell.y, (board.height() - area.height()).max(0.0), area.height());
        board = board.moved(vec2(0.0, -self.scroll));
        let mut tiles = Vec::new();
        let mut is_activated = false;
        for (row, category) in C::SHOP_CATEGORIES.iter().enumerate() {
            let mut strip = board.cut_top(cell.y);
            let is_in_sight = !strip.intersect(area).is_empty();
            let title_at = strip.cut_top(CATEGORY_TITLE_HEIGHT).at(0.0, 0.5) + vec2(SPACE, 0.0);
            let title = theme::sign(lookup(category.title), SMALL).align(Align::Left);
            ui.canvas.undescribed(|canvas| canvas.text(title_at, title));
            for (column, item) in category.items.iter().enumerate() {
                let tile = strip.cut_left(cell.x).inset(SPACE / 2.0);
                let element = Element::button(tile, lookup(item.name))
                    .with_value(item_card::button_label(item, save.career()))
                    .focused(item.id == self.focused::<C>().id);
                let action = ui.control(element);
                self.was_commanded |= action.is_some();
                is_activated |= action == Some(ControlAction::Activate);
                if action.is_some() || ui.input.tap_in(tile.intersect(area)).is_some() {
                    self.category = row;
                    self.column = column;
                    ui.cues.play(sounds::MOVE.cue());
                }
                tiles.push((item.id, tile));
                if is_in_sight {
                    draw_tile::<C>(ui, tile, item, save, false);
                }
            }
        }
        let focused = tiles.into_iter().find(|&(id, _)| id == self.focused::<C>().id);
        (focused.map_or(area, |(_, tile)| tile), is_activated)
    }
}

fn draw_tile<C: Solo>(ui: &mut Ui, tile: Rect, item: &ShopItem, save: &C::Save, has_focus: bool) {
    ui.undescribed(|ui| draw_face::<C>(ui, tile, item, save, has_focus));
}

fn draw_face<C: Solo>(ui: &mut Ui, tile: Rect, item: &ShopItem, save: &C::Save, has_focus: bool) {
    let text_color = ui.plate(tile, f32::from(has_focus));
    let mut window = tile.inset(SPACE / 2.0);
    let is_low = tile.width() > 1.6 * tile.height();
    let tag = if is_low {
        window.cut_right(0.54 * window.width())
    } else {
        window.cut_bottom(2.75 * SPACE)
    };
    let room = tag.width() - 2.4 * SPACE;
    let tag = tag.at(0.5, 0.55);
    ui.canvas.fill(window.rounded(RADIUS - SPACE / 2.0), INK);
    let time = if has_focus { ui.time } else { 0.0 };
    C::draw_shop_item(ui.canvas, window.inset(SPACE / 2.0).fit(Vec2::ONE), item, save, time);

    let career = save.career();
    let badge = Rect::square(tag, 2.25 * SPACE);
    match career.item_status(item) {
        ItemStatus::Buy { price } => {
            // Five digits would be too small to read on a phone.
            let price = if price >= 10_000 && price.is_multiple_of(1000) {
                text!("solo-item-thousands", thousands = price / 1000)
            } else {
                price.to_string()
            };
            let text = Text::new(&price, SMALL).color(text_color).within(room);
            let opacity = if career.can_afford(item) || has_focus { 1.0 } else { 0.7 };
            ui.canvas.faded(opacity, |canvas| draw_coins(canvas, tag, text, Align::Center));
        }
        ItemStatus::Worn | ItemStatus::Maxed => {
            ui.canvas.sprite(theme::TICK, badge, if has_focus { text_color } else { MINT });
        }
        ItemStatus::Wear => {
            ui.canvas.text(tag, Text::new(text!("solo-item-owned"), SMALL).color(text_color));
        }
        ItemStatus::Locked => ui.canvas.sprite(theme::LOCK, badge, text_color),
    }
    let count = career.count(item);
    if count > 0 && matches!(item.kind, ItemKind::Consumable { .. } | ItemKind::Upgrade { .. }) {
        let corner = Rect::square(window.at(1.0, 0.0) + vec2(-0.75, 0.75) * SPACE, 3.5 * SPACE);
        ui.canvas.fill(corner.pill(), PAPER);
        ui.canvas.stroke(corner.pill(), 2.0, Color::BLACK.fade(0.3));
        let count = count.to_string();
        ui.canvas.text(corner.center(), Text::new(&count, SMALL).color(INK).within(3.0 * SPACE));
    }
}
