//! Takes the keyboard focus on an X server with no window manager, such as a kiosk, where no window
//! would otherwise get it.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

/// Takes the keyboard if nothing else has it. Outside X11 this does nothing.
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
