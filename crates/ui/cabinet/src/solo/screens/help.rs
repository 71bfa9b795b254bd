//! The "How to play" screen: a grid of cards, each with a picture.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Rect, Text};
use quarters_text::lookup;

use crate::theme::{BODY, GOLD, PAPER, SPACE};
use crate::{HelpFooter, HelpPager, Ui, Wording};

const MAX_CARD_SIZE: Vec2 = vec2(560.0, 190.0);

/// One card of "How to play".
pub struct HelpCard {
    /// A message id.
    pub title: &'static str,
    pub text: Wording,
    /// Draws its picture in a square, at a time in seconds.
    pub picture: fn(&mut Canvas, Rect, f32),
}

/// Returns true when the player leaves.
pub fn show(ui: &mut Ui, pager: &mut HelpPager, help_cards: &[HelpCard]) -> bool {
    let area = ui.page();
    pager.show(ui, area, HelpFooter::None, |ui, page, _| draw_cards(ui, page, help_cards)).is_some()
}

fn draw_cards(ui: &mut Ui, page: Rect, help_cards: &[HelpCard]) {
    let columns = if page.width() >= 800.0 { 2 } else { 1 };
    let grid = vec2(columns as f32, help_cards.len().div_ceil(columns) as f32);
    let board = page.at_most(MAX_CARD_SIZE * grid);
    let size = board.size() / grid;
    for (index, help_card) in help_cards.iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let card = Rect::of_size(size).moved(board.min + place * size).inset(0.75 * SPACE);
        ui.panel(card);
        let mut text_area = card.inset(1.25 * SPACE);
        let picture = text_area.cut_left(text_area.height().min(0.28 * text_area.width()));
        ui.undescribed(|ui| (help_card.picture)(ui.canvas, picture.fit(Vec2::ONE), ui.time));
        text_area.cut_left(1.5 * SPACE);
        text_area = text_area.at_most(vec2(text_area.width(), 15.0 * SPACE));
        let title = Text::new(lookup(help_card.title), BODY).color(GOLD).align(Align::Left);
        ui.canvas
            .text(text_area.cut_top(3.75 * SPACE).at(0.0, 0.5), title.within(text_area.width()));
        ui.note(&mut text_area, &help_card.text.text(), Align::Left, PAPER);
    }
}
