//! Bombs, rockets, the tutorial's flag, and what abilities look like while they last.

use quarters_cabinet::theme::{self, GOLD, INK, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{ease, pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, SPARK, Shape};
use quarters_rules::Ticks;
use tower_rules::Rules;
use tower_rules::{Ability, Explosive, Make};

use super::space::Lens;
use super::{FIGURE_HEIGHT, Sight, View};
use crate::art;

pub const LAST_SECONDS: Ticks = Ticks::seconds(3);

/// What is left of a fuse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FuseLeft {
    pub time: Ticks,
    share: f32,
}

impl FuseLeft {
    pub fn new(rules: &Rules, time: Ticks) -> Self {
        Self { time, share: time.fraction_of(rules.fuse_time) }
    }
}

/// A bomb or a rocket about the origin, 1 across, in the ring of its fuse.
pub fn draw_explosive(
    canvas: &mut Canvas,
    make: Make,
    fuse: Option<FuseLeft>,
    turn: f32,
    time: f32,
) {
    let urgency = f32::from(fuse.is_some_and(|fuse| fuse.time <= LAST_SECONDS)) * pulse(time, 2.0);
    canvas.glow(Rect::square(Vec2::ZERO, 2.4), art::RED.fade(0.7 * urgency));
    canvas.fill(Shape::circle(Vec2::ZERO, 0.5), INK);
    let ground = if make == Make::Bomb { PAPER } else { theme::ROW };
    canvas.fill(Shape::circle(Vec2::ZERO, 0.38), ground.mix(art::RED, 0.6 * urgency));
    if let Some(fuse) = fuse {
        draw_fuse(canvas, fuse.share, time);
    }
    let (sprite, turns) = match make {
        Make::Rocket { nose } => {
            (art::ability(Ability::Rocket), f32::from(nose as u8) / 4.0 + turn)
        }
        _ => (art::ability(Ability::Bomb), turn),
    };
    canvas.turned(Vec2::ZERO, Vec2::splat(1.0 + 0.12 * urgency), turns, |canvas| {
        // A rocket's nose stands out of the ring, to show which way it points.
        let size = if make == Make::Bomb { 0.84 } else { 1.3 };
        canvas.sprite(sprite, Rect::square(Vec2::ZERO, size), Color::WHITE);
    });
}

fn draw_fuse(canvas: &mut Canvas, left: f32, time: f32) {
    canvas.stroke(
        Shape::Arc { center: Vec2::ZERO, radius: 0.46, turns: 0.0..left },
        0.1,
        art::RED.mix(GOLD, 2.0 * left - 0.6),
    );
    let (tip, flicker) = (0.46 * Shape::bearing(left), 0.55 + 0.1 * sway(time, 11.0));
    canvas.glow(Rect::square(tip, 0.8), GOLD);
    canvas.sprite(SPARK, Rect::square(tip, flicker), Color::WHITE);
}

impl View {
    pub(super) fn draw_gadgets(&self, canvas: &mut Canvas, sight: &Sight, lens: Lens) {
        let contender = sight.moment.contender;
        for Explosive { cell, block, fuse } in contender.tower.explosives() {
            let placement = sight.moment.block(cell);
            let Some(face) = lens.face(placement.center + Vec3::Z * 0.1) else { continue };
            let fuse = contender.feels_time().then_some(fuse);
            let size = 0.56 * ease::back_out(self.effects.blasts.arrival(block.id));
            canvas.transformed(face, |canvas| {
                let turn = -placement.angle / std::f32::consts::TAU;
                canvas.placed(Vec2::ZERO, size, |it| {
                    let fuse = fuse.map(|left| FuseLeft::new(contender.rules(), left));
                    draw_explosive(it, block.make, fuse, turn, self.time)
                });
                if let Some(left) = fuse {
                    let seconds = left.as_seconds().ceil().to_string();
                    canvas.placed(vec2(0.0, -0.72), 0.012, |it| {
                        it.text(Vec2::ZERO, theme::sign(&seconds, 32.0).color(GOLD))
                    });
                }
            });
        }
        if sight.has_flag {
            let flag = contender.rules().tutorial.flag;
            let top = contender.tower[flag].height() as f32;
            if let Some((at, block)) =
                lens.project_visible(Vec3::new(flag.index() as f32 + 0.5, top, -0.4))
            {
                canvas.turned(at, Vec2::splat(block), 0.006 * sway(self.time, 0.8), |canvas| {
                    canvas.sprite(art::FLAG, Rect::new(-0.15, -1.3, 1.0, 1.3), Color::WHITE);
                });
            }
        }
    }

    /// Behind the figure.
    pub(super) fn draw_knack(&self, canvas: &mut Canvas, sight: &Sight, lens: Lens) {
        let player = &sight.moment.contender.player;
        let (feet, block) = lens.project(sight.moment.feet());
        let head = feet - Vec2::Y * FIGURE_HEIGHT * block;
        if self.crane > 0.01 {
            let lowered = (if player.hold().is_some() { 0.9 } else { -0.25 }) * block;
            let hook = head + vec2(-0.5 * block, lowered - 8.0 * block * (1.0 - self.crane));
            let rope = Shape::Line(vec![vec2(hook.x, canvas.bounds().min.y), hook]);
            canvas.stroke(rope.clone(), 0.09 * block, INK);
            canvas.stroke(rope, 0.04 * block, PAPER);
            canvas.sprite(
                art::ability(Ability::Crane),
                Rect::square(hook + Vec2::Y * 0.25 * block, 0.8 * block),
                Color::WHITE,
            );
        }
        if !player.knack.overdrive.is_zero() {
            let aura =
                Rect::square(feet.midpoint(head), (3.0 + 0.4 * pulse(self.time, 2.0)) * block);
            canvas.glow(aura, art::YELLOW.fade(0.8));
        }
        if player.knack.has_prism {
            let held = player.hold().and_then(|hold| sight.moment.contender.tower.top(hold.column));
            let at = held.map_or(head - Vec2::Y * 0.4 * block, |(cell, _)| {
                lens.project(sight.moment.block(cell).center).0
            });
            canvas.glow(Rect::square(at, 2.2 * block), Color::WHITE.fade(0.6));
            canvas.turned(at, Vec2::splat(block), 0.4 * self.time, |canvas| {
                canvas.sprite(
                    art::ability(Ability::Prism),
                    Rect::square(Vec2::ZERO, 0.8),
                    Color::WHITE,
                );
            });
        }
    }
}
