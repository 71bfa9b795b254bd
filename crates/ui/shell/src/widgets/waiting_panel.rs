//! A panel that says what is being waited for, over a short menu.

use quarters_cabinet::theme::{self, GOLD, HEADING, MUTED, PAPER, SPACE, TARGET};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Align, Color, Shape};

pub struct WaitingPanel<'a> {
    pub heading: &'a str,
    pub heading_size: f32,
    pub heading_color: Color,
    pub note: &'a str,
}

impl<'a> WaitingPanel<'a> {
    pub fn new(heading: &'a str, note: &'a str) -> Self {
        Self { heading, heading_size: HEADING, heading_color: PAPER, note }
    }

    /// Going back picks the last row.
    pub fn show<T: Copy>(self, ui: &mut Ui, menu: &mut Menu, rows: &[Row<T>]) -> Option<T> {
        let panel = ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + 28.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(3.0 * SPACE);
        let menu_area = inside.cut_bottom(Menu::height(rows.len()));
        let heading = theme::sign(self.heading, self.heading_size).color(self.heading_color);
        ui.canvas.text(inside.cut_top(10.0 * SPACE).center(), heading.within(inside.width()));
        let dots = inside.cut_bottom(TARGET - SPACE).center();
        ui.note(&mut inside, self.note, Align::Center, MUTED);
        draw_pulsing_dots(ui, dots);

        match menu.show(ui, menu_area, rows) {
            Some(picked) => Some(picked.id),
            None if ui.input.nav() == Some(Nav::Back) => rows.last().map(Row::id),
            None => None,
        }
    }
}

fn draw_pulsing_dots(ui: &mut Ui, center: Vec2) {
    for dot in [-1.0, 0.0, 1.0] {
        let swell = pulse(ui.time - 0.15 * dot, 1.0);
        ui.canvas.fill(
            Shape::circle(center + vec2(22.0 * dot, 0.0), 4.0 + 3.0 * swell),
            GOLD.fade(0.4 + 0.6 * swell),
        );
    }
}
