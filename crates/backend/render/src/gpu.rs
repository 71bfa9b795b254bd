//! Opens a graphics adapter, chooses the quality that suits it, and creates textures on it. It also
//! defines `RenderError`, the crate's error type.

use quarters_canvas::Quality;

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
}

impl Gpu {
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let mut failure = RenderError::NoAdapter;
        for adapter in adapters(instance, surface).await {
            match Self::start(adapter).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => {
                    tracing::warn!(%error, "trying the next graphics adapter");
                    failure = error;
                }
            }
        }
        Err(failure)
    }

    async fn start(adapter: wgpu::Adapter) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(RenderError::Device)?;
        let gpu = Self { adapter, device, queue };
        let info = gpu.adapter.get_info();
        tracing::info!(
            name = ?info.name,
            backend = ?info.backend,
            kind = ?info.device_type,
            max_texture_side = gpu.max_texture_side(),
            default_quality = ?gpu.default_quality(),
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
