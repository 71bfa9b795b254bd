use std::ops::ControlFlow;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Rect, Text};

use crate::theme::{BODY, GOLD, PAPER, SPACE};
use crate::{Nav, Ui, Wording};

const LARGEST_CARD: Vec2 = vec2(560.0, 190.0);

/// One card of "How to play".
pub struct Lesson {
    pub title: &'static str,
    pub text: Wording,
    /// Draws its picture in a square, at a time in seconds.
    pub picture: fn(&mut Canvas, Rect, f32),
}

/// Breaks when the player leaves.
pub fn show(ui: &mut Ui, lessons: &[Lesson]) -> ControlFlow<()> {
    let mut page = ui.page();
    let back = ui.header(&mut page, "How to play");
    let columns = if page.width() >= 800.0 { 2 } else { 1 };
    let grid = vec2(columns as f32, lessons.len().div_ceil(columns) as f32);
    let board = page.at_most(LARGEST_CARD * grid);
    let size = board.size() / grid;
    for (index, lesson) in lessons.iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let card = Rect::of_size(size).moved(board.min + place * size).inset(0.75 * SPACE);
        ui.panel(card);
        let mut words = card.inset(1.25 * SPACE);
        let picture = words.cut_left(words.height().min(0.28 * words.width()));
        (lesson.picture)(ui.canvas, picture.fit(vec2(1.0, 1.0)), ui.time);
        words.cut_left(1.5 * SPACE);
        words = words.at_most(vec2(words.width(), 15.0 * SPACE));
        let title = Text::new(lesson.title, BODY).color(GOLD).align(Align::Left);
        ui.canvas.text(words.cut_top(3.75 * SPACE).at(0.0, 0.5), title.within(words.width()));
        ui.note(&mut words, &lesson.text.text(), Align::Left, PAPER);
    }
    let is_done = back || ui.input.nav() == Some(Nav::Accept);
    if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
