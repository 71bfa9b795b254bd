//! A GPU buffer that is replaced by a larger one when an upload does not fit.

use crate::Gpu;

const MIN_BYTES: usize = 1 << 16;

pub struct GrowingBuffer(wgpu::Buffer);

impl GrowingBuffer {
    pub fn new(gpu: &Gpu, usage: wgpu::BufferUsages) -> Self {
        Self::with_room(gpu, usage | wgpu::BufferUsages::COPY_DST, MIN_BYTES)
    }

    pub fn upload<T: bytemuck::Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        let bytes = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            *self = Self::with_room(gpu, self.0.usage(), bytes.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.0, 0, bytes);
    }

    pub fn slice(&self) -> wgpu::BufferSlice<'_> {
        self.0.slice(..)
    }

    fn with_room(gpu: &Gpu, usage: wgpu::BufferUsages, bytes: usize) -> Self {
        let size = bytes as u64;
        Self(gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        }))
    }
}
