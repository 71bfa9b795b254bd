//! Draws a [`Canvas`](quarters_canvas::Canvas) with wgpu, to a window or an image.
//!
//! Everything becomes triangles that read one texture atlas. Smooth edges,
//! glyph outlines and lighting are worked out before the pixel shader, which takes one texture
//! sample, because a software adapter pays for that shader on every pixel.

mod atlas;
mod backdrop;
mod damage;
mod frame_cache;
mod geometry;
mod gif_encoder;
mod gpu;
mod growing_buffer;
mod offscreen;
mod pipelines;
mod post;
mod raster;
mod raster_budget;
mod renderer;
mod scene_3d;
mod shapes;
mod sprites;
mod target;
mod tessellate;
mod trim;

pub use gif_encoder::GifEncoder;
pub use gpu::{Gpu, RenderError};
pub use offscreen::{Image, Offscreen, Reading};
pub use renderer::{FrameStats, Pacing, Renderer};
