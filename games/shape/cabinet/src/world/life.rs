//! Draws the creatures and craft that move through each world's middle distance.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{scatter, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};

use super::land::{Hills, SHEET_UNITS};
use super::theme::Life;
use super::{Landscape, View};
use crate::art::{self, SCENERY};

/// The distance between two herds or fliers, in the layer's units.
const SPACING: f32 = 9.0;

/// `tint` is the colour of `hills`.
pub fn draw(canvas: &mut Canvas, view: &View, landscape: &Landscape, hills: &Hills, tint: Color) {
    let Landscape { sky, place, time, .. } = *landscape;
    let unit = hills.unit(view);
    let bright = |color: u32| tint.mix(Color::hex(color), 0.55 - 0.2 * sky.darkness());
    canvas.faded(place.presence, |canvas| {
        for (number, x) in view.row(hills.parallax, SPACING * unit, 4.0 * unit) {
            let time = time + 9.0 * scatter(number, 50);
            let headroom = view.origin.y - view.area.min.y;
            let y = view.origin.y - headroom * (0.52 + 0.2 * scatter(number, 51));
            let in_the_air = vec2(x, y + 0.15 * unit * sway(time, 0.2));
            let mut fly =
                |draw: &dyn Fn(&mut Canvas)| canvas.placed(in_the_air, unit / SHEET_UNITS, draw);
            match place.theme.life {
                Life::Airships => {
                    fly(&|canvas| canvas.part(SCENERY.sprite("airship"), bright(0xffe2b0)))
                }
                Life::Kites => fly(&|canvas| draw_kite(canvas, bright(0xff7f8f), time)),
                Life::Jellyfish => fly(&|canvas| draw_jellyfish(canvas, bright(0x9ffff0), time)),
                Life::Dragon if number % 2 == 0 => {
                    fly(&|canvas| draw_dragon(canvas, bright(0xff8060), time))
                }
                Life::Dragon => {}
                life @ (Life::Sheep | Life::Camels) => {
                    let (id, color) = if life == Life::Sheep {
                        ("sheep", bright(0xffffff))
                    } else {
                        ("camel", tint.shade(0.8))
                    };
                    for member in 0..4 {
                        let shift = 0.95 * member as f32 + 0.5 * sway(time, 0.03);
                        let along = number as f64 * f64::from(SPACING) + f64::from(shift);
                        let foot = vec2(x + shift * unit, hills.surface(view, along));
                        canvas.placed(foot, 0.7 * unit / SHEET_UNITS, |canvas| {
                            draw_walker(canvas, id, color, time + 0.3 * member as f32);
                        });
                    }
                }
            }
        }
    });
}

fn draw_walker(canvas: &mut Canvas, id: &'static str, color: Color, time: f32) {
    let legs = if id == "camel" { 26.0 } else { 14.0 };
    for (hip, phase) in [(-20.0, 0.0), (-14.0, 0.5), (10.0, 0.5), (16.0, 0.0)] {
        let foot = vec2(hip + 0.3 * legs * sway(time + phase, 1.0), 4.0);
        canvas.stroke(Shape::Line(vec![vec2(hip, -legs - 8.0), foot]), 4.0, color.shade(0.8));
    }
    let bob = vec2(0.0, 10.0 - legs + 1.5 * sway(time, 2.0));
    canvas.placed(bob, 1.0, |canvas| canvas.part(SCENERY.sprite(id), color));
}

/// A line that hangs from `from`, and waves more toward its end.
fn draw_streamer(canvas: &mut Canvas, from: Vec2, along: Vec2, color: Color, time: f32) {
    let point = |step: u8| {
        let part = f32::from(step) / 8.0;
        from + part * (along + 0.16 * along.perp() * sway(time - part, 0.9))
    };
    canvas.stroke(Shape::Line((0..=8).map(point).collect()), 3.0, color);
}

fn draw_kite(canvas: &mut Canvas, color: Color, time: f32) {
    canvas.turned(Vec2::ZERO, Vec2::ONE, 0.07 + 0.04 * sway(time, 0.4), |canvas| {
        draw_streamer(canvas, vec2(0.0, 32.0), vec2(-10.0, 110.0), color, time);
        canvas.part(SCENERY.sprite("kite"), color);
    });
}

/// They swim upside down, like everything else in their world.
fn draw_jellyfish(canvas: &mut Canvas, color: Color, time: f32) {
    let squeeze = 0.1 * sway(time, 0.6);
    canvas.turned(Vec2::ZERO, vec2(1.0 + squeeze, 1.0 - squeeze), 0.5, |canvas| {
        for tentacle in [-20.0, -7.0, 7.0, 20.0] {
            draw_streamer(
                canvas,
                vec2(tentacle, 4.0),
                vec2(0.0, 74.0),
                color.fade(0.7),
                time + 0.02 * tentacle,
            );
        }
        canvas.part(SCENERY.sprite("jellyfish"), color.fade(0.85));
    });
}

fn draw_dragon(canvas: &mut Canvas, color: Color, time: f32) {
    let spine = |joint: f32| vec2(-19.0 * joint, 26.0 * sway(time - 0.22 * joint, 0.45));
    for joint in (1..16_u8).rev() {
        let size = 36.0 - 1.7 * f32::from(joint);
        let scale = color.shade(if joint % 2 == 0 { 1.0 } else { 0.88 });
        canvas.sprite(art::DOT, Rect::square(spine(joint.into()), size), scale);
    }
    canvas.placed(spine(0.0), 1.0, |canvas| canvas.part(SCENERY.sprite("dragon-head"), color));
}
