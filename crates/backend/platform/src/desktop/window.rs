//! Creates, measures and focuses the desktop window, with its icon, and keeps it as the app asks.
//! It also gives the desktop's answers on frame pacing, margins, lost graphics and unmodified keys.

use quarters_canvas::Margins;
use quarters_canvas::glam::{UVec2, Vec2, vec2};
use quarters_host::{App, DeviceEvent, PlatformEvent, WindowPlacement, WindowSettings};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::Key;
use winit::monitor::MonitorHandle;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::placement::{self, FRAME_AND_TASKBAR, Monitor};
use super::signals::take_graphics_reset_request;
use super::wake_lock::WakeLock;
use crate::surface::WindowSurface;

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = false;
/// The desktop draws at the display's full pixel density.
pub const MAX_SCALE_FACTOR: f32 = f32::INFINITY;

pub fn window_attributes(
    event_loop: &ActiveEventLoop,
    last: Option<WindowPlacement>,
) -> WindowAttributes {
    // AccessKit must be attached before the window is shown.
    let mut attributes = Window::default_attributes().with_window_icon(icon()).with_visible(false);
    // The name finds `quarters.desktop`, and with it the icon. It is Wayland's app id too.
    #[cfg(target_os = "linux")]
    {
        use winit::platform::wayland::WindowAttributesExtWayland;
        attributes = attributes.with_name("quarters", "quarters");
    }
    #[cfg(windows)]
    {
        use winit::platform::windows::WindowAttributesExtWindows;
        attributes = attributes.with_taskbar_icon(icon());
    }
    let monitors: Vec<_> = event_loop.available_monitors().map(measure).collect();
    if let Some(last) = last
        && placement::still_fits(last, &monitors)
    {
        attributes.position = last.position.map(|at| PhysicalPosition::<i32>::from(at).into());
        attributes.inner_size = Some(match last.position {
            Some(_) => PhysicalSize::<u32>::from(last.size).into(),
            None => LogicalSize::<u32>::from(last.size).into(),
        });
        return attributes.with_maximized(last.is_maximized);
    }
    let monitor = event_loop.primary_monitor().map(measure).or(monitors.first().copied());
    let size = placement::first_size(monitor, reserved_space(event_loop));
    // Windows would put the window part of the way down the screen, whatever its size.
    if cfg!(windows)
        && let Some(monitor) = monitor
    {
        let corner = placement::centred(monitor, size);
        attributes = attributes.with_position(PhysicalPosition::new(corner.x, corner.y));
    }
    attributes.with_inner_size(LogicalSize::new(size.x, size.y))
}

fn measure(monitor: MonitorHandle) -> Monitor {
    Monitor {
        position: vec2(monitor.position().x as f32, monitor.position().y as f32),
        size: <(u32, u32)>::from(monitor.size()).into(),
        scale: monitor.scale_factor() as f32,
    }
}

#[cfg(target_os = "linux")]
fn reserved_space(event_loop: &ActiveEventLoop) -> Vec2 {
    use winit::platform::x11::ActiveEventLoopExtX11;

    let is_bare = event_loop.is_x11() && super::x11::has_window_manager() == Some(false);
    if is_bare { Vec2::ZERO } else { FRAME_AND_TASKBAR }
}

#[cfg(not(target_os = "linux"))]
fn reserved_space(_: &ActiveEventLoop) -> Vec2 {
    FRAME_AND_TASKBAR
}

/// Applies the app's window settings, and tells the app where the player puts the window.
#[derive(Default)]
pub struct WindowKeeper {
    wake_lock: Option<WakeLock>,
    placement: WindowPlacement,
}

impl WindowKeeper {
    pub fn window_opened(&mut self, window: &Window, app: &mut dyn App) {
        self.placement = placement_of(window);
        for label in key_labels(window) {
            tracing::debug!(?label, "layout read");
            app.event(label);
        }
    }

    pub fn window_changed(&mut self, window: &Window, app: &mut dyn App) {
        if window.fullscreen().is_some() || window.is_minimized() == Some(true) {
            return;
        }
        let placement = if window.is_maximized() {
            WindowPlacement { is_maximized: true, ..self.placement }
        } else {
            placement_of(window)
        };
        if placement != self.placement {
            self.placement = placement;
            app.platform_event(PlatformEvent::WindowPlaced(placement));
        }
    }

    pub fn apply(&mut self, settings: WindowSettings, before: WindowSettings, window: &Window) {
        if settings.fullscreen != before.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if settings.is_typing != before.is_typing {
            window.set_ime_allowed(settings.is_typing);
        }
        if settings.keep_awake != before.keep_awake {
            self.wake_lock = settings.keep_awake.then(WakeLock::take);
        }
    }
}

fn placement_of(window: &Window) -> WindowPlacement {
    let position = window.outer_position().ok().map(Into::into);
    let scale = if position.is_some() { 1.0 } else { window.scale_factor() };
    let size = window.inner_size().to_logical::<u32>(scale).into();
    WindowPlacement { position, size, is_maximized: false }
}

#[cfg(target_os = "linux")]
fn key_labels(window: &Window) -> Vec<DeviceEvent> {
    super::x11::key_labels(window).unwrap_or_default()
}

/// winit does not tell the layout, so the labels are learnt from presses.
#[cfg(not(target_os = "linux"))]
fn key_labels(_: &Window) -> Vec<DeviceEvent> {
    Vec::new()
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../assets/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

pub fn unmodified_key(event: &KeyEvent) -> Key {
    event.key_without_modifiers()
}

pub fn first_frame_shown(window: &Window) {
    window.focus_window();
    #[cfg(target_os = "linux")]
    super::x11::claim_keyboard(window);
}

pub fn window_size(window: &Window) -> UVec2 {
    <(u32, u32)>::from(window.inner_size()).into()
}

/// A desktop has no notches or system bars over its window.
pub fn margins() -> Margins {
    Margins::default()
}

pub fn has_lost_graphics(surface: Option<&WindowSurface>) -> bool {
    let Some(surface) = surface else { return false };
    if take_graphics_reset_request() {
        surface.gpu.device.destroy();
        let _ = surface.gpu.device.poll(wgpu::PollType::wait_indefinitely());
    }
    surface.is_device_lost()
}

/// A window can have only one swap chain, so the old one must go before the next is made.
pub fn discard_lost_surface(surface: WindowSurface) {
    drop(surface);
}

#[test]
fn the_icon_decodes() {
    assert!(icon().is_some());
}
