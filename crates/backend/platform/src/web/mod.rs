//! The browser side of the platform: the page's canvas, address and title, and panic reports. It
//! also gives the browser's answers on frame pacing, pixel density, tasks and unmodified keys.

mod audio;
mod gamepads;
mod page;
mod screen_reader;
mod storage;

use std::cell::Cell;

pub use audio::AudioPlayer;
pub use gamepads::Gamepads;
pub use page::{
    WindowKeeper, discard_lost_surface, exchange_messages, has_lost_graphics, margins,
    open_dropped_file, show_failure, window_size,
};
use quarters_host::WindowPlacement;
pub use screen_reader::ScreenReader;
use wasm_bindgen::JsCast;
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::Key;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

/// What the crate offers only in a browser.
pub mod exports {
    pub use super::page::site_setting;
    pub use super::storage::BrowserStore;
    pub use super::{link_fragment, link_parameter, set_page_title, show_panics};
}

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = true;
/// Limits the pixel density, because a phone's GPU cannot always fill its whole screen in time.
pub const MAX_SCALE_FACTOR: f32 = 2.0;

/// Makes a panic call `on_panic` and show a message instead of a frozen picture.
pub fn show_panics(on_panic: impl FnOnce() + 'static) {
    thread_local!(static ON_PANIC: Cell<Option<Box<dyn FnOnce()>>> = Cell::default());
    ON_PANIC.set(Some(Box::new(on_panic)));
    std::panic::set_hook(Box::new(|panic| {
        if let Some(on_panic) = ON_PANIC.take() {
            on_panic();
        }
        page::show_panic(&panic.to_string());
    }));
}

/// A value from the query of the page's address.
pub fn link_parameter(name: &str) -> Option<String> {
    let query = web_sys::window()?.location().search().ok()?;
    web_sys::UrlSearchParams::new_with_str(&query).ok()?.get(name)
}

/// What follows the `#` of the page's address.
pub fn link_fragment() -> Option<String> {
    Some(web_sys::window()?.location().hash().ok()?.strip_prefix('#')?.to_owned())
}

pub fn set_page_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// A page has no signals.
pub fn is_asked_to_stop() -> bool {
    false
}

pub fn window_attributes(_: &ActiveEventLoop, _: Option<WindowPlacement>) -> WindowAttributes {
    let canvas = document().and_then(|document| document.get_element_by_id("arcade"));
    Window::default_attributes().with_canvas(canvas.and_then(|canvas| canvas.dyn_into().ok()))
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Browsers do not tell what a key would type without Shift.
pub fn unmodified_key(event: &KeyEvent) -> Key {
    event.logical_key.clone()
}

pub fn first_frame_shown(window: &Window) {
    window.focus_window();
    page::hide_overlay();
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}
