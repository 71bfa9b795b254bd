mod page;
mod speaker;
mod storage;

use std::cell::Cell;

pub use page::{drop_file, exchange, grant, has_lost_graphics, margins, window_size};
use quarters_host::App;
pub use speaker::Speaker;
use wasm_bindgen::JsCast;
use winit::event::KeyEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::Key;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use crate::window::Runner;

pub mod exports {
    pub use super::page::{hang_up, site_setting};
    pub use super::storage::BrowserStore;
    pub use super::{link_fragment, link_parameter, run, set_page_title, show_panics};
}

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = true;
/// A phone's pixels are finer than the eye needs, and than its graphics can always keep up with.
pub const FINEST_SCALE: f32 = 2.0;

/// Starts `app` in the page's `#arcade` canvas, and returns at once.
pub fn run(app: impl App + 'static) {
    match Runner::new(app, |error| page::stopped(&error.to_string())) {
        Ok((event_loop, runner)) => event_loop.spawn_app(runner),
        Err(error) => page::stopped(&error.to_string()),
    }
}

/// Makes a panic call `last_words` and show a message instead of a frozen picture.
pub fn show_panics(last_words: impl FnOnce() + 'static) {
    thread_local!(static LAST_WORDS: Cell<Option<Box<dyn FnOnce()>>> = Cell::default());
    LAST_WORDS.set(Some(Box::new(last_words)));
    std::panic::set_hook(Box::new(|panic| {
        LAST_WORDS.take().into_iter().for_each(|say| say());
        page::stopped(&format!("{panic}. Reload the page to go on"))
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
    document().iter().for_each(|document| document.set_title(title));
}

/// A page has no signals.
pub fn is_asked_to_stop() -> bool {
    false
}

pub fn window_attributes(_: &ActiveEventLoop) -> WindowAttributes {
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
    page::started();
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}
