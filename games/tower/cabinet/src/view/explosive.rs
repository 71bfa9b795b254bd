//! Draws bombs and rockets with their burning fuses, on the tower and as HUD icons.

use quarters_cabinet::theme::{self, GOLD, INK, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{ease, pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, SPARK, Shape};
use quarters_rules::Ticks;
use tower_rules::{Ability, BlockKind, Explosive, Rules};

use super::blasts::Blasts;
use super::snapshot::SeatSnapshot;
use super::space::Projection;
use crate::art;
use crate::thresholds::URGENT_FUSE;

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
    kind: BlockKind,
    fuse: Option<FuseLeft>,
    turn: f32,
    time: f32,
) {
    let urgency = f32::from(fuse.is_some_and(|fuse| fuse.time <= URGENT_FUSE)) * pulse(time, 2.0);
    canvas.glow(Rect::square(Vec2::ZERO, 2.4), art::RED.fade(0.7 * urgency));
    canvas.fill(Shape::circle(Vec2::ZERO, 0.5), INK);
    let ground = if kind == BlockKind::Bomb { PAPER } else { theme::ROW };
    canvas.fill(Shape::circle(Vec2::ZERO, 0.38), ground.mix(art::RED, 0.6 * urgency));
    if let Some(fuse) = fuse {
        draw_fuse(canvas, fuse.share, time);
    }
    let (sprite, turns) = match kind {
        BlockKind::Rocket { nose } => {
            (art::ability(Ability::Rocket), f32::from(nose as u8) / 4.0 + turn)
        }
        _ => (art::ability(Ability::Bomb), turn),
    };
    canvas.turned(Vec2::ZERO, Vec2::splat(1.0 + 0.12 * urgency), turns, |canvas| {
        // A rocket's nose stands out of the ring, to show which way it points.
        let size = if kind == BlockKind::Bomb { 0.84 } else { 1.3 };
        canvas.sprite(sprite, Rect::square(Vec2::ZERO, size), Color::WHITE);
    });
}

fn draw_fuse(canvas: &mut Canvas, left: f32, time: f32) {
    canvas.stroke(
        Shape::Arc { center: Vec2::ZERO, radius: 0.46, turns: 0.0..left },
        0.1,
        art::RED.mix(GOLD, 2.0 * left - 0.6),
    );
    let tip = 0.46 * Shape::bearing(left);
    let flicker = 0.55 + 0.1 * sway(time, 11.0);
    canvas.glow(Rect::square(tip, 0.8), GOLD);
    canvas.sprite(SPARK, Rect::square(tip, flicker), Color::WHITE);
}

/// Draws each explosive on the front of its block, with the seconds left above it.
pub fn draw_on_tower(
    canvas: &mut Canvas,
    snapshot: &SeatSnapshot,
    projection: Projection,
    blasts: &Blasts,
    time: f32,
) {
    let board = snapshot.positions.board;
    for Explosive { cell, block, fuse } in board.tower.explosives() {
        let placement = snapshot.positions.block(cell);
        let Some(face) = projection.face(placement.center + Vec3::Z * 0.1) else { continue };
        let fuse = board.is_timed().then_some(fuse);
        let size = 0.56 * ease::back_out(blasts.arrival(block.id));
        canvas.transformed(face, |canvas| {
            let turn = -placement.angle / std::f32::consts::TAU;
            canvas.placed(Vec2::ZERO, size, |it| {
                let fuse = fuse.map(|left| FuseLeft::new(board.rules(), left));
                draw_explosive(it, block.kind, fuse, turn, time)
            });
            if let Some(left) = fuse {
                let seconds = left.as_seconds().ceil().to_string();
                canvas.placed(vec2(0.0, -0.72), 0.012, |it| {
                    it.text(Vec2::ZERO, theme::sign(&seconds, 32.0).color(GOLD))
                });
            }
        });
    }
}
