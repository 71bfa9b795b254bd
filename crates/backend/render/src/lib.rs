//! Draws a [`Canvas`](quarters_canvas::Canvas) to a window or an image.
//!
//! Everything becomes triangles that read one texture atlas. Smooth edges, glyph outlines and
//! lighting are worked out before that, so a pixel costs one texture sample. The `hardware` backend
//! draws the triangles with wgpu, and the `software` one draws them where there is no graphics card.

mod atlas;
mod backend;
mod geometry;
mod gif_encoder;
mod gpu;
mod hardware;
mod offscreen;
mod raster;
mod raster_budget;
mod renderer;
mod scene_3d;
mod shapes;
mod software;
mod sprites;
mod tessellate;
mod trim;

pub use backend::BackendKind;
pub use gif_encoder::GifEncoder;
pub use gpu::{Gpu, PLAIN_FORMATS, RenderError};
pub use offscreen::{Image, Offscreen, Reading};
pub use renderer::{FrameStats, Pacing, Renderer};
