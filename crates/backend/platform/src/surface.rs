//! The window's wgpu surface, and the renderer that draws on it. It works out the viewport, maps
//! window pixels to the canvas, and configures the surface again when it is resized or lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use quarters_canvas::glam::{UVec2, Vec2};
use quarters_canvas::{Canvas, Margins, Viewport};
use quarters_render::{FrameStats, Gpu, PLAIN_FORMATS, Pacing, RenderError, Renderer};
use web_time::Instant;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::frame_pacer::Outcome;
use crate::{PlatformError, system};

const MIN_FRAMES_BETWEEN_CONFIGURATIONS: u32 = 120;
/// A still picture is drawn again this often, since an X server may lose it without saying so.
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);

pub struct WindowSurface {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    format: wgpu::TextureFormat,
    /// The size that the surface is configured for. `None` if it must be configured again.
    configured_size: Option<UVec2>,
    frames_since_configured: u32,
    renderer: Renderer,
    /// See [`Viewport::zoom`].
    pub zoom: f32,
    /// Of the last frame that was drawn.
    pub stats: FrameStats,
    /// When the renderer's frame was last shown. `None` if the window may not have it.
    last_shown: Option<Instant>,
    is_device_lost: Arc<AtomicBool>,
}

impl WindowSurface {
    pub async fn open(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
    ) -> Result<Self, PlatformError> {
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = wgpu::Instance::new(descriptor);
        let surface =
            instance.create_surface(Arc::clone(&window)).or(Err(RenderError::NoAdapter))?;
        let gpu = Gpu::open(&instance, Some(&surface)).await?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let format =
            offered.iter().find(|format| PLAIN_FORMATS.contains(format)).or(offered.first());
        let format = *format.ok_or(RenderError::NoAdapter)?;
        let renderer = Renderer::new(&gpu, format, Pacing::RealTime);
        let is_device_lost = watch_for_loss(&gpu.device);
        Ok(Self {
            window,
            gpu,
            instance,
            surface,
            format,
            configured_size: None,
            frames_since_configured: 0,
            renderer,
            zoom: 1.0,
            stats: FrameStats::default(),
            last_shown: None,
            is_device_lost,
        })
    }

    pub fn is_device_lost(&self) -> bool {
        self.is_device_lost.load(Ordering::Relaxed)
    }

    /// Surface pixels for each window pixel. It is below 1 if the window is larger than any
    /// texture, or denser than is worth drawing.
    fn resolution_scale(&self) -> f32 {
        let fits = self.gpu.max_texture_side() as f32
            / system::window_size(&self.window).max_element() as f32;
        fits.min(system::MAX_SCALE_FACTOR / self.window.scale_factor() as f32).min(1.0)
    }

    pub fn viewport(&self) -> Viewport {
        let size =
            (system::window_size(&self.window).as_vec2() * self.resolution_scale()).as_uvec2();
        let scale = self.window.scale_factor() as f32 * self.resolution_scale();
        let Margins { left, top, right, bottom } = system::margins();
        let [left, top, right, bottom] = [left, top, right, bottom].map(|margin| margin * scale);
        Viewport {
            margins: Margins { left, top, right, bottom },
            zoom: self.zoom,
            ..Viewport::new(size.x, size.y, scale)
        }
    }

    pub fn to_canvas(&self, window_pixel: Vec2) -> Vec2 {
        self.viewport().to_canvas(window_pixel * self.resolution_scale())
    }

    /// Draws the canvas, unless the window already shows the same picture.
    pub fn present(&mut self, canvas: &Canvas) -> Outcome {
        if system::window_size(&self.window).min_element() == 0 {
            return Outcome::NotShown;
        }
        let has_changed = self.renderer.prepare(canvas);
        let is_fresh = self.last_shown.is_some_and(|shown| shown.elapsed() < REFRESH_INTERVAL);
        if !has_changed && is_fresh {
            return Outcome::Unchanged;
        }
        self.last_shown = None;
        let Some(frame) = self.next_frame(canvas.viewport().pixels) else {
            return Outcome::NotShown;
        };
        self.stats = self.renderer.draw(&frame.texture);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        self.last_shown = Some(Instant::now());
        if has_changed { Outcome::Drawn } else { Outcome::Unchanged }
    }

    /// Makes the next frame be drawn, because the system may have lost the picture.
    pub fn invalidate(&mut self) {
        self.last_shown = None;
    }

    fn next_frame(&mut self, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        use wgpu::CurrentSurfaceTexture as Current;
        if self.configured_size != Some(size) {
            self.configured_size = Some(size);
            self.frames_since_configured = 0;
            let defaults = self.surface.get_default_config(&self.gpu.adapter, size.x, size.y)?;
            let present_mode = wgpu::PresentMode::AutoVsync;
            let offered = self.surface.get_capabilities(&self.gpu.adapter).usages;
            let usage = defaults.usage | (offered & wgpu::TextureUsages::COPY_DST);
            let config =
                wgpu::SurfaceConfiguration { format: self.format, present_mode, usage, ..defaults };
            self.surface.configure(&self.gpu.device, &config);
        }
        self.frames_since_configured = self.frames_since_configured.saturating_add(1);
        match self.surface.get_current_texture() {
            Current::Success(frame) => return Some(frame),
            Current::Suboptimal(frame) => {
                // Some drivers say this of every frame, and configuring takes longer than one.
                if self.frames_since_configured >= MIN_FRAMES_BETWEEN_CONFIGURATIONS {
                    self.configured_size = None;
                }
                return Some(frame);
            }
            Current::Timeout | Current::Occluded => {}
            Current::Outdated | Current::Validation => self.configured_size = None,
            Current::Lost => {
                tracing::warn!("the window's surface was lost");
                self.configured_size = None;
                self.surface = self.instance.create_surface(Arc::clone(&self.window)).ok()?;
            }
        }
        None
    }
}

/// Returns a flag that is set when the device is lost, as when its driver is reset.
fn watch_for_loss(device: &wgpu::Device) -> Arc<AtomicBool> {
    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = is_lost.clone();
    device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
    let flag = is_lost.clone();
    // The rest of the frame in which the device is lost fails, through no fault of the renderer's.
    device.on_uncaptured_error(Arc::new(move |error| {
        assert!(flag.load(Ordering::Relaxed), "graphics error: {error}");
    }));
    is_lost
}
