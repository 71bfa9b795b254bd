//! Converts between the board's directions and vectors.

use match_rules::board::Direction;
use quarters_canvas::glam::Vec2;

/// The offset of one move, in cells.
pub fn step_vector(direction: Direction) -> Vec2 {
    direction.step().map(|cells| cells as f32).into()
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    step_vector(direction).normalize()
}

/// The one of `directions` that is closest to `offset`.
pub fn nearest_direction(offset: Vec2, directions: &[Direction]) -> Direction {
    let along = |direction: &Direction| unit_vector(*direction).dot(offset);
    directions.iter().copied().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Direction::Up)
}
