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
    Device(#[from] wgpu::RequestDeviceError),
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
        let mut options =
            wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let mut adapter =
            instance.request_adapter(&options).await.or(Err(RenderError::NoAdapter))?;
        // With no preference wgpu takes the system's first adapter, which spares a laptop's battery.
        // With one it sorts them, and a real OpenGL adapter comes before a software Vulkan one.
        if cfg!(not(target_arch = "wasm32"))
            && adapter.get_info().device_type == wgpu::DeviceType::Cpu
        {
            options.power_preference = wgpu::PowerPreference::HighPerformance;
            adapter = instance.request_adapter(&options).await.unwrap_or(adapter);
        }
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await?;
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
        let is_software = self.adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        if is_software { Quality::Low } else { Quality::High }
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
