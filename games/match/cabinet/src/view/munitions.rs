//! Draws the weapons of the second and third ships.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::Munition;
use match_rules::rules::Weapon;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::art::{self, SHIP};

pub fn draw(canvas: &mut Canvas, munition: &Munition, step_fraction: f32) {
    let Munition { rules, reach, velocity, .. } = *munition;
    let age = munition.age.0 as f32 + step_fraction;
    let strength = progress(age, 0.0, 4.0) * progress(rules.lifetime.0 as f32 - age, 0.0, 10.0);
    let position = munition.position.before.lerp(munition.position.now, 1.0 + step_fraction);
    let color = art::color_of(munition.colour);
    let draw_spinning = |canvas: &mut Canvas, id, size: f32, turns_per_step: f32| {
        canvas.glow(Rect::square(position, 1.8 * size), color.fade(0.3 * strength));
        canvas.turned(position, Vec2::splat(strength), turns_per_step * age, |canvas| {
            art::draw_sprite(
                canvas,
                SHIP.sprite(id),
                Vec2::ZERO,
                size,
                color.fade(0.75).additive(),
            );
        });
    };
    match rules.weapon {
        Weapon::Limpet => draw_spinning(canvas, "limpet", 1.6 * reach, 0.03),
        Weapon::Mines => draw_spinning(canvas, "mine", 34.0, 0.006),
        Weapon::Turret => draw_spinning(canvas, "turret", 30.0, 0.0),
        Weapon::Boomerang => draw_spinning(canvas, "boomerang", 36.0, 0.06),
        Weapon::Blades => draw_spinning(canvas, "blade", 30.0, 0.05),
        Weapon::Pillar | Weapon::Lance => {
            art::draw_beam(
                canvas,
                [position, vec2(position.x, -10.0)],
                reach * strength,
                color,
                0.4,
            );
            canvas.glow(Rect::square(position, 3.0 * reach * strength), color);
        }
        Weapon::Tide => {
            let ends = [0.0, FIELD_SIZE.x].map(|x| vec2(x, position.y));
            art::draw_beam(canvas, ends, reach, color, 0.5 * strength);
        }
        Weapon::Bubble | Weapon::Cloak => {
            let circle = Shape::circle(position, reach * (0.7 + 0.3 * strength));
            canvas.fill(circle.clone(), color.fade(0.12 * strength).additive());
            canvas.stroke(circle, 3.0, color.mix(Color::WHITE, 0.4).fade(strength));
        }
        Weapon::Ricochet => {
            let tail = position - 40.0 * velocity.normalize_or_zero();
            art::draw_stretched(canvas, art::STREAK, [tail, position], 11.0, color.additive());
        }
        // The rest show only as a glow at the gun, and by their darts.
        _ => canvas.glow(Rect::square(position - Vec2::Y * 20.0, 50.0 * strength), color),
    }
}
