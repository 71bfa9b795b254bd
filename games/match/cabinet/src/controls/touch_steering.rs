//! Steers the ship by touch. The ship copies the finger's movement from wherever it is, so the
//! finger never hides it.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::{BulletHell, Steer};
use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;

use crate::layout::Layout;

/// The ship goes a little further than the finger, so that a thumb can cross the field.
const GAIN: f32 = 1.2;
/// The goal is never further ahead than this, or the ship would fly on long after a flick.
const MAX_GOAL_DISTANCE: f32 = 110.0;

#[derive(Default)]
pub struct TouchSteering(Option<Drag>);

#[derive(Clone, Copy)]
struct Drag {
    id: PointerId,
    /// Where the finger was on the last tick.
    last: Vec2,
    /// Where the ship is heading.
    goal: Vec2,
}

impl TouchSteering {
    /// Also says whether the ship is focused, which it is while the finger moves slowly.
    pub fn steer(
        &mut self,
        game: &BulletHell,
        layout: &Layout,
        controls: &Controls,
    ) -> Option<(Steer, bool)> {
        let ship = game.field.ship.position.now;
        let is_steering = |pointer: &&Pointer| {
            let is_down = matches!(pointer.phase, PointerPhase::Down | PointerPhase::Moved);
            is_down && pointer.id != PointerId::Mouse && !layout.board.contains(pointer.began_at)
        };
        let fingers = || controls.pointers.iter().filter(is_steering);
        let (drag, pointer) = if let Some(drag) = self.0.take()
            && let Some(pointer) = fingers().find(|pointer| pointer.id == drag.id)
        {
            (drag, pointer)
        } else {
            let pointer = fingers().next()?;
            (Drag { id: pointer.id, last: pointer.at, goal: ship }, pointer)
        };
        let moved = (pointer.at - drag.last) * GAIN * FIELD_SIZE.x / layout.field.width().max(1.0);
        let to_goal = (game.field.ship.clamp_to_field(drag.goal + moved) - ship)
            .clamp_length_max(MAX_GOAL_DISTANCE);
        self.0 = Some(Drag { last: pointer.at, goal: ship + to_goal, ..drag });
        let is_focused = to_goal.length() <= game.rules.focused_speed;
        let speed = if is_focused { game.rules.focused_speed } else { game.rules.speed };
        Some((Steer::new(to_goal / speed), is_focused))
    }
}
