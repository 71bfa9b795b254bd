//! Describes what to draw and which sounds to play, without using any device.
//!
//! A [`Canvas`] is a list of drawings that a renderer turns into pixels, and [`sound::Cues`] is a
//! list of sounds. Both can be built and inspected in a test.

mod canvas;
mod color;
pub mod drawing;
mod element;
mod font;
mod light;
pub mod motion;
mod palette;
mod particles;
mod quality;
mod rect;
mod scene_3d;
mod screen_change;
mod shape;
pub mod sound;
mod sprite;
mod text;
pub mod typesetter;
mod viewport;

pub use canvas::Canvas;
pub use color::{Color, Paint};
pub use element::{ControlId, Element, ElementKey, Role};
pub use font::Font;
pub use glam;
pub use light::{Look, Ripple, Ripples, World};
pub use palette::Palette;
pub use particles::{Burst, Particles};
pub use quality::Quality;
pub use rect::Rect;
pub use scene_3d::{Camera, Lighting, Mesh, MeshInstance, MeshVertex, Scene3d};
pub use screen_change::ScreenChange;
pub use shape::Shape;
pub use sprite::{GLOW, SPARK, Sheet, Sprite};
pub use text::Text;
pub use typesetter::Align;
pub use viewport::{Margins, Viewport};
