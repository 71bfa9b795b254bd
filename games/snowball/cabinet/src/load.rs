//! Draws the ball with what is stuck in it.

use std::f32::consts::TAU;

use quarters_canvas::glam::{Quat, Vec2, Vec3, vec2};
use quarters_canvas::motion::{progress, scatter};
use quarters_canvas::{Canvas, Color};
use snowball_rules::{Hazard, Load, Skin};

use crate::{art, ball};

/// The least and the greatest length of a stuck thing, in radii. The ball must not hide the way.
const LENGTHS: [f32; 2] = [0.42, 0.95];

pub struct LoadedBall<'a> {
    /// In the units of the slope's art.
    pub radius: f32,
    pub skin: Skin,
    pub orientation: Quat,
    pub load: &'a Load,
}

impl LoadedBall<'_> {
    pub fn draw(&self, canvas: &mut Canvas, center: Vec2) {
        // A thing near the rim is drawn both behind and in front, and fades from one to the other.
        for &(number, hazard) in &self.load.stuck {
            let depth = (self.orientation * place_of(number)).z;
            if (-0.75..0.25).contains(&depth) {
                self.draw_thing(canvas, center, number, hazard, 1.0);
            }
        }
        ball::draw(canvas, center, self.radius, self.skin, self.orientation);
        for &(number, hazard) in &self.load.stuck {
            let depth = (self.orientation * place_of(number)).z;
            if depth > 0.0 {
                self.draw_thing(canvas, center, number, hazard, progress(depth, 0.0, 0.25));
            }
        }
    }

    fn draw_thing(
        &self,
        canvas: &mut Canvas,
        center: Vec2,
        number: u32,
        hazard: Hazard,
        opacity: f32,
    ) {
        let billboard = art::of_hazard(hazard);
        let place = place_of(number);
        let outward = self.orientation * place;
        // It leans a little, so that it still points some way when it faces the eye.
        let lean = self.orientation * place.any_orthonormal_vector();
        let up = (outward + 0.5 * lean).truncate();
        let longest = billboard.size.max_element();
        let length = (0.7 * longest).clamp(LENGTHS[0] * self.radius, LENGTHS[1] * self.radius);
        let at = center + 0.98 * self.radius * outward.truncate();
        canvas.turned(at, Vec2::splat(length / longest), up.to_angle() / TAU + 0.25, |canvas| {
            canvas.placed(vec2(0.0, 0.5 * billboard.size.y), 1.0, |canvas| {
                canvas.part(billboard.sprite, Color::WHITE.fade(opacity))
            });
        });
    }
}

/// Spreads the things over the sphere in the order that they came, with each far from the last.
fn place_of(number: u32) -> Vec3 {
    let step = (number % 1000) as f32;
    let x = 1.7 * (0.754_878 * step + 0.5).fract() - 0.85;
    let around = TAU * (0.569_84 * step + 0.05 * scatter(number.into(), 0));
    let ring = Vec2::from_angle(around) * (1.0 - x * x).sqrt();
    Vec3::new(x, ring.x, ring.y)
}
