//! Draws and animates a character as a jointed puppet, from one sprite sheet per class.

mod class_poses;
mod outfit;
mod pose;

use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::motion::{Since, approach};
use quarters_canvas::{Canvas, Color, Rect, Sheet};
use tower_rules::{Class, Direction};

use outfit::ACCESSORIES;
pub use outfit::{Character, Outfit};
use pose::Pose;
pub use pose::{Animation, Mood};

static FACES: Sheet = Sheet::new(include_str!("../../assets/faces.svg"));

/// The joints, in the units that all the sheets share. Limbs are drawn in the middle of a sheet,
/// and moved out to each side.
const FEET: Vec2 = vec2(50.0, 120.0);
const HIP: Vec2 = vec2(50.0, 96.0);
const SHOULDER: Vec2 = vec2(50.0, 73.0);
const NECK: Vec2 = vec2(50.0, 66.0);
const HIP_WIDTH: f32 = 7.0;
const SHOULDER_WIDTH: f32 = 14.0;
const HEIGHT: f32 = 115.0;
/// The limbs on the far side are in shadow.
const FAR_SIDE: Color = Color::WHITE.shade(0.8);

pub struct Figure {
    pose: Pose,
    animation: Animation,
    /// How long the animation has lasted, in seconds.
    seconds_played: f32,
    /// From −1, left, to 1, right; in between while turning.
    facing: f32,
    pub last_bounce: Since,
    pub mood: Mood,
}

impl Default for Figure {
    fn default() -> Self {
        Self::posed(Class::Mason, Animation::Stand, 0.0)
    }
}

impl Figure {
    /// A figure that faces right, `seconds_played` seconds into an animation.
    pub fn posed(class: Class, animation: Animation, seconds_played: f32) -> Self {
        Self {
            pose: animation.pose_for(class, seconds_played),
            animation,
            seconds_played,
            facing: 1.0,
            last_bounce: Since::LONG_AGO,
            mood: Mood::Calm,
        }
    }

    pub fn animate(&mut self, class: Class, animation: Animation, facing: Direction, seconds: f32) {
        if self.animation != animation {
            self.animation = animation;
            self.seconds_played = 0.0;
        }
        self.seconds_played += seconds;
        self.last_bounce.advance(seconds);
        self.pose.ease_toward(&animation.pose_for(class, self.seconds_played), seconds);
        approach(&mut self.facing, facing.sign() as f32, 0.025, seconds);
    }

    /// Draws the figure `height` tall, standing at `feet`.
    pub fn draw(&self, canvas: &mut Canvas, who: impl Into<Character>, feet: Vec2, height: f32) {
        let who = who.into();
        let sheet = who.sheet();
        let pose = &self.pose;
        let stretch = pose.stretch - 0.3 * self.last_bounce.wobble(0.35, 4.0);
        let width = self.facing.signum() * self.facing.abs().max(0.4);
        let scale = vec2(width / stretch.sqrt(), stretch) * height / HEIGHT;
        let whole = Affine2::from_scale_angle_translation(scale, 0.0, feet)
            * Affine2::from_translation(-FEET - vec2(0.0, pose.hop));
        let body = whole * joint(HIP, pose.lean, vec2(0.0, pose.crouch));
        let head = body * joint(NECK, pose.nod, Vec2::ZERO);
        // A limb's angle is forward from hanging straight down.
        let leg = |side: usize, out: f32| {
            whole * joint(HIP, -pose.legs[side], vec2(out * HIP_WIDTH, pose.crouch.min(4.0)))
        };
        let arm = |side: usize, out: f32| {
            body * joint(SHOULDER, -pose.arms[side], vec2(out * SHOULDER_WIDTH, 0.0))
        };

        let mut parts = vec![
            (body * joint(NECK, pose.trail, Vec2::ZERO), sheet.sprite("back"), Color::WHITE),
            (arm(1, 1.0), sheet.sprite("arm"), FAR_SIDE),
            (leg(1, 1.0), sheet.sprite("leg"), FAR_SIDE),
            (leg(0, -1.0), sheet.sprite("leg"), Color::WHITE),
            (body, sheet.sprite("torso"), Color::WHITE),
            (head, sheet.sprite("head"), Color::WHITE),
            (head, FACES.sprite(self.mood.face(pose.face)), Color::WHITE),
        ];
        let sweat = (self.mood == Mood::Scared).then(|| ACCESSORIES.sprite("sweat"));
        for worn in [who.outfit.accessory(), sweat].into_iter().flatten() {
            parts.push((head, worn, Color::WHITE));
        }
        parts.push((arm(0, -1.0), sheet.sprite("arm"), Color::WHITE));
        for (transform, sprite, tint) in parts {
            canvas.transformed(transform, |canvas| canvas.part(sprite, tint));
        }
    }
}

/// Draws a character's head and shoulders, to fill `area`.
pub fn draw_portrait(
    canvas: &mut Canvas,
    area: Rect,
    who: Character,
    animation: Animation,
    time: f32,
) {
    let height = 1.1 * area.height().min(area.width());
    let mut figure = Figure::posed(who.class, Animation::Stand, time);
    figure.pose.face = animation.pose_for(who.class, time).face;
    // Parts that are all upright are clipped without a draw call of their own.
    figure.pose = Pose {
        lean: 0.0,
        nod: 0.0,
        hop: 0.0,
        trail: 0.0,
        arms: [0.0; 2],
        legs: [0.0; 2],
        ..figure.pose
    };
    canvas.clipped(area, |canvas| {
        figure.draw(canvas, who, area.at(0.5, 1.0) + Vec2::Y * 0.27 * height, height);
    });
}

/// Turns a part clockwise about `pivot`, and then moves it.
fn joint(pivot: Vec2, angle: f32, shift: Vec2) -> Affine2 {
    Affine2::from_angle_translation(angle, pivot + shift) * Affine2::from_translation(-pivot)
}
