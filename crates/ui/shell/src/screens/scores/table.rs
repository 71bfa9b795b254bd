//! Draws a board as a table of ranks, names and scores.

use quarters_cabinet::theme::{BODY, GOLD, INK, MUTED, PAPER, ROW, SMALL, SPACE};
use quarters_cabinet::{Ui, grouped};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Shape, Text};

use super::shown_board::{ShownBoard, ShownEntry};

/// The least and the most that a line takes.
const LINE_HEIGHT: [f32; 2] = [30.0, 46.0];
const MAX_LINES: usize = 12;
const MEDALS: [Color; 3] = [GOLD, Color::hex(0xd9e1f0), Color::hex(0xe9a26b)];

/// Returns the entry that was tapped.
pub fn show<'a>(ui: &mut Ui, mut area: Rect, board: &'a ShownBoard) -> Option<&'a ShownEntry> {
    let lines = board.lines(MAX_LINES.min((area.height() / LINE_HEIGHT[0]) as usize));
    let height = LINE_HEIGHT[1].min(area.height() / lines.len().max(10) as f32);
    let digits = lines.iter().flatten().map(|entry| grouped(entry.rank).len()).max().unwrap_or(0);
    let rank_width = 40_f32.max(11.0 * digits as f32 + SPACE);
    let mut tapped = None;
    for line in lines {
        let strip = area.cut_top(height);
        let Some(entry) = line else {
            for dot in [-1.0, 0.0, 1.0] {
                ui.canvas.fill(Shape::circle(strip.center() + vec2(14.0 * dot, 0.0), 3.0), MUTED);
            }
            continue;
        };
        ui.canvas.label(strip, format!("{}, {}, {}", entry.rank, entry.name, entry.score));
        ui.undescribed(|ui| draw_entry(ui, strip.inset(1.5), entry, rank_width));
        if ui.input.tap_in(strip).is_some() {
            tapped = Some(entry);
        }
    }
    tapped
}

fn draw_entry(ui: &mut Ui, mut strip: Rect, entry: &ShownEntry, rank_width: f32) {
    let size = if strip.height() > 1.5 * BODY && strip.width() > 500.0 { BODY } else { SMALL };
    let (background, ink) = if entry.is_own { (PAPER, INK) } else { (ROW, PAPER) };
    ui.canvas.fill(strip.rounded(SPACE), background);
    let badge = strip.cut_left(rank_width);
    let medal = MEDALS.get(entry.rank.saturating_sub(1).min(3) as usize);
    if let Some(&medal) = medal {
        ui.canvas.fill(badge.rounded(SPACE), medal);
    }
    let rank = grouped(entry.rank);
    let rank = Text::new(&rank, SMALL).color(if medal.is_some() { INK } else { ink });
    ui.canvas.text(badge.center(), rank);

    strip.cut_left(1.5 * SPACE);
    strip.cut_right(1.5 * SPACE);
    let score = Text::new(&entry.score, size).color(ink).align(Align::Right);
    let score = ui.canvas.text(strip.at(1.0, 0.5), score.within(0.7 * strip.width()));
    strip.max.x = score.min.x - SPACE;
    // A name of wide letters is cut off, since a second line would not fit.
    let name = Text::new(&entry.name, size).color(ink).align(Align::Left);
    ui.within(strip, 1.0, |ui| ui.canvas.text(strip.at(0.0, 0.5), name));
}
