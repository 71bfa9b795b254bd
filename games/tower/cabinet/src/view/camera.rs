//! The camera that circles the tower to follow the player.

use quarters_canvas::glam::{Vec2, vec3};
use quarters_canvas::motion::Spring;
use quarters_canvas::{Camera, Rect};

use super::space::{Projection, RADIUS, squeezed};

/// How many columns the player can stray before the camera circles after.
const DEAD_ZONE: f32 = 0.55;
/// How far the camera lags round the tower and up it, in seconds.
const TURN_LAG: f32 = 0.17;
const LIFT_LAG: f32 = 0.38;
/// The least space above the player's feet, and the space wanted below the bottom row, in blocks.
const HEADROOM: f32 = 2.45;
const FOOTROOM: f32 = 0.7;
/// The height of the view, in blocks. It makes a block 94 px wide in a window 720 px high.
const SPAN: f32 = 7.6;
/// The player's feet are never further down the view than this.
const LOWEST_FEET: f32 = 0.56;
/// How many blocks the view has to spare round a tower that is falling.
const FALL_MARGIN: f32 = 9.5;
const MIN_VIEW_WIDTH: f32 = 2.0 * RADIUS + 0.9;
const DISTANCE: f32 = 30.0;
/// Looking down by this many radians shows the tops of blocks, which a roll has to match.
const PITCH: f32 = 0.27;

/// Circles the tower after the player.
pub struct FollowCamera {
    anchor: f32,
    turn: Spring,
    level: Spring,
    /// How many blocks have been added to the view, to show a fall.
    pulled_back: Spring,
}

impl FollowCamera {
    pub fn new(player: Vec2) -> Self {
        Self {
            anchor: player.x,
            turn: Spring::at(player.x),
            level: Spring::at(player.y),
            pulled_back: Spring::at(0.0),
        }
    }

    pub fn turn(&self) -> f32 {
        self.turn.value
    }

    pub fn follow(&mut self, player: Vec2, seconds: f32) {
        self.anchor = self.anchor.clamp(player.x - DEAD_ZONE, player.x + DEAD_ZONE);
        self.turn.follow(self.anchor, TURN_LAG, seconds);
        // The camera rises faster when the player is far above, or they would leave the view.
        let catch_up_factor = 1.0 + 4.0 * (player.y - self.level.value).max(0.0).powi(2);
        self.level.follow(player.y, LIFT_LAG / catch_up_factor, seconds);
    }

    /// Pulls back until the whole of a tower of this height is in view.
    pub fn take_in(&mut self, height: f32, seconds: f32) {
        self.level.follow(0.0, 0.3, seconds);
        self.pulled_back.follow((1.4 * height + FALL_MARGIN - SPAN).max(5.0), 0.3, seconds);
    }

    /// `distance` is 1 for a player's own tower, and more for one that should look further off.
    pub fn projection(&self, area: Rect, distance: f32, shake: Vec2) -> Projection {
        let level = self.level.value;
        let pulled_back = self.pulled_back.value;
        let span = (SPAN * distance).max(MIN_VIEW_WIDTH * area.height() / area.width());
        let span = span.max(SPAN + pulled_back);
        let to_base = -squeezed(-level - FOOTROOM);
        let above = (0.9 * span - to_base).min(LOWEST_FEET * span).max(HEADROOM * span / SPAN);
        let target = vec3(0.0, above - span / 2.0, RADIUS) + shake.extend(0.0);
        let eye = target + DISTANCE * vec3(0.0, PITCH.sin(), PITCH.cos());
        Projection { camera: Camera::new(area, eye, target, span), turn: self.turn.value, level }
    }
}
