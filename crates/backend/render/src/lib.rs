//! Draws a [`Canvas`](quarters_canvas::Canvas) with wgpu, to a window or an image.
//!
//! Everything becomes triangles that read one texture atlas, in one render pass. Smooth edges,
//! glyph outlines and lighting are worked out before the pixel shader, which takes one texture
//! sample, because a software adapter pays for that shader on every pixel.

mod atlas;
mod atlas_budget;
mod backdrop;
mod geometry;
mod gpu;
mod offscreen;
mod pipelines;
mod raster;
mod renderer;
mod scene_3d;
mod shapes;
mod sprites;
mod tessellate;

pub use gpu::{Gpu, RenderError};
pub use offscreen::{Image, Offscreen};
pub use renderer::{FrameStats, Renderer};
