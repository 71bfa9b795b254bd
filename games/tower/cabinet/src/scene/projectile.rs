//! Damage in flight, from a match to the other tower, or to the tray of damage that it cancels.

use quarters_cabinet::theme::{self, MINT, PAPER};
use quarters_canvas::glam::{Vec2, Vec3};
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Canvas, Color, Rect, SPARK, Shape};
use quarters_rules::Seat;

use crate::art;

pub const FLIGHT_SECONDS: f32 = 0.55;
const TRAIL_PIECES: u8 = 12;
/// How far the path bows upward, as a fraction of its length.
const ARCH: f32 = 1.1;

pub struct Projectile {
    pub from: Seat,
    pub start: Vec3,
    /// The same seat as `from` if the damage only cancels.
    pub to: Seat,
    pub blocks: u32,
    pub age: Since,
}

impl Projectile {
    pub fn draw(&self, canvas: &mut Canvas, start: Vec2, end: Vec2) {
        let size = 22.0 + 7.0 * (self.blocks as f32).sqrt();
        let color = if self.from == self.to { MINT.shade(0.7) } else { art::RED };
        let place = |delay: f32| {
            let along = ease::sine_in(progress(self.age.0 - delay, 0.0, FLIGHT_SECONDS));
            start.lerp(end, along) - Vec2::Y * ARCH * start.distance(end) * along * (1.0 - along)
        };
        for piece in (1..TRAIL_PIECES).rev() {
            let left = 1.0 - f32::from(piece) / f32::from(TRAIL_PIECES);
            let at = place(0.011 * f32::from(piece));
            canvas.fill(
                Shape::circle(at, 0.45 * size * left),
                color.mix(art::YELLOW, left).fade(left),
            );
        }
        let head = place(0.0);
        canvas.glow(Rect::square(head, 3.0 * size), art::YELLOW.fade(0.8));
        canvas.sprite(SPARK, Rect::square(head, 2.2 * size), Color::WHITE);
        canvas.fill(Shape::circle(head, 0.56 * size), PAPER);
        canvas.fill(Shape::circle(head, 0.48 * size), color);
        canvas.text(head, theme::sign(&self.blocks.to_string(), (0.6 * size).max(theme::SMALL)));
    }
}
