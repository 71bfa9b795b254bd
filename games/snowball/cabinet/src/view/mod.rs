//! The pseudo-3D view of the slope: its camera, its projection, and all that is drawn through them.

pub mod background;
pub mod camera;
pub mod entities;
pub mod ground;
pub mod lighting;
pub mod projection;
pub mod scenery;
pub mod slope_view;
