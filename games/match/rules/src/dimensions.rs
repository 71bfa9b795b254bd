//! The size of the field. The art and the layouts are built on it, so it is the same in every rules
//! version.

use glam::{Vec2, vec2};

/// In the units of every length on the field.
pub const FIELD: Vec2 = vec2(480.0, 560.0);
