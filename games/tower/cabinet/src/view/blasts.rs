//! The animations of bombs and rockets arriving and going off.

use quarters_cabinet::theme::{GOLD, MINT};
use quarters_canvas::glam::{Vec2, Vec3};
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Burst, Canvas, Color, Particles, Rect};
use tower_rules::{Ability, BlockId, Cause, Cell, SeatEvent, Side};

use super::bursts::{DUST, SPARKS};
use super::space::{Projection, center_of, toward};
use crate::art;

const BLAST_SECONDS: f32 = 0.5;
const ARRIVAL_SECONDS: f32 = 0.35;
const DROP_SECONDS: f32 = 0.25;
/// In blocks per second.
const ROCKET_SPEED: f32 = 16.0;

enum Blast {
    Arrival(BlockId),
    Fireball,
    Rocket {
        nose: Side,
    },
    /// The blocks from this cell up drop into the gap that a rocket has left.
    Drop,
}

#[derive(Default)]
pub struct Blasts(Vec<(Blast, Cell, Since)>);

fn rocket_place(cell: Cell, nose: Side, since: Since) -> Vec3 {
    center_of(cell) + toward(nose) * ROCKET_SPEED * since.0 + Vec3::Z * 0.2
}

impl Blasts {
    pub fn react(&mut self, event: &SeatEvent, particles: &mut Particles) {
        let smoke = Burst { count: 14, speed: 1.5..5.0, size: 0.5..1.1, seconds: 0.4..0.8, ..DUST };
        let (blast, cell) = match *event {
            SeatEvent::Planted { cell, block, .. } => {
                particles.burst(center_of(cell), &Burst { count: 8, speed: 1.0..3.0, ..smoke });
                (Blast::Arrival(block.id), cell)
            }
            SeatEvent::Exploded { cell } => {
                particles.burst(center_of(cell), &smoke);
                particles.burst(
                    center_of(cell),
                    &Burst { color: GOLD, count: 24, speed: 4.0..12.0, ..SPARKS },
                );
                (Blast::Fireball, cell)
            }
            SeatEvent::Defused { cell } => {
                particles.burst(center_of(cell), &Burst { color: MINT, count: 18, ..SPARKS });
                return;
            }
            SeatEvent::RocketFired { cell, nose } => (Blast::Rocket { nose }, cell),
            SeatEvent::Destroyed { cell, cause: Cause::Rocket, .. } => (Blast::Drop, cell),
            _ => return,
        };
        self.0.push((blast, cell, Since::NOW));
    }

    pub fn advance(&mut self, seconds: f32, particles: &mut Particles) {
        for (blast, cell, since) in &mut self.0 {
            since.advance(seconds);
            if let Blast::Rocket { nose } = *blast {
                particles.emit_over_time(
                    rocket_place(*cell, nose, *since),
                    &Burst { count: 2, size: 0.3..0.6, ..DUST },
                    50.0,
                    seconds,
                );
            }
        }
        self.0.retain(|(.., since)| since.0 < BLAST_SECONDS);
    }

    /// How far a bomb or a rocket has grown to its size, from 0 to 1.
    pub fn arrival(&self, block: BlockId) -> f32 {
        let found =
            self.0.iter().find(|(blast, ..)| matches!(blast, Blast::Arrival(id) if *id == block));
        found.map_or(1.0, |(.., since)| since.rising(ARRIVAL_SECONDS))
    }

    /// How far above its place the block in a cell still is.
    pub fn drop_height(&self, cell: Cell) -> f32 {
        let gaps = self
            .0
            .iter()
            .filter(|(blast, gap, _)| matches!(blast, Blast::Drop) && gap.column == cell.column);
        let is_above = gaps.clone().any(|(_, gap, _)| gap.row <= cell.row);
        if !is_above {
            return 0.0;
        }
        gaps.map(|(.., since)| 1.0 - ease::quad_in(since.rising(DROP_SECONDS))).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: Projection) {
        for &(ref blast, cell, since) in &self.0 {
            let left = since.fading(BLAST_SECONDS);
            match *blast {
                Blast::Fireball => {
                    let Some((at, block)) = projection.project_visible(center_of(cell)) else {
                        continue;
                    };
                    let size = block * (2.0 + 5.0 * ease::cubic_out(1.0 - left));
                    canvas.glow(Rect::square(at, size), art::RED.mix(GOLD, left).fade(left));
                    canvas.glow(Rect::square(at, 0.6 * size), Color::WHITE.fade(left * left));
                }
                Blast::Rocket { nose } => {
                    let Some((at, block)) =
                        projection.project_visible(rocket_place(cell, nose, since))
                    else {
                        continue;
                    };
                    canvas.turned(at, Vec2::splat(block), f32::from(nose as u8) / 4.0, |canvas| {
                        let tint = Color::WHITE.fade(3.0 * left);
                        canvas.sprite(
                            art::ability(Ability::Rocket),
                            Rect::square(Vec2::ZERO, 1.1),
                            tint,
                        );
                    });
                }
                Blast::Arrival(_) | Blast::Drop => {}
            }
        }
    }
}
