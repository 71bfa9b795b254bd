//! The game at the moment that it is drawn, and where things are between two ticks.

use match_rules::BulletHell;
use quarters_canvas::glam::Vec2;

pub type Frame<'a> = quarters_cabinet::Frame<'a, BulletHell>;

/// How far past its last step the field is drawn, in steps.
pub fn step_fraction(frame: Frame) -> f32 {
    frame.game.field_clock.step_fraction.between(frame.blend)
}

/// How far past its last tick the board is drawn. The board stands still during a question.
pub fn board_blend(frame: Frame) -> f32 {
    if frame.game.question.is_some() { 1.0 } else { frame.blend }
}

pub fn ship_position(frame: Frame) -> Vec2 {
    let position = frame.game.field.ship.position;
    position.before.lerp(position.now, frame.blend)
}
