//! Converts between the board's four directions and vectors.

use match_rules::board::Direction;
use quarters_canvas::glam::Vec2;

pub fn unit_vector(direction: Direction) -> Vec2 {
    direction.step().map(|cells| cells as f32).into()
}

/// The direction that is closest to `offset`.
pub fn nearest_direction(offset: Vec2) -> Direction {
    let along = |direction: &Direction| unit_vector(*direction).dot(offset);
    Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Direction::Up)
}
