//! The slope as it is seen.

pub mod camera;
pub mod distance;
pub mod ground;
pub mod lens;
pub mod scenery;
pub mod things;
pub mod vista;
pub mod weather;
