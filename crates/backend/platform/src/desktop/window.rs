//! Creates, measures and focuses the desktop window, with its icon, and switches fullscreen. It
//! also gives the desktop's answers on frame pacing, margins, lost graphics and unmodified keys.

use quarters_canvas::Margins;
use quarters_canvas::glam::UVec2;
use quarters_host::WindowSettings;
use winit::dpi::LogicalSize;
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = false;
/// The desktop draws at the display's full pixel density.
pub const MAX_SCALE_FACTOR: f32 = f32::INFINITY;
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);

pub fn window_attributes(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor();
    let screen = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit = screen.map_or(1.0, |screen| {
        (screen.width / WINDOW_SIZE.width).min(screen.height / WINDOW_SIZE.height)
    });
    let scale = fit.clamp(0.5, 1.0);
    Window::default_attributes()
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(WINDOW_SIZE.width * scale, WINDOW_SIZE.height * scale))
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
    super::x11_focus::claim_keyboard(window);
}

pub fn apply_window_settings(
    window_settings: WindowSettings,
    before: WindowSettings,
    window: &Window,
) {
    if window_settings.fullscreen != before.fullscreen {
        window.set_fullscreen(window_settings.fullscreen.then_some(Fullscreen::Borderless(None)));
    }
}

pub fn window_size(window: &Window) -> UVec2 {
    <(u32, u32)>::from(window.inner_size()).into()
}

/// A desktop has no notches or system bars over its window.
pub fn margins() -> Margins {
    Margins::default()
}

/// Only a browser can lose its graphics context.
pub fn has_lost_graphics() -> bool {
    false
}

#[test]
fn the_icon_decodes() {
    assert!(icon().is_some());
}
