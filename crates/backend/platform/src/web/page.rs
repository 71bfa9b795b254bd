//! Bindings to the page's JavaScript in `web/site/page.js`, and the messages that pass both ways.
//! It also applies the window settings, and measures the canvas and its margins.

use std::path::Path;

use quarters_canvas::glam::{UVec2, vec2};
use quarters_canvas::{ElementKey, Font, Margins};
use quarters_host::{
    App, ControlAction, DeviceEvent, OpenedFile, PlatformEvent, PlatformRequest, WindowSettings,
};
use quarters_text::text;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::AudioContext;
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

use super::Gamepads;
use crate::surface::WindowSurface;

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
    /// Takes a `Description` as JSON.
    pub fn describe(json: &str);
    /// Answered by the message `font` or `font-failed`.
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(file: &str);
    /// The page's `address` and `site`, and the `server` and `ice` that the site offers.
    #[wasm_bindgen(js_name = siteSetting)]
    pub fn site_setting(name: &str) -> String;
    #[wasm_bindgen(js_name = persistStorage)]
    fn persist_storage();
    /// A random name for this load of the page.
    #[wasm_bindgen(js_name = tabId)]
    pub fn tab_id() -> String;
    pub fn rumble(pad: usize, strength: f32, milliseconds: u32);
    #[wasm_bindgen(js_name = startSoundFromPad)]
    pub fn start_sound_from_pad();
    #[wasm_bindgen(js_name = setWakeLock)]
    fn set_wake_lock(on: bool);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = setTilt)]
    fn set_tilt(on: bool);
    /// What notches and system bars cover: left, top, right and bottom.
    fn insets() -> Vec<f32>;
    /// True at least once for each loss, however soon the context came back.
    #[wasm_bindgen(js_name = takeGraphicsLoss)]
    fn take_graphics_loss() -> bool;
    /// `None` until the player's first gesture.
    #[wasm_bindgen(js_name = audioContext)]
    pub fn audio_context() -> Option<AudioContext>;
    /// Removes the loading screen, unless it shows a failure.
    #[wasm_bindgen(js_name = hideOverlay)]
    pub fn hide_overlay();
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);
    #[wasm_bindgen(js_name = showPanic)]
    pub fn show_panic(cause: &str);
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
    #[wasm_bindgen(method, getter)]
    fn element(this: &Message) -> u32;
}

fn opened_file(message: &Message) -> OpenedFile {
    let megabytes = OpenedFile::MAX_BYTES >> 20;
    let unreadable = || text!("platform-file-unreadable", megabytes = megabytes);
    OpenedFile { name: message.name(), contents: message.bytes().ok_or_else(unreadable) }
}

/// Passes the page's messages to the app, and the app's requests to the page.
pub fn exchange_messages(app: &mut dyn App, gamepads: &mut Gamepads) {
    for message in take_messages() {
        match &*message.kind() {
            "tilt" => app.event(DeviceEvent::Tilt { degrees: message.degrees() }),
            "touch-screen" => app.event(DeviceEvent::TouchScreenFound),
            "dropped" => app.platform_event(PlatformEvent::Dropped(opened_file(&message))),
            "picked" => app.platform_event(PlatformEvent::Picked(opened_file(&message))),
            "pasted" => app.platform_event(PlatformEvent::Pasted(message.text())),
            "fullscreen-ended" => app.platform_event(PlatformEvent::FullscreenEnded),
            "fullscreen-unavailable" => app.platform_event(PlatformEvent::FullscreenUnavailable),
            "sound-blocked" => app.platform_event(PlatformEvent::SoundBlocked),
            "storage-may-be-cleared" => app.platform_event(PlatformEvent::StorageMayBeCleared),
            "store-changed" => app.platform_event(PlatformEvent::StoreChanged),
            "key-label" => {
                if let (Ok(key), Some(types)) =
                    (message.name().parse(), message.text().chars().next())
                {
                    app.event(DeviceEvent::KeyLabel { key, types });
                }
            }
            "command" => {
                let action = match &*message.name() {
                    "activate" => ControlAction::Activate,
                    "increase" => ControlAction::Increase,
                    "decrease" => ControlAction::Decrease,
                    _ => ControlAction::Focus,
                };
                let element = ElementKey(message.element());
                app.platform_event(PlatformEvent::Command { element, action });
            }
            "font" => {
                let font = Font::ALL.into_iter().find(|font| font.file_name() == message.name());
                if let (Some(font), Some(bytes)) = (font, message.bytes()) {
                    font.supply(bytes);
                }
            }
            "font-failed" => app.platform_event(PlatformEvent::FontFailed),
            "tilt-refused" => app.platform_event(PlatformEvent::TiltRefused),
            "updated" => app.platform_event(PlatformEvent::Updated),
            _ => {}
        }
    }
    for request in app.take_requests() {
        match request {
            PlatformRequest::Download { name, bytes } => download(&name, bytes),
            PlatformRequest::Invite { link } => invite(&link),
            PlatformRequest::Paste => paste(),
            PlatformRequest::PersistStorage => persist_storage(),
            PlatformRequest::Rumble { pad, percent } => gamepads.rumble(pad, percent),
            PlatformRequest::PickFile => pick_file(),
            PlatformRequest::ShareLink { fragment } => share_link(&fragment),
        }
    }
}

/// Does nothing: a browser gives no path, so a dropped file arrives as a page message.
pub fn open_dropped_file(_: &mut dyn App, _: &Path) {}

/// Applies the app's window settings. The browser decides where a page is, so nothing is reported.
#[derive(Default)]
pub struct WindowKeeper {}

impl WindowKeeper {
    pub fn window_opened(&mut self, _: &Window, _: &mut dyn App) {}

    pub fn window_changed(&mut self, _: &Window, _: &mut dyn App) {}

    pub fn apply(&mut self, settings: WindowSettings, before: WindowSettings, _: &Window) {
        if settings.fullscreen != before.fullscreen {
            set_fullscreen(settings.fullscreen);
        }
        if let Some(font) = settings.wanted_font
            && settings.wanted_font != before.wanted_font
        {
            fetch_font(font.file_name());
        }
        if settings.tilt != before.tilt {
            set_tilt(settings.tilt);
        }
        if settings.keep_awake != before.keep_awake {
            set_wake_lock(settings.keep_awake);
        }
    }
}

pub fn has_lost_graphics(surface: Option<&WindowSurface>) -> bool {
    take_graphics_loss() || surface.is_some_and(WindowSurface::is_device_lost)
}

/// Dropping the surface would wait on a context that is gone.
pub fn discard_lost_surface(surface: WindowSurface) {
    std::mem::forget(surface);
}

/// The canvas's size, at the scale in which pointers are reported. winit's own size differs from
/// it where a browser emulates a phone, and a tap would then land somewhere else.
pub fn window_size(window: &Window) -> UVec2 {
    let size = window
        .canvas()
        .map(|canvas| vec2(canvas.client_width() as f32, canvas.client_height() as f32));
    (size.unwrap_or_default() * window.scale_factor() as f32).round().as_uvec2()
}

/// What notches and system bars cover, in logical pixels.
pub fn margins() -> Margins {
    let [left, top, right, bottom] = insets().try_into().unwrap_or_default();
    Margins { left, top, right, bottom }
}
