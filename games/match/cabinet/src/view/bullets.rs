//! Draws the enemies' bullets, each in its shape and with a flash as it appears, and their lasers.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::geometry::heading;
use match_rules::field::{Bullet, BulletShape, BulletSize, Field, Laser, Ship};
use match_rules::{BulletColour, Rules};
use quarters_canvas::glam::{Affine2, Vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Color, Rect, Shape, Sheet, Sprite};

use crate::art::{self, CYAN, DANGER};

/// A bullet that the ship would absorb is drawn this faintly.
const SAFE_OPACITY: f32 = 0.45;
/// How many steps a new bullet's flash lasts.
const FLASH_STEPS: f32 = 9.0;

const fn shapes(style: &'static str) -> Sheet {
    Sheet { style, ..Sheet::new(include_str!("../../assets/bullet-shapes.svg")) }
}

/// In the order of the colours.
static SHAPES: [Sheet; 6] = [
    shapes(".body { fill: #ff3b5c; stroke: #ff8095 } .red { display: inline }"),
    shapes(".body { fill: #ff9a2e; stroke: #ffbd77 } .orange { display: inline }"),
    shapes(".body { fill: #fff04d; stroke: #fff58b } .yellow { display: inline }"),
    shapes(".body { fill: #4dff88; stroke: #8bffb2 } .green { display: inline }"),
    shapes(".body { fill: #2f8aff; stroke: #78b3ff } .blue { display: inline }"),
    shapes(".body { fill: #b45cff; stroke: #ce95ff } .purple { display: inline }"),
];

/// A white bullet is always the same disc, so that it is never taken for one that can be absorbed.
pub fn sprite(colour: BulletColour, shape: BulletShape) -> Sprite {
    match colour {
        BulletColour::Of(colour) if shape != BulletShape::Gem => {
            SHAPES[colour as usize].sprite(shape.into())
        }
        _ => art::bullet(colour),
    }
}

pub fn draw(field: &Field, canvas: &mut Canvas, step_fraction: f32, shows_flashes: bool) {
    for laser in field.lasers.iter() {
        draw_laser(canvas, field.rules, laser, step_fraction);
    }
    let is_frozen = !field.freeze.is_zero();
    let step_fraction = if is_frozen { 0.0 } else { step_fraction };
    for bullet in field.bullets.iter() {
        let fresh = 1.0 - progress(f32::from(bullet.age) + step_fraction, 0.0, FLASH_STEPS);
        if shows_flashes && fresh > 0.0 {
            let color = art::bullet_color(bullet.colour).mix(Color::WHITE, 0.4);
            canvas
                .glow(Rect::square(bullet.position, 24.0 + 24.0 * fresh), color.fade(0.5 * fresh));
        }
    }
    let tint = if is_frozen {
        Color::WHITE.mix(CYAN, 0.4).fade(1.0 - 0.4 * progress(field.freeze.0 as f32, 0.0, 15.0))
    } else {
        Color::WHITE
    };
    // Harmful bullets go over harmless ones, and small bullets over large ones.
    for is_safe in [true, false] {
        for size in [BulletSize::Large, BulletSize::Small] {
            for bullet in field.bullets.iter() {
                if bullet.size == size && field.ship.absorbs(bullet.colour) == is_safe {
                    let opacity = 1.0 - (1.0 - SAFE_OPACITY) * harmlessness(&bullet, &field.ship);
                    draw_bullet(canvas, &bullet, step_fraction, tint.fade(opacity));
                }
            }
        }
    }
}

/// Bullets of an old colour go from 1 to 0 as they become harmful again.
fn harmlessness(bullet: &Bullet, ship: &Ship) -> f32 {
    match bullet.colour {
        BulletColour::Of(colour) if ship.can_absorb() && colour == ship.colour => 1.0,
        BulletColour::Of(colour) if ship.can_absorb() => {
            progress(ship.old_colours[colour as usize].0 as f32, 15.0, 60.0)
        }
        _ => 0.0,
    }
}

fn draw_bullet(canvas: &mut Canvas, bullet: &Bullet, step_fraction: f32, tint: Color) {
    let age = f32::from(bullet.age) + step_fraction;
    let grown = 0.4 + 0.6 * progress(age, 0.0, 7.0);
    let size = if bullet.size == BulletSize::Large { 38.0 } else { 22.0 } * grown;
    let position = bullet.position + bullet.velocity * step_fraction;
    let sprite = sprite(bullet.colour, bullet.shape);
    let front = match bullet.shape {
        BulletShape::Gem | BulletShape::Orb | BulletShape::Note | BulletShape::Heart => {
            art::draw_sprite(canvas, sprite, position, size, tint);
            return;
        }
        BulletShape::Star | BulletShape::Cog => Vec2::from_angle(0.04 * age),
        _ => bullet.velocity.normalize_or(Vec2::Y),
    };
    canvas.transformed(Affine2::from_cols(front, front.perp(), position), |canvas| {
        art::draw_sprite(canvas, sprite, Vec2::ZERO, 1.1 * size, tint);
    });
}

fn draw_laser(canvas: &mut Canvas, rules: &Rules, laser: &Laser, step_fraction: f32) {
    let age = laser.age.0 as f32 + step_fraction;
    let warning = rules.laser_warning.0 as f32;
    let ray = |angle| [laser.from, laser.from + heading(angle) * FIELD_SIZE.length()];
    let ends = ray(laser.angle_at(rules, age));
    if age < warning {
        let nearness = progress(age, 0.0, warning);
        if laser.sweep != 0.0 {
            let swept = [ends[0], ends[1], ray(laser.angle + laser.sweep)[1]];
            canvas.fill(Shape::Polygon(swept.into()), DANGER.fade(0.16 * nearness));
        }
        art::draw_beam(canvas, ends, 16.0 - 12.0 * nearness, DANGER, 0.12 + 0.5 * nearness);
    } else {
        let remaining = progress(laser.end(rules).0 as f32 - age, 0.0, 5.0);
        let width =
            2.0 * rules.laser_half_width * progress(age, warning - 2.0, warning + 2.0) * remaining;
        art::draw_beam(canvas, ends, 1.3 * width, DANGER, 0.9);
        canvas.stroke(Shape::Line(ends.into()), 0.8 * width, Color::WHITE);
    }
    canvas
        .glow(Rect::square(laser.from, 70.0 * progress(age, 0.0, warning)), Color::WHITE.fade(0.8));
}
