//! Draws what the ship fires: shots, missiles, beams, rings, drones and munitions. They are drawn as streaks
//! and light, so that none looks like an enemy bullet.

use match_rules::Colour;
use match_rules::field::{Projectile, ProjectileKind};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::art::{self, color_of};
use crate::effects::VisualEffects;
use crate::frame::{Frame, ship_position, step_fraction};

pub fn draw(effects: &VisualEffects, frame: Frame, canvas: &mut Canvas) {
    let weapons = &frame.game.field.weapons;
    let step_fraction = step_fraction(frame);
    let rules = &frame.game.rules.weapons;
    let nose = ship_position(frame) - Vec2::Y * 16.0;
    for beam in weapons.beams.iter() {
        let remaining = beam.remaining.0 as f32 - step_fraction;
        let strength = progress(remaining, 0.0, 10.0)
            * progress(rules.beam.lifetime.0 as f32 - remaining, -1.0, 4.0);
        let width = 1.2 * beam.half_width * strength;
        art::draw_beam(canvas, [nose, vec2(nose.x, -10.0)], width, color_of(Colour::Yellow), 0.6);
        canvas.glow(Rect::square(nose, 4.0 * width), color_of(Colour::Yellow));
    }
    for ring in weapons.rings.iter() {
        let radius = ring.radius.between(1.0 + step_fraction).max(0.1);
        let color = color_of(Colour::Purple);
        let erasing = 1.0 - progress(radius, ring.reach, ring.reach + 60.0);
        let remaining = 1.0 - radius / rules.ring.reach.max;
        canvas.stroke(
            Shape::circle(ring.centre, radius),
            4.0 + 22.0 * erasing,
            color.fade(0.45 * remaining).additive(),
        );
        canvas.stroke(
            Shape::circle(ring.centre, radius),
            2.0 + 2.0 * erasing,
            Color::WHITE.mix(color, 0.5).fade(remaining),
        );
    }
    for munition in weapons.munitions.iter() {
        super::munitions::draw(canvas, munition, step_fraction);
    }
    for shot in weapons.projectiles.iter() {
        draw_projectile(canvas, shot, step_fraction);
    }
    for drone in weapons.drones.iter() {
        let age = rules.drone.lifetime.saturating_sub(drone.remaining);
        let size = progress(drone.remaining.min(age).0 as f32, 0.0, 12.0);
        let position = drone.position.before.lerp(drone.position.now, 1.0 + step_fraction);
        canvas.turned(position, Vec2::splat(size), 0.7 * effects.field_time, |canvas| {
            canvas.part(art::DRONE, color_of(Colour::Green));
        });
    }
}

fn draw_projectile(canvas: &mut Canvas, shot: &Projectile, step_fraction: f32) {
    let position = shot.position + shot.velocity * step_fraction;
    let color = color_of(shot.colour);
    let ends = |length: f32| [position - shot.velocity.normalize_or_zero() * length, position];
    match shot.kind {
        ProjectileKind::AutoShot => {
            art::draw_stretched(canvas, art::STREAK, ends(26.0), 5.0, color.fade(0.6).additive())
        }
        ProjectileKind::Pellet | ProjectileKind::Dart => {
            art::draw_stretched(canvas, art::STREAK, ends(46.0), 11.0, color.additive());
            art::draw_stretched(
                canvas,
                art::STREAK,
                ends(24.0),
                4.0,
                Color::WHITE.fade(0.7).additive(),
            );
        }
        ProjectileKind::Missile(_) => {
            art::draw_stretched(canvas, art::STREAK, ends(58.0), 10.0, color.additive());
            art::draw_stretched(canvas, art::MISSILE, ends(22.0), 11.0, Color::WHITE);
        }
    }
}
