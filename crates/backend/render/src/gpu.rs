//! Opens a graphics adapter, chooses the quality that suits it, and creates textures on it. It also
//! defines `RenderError`, the crate's error type.

use quarters_canvas::Quality;

use crate::backend::BackendKind;

/// The formats with a byte for each channel, in which colours are blended as they are stored.
pub const PLAIN_FORMATS: [wgpu::TextureFormat; 2] =
    [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter was found; Quarters needs Vulkan, Metal, DirectX 12, OpenGL 3.3 or \
         WebGL2 (without a graphics card, install mesa-vulkan-drivers)"
    )]
    NoAdapter,
    #[error("the graphics adapter could not be started: {0}")]
    Device(wgpu::RequestDeviceError),
    #[error("a picture can be at most {limit} pixels on a side with this graphics adapter")]
    TooLarge { limit: u32 },
    #[error("the picture could not be read back: {0}")]
    ReadBack(String),
}

/// A graphics adapter, opened within the limits of WebGL2.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// What draws at low quality. The adapter draws at any other.
    pub low_quality_backend: BackendKind,
}

impl Gpu {
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let mut failure = RenderError::NoAdapter;
        for adapter in adapters(instance, surface).await {
            match Self::start(adapter, surface).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => {
                    tracing::warn!(%error, "trying the next graphics adapter");
                    failure = error;
                }
            }
        }
        Err(failure)
    }

    async fn start(
        adapter: wgpu::Adapter,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(RenderError::Device)?;
        let low_quality_backend = low_quality_backend(&adapter, surface);
        let gpu = Self { adapter, device, queue, low_quality_backend };
        let info = gpu.adapter.get_info();
        tracing::info!(
            name = ?info.name,
            backend = ?info.backend,
            kind = ?info.device_type,
            max_texture_side = gpu.max_texture_side(),
            default_quality = ?gpu.default_quality(),
            ?low_quality_backend,
            "graphics adapter opened"
        );
        Ok(gpu)
    }

    /// Opens an adapter with no window or display.
    pub async fn headless() -> Result<Self, RenderError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        Self::open(&wgpu::Instance::new(descriptor), None).await
    }

    pub fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// The quality to use when the player has not chosen one.
    pub fn default_quality(&self) -> Quality {
        if is_software(&self.adapter) { Quality::Low } else { Quality::High }
    }

    /// A buffer that a picture can be copied to or from, and how many bytes each of its rows takes.
    pub(crate) fn picture_buffer(
        &self,
        size: glam::UVec2,
        usage: wgpu::BufferUsages,
    ) -> (wgpu::Buffer, u32) {
        let stride = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(size.y),
            usage,
            mapped_at_creation: false,
        });
        (buffer, stride)
    }

    pub(crate) fn texture(
        &self,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }
}

fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// The software backend is quicker than a software adapter, but must copy its picture to a window.
fn low_quality_backend(
    adapter: &wgpu::Adapter,
    surface: Option<&wgpu::Surface<'_>>,
) -> BackendKind {
    let takes_copies = surface.is_none_or(|surface| {
        let offered = surface.get_capabilities(adapter);
        offered.usages.contains(wgpu::TextureUsages::COPY_DST)
            && offered.formats.iter().any(|format| PLAIN_FORMATS.contains(format))
    });
    if is_software(adapter) && takes_copies { BackendKind::Software } else { BackendKind::Hardware }
}

/// The adapters in the system's own order, which spares a laptop's battery, but with the software
/// ones last: a real OpenGL adapter is better than a software Vulkan one.
async fn adapters(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Vec<wgpu::Adapter> {
    // A browser has one, which it gives only for a canvas.
    if cfg!(target_arch = "wasm32") {
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        return Vec::from_iter(instance.request_adapter(&options).await.ok());
    }
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_key(is_software);
    adapters
}
