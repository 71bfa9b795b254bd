//! The camera that circles the tower to follow the player.

use quarters_canvas::glam::{Vec2, vec3};
use quarters_canvas::motion::Spring;
use quarters_canvas::{Camera, Rect};

use super::space::{Projection, RADIUS};

/// How many columns the player can stray before the camera circles after.
const DEAD_ZONE: f32 = 0.55;
/// How far the camera lags round the tower and up it, in seconds.
const TURN_LAG: f32 = 0.17;
const LIFT_LAG: f32 = 0.45;
/// The blocks of space above the player's feet, and below the bottom row.
const HEADROOM: f32 = 3.6;
const FOOTROOM: f32 = 0.9;
/// The least height of the view, in blocks.
const MIN_SPAN: f32 = 9.0;
/// In a taller view symbols would be too small to read, so the lowest rows leave the view instead.
const MAX_SPAN: f32 = 14.7;
const MIN_VIEW_WIDTH: f32 = 2.0 * RADIUS + 0.9;
const DISTANCE: f32 = 30.0;
/// Looking down by this many radians shows the tops of blocks, which a roll has to match.
const PITCH: f32 = 0.27;

/// Circles the tower after the player.
pub struct FollowCamera {
    anchor: f32,
    turn: Spring,
    level: Spring,
}

impl FollowCamera {
    pub fn new(player: Vec2) -> Self {
        Self { anchor: player.x, turn: Spring::at(player.x), level: Spring::at(player.y) }
    }

    pub fn turn(&self) -> f32 {
        self.turn.value
    }

    pub fn follow(&mut self, player: Vec2, seconds: f32) {
        self.anchor = self.anchor.clamp(player.x - DEAD_ZONE, player.x + DEAD_ZONE);
        self.turn.follow(self.anchor, TURN_LAG, seconds);
        // The camera rises faster when the player is far above, or they would leave the view.
        let catch_up_factor = 1.0 + (player.y - self.level.value).max(0.0).powi(2);
        self.level.follow(player.y, LIFT_LAG / catch_up_factor, seconds);
    }

    /// `distance` is 1 for a player's own tower, and more for one that should look further off.
    pub fn projection(&self, area: Rect, distance: f32, shake: Vec2) -> Projection {
        let top = self.level.value + HEADROOM;
        let wanted = (top + FOOTROOM).clamp(MIN_SPAN, MAX_SPAN);
        let span = (wanted * distance).max(MIN_VIEW_WIDTH * area.height() / area.width());
        let bottom = (top - span).max(-FOOTROOM - 0.4 * (span - wanted));
        let target = vec3(0.0, bottom + span / 2.0, RADIUS) + shake.extend(0.0);
        let eye = target + DISTANCE * vec3(0.0, PITCH.sin(), PITCH.cos());
        Projection { camera: Camera::new(area, eye, target, span), turn: self.turn.value }
    }
}
