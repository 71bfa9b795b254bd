//! Draws a canvas with no window, for screenshots, tests and benchmarks. Its pixels are read back
//! into an `Image`, which can be written as a PNG.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;
use quarters_canvas::Canvas;

use crate::{FrameStats, Gpu, Pacing, RenderError, Renderer};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A texture to draw into, with its own renderer.
pub struct Offscreen {
    gpu: Gpu,
    renderer: Renderer,
    texture: wgpu::Texture,
}

pub struct Image {
    pub size: UVec2,
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Offscreen {
    pub fn new(gpu: Gpu, size: UVec2, pacing: Pacing) -> Result<Self, RenderError> {
        if size.max_element() > gpu.max_texture_side() {
            return Err(RenderError::TooLarge { limit: gpu.max_texture_side() });
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::COPY_SRC
            | wgpu::TextureUsages::COPY_DST;
        Ok(Self {
            texture: gpu.texture(size, FORMAT, 1, usage),
            renderer: Renderer::new(&gpu, FORMAT, pacing),
            gpu,
        })
    }

    /// Draws a canvas of the texture's size, and waits until the adapter has finished.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<FrameStats, RenderError> {
        let stats = self.start_drawing(canvas);
        self.wait()?;
        Ok(stats)
    }

    /// Like `draw`, but it does not wait.
    pub fn start_drawing(&mut self, canvas: &Canvas) -> FrameStats {
        self.renderer.prepare(canvas);
        self.renderer.draw(&self.texture)
    }

    pub fn read(&self) -> Result<Image, RenderError> {
        let reading = self.start_reading();
        self.wait()?;
        reading.image()
    }

    /// A browser cannot wait for its adapter, so there a picture is asked for and fetched later.
    pub fn start_reading(&self) -> Reading {
        Reading::start(&self.gpu, &self.texture)
    }

    fn wait(&self) -> Result<(), RenderError> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(read_back_error)?;
        Ok(())
    }
}

/// A picture on its way back from the adapter.
pub struct Reading {
    device: wgpu::Device,
    buffer: wgpu::Buffer,
    size: UVec2,
    stride: u32,
    is_done: Arc<AtomicBool>,
}

impl Reading {
    /// Asks for the first three channels of a texture that has a byte for each of four.
    pub fn start(gpu: &Gpu, texture: &wgpu::Texture) -> Self {
        let size = UVec2::new(texture.width(), texture.height());
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let (buffer, stride) = gpu.picture_buffer(size, usage);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        let is_done = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_done);
        // A failure to map shows in `image`, when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., move |_| flag.store(true, Ordering::Release));
        Self { device: gpu.device.clone(), buffer, size, stride, is_done }
    }

    pub fn is_done(&self) -> bool {
        self.device.poll(wgpu::PollType::Poll).is_err() || self.is_done.load(Ordering::Acquire)
    }

    pub fn image(self) -> Result<Image, RenderError> {
        let Self { buffer, size, stride, .. } = self;
        let bytes = buffer.slice(..).get_mapped_range().map_err(read_back_error)?;
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for padded_row in bytes.chunks(stride as usize) {
            let (row, _) = padded_row.as_chunks::<4>();
            for &[r, g, b, _] in &row[..size.x as usize] {
                pixels.push([r, g, b]);
            }
        }
        Ok(Image { size, pixels })
    }
}

fn read_back_error(cause: impl ToString) -> RenderError {
    RenderError::ReadBack(cause.to_string())
}

impl Image {
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.size.x + x) as usize]
    }

    pub fn write_png(&self, out: impl Write) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(out, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()
    }
}
