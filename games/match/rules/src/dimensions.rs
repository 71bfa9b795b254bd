//! The size of the field. The art and the layouts depend on it, so no rules version changes it.

use glam::{Vec2, vec2};

/// The field's width and height, in field units.
pub const FIELD_SIZE: Vec2 = vec2(480.0, 560.0);
