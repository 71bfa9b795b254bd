//! The page round the canvas. `web/site/page.js` is the other side of this.

use std::path::Path;

use quarters_canvas::Margins;
use quarters_canvas::glam::{UVec2, vec2};
use quarters_host::{App, DeviceEvent, OpenedFile, PlatformEvent, PlatformRequest, WindowSettings};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::AudioContext;
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

#[wasm_bindgen(js_namespace = quartersPage)]
extern "C" {
    #[wasm_bindgen(js_name = takeMessages)]
    fn take_messages() -> Vec<Message>;
    fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(fragment: &str);
    fn invite(link: &str);
    fn paste();
    /// Its `address`, its `site`, and the `server` and `ice` that the site offers.
    #[wasm_bindgen(js_name = siteSetting)]
    pub fn site_setting(name: &str) -> String;
    /// Closes the page's connections to other players.
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up();
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = setTilt)]
    fn set_tilt(on: bool);
    /// Left, top, right and bottom.
    fn insets() -> Vec<f32>;
    #[wasm_bindgen(js_name = hasLostGraphics)]
    pub fn has_lost_graphics() -> bool;
    /// There is none before the first gesture.
    #[wasm_bindgen(js_name = audioContext)]
    pub fn audio_context() -> Option<AudioContext>;
    pub fn started();
    pub fn stopped(cause: &str);
}

#[wasm_bindgen]
extern "C" {
    type Message;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &Message) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Message) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Message) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Message) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn degrees(this: &Message) -> f32;
}

/// Passes on what the page has to say, and runs the app's errands.
pub fn exchange(app: &mut dyn App) {
    for message in take_messages() {
        let file = || {
            let unread =
                || format!("it is over {} MB, or could not be read", OpenedFile::MAX_BYTES >> 20);
            OpenedFile { name: message.name(), contents: message.bytes().ok_or_else(unread) }
        };
        match &*message.kind() {
            "tilt" => app.event(DeviceEvent::Tilt { degrees: message.degrees() }),
            "touch-screen" => app.event(DeviceEvent::TouchScreenFound),
            "dropped" => app.platform_event(PlatformEvent::Dropped(file())),
            "picked" => app.platform_event(PlatformEvent::Picked(file())),
            "pasted" => app.platform_event(PlatformEvent::Pasted(message.text())),
            "fullscreen-ended" => app.platform_event(PlatformEvent::FullscreenEnded),
            "tilt-refused" => app.platform_event(PlatformEvent::TiltRefused),
            "updated" => app.platform_event(PlatformEvent::Updated),
            _ => {}
        }
    }
    for errand in app.take_requests() {
        match errand {
            PlatformRequest::Download { name, bytes } => download(&name, bytes),
            PlatformRequest::Invite { link } => invite(&link),
            PlatformRequest::Paste => paste(),
            PlatformRequest::PickFile => pick_file(),
            PlatformRequest::ShareLink { fragment } => share_link(&fragment),
        }
    }
}

/// A page is never given a path.
pub fn drop_file(_: &mut dyn App, _: &Path) {}

pub fn grant(window_settings: WindowSettings, before: WindowSettings, _: &Window) {
    if window_settings.fullscreen != before.fullscreen {
        set_fullscreen(window_settings.fullscreen);
    }
    if window_settings.tilt != before.tilt {
        set_tilt(window_settings.tilt);
    }
}

/// By the scale that pointers are reported at. The window's own size disagrees with that where a
/// browser emulates a phone, and a tap would then land somewhere else.
pub fn window_size(window: &Window) -> UVec2 {
    let size = window.canvas().map(|it| vec2(it.client_width() as f32, it.client_height() as f32));
    (size.unwrap_or_default() * window.scale_factor() as f32).round().as_uvec2()
}

/// In logical pixels.
pub fn margins() -> Margins {
    let [left, top, right, bottom] = insets().try_into().unwrap_or_default();
    Margins { left, top, right, bottom }
}
