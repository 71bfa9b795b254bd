//! An X server with no window manager, as on a kiosk, gives no window the keyboard.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

/// Takes the keyboard if nothing else has it. Anywhere else it does nothing.
pub fn claim_keyboard(window: &Window) -> Option<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let holder = server.get_input_focus().ok()?.reply().ok()?.focus;
    if holder != u32::from(InputFocus::POINTER_ROOT) {
        return None;
    }
    let request =
        server.set_input_focus(InputFocus::POINTER_ROOT, handle.window as u32, x11rb::CURRENT_TIME);
    request.ok()?.check().ok()
}
