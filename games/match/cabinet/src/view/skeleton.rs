//! Animates and draws a figure that is made of jointed parts.

use std::f32::consts::TAU;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, sway};
use quarters_canvas::{Canvas, Color, Sheet};

/// One part of a figure. It lies on its sheet with its joint at the origin.
#[derive(Clone, Copy)]
pub struct Limb {
    part: &'static str,
    /// Where the limb attaches to its parent.
    joint: Vec2,
    motion: Motion,
    copies: Copies,
    /// Limbs that attach to this one, and are drawn behind it.
    children: &'static [Limb],
    /// Its place in the order in which parts break off, from 1.
    break_order: Option<u8>,
}

/// Angles are in turns and rates in hertz.
#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    Swing {
        reach: f32,
        rate: f32,
    },
    Spin {
        rate: f32,
    },
    /// Folds toward the viewer, by up to this share of its width.
    Flap {
        fold: f32,
        rate: f32,
    },
    Pulse {
        swell: f32,
        rate: f32,
    },
}

#[derive(Clone, Copy)]
enum Copies {
    Mirrored,
    Radial(u8),
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub time: f32,
    /// Rises from 0 to 1 as the enemy fires. Swinging limbs kick, and the rest swell.
    pub firing: f32,
    pub tint: Color,
    /// How many of the breakable parts are gone. A fraction is a part that is falling.
    pub parts_lost: f32,
}

/// How many seconds each limb lags behind its parent, so that motion travels along a chain.
const CHILD_DELAY_SECONDS: f32 = 0.3;

pub const fn limb(part: &'static str, x: f32, y: f32, motion: Motion) -> Limb {
    Limb {
        part,
        joint: vec2(x, y),
        motion,
        copies: Copies::Radial(1),
        children: &[],
        break_order: None,
    }
}

impl Limb {
    pub const fn mirrored(self) -> Self {
        Self { copies: Copies::Mirrored, ..self }
    }

    pub const fn radial(self, count: u8) -> Self {
        Self { copies: Copies::Radial(count), ..self }
    }

    pub const fn with_children(self, children: &'static [Self]) -> Self {
        Self { children, ..self }
    }

    pub const fn breakable(self, order: u8) -> Self {
        Self { break_order: Some(order), ..self }
    }

    fn draw_one(&self, canvas: &mut Canvas, sheet: &'static Sheet, pose: Pose, turned: f32) {
        let Pose { time, firing, tint, parts_lost } = pose;
        let fallen = self
            .break_order
            .map_or(0.0, |order| progress(parts_lost + 1.0 - f32::from(order), 0.0, 1.0));
        if fallen == 1.0 {
            return;
        }
        // A broken part is thrown outward, and tumbles down.
        let thrown = 90.0 * fallen * Vec2::from_angle(TAU * turned)
            + vec2(0.0, fallen * (330.0 * fallen - 90.0));
        let tint = tint.fade(1.0 - fallen.powi(3));
        let (scale, turns) = match self.motion {
            Motion::Still => (Vec2::ONE, 0.0),
            Motion::Swing { reach, rate } => (Vec2::ONE, reach * (sway(time, rate) - 0.6 * firing)),
            Motion::Spin { rate } => (Vec2::splat(1.0 + 0.04 * firing), rate * time),
            Motion::Flap { fold, rate } => {
                (vec2(1.0 - fold * pulse(time, rate), 1.0), 0.012 * sway(time, rate))
            }
            Motion::Pulse { swell, rate } => {
                (Vec2::splat(1.0 + swell * (pulse(time, rate).powi(3) + 0.6 * firing)), 0.0)
            }
        };
        canvas.turned(self.joint + thrown, scale, turns + turned + 0.3 * fallen, |canvas| {
            draw(
                canvas,
                sheet,
                self.children,
                Pose { time: time - CHILD_DELAY_SECONDS, tint, ..pose },
            );
            canvas.part(sheet.sprite(self.part), tint);
        });
    }
}

/// Draws the limbs from back to front.
pub fn draw(canvas: &mut Canvas, sheet: &'static Sheet, limbs: &[Limb], pose: Pose) {
    for limb in limbs {
        match limb.copies {
            Copies::Mirrored => {
                for side in [-1.0, 1.0] {
                    canvas.turned(Vec2::ZERO, vec2(side, 1.0), 0.0, |canvas| {
                        limb.draw_one(canvas, sheet, pose, 0.0);
                    });
                }
            }
            Copies::Radial(count) => {
                for copy in 0..count {
                    limb.draw_one(canvas, sheet, pose, f32::from(copy) / f32::from(count));
                }
            }
        }
    }
}
