//! The particle bursts that the effects are built from: dust, sparks and chips.

use quarters_canvas::glam::{Vec3, vec3};
use quarters_canvas::{Burst, Color, SPARK};

use crate::art;

pub const DUST: Burst = Burst {
    sprite: art::PUFF,
    color: Color::hex(0xfff0e6).fade(0.8),
    count: 5,
    spread: vec3(0.35, 0.03, 0.0),
    speed: 0.6..1.8,
    drift: vec3(0.0, 0.7, 0.0),
    gravity: Vec3::ZERO,
    drag: 4.0,
    seconds: 0.25..0.45,
    size: 0.18..0.36,
};
pub const SPARKS: Burst = Burst {
    sprite: SPARK,
    color: Color::WHITE,
    count: 12,
    spread: vec3(0.2, 0.2, 0.0),
    speed: 2.0..7.0,
    drift: vec3(0.0, 1.0, 1.0),
    gravity: vec3(0.0, -5.0, 0.0),
    drag: 3.5,
    seconds: 0.35..0.75,
    size: 0.3..0.7,
};
pub const CHIPS: Burst = Burst {
    sprite: art::CHIP,
    count: 2,
    drift: vec3(0.0, 3.0, 2.0),
    gravity: vec3(0.0, -18.0, 0.0),
    drag: 1.0,
    speed: 1.0..4.0,
    size: 0.14..0.28,
    ..SPARKS
};
