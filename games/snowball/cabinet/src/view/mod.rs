//! The pseudo-3D view of the slope: its camera, its projection, and all that is drawn through them.

pub mod background;
pub mod camera;
pub mod entities;
pub mod fork;
pub mod ground;
mod hazards;
pub mod lighting;
pub mod markings;
pub mod projection;
pub mod region_style;
pub mod scenery;
pub mod slope_view;
