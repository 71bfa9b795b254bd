//! What the ship fires. It is all streaks and light, so that none of it looks like a bullet.

use match_rules::Colour;
use match_rules::field::{Form, Projectile};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use super::{field, ship};
use crate::Frame;
use crate::art::{self, paint};
use crate::scene::Scene;

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let (arsenal, lead) = (&frame.game.field.arsenal, field::lead(frame));
    let weapons = &frame.game.rules.weapons;
    let nose = ship::place(frame) - Vec2::Y * 16.0;
    for beam in arsenal.beams.iter() {
        let left = beam.left.0 as f32 - lead;
        let strength =
            progress(left, 0.0, 10.0) * progress(weapons.beam.life.0 as f32 - left, -1.0, 4.0);
        let width = 1.2 * beam.half_width * strength;
        art::beam(canvas, [nose, vec2(nose.x, -10.0)], width, paint(Colour::Yellow), 0.6);
        canvas.glow(Rect::square(nose, 4.0 * width), paint(Colour::Yellow));
    }
    for ring in arsenal.rings.iter() {
        let (radius, color) = (ring.radius.between(1.0 + lead).max(0.1), paint(Colour::Purple));
        let erasing = 1.0 - progress(radius, ring.reach, ring.reach + 60.0);
        let left = 1.0 - radius / weapons.ring.reach.max;
        canvas.stroke(
            Shape::circle(ring.centre, radius),
            4.0 + 22.0 * erasing,
            color.fade(0.45 * left).additive(),
        );
        canvas.stroke(
            Shape::circle(ring.centre, radius),
            2.0 + 2.0 * erasing,
            Color::WHITE.mix(color, 0.5).fade(left),
        );
    }
    arsenal.projectiles.iter().for_each(|shot| draw_projectile(canvas, shot, lead));
    for drone in arsenal.drones.iter() {
        let age = weapons.drone.life.saturating_sub(drone.left);
        let size = progress(drone.left.min(age).0 as f32, 0.0, 12.0);
        let at = drone.at.before.lerp(drone.at.now, 1.0 + lead);
        canvas.turned(at, Vec2::splat(size), 0.7 * scene.field_time, |canvas| {
            canvas.part(art::DRONE, paint(Colour::Green));
        });
    }
}

fn draw_projectile(canvas: &mut Canvas, shot: &Projectile, lead: f32) {
    let (at, color) = (shot.at + shot.velocity * lead, paint(shot.colour));
    let ends = |length: f32| [at - shot.velocity.normalize_or_zero() * length, at];
    match shot.form {
        Form::Pea => art::stretch(canvas, art::STREAK, ends(26.0), 5.0, color.fade(0.6).additive()),
        Form::Pellet | Form::Dart => {
            art::stretch(canvas, art::STREAK, ends(46.0), 11.0, color.additive());
            art::stretch(canvas, art::STREAK, ends(24.0), 4.0, Color::WHITE.fade(0.7).additive());
        }
        Form::Missile(_) => {
            art::stretch(canvas, art::STREAK, ends(58.0), 10.0, color.additive());
            art::stretch(canvas, art::MISSILE, ends(22.0), 11.0, Color::WHITE);
        }
    }
}
