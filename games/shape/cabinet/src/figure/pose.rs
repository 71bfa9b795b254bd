//! The player's pose in one frame.

use shape_rules::Shape;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub shape: Shape,
    /// The shape that the player is changing from.
    pub morph_from: Shape,
    /// How far that change has got, from 0 to 1.
    pub morph_progress: f32,
    /// The rotation, in whole turns.
    pub turns: f32,
    /// The player is taller above 1, and wider below it.
    pub stretch: f32,
    /// How far the outline's lowest point, rather than the hitbox, rests on the floor.
    pub ground_contact: f32,
    /// Where the face looks, from −1 (down) to 1 (up).
    pub gaze: f32,
    /// From 1 to −1 as gravity turns over.
    pub upright: f32,
    pub time: f32,
}

impl Pose {
    pub fn at_rest(shape: Shape, time: f32) -> Self {
        Self {
            shape,
            morph_from: shape,
            morph_progress: 1.0,
            turns: 0.0,
            stretch: 1.0,
            ground_contact: 1.0,
            gaze: 0.0,
            upright: 1.0,
            time,
        }
    }
}
