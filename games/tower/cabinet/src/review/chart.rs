//! Draws both towers' heights through a round, with a numbered marker at each costly moment.

use quarters_cabinet::theme::{self, GOLD, INK, MUTED, PAPER, PLAYERS, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Rect, Shape, Text};
use quarters_rules::{Seat, Ticks};
use quarters_text::text;
use tower_rules::coach::RoundReview;

/// A grid line is drawn at every so many lines of height.
const GRID_STEP: usize = 4;
const MARKER_RADIUS: f32 = 13.0;

/// `names` has one for each seat that is shown. The reviewed seat's line is the thicker.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    round: &RoundReview,
    names: &[&str],
    reviewed: Seat,
    chosen_moment: usize,
) {
    let small = |words| Text::new(words, SMALL).color(MUTED);
    let width_of = |seat: Seat| if seat == reviewed { 5.0 } else { 2.0 };
    let mut legend = area.cut_top(3.0 * SPACE);
    canvas.text(legend.at(0.0, 0.5), small(text!("tower-hud-lines")).align(Align::Left));
    for (index, name) in names.iter().enumerate().rev() {
        let color = PLAYERS[index];
        let name = canvas.text(legend.at(1.0, 0.5), small(name).color(color).align(Align::Right));
        legend.max.x = name.min.x - 5.0 * SPACE;
        let sample = [3.5, 1.0].map(|gap| name.at(0.0, 0.5) - vec2(gap * SPACE, 0.0));
        canvas.stroke(Shape::Line(sample.into()), width_of(Seat(index as u8)), color);
    }
    area.cut_top(2.0 * SPACE);
    area.cut_left(3.5 * SPACE);
    let axis = area.cut_bottom(4.0 * SPACE);

    let length = round.heights.last().map_or(Ticks::ONE, |it| it.time.max(Ticks::ONE));
    let highest = round.heights.iter().flat_map(|it| &it.lines[..names.len()]).max();
    let top = highest.map_or(GRID_STEP, |lines| lines.next_multiple_of(GRID_STEP).max(GRID_STEP));
    let place = |time: Ticks, lines: usize| {
        area.at(time.fraction_of(length), 1.0 - lines as f32 / top as f32)
    };
    // A low chart has room to number only its top and bottom.
    let step = if area.height() > 3.0 * SPACE * (top / GRID_STEP) as f32 { GRID_STEP } else { top };
    for lines in (0..=top).step_by(step) {
        let [left, right] = [Ticks::ZERO, length].map(|time| place(time, lines));
        canvas.stroke(Shape::Line(vec![left, right]), 1.0, MUTED.fade(0.3));
        let number = lines.to_string();
        canvas.text(
            left - vec2(SPACE, 0.0),
            Text::new(&number, SMALL).color(MUTED).align(Align::Right),
        );
    }
    let end = length.to_string();
    canvas.text(axis.at(1.0, 0.45), Text::new(&end, SMALL).color(MUTED).align(Align::Right));
    for seat in [reviewed.other(), reviewed].into_iter().filter(|it| it.index() < names.len()) {
        let points = round.heights.iter().map(|it| place(it.time, it.lines[seat.index()]));
        canvas.stroke(Shape::Line(points.collect()), width_of(seat), PLAYERS[seat.index()]);
    }

    let mut order = Vec::from_iter(0..round.moments.len());
    order.sort_by_key(|&index| index == chosen_moment);
    for index in order {
        let game = &round.moments[index].game;
        let at = place(game.round.age, game.round[reviewed].tower.lines());
        let color = if index == chosen_moment { GOLD } else { PAPER };
        canvas.fill(Shape::circle(at, MARKER_RADIUS + 2.0), INK);
        canvas.fill(Shape::circle(at, MARKER_RADIUS), color);
        canvas.text(at, Text::new(&(index + 1).to_string(), theme::SMALL).color(INK));
    }
}
