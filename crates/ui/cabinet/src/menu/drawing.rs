//! Draws one row of a menu, and says where its parts are.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Shape, Text};

use super::row::{Row, Value, on_or_off};
use crate::Ui;
use crate::theme::{ALARM, BODY, INK, SMALL, SPACE, TARGET};

const MAX_VALUE_WIDTH: f32 = 220.0;

pub fn value_area<T>(mut slot: Rect, row: &Row<T>) -> Rect {
    if matches!(row.value, Value::Carousel) {
        return slot;
    }
    slot.cut_right((slot.width() * 0.52).min(MAX_VALUE_WIDTH))
}

pub fn draw_row<T>(ui: &mut Ui, slot: Rect, row: &Row<T>, focus: f32) {
    if matches!(row.value, Value::None) {
        ui.draw_button(slot, &row.label, focus);
        return;
    }
    let text_color = ui.plate(slot, focus);
    if let Value::Detail(detail) = &row.value {
        let mut words = slot;
        if row.options_id.is_some() {
            draw_options_button(ui, words.cut_right(TARGET), text_color);
        }
        draw_entry(ui, words, &row.label, detail, text_color);
        return;
    }
    let mut value = value_area(slot, row);
    let label = Text::new(&row.label, BODY).color(text_color);
    let label_at = slot.at(0.0, 0.5) + vec2(2.5 * SPACE, 0.0);
    match row.value {
        Value::Carousel => ui.canvas.text(slot.center(), label.within(slot.width() - 10.0 * SPACE)),
        _ => ui.canvas.text(label_at, label.align(Align::Left).within(value.min.x - label_at.x)),
    };
    if row.has_steps() {
        ui.chevron(value.cut_left(5.0 * SPACE).center(), -1, text_color.fade(0.5 + focus));
        ui.chevron(value.cut_right(5.0 * SPACE).center(), 1, text_color.fade(0.5 + focus));
    }
    match &row.value {
        Value::None | Value::Carousel | Value::Detail(_) => {}
        Value::Switch(is_on) => draw_value(ui, value, on_or_off(*is_on), text_color),
        Value::Choice(text) => draw_value(ui, value, text, text_color),
        Value::Level(level) => draw_level(ui, value, *level, text_color),
        Value::Cap { cap, warning } => {
            value.cut_right(2.0 * SPACE);
            let key = value.cut_right(cap.width(ui.canvas) + SPACE);
            cap.draw(ui.canvas, key.center());
            if let Some(warning) = warning {
                let text = Text::new(warning, SMALL).color(ALARM).outline(INK).align(Align::Right);
                ui.canvas.text(value.at(1.0, 0.5) - vec2(SPACE / 2.0, 0.0), text);
            }
        }
    }
}

fn draw_value(ui: &mut Ui, area: Rect, value: &str, color: Color) {
    ui.canvas.text(area.center(), Text::new(value, BODY).color(color).within(area.width()));
}

pub fn options_area(mut slot: Rect) -> Rect {
    slot.cut_right(TARGET)
}

fn draw_entry(ui: &mut Ui, slot: Rect, label: &str, detail: &str, text_color: Color) {
    let left = slot.min.x + 2.0 * SPACE;
    let width = slot.max.x - left;
    for (line, size, color, down) in
        [(label, BODY, text_color, 0.3), (detail, SMALL, text_color.fade(0.75), 0.72)]
    {
        let text = Text::new(line, size).color(color).align(Align::Left).within(width);
        ui.canvas.text(vec2(left, slot.at(0.0, down).y), text);
    }
}

fn draw_options_button(ui: &mut Ui, options: Rect, text_color: Color) {
    for dot in [-1.0, 0.0, 1.0] {
        ui.canvas.fill(Shape::circle(options.center() + vec2(9.0 * dot, 0.0), 3.0), text_color);
    }
}

fn draw_level(ui: &mut Ui, area: Rect, level: f32, text_color: Color) {
    const BARS: u8 = 10;
    for bar in 0..BARS {
        let along = (f32::from(bar) + 0.5) / f32::from(BARS);
        let size = vec2(0.6 * area.width() / f32::from(BARS), 10.0 + 16.0 * along);
        let color = if along < level { text_color } else { text_color.fade(0.22) };
        ui.canvas.fill(Rect::around(area.at(along, 0.5), size).rounded(3.0), color);
    }
}
