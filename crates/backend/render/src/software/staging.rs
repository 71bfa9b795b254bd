//! The buffer that the bands are written to, on their way to the output. It keeps its pixels from
//! one frame to the next.

use glam::UVec2;
use wgpu::WriteOnly;

use crate::Gpu;

pub struct Staging {
    gpu: Gpu,
    buffer: wgpu::Buffer,
    pub size: UVec2,
    /// How many bytes a row takes, with its padding.
    stride: u32,
}

impl Staging {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let usage = wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC;
        let (buffer, stride) = gpu.picture_buffer(size, usage);
        Self { gpu: gpu.clone(), buffer, size, stride }
    }

    /// Gives `write` the buffer's bytes and its stride. `None` if the device has been lost.
    pub fn write<T>(&self, write: impl FnOnce(WriteOnly<[u8]>, usize) -> T) -> Option<T> {
        // A failure to map shows when the range is asked for.
        self.buffer.map_async(wgpu::MapMode::Write, .., |_| {});
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok()?;
        let mut bytes = self.buffer.get_mapped_range_mut(..).ok()?;
        let result = write(bytes.slice(..), self.stride as usize);
        drop(bytes);
        self.buffer.unmap();
        Some(result)
    }

    pub fn copy_to(&self, output: &wgpu::Texture) {
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(self.stride), ..Default::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: &self.buffer, layout },
            output.as_image_copy(),
            output.size(),
        );
        self.gpu.queue.submit([encoder.finish()]);
    }
}
