//! What crosses between the halves: chains to the ship, and grazes and curses to the board.

use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Canvas, Color, Rect, Sprite};

use super::Scene;
use crate::layout::{Layout, Place, centre_of};
use crate::{Frame, art, view};

const FLIGHT_SECONDS: f32 = 0.3;
/// How much of its path a tail covers.
const TAIL: f32 = 0.4;
const TAIL_PIECES: u8 = 8;

#[derive(Clone, Copy)]
pub struct Comet {
    pub from: Place,
    pub to: Place,
    pub head: Sprite,
    pub color: Color,
    pub size: f32,
}

#[derive(Default)]
pub struct Comets(Vec<(Comet, Since)>);

impl Comets {
    pub fn throw(&mut self, comet: Comet) {
        self.0.push((comet, Since::NOW));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|(_, since)| since.advance(seconds));
        self.0.retain(|(_, since)| since.0 < FLIGHT_SECONDS * (1.0 + TAIL));
    }
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    for (comet, since) in &scene.comets.0 {
        draw_comet(canvas, layout, *comet, since.0 / FLIGHT_SECONDS);
    }
    let blend = if frame.game.question.is_some() { 1.0 } else { frame.blend };
    for charge in frame.game.charges.iter().filter(|_| frame.game.ending.is_none()) {
        let comet = Comet {
            from: Place::Board(centre_of(charge.from)),
            to: Place::Field(view::ship::place(frame)),
            head: art::gem(charge.colour),
            color: art::paint(charge.colour),
            size: (26.0 + 3.0 * charge.power.value()).min(72.0),
        };
        let flown = 1.0 - (charge.left.0 as f32 - blend) / frame.game.rules.charge_flight.0 as f32;
        draw_comet(canvas, layout, comet, flown);
    }
}

/// Past 1, only the tail is left.
fn draw_comet(canvas: &mut Canvas, layout: &Layout, comet: Comet, flown: f32) {
    let (from, to) = (layout.on_screen(comet.from), layout.on_screen(comet.to));
    let bulge = (from + to) / 2.0 + (to - from).perp() * 0.28;
    let point = |along: f32| -> Vec2 {
        let along = ease::sine_in_out(along.clamp(0.0, 1.0));
        from.lerp(bulge, along).lerp(bulge.lerp(to, along), along)
    };
    for piece in 0..TAIL_PIECES {
        let [near, far] = [piece, piece + 1].map(|n| f32::from(n) / f32::from(TAIL_PIECES));
        let ends = [near, far].map(|back| point(flown - TAIL * back));
        art::beam(canvas, ends, 0.4 * comet.size * (1.0 - 0.8 * near), comet.color, 1.0 - near);
    }
    if flown <= 1.0 {
        canvas.glow(Rect::square(point(flown), 2.6 * comet.size), comet.color);
        art::stamp(canvas, comet.head, point(flown), comet.size, Color::WHITE);
    }
}
