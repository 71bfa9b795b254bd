//! What winit does not offer on X11: the keyboard's layout, the screen saver, and life with no
//! window manager, as in a kiosk.

use quarters_host::DeviceEvent;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, InputFocus, ScreenSaver};

use crate::keys::key_at;

/// An X keycode is the kernel's code for the key, plus this.
const KEYCODE_OFFSET: u8 = 8;
/// The letters, digits and punctuation all have lower keycodes.
const TYPING_KEYCODES: u8 = 96;

/// Takes the keyboard if nothing else has it, as no window would get it with no window manager.
/// Outside X11 this does nothing.
pub fn claim_keyboard(window: &Window) -> Option<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let focused = server.get_input_focus().ok()?.reply().ok()?.focus;
    if focused != u32::from(InputFocus::POINTER_ROOT) {
        return None;
    }
    let request =
        server.set_input_focus(InputFocus::POINTER_ROOT, handle.window as u32, x11rb::CURRENT_TIME);
    request.ok()?.check().ok()
}

pub fn has_window_manager() -> Option<bool> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let check = server.intern_atom(false, b"_NET_SUPPORTING_WM_CHECK").ok()?.reply().ok()?.atom;
    let property = server.get_property(false, root, check, AtomEnum::WINDOW, 0, 1).ok()?;
    Some(property.reply().ok()?.value_len > 0)
}

/// What each key types in the keyboard's first layout. `None` outside X11.
pub fn key_labels(window: &Window) -> Option<Vec<DeviceEvent>> {
    let RawWindowHandle::Xlib(_) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let mapping =
        server.get_keyboard_mapping(KEYCODE_OFFSET, TYPING_KEYCODES).ok()?.reply().ok()?;
    let mut labels = Vec::new();
    for (code, symbols) in
        (0..).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into()))
    {
        if let Some(key) = key_at(PhysicalKey::from_scancode(code))
            && let Some(types) = xkeysym::Keysym::new(symbols[0]).key_char()
        {
            labels.push(DeviceEvent::KeyLabel { key, types });
        }
    }
    Some(labels)
}

pub fn reset_screen_saver() -> Option<()> {
    let (server, _) = x11rb::connect(None).ok()?;
    server.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}
