//! A goal as one strip, the same in a run, in its results and in the list.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Color, Rect, Shape, Text};

use super::draw_coins;
use crate::solo::{GoalLine, Standing};
use crate::theme::{self, GOLD, INK, MINT, MUTED, PANEL, PAPER, ROW, SMALL, SPACE};

impl GoalLine {
    pub const HEIGHT: f32 = 5.5 * SPACE;
    /// From the top of one to the top of the next.
    pub const PITCH: f32 = Self::HEIGHT + 0.75 * SPACE;

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (ground, ink) = match self.standing {
            Standing::Done => (PANEL, MINT),
            Standing::Active { .. } => (ROW, PAPER),
            Standing::Locked => (INK, MUTED),
        };
        canvas.fill(area.pill(), ground.fade(0.94));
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
        if let Standing::Active { progress, target } = self.standing
            && target > 1
        {
            let count = format!("{progress}/{target}");
            let text = Text::new(&count, SMALL).color(MUTED).align(Align::Right);
            rest.max.x = canvas.text(rest.at(1.0, 0.5) - vec2(SPACE / 2.0, 0.0), text).min.x;
        }
        let text = Text::new(self.text, SMALL).color(ink).align(Align::Left);
        canvas.text(rest.at(0.0, 0.5), text.wrapped(rest.width() - SPACE));
    }

    fn draw_badge(&self, canvas: &mut Canvas, area: Rect) {
        let (center, radius) = (area.center(), 0.28 * area.height());
        match self.standing {
            Standing::Done => {
                canvas.fill(Shape::circle(center, radius + 2.0), MINT);
                canvas.sprite(theme::TICK, Rect::square(center, 1.3 * radius), INK);
            }
            Standing::Active { progress, target } => {
                let turns = 0.0..(progress as f32 / target as f32).min(1.0);
                canvas.stroke(Shape::circle(center, radius), 4.0, INK);
                canvas.stroke(Shape::Arc { center, radius, turns }, 4.0, GOLD);
            }
            Standing::Locked => {
                canvas.sprite(theme::LOCK, Rect::square(center, 1.7 * radius), MUTED.fade(0.8));
            }
        }
    }
}
