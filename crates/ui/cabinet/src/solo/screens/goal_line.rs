//! Draws a goal as one strip, the same in a run, in its results and in the list of goals.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Color, Element, Rect, Shape, Text};
use quarters_text::{grouped, text};

use super::coins::draw_coins;
use crate::solo::{GoalLine, GoalStatus};
use crate::theme::{self, GOLD, INK, MINT, MUTED, PANEL, PAPER, ROW, SMALL, SPACE};

impl GoalLine {
    pub const HEIGHT: f32 = 5.5 * SPACE;
    /// The distance from the top of one line to the top of the next.
    pub const PITCH: f32 = Self::HEIGHT + 0.75 * SPACE;

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (background, text_color) = match self.status {
            GoalStatus::Done => (PANEL, MINT),
            GoalStatus::Active { .. } => (ROW, PAPER),
            GoalStatus::Locked => (INK, MUTED),
        };
        canvas.describe(Element::group(area));
        canvas.fill(area.pill(), background.fade(0.94));
        let mut rest = area;
        self.draw_badge(canvas, rest.cut_left(area.height()));

        let coins = self.coins.to_string();
        let reward = Text::new(&coins, SMALL).color(GOLD);
        let end = rest.at(1.0, 0.5) - vec2(2.0 * SPACE, 0.0);
        rest.max.x = draw_coins(canvas, end, reward, Align::Right).min.x - SPACE;
        if self.prize.is_some() {
            let gift = rest.cut_right(3.5 * SPACE);
            canvas.sprite(theme::GIFT, Rect::square(gift.center(), 2.75 * SPACE), Color::WHITE);
        }
        if let GoalStatus::Active { progress, target } = self.status
            && target > 1
        {
            let count = format!("{}/{}", grouped(progress.into()), grouped(target.into()));
            let text = Text::new(&count, SMALL).color(MUTED).align(Align::Right);
            rest.max.x = canvas.text(rest.at(1.0, 0.5) - vec2(SPACE / 2.0, 0.0), text).min.x;
        }
        let text = Text::new(self.text, SMALL).color(text_color).align(Align::Left);
        canvas.text(rest.at(0.0, 0.5), text.wrapped(rest.width() - SPACE));
    }

    fn draw_badge(&self, canvas: &mut Canvas, area: Rect) {
        let center = area.center();
        let radius = 0.28 * area.height();
        match self.status {
            GoalStatus::Done => {
                canvas.fill(Shape::circle(center, radius + 2.0), MINT);
                canvas.label(area, text!("menu-done"));
                canvas.sprite(theme::TICK, Rect::square(center, 1.3 * radius), INK);
            }
            GoalStatus::Active { progress, target } => {
                let turns = 0.0..(progress as f32 / target as f32).min(1.0);
                canvas.stroke(Shape::circle(center, radius), 4.0, INK);
                canvas.stroke(Shape::Arc { center, radius, turns }, 4.0, GOLD);
            }
            GoalStatus::Locked => {
                canvas.label(area, text!("menu-locked"));
                canvas.sprite(theme::LOCK, Rect::square(center, 1.7 * radius), MUTED.fade(0.8));
            }
        }
    }
}
