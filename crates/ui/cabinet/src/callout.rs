//! Short texts that pop up during play, such as "Double!".

use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Canvas, Color, Rect};

use crate::theme;

const LIFETIME_SECONDS: f32 = 0.95;
const POP_SECONDS: f32 = 0.2;

/// A word that pops up in play, floats up by its own height, and fades.
pub struct Callout {
    text: String,
    size: f32,
    color: Color,
    age: Since,
}

impl Callout {
    pub fn new(text: impl Into<String>, size: f32, color: Color) -> Self {
        Self { text: text.into(), size, color, age: Since::NOW }
    }

    /// Ages the callout. Returns false once it has faded out.
    pub fn live(&mut self, seconds: f32) -> bool {
        self.age.advance(seconds);
        self.age.0 < LIFETIME_SECONDS
    }

    /// The callout rises from `at`, and stays inside `bounds`.
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, bounds: Rect) {
        let sign = theme::sign(&self.text, self.size).color(self.color);
        let life = self.age.rising(LIFETIME_SECONDS);
        let margin = 0.6 * canvas.measure(sign);
        let risen = at - Vec2::Y * self.size * ease::cubic_out(life);
        let at = risen.max(bounds.min + margin).min(bounds.max - margin);
        canvas.faded(3.0 * (1.0 - life), |canvas| {
            let scale = ease::back_out(self.age.rising(POP_SECONDS));
            canvas.placed(at, scale, |canvas| canvas.text(Vec2::ZERO, sign));
        });
    }
}

#[cfg(test)]
mod tests {
    use quarters_canvas::{Quality, Viewport};

    use super::*;

    #[test]
    fn a_callout_from_any_corner_stays_whole_on_the_screen_until_it_goes() {
        let bounds = Viewport::default().bounds();
        let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
        let mut callout = Callout::new("Rocket! Turn it up", 32.0, Color::WHITE);
        while callout.live(0.1) {
            for corner in bounds.corners() {
                callout.draw(&mut canvas, corner, bounds);
            }
        }
        assert_eq!(canvas.texts().filter(|&(_, it)| bounds.intersect(it) == it).count(), 4 * 9);
    }
}
