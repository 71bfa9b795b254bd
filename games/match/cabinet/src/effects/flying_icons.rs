//! Icons that fly between the board and the field: cleared chains to the ship, flame gems and
//! curses to the board, and a fuse that has run out to the boss.

use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Canvas, Color, Rect, Sprite};

use crate::art;
use crate::frame::{Frame, board_blend, ship_position};
use crate::layout::{Layout, WorldPoint, centre_of};

const FLIGHT_SECONDS: f32 = 0.3;
/// The fraction of its path that a tail covers.
const TAIL_LENGTH: f32 = 0.4;
const TAIL_PIECES: u8 = 8;

#[derive(Clone, Copy)]
pub struct FlyingIcon {
    pub from: WorldPoint,
    pub to: WorldPoint,
    pub head: Sprite,
    pub color: Color,
    pub size: f32,
}

#[derive(Default)]
pub struct FlyingIcons(Vec<(FlyingIcon, Since)>);

impl FlyingIcons {
    pub fn launch(&mut self, icon: FlyingIcon) {
        self.0.push((icon, Since::NOW));
    }

    pub fn advance(&mut self, seconds: f32) {
        for (_, since) in &mut self.0 {
            since.advance(seconds);
        }
        self.0.retain(|(_, since)| since.0 < FLIGHT_SECONDS * (1.0 + TAIL_LENGTH));
    }

    /// Draws the launched icons, and each cleared chain that is on its way to the ship.
    pub fn draw(&self, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
        for (icon, since) in &self.0 {
            draw_icon(canvas, layout, *icon, since.0 / FLIGHT_SECONDS);
        }
        if frame.game.ending.is_some() {
            return;
        }
        let blend = board_blend(frame);
        for charge in frame.game.charges.iter() {
            let icon = FlyingIcon {
                from: WorldPoint::Board(centre_of(charge.from)),
                to: WorldPoint::Field(ship_position(frame)),
                head: art::gem(charge.colour),
                color: art::color_of(charge.colour),
                size: (26.0 + 3.0 * charge.power.value()).min(72.0),
            };
            let flown =
                1.0 - (charge.remaining.0 as f32 - blend) / frame.game.rules.charge_flight.0 as f32;
            draw_icon(canvas, layout, icon, flown);
        }
    }
}

/// `flown` runs from 0 to 1. Past 1, only the tail is drawn.
fn draw_icon(canvas: &mut Canvas, layout: &Layout, icon: FlyingIcon, flown: f32) {
    let from = layout.on_screen(icon.from);
    let to = layout.on_screen(icon.to);
    let control_point = (from + to) / 2.0 + (to - from).perp() * 0.28;
    let point = |along: f32| -> Vec2 {
        let along = ease::sine_in_out(along.clamp(0.0, 1.0));
        from.lerp(control_point, along).lerp(control_point.lerp(to, along), along)
    };
    for piece in 0..TAIL_PIECES {
        let [near, far] = [piece, piece + 1].map(|n| f32::from(n) / f32::from(TAIL_PIECES));
        let ends = [near, far].map(|back| point(flown - TAIL_LENGTH * back));
        art::draw_beam(canvas, ends, 0.4 * icon.size * (1.0 - 0.8 * near), icon.color, 1.0 - near);
    }
    if flown <= 1.0 {
        canvas.glow(Rect::square(point(flown), 2.6 * icon.size), icon.color);
        art::draw_sprite(canvas, icon.head, point(flown), icon.size, Color::WHITE);
    }
}
