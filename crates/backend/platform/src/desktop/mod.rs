#[cfg(target_os = "linux")]
mod bare_x11;
mod disk;
mod kira_output;
mod outside;
mod speaker;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, mpsc};

pub use outside::{drop_file, exchange, grant, has_lost_graphics, margins, window_size};
use quarters_host::App;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
pub use speaker::Speaker;
use winit::dpi::LogicalSize;
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::Key;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Icon, Window, WindowAttributes};

use crate::PlatformError;
use crate::window::Runner;

pub mod exports {
    pub use super::disk::{DiskStore, read_at_most, write_atomically};
    pub use super::run;
}

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = false;
/// A desktop draws every pixel that it has.
pub const FINEST_SCALE: f32 = f32::INFINITY;
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);

static STOP_SIGNAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Opens a window and runs `app` in it until either ends.
pub fn run(app: impl App + 'static) -> Result<(), PlatformError> {
    let (report, failures) = mpsc::channel();
    let (event_loop, mut runner) = Runner::new(app, move |error| drop(report.send(error)))?;
    catch_stop_signals();
    event_loop.run_app(&mut runner).map_err(PlatformError::no_display)?;
    failures.try_recv().map_or(Ok(()), Err)
}

/// Ctrl+C and a system shutdown close the arcade as its window's button does, so it saves first.
/// A second Ctrl+C ends it at once. A second SIGTERM does not, as `timeout` sends two.
fn catch_stop_signals() {
    // Where a signal cannot be caught, it ends the program as it would any other.
    let _ = flag::register_conditional_shutdown(SIGINT, 1, Arc::clone(&STOP_SIGNAL));
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register(signal, Arc::clone(&STOP_SIGNAL));
    }
}

pub fn is_asked_to_stop() -> bool {
    STOP_SIGNAL.load(Ordering::Relaxed)
}

pub fn window_attributes(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor();
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit = room
        .map_or(1.0, |room| (room.width / WINDOW_SIZE.width).min(room.height / WINDOW_SIZE.height));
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

#[test]
fn the_icon_decodes() {
    assert!(icon().is_some());
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn unmodified_key(event: &KeyEvent) -> Key {
    event.key_without_modifiers()
}

pub fn first_frame_shown(window: &Window) {
    window.focus_window();
    #[cfg(target_os = "linux")]
    bare_x11::claim_keyboard(window);
}
