mod drops;
mod speaker;
mod storage;

pub use drops::Drops;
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
    pub use super::storage::BrowserStore;
    pub use super::{link_parameter, run, show_panics};
}

/// Whether the system spaces redraws out by itself.
pub const PACES_FRAMES: bool = true;

/// Starts `app` in the page's `#arcade` canvas, and returns at once.
pub fn run(app: impl App + 'static) {
    match Runner::new(app, |error| show_failure(&error.to_string())) {
        Ok((event_loop, runner)) => event_loop.spawn_app(runner),
        Err(error) => show_failure(&error.to_string()),
    }
}

/// Makes a panic show a message instead of a frozen picture.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        show_failure(&format!("{panic}. Reload the page to go on"))
    }));
}

/// A value from the query of the page's address.
pub fn link_parameter(name: &str) -> Option<String> {
    let query = web_sys::window()?.location().search().ok()?;
    web_sys::UrlSearchParams::new_with_str(&query).ok()?.get(name)
}

/// A page has no signals.
pub fn is_asked_to_stop() -> bool {
    false
}

pub fn window_attributes(_: &ActiveEventLoop) -> WindowAttributes {
    Window::default_attributes()
        .with_canvas(element("arcade").and_then(|canvas| canvas.dyn_into().ok()))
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
    if let Some(message) = element("message") {
        let _ = message.set_attribute("hidden", "");
    }
}

fn show_failure(cause: &str) {
    let text = format!("Quarters has stopped: {cause}.");
    web_sys::console::error_1(&text.as_str().into());
    if let Some(message) = element("message") {
        message.set_text_content(Some(&text));
        let _ = message.remove_attribute("hidden");
    }
}

fn element(id: &str) -> Option<web_sys::Element> {
    web_sys::window()?.document()?.get_element_by_id(id)
}
