//! The fall of a beaten tower: it shudders, snaps off its base, tips over, and comes apart.

use quarters_canvas::glam::{Mat4, Vec3, vec3};
use quarters_canvas::motion::{Since, progress, scatter, sway};
use tower_rules::{Block, Cell, Direction};

use super::meshes::WALL_HEIGHT;
use super::placement::Placement;
use super::space::{Projection, RADIUS, squeezed};

/// How many rows of the base go over too. A beaten tower may have hardly a block left.
pub const FALLING_WALL_ROWS: usize = 4;
/// When the tower starts to tip, and when its top starts to come apart, in seconds.
const TIPS_AT: f32 = 0.3;
const BREAKS_AT: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Toppling {
    pub since: Since,
    pub toward: Direction,
}

impl Toppling {
    /// The view of whatever goes over with the tower. Turning the camera leaves the ring's own
    /// shape as it is.
    pub fn tipped(self, mut projection: Projection) -> Projection {
        let sign = self.toward.sign() as f32;
        let time = (self.since.0 - TIPS_AT).max(0.0);
        let shudder = 0.02 * sway(self.since.0, 2.5) * self.since.fading(2.0 * TIPS_AT);
        let angle = shudder + (0.12 * time + 0.36 * time * time).min(2.2);
        let pivot = vec3(
            0.8 * sign * RADIUS,
            squeezed(-projection.level - FALLING_WALL_ROWS as f32 * WALL_HEIGHT),
            0.0,
        );
        let slid = (self.since.0 - 1.5).max(0.0);
        projection.camera.view_projection *=
            Mat4::from_translation(pivot + vec3(sign, -8.0 * slid, 0.0) * slid)
                * Mat4::from_rotation_z(-sign * angle)
                * Mat4::from_translation(-pivot);
        projection
    }

    /// Where a block is in the tipped tower. The highest rows break away first.
    pub fn placement(self, block: Block, cell: Cell, at_rest: Vec3) -> Placement {
        let [delay, push, spin] = [0, 1, 2].map(|salt| scatter(block.id.0.into(), salt));
        let breaks_at = BREAKS_AT + 0.25 * delay + 0.4 * progress(cell.row as f32, 9.0, 0.0);
        let time = (self.since.0 - breaks_at).max(0.0);
        let flight = vec3(spin - 0.5, (0.2 + 0.2 * push) * cell.row as f32, 0.3 + push) * time;
        Placement { center: at_rest + flight, angle: 6.0 * (spin - 0.5) * time }
    }
}
