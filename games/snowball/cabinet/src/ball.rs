//! Draws the snowball in each of its skins: a disc, with marks that turn as if on a sphere. Also
//! draws its shield and the super item's second ball.

use std::f32::consts::TAU;

use quarters_canvas::glam::{Affine2, Mat2, Quat, Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{progress, pulse, scatter};
use quarters_canvas::{Canvas, Color, GLOW, Rect, SPARK, Shape};
use snowball_rules::Skin;

use crate::art::BALL;

/// The ball's radius on its sheet.
const RADIUS: f32 = 100.0;

struct SkinStyle {
    /// The colour of the ball itself.
    base: u32,
    /// The sprite that is repeated over the ball.
    mark: &'static str,
    count: u8,
    size: f32,
    colors: &'static [u32],
}

fn skin_style(skin: Skin) -> SkinStyle {
    let style = |base, mark, count, size, colors| SkinStyle { base, mark, count, size, colors };
    match skin {
        Skin::Powder => style(0xffffff, "lump", 22, 0.36, &[0xb7d0f2, 0xcfe1f8]),
        Skin::Sprinkles => {
            style(0xffe9f2, "sprinkle", 44, 0.26, &[0xff5d8f, 0x38b6ff, 0xffc93c, 0x58d68d])
        }
        Skin::Football => style(0xffffff, "patch", 12, 0.56, &[0x2c2f55]),
        Skin::Orange => style(0xffa53a, "spot", 50, 0.07, &[0xe07a1a]),
        Skin::Disco => {
            style(0x6b5fa8, "tile", 96, 0.29, &[0xffffff, 0xc9b8ff, 0x9fe6ff, 0xffb8ea, 0xdfe3f5])
        }
        Skin::Frosty => style(0xffffff, "frosty", 2, 1.35, &[0xffffff]),
        Skin::Ladybird => style(0xf0413c, "spot", 14, 0.38, &[0x221a33]),
        Skin::Eyeball => style(0xfff4f0, "iris", 2, 1.0, &[0xffffff]),
        Skin::Moon => style(0xe6e1d2, "crater", 17, 0.33, &[0xc4bfb4, 0xd2cdc0]),
        Skin::Gold => style(0xffc93c, "star", 16, 0.38, &[0xfff3b8]),
    }
}

/// The ball's orientation after rolling so many turns away from the camera.
pub fn rolled(turns: f32) -> Quat {
    Quat::from_rotation_x(TAU * turns)
}

pub fn draw(canvas: &mut Canvas, center: Vec2, radius: f32, skin: Skin, orientation: Quat) {
    let skin_style = skin_style(skin);
    canvas.placed(center, radius / RADIUS, |canvas| {
        canvas.part(BALL.sprite("ball"), Color::hex(skin_style.base));
        for (n, &color) in (0..skin_style.count).zip(skin_style.colors.iter().cycle()) {
            let facing = orientation * mark_position(n, skin_style.count);
            if facing.z < 0.1 {
                continue;
            }
            // Seen at a slant, a mark is narrower along the line to the ball's middle.
            let outward = Mat2::from_angle(facing.truncate().to_angle());
            let slant = outward * Mat2::from_diagonal(vec2(facing.z, 1.0)) * outward.transpose();
            let turn = Mat2::from_angle(if skin_style.count > 2 && skin != Skin::Disco {
                TAU * scatter(n.into(), 0)
            } else {
                0.0
            });
            let at = facing.truncate() * RADIUS * (1.0 - 0.13 * skin_style.size * skin_style.size);
            let placed = Affine2::from_mat2_translation(slant * turn * skin_style.size, at);
            let tint = Color::hex(color).fade(progress(facing.z, 0.1, 0.3));
            canvas.transformed(placed, |canvas| canvas.part(BALL.sprite(skin_style.mark), tint));
        }
        canvas.part(BALL.sprite("shading"), Color::WHITE);
    });
}

/// Spreads marks evenly over the sphere, along a golden spiral. Two marks are a face, at the front
/// and the back.
fn mark_position(n: u8, count: u8) -> Vec3 {
    if count == 2 {
        return Vec3::Z * (1.0 - 2.0 * f32::from(n));
    }
    let x = 1.0 - 2.0 * (f32::from(n) + 0.5) / f32::from(count);
    let around = Vec2::from_angle(2.399_963 * f32::from(n)) * (1.0 - x * x).sqrt();
    vec3(x, around.x, around.y)
}

/// Draws the shield, with a crack for each hit that it has taken.
pub fn draw_shield(canvas: &mut Canvas, center: Vec2, radius: f32, hits_taken: u8) {
    canvas.placed(center, radius / RADIUS, |canvas| {
        canvas.part(BALL.sprite("shell"), Color::WHITE);
        for hit in 0..hits_taken {
            canvas.turned(Vec2::ZERO, Vec2::ONE, 0.38 * (2.0 - f32::from(hit)), |canvas| {
                canvas.part(BALL.sprite("crack"), Color::WHITE);
            });
        }
    });
}

/// Draws the second ball of the super item.
pub fn draw_second_ball(canvas: &mut Canvas, center: Vec2, radius: f32, time: f32) {
    let aura = Color::hex(0x8a5cff);
    canvas.stretched_sprite(GLOW, Rect::square(center, 4.4 * radius), aura.fade(0.8));
    draw(canvas, center, radius, Skin::Gold, rolled(time));
    for spark in 0..4 {
        let at = center + 1.3 * radius * Shape::bearing(0.5 * time + spark as f32 / 4.0);
        let size = radius * (0.5 + 0.3 * pulse(time + spark as f32 * 0.3, 1.5));
        canvas.sprite(SPARK, Rect::square(at, size), Color::WHITE);
    }
}
