//! On Windows a program that opens no console has nowhere to print. These functions find it the
//! terminal that started it, or else show its error in a dialog. Elsewhere they do nothing.

#[cfg(windows)]
fn has_error_output() -> bool {
    use std::os::windows::io::AsRawHandle;

    !std::io::stderr().as_raw_handle().is_null()
}

/// Output that is redirected to a file or a pipe stays so.
pub fn attach_to_terminal() {
    #[cfg(windows)]
    if !has_error_output() {
        // It fails after a double-click, where there is no terminal.
        let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}

#[cfg(windows)]
pub fn show_error_without_terminal(message: &str) {
    use winsafe::prelude::Handle;

    if !has_error_output() {
        let text = quarters_text::text!("platform-cannot-start", cause = message);
        let _ = winsafe::HWND::NULL.MessageBox(&text, "Quarters", winsafe::co::MB::ICONERROR);
    }
}

#[cfg(not(windows))]
pub fn show_error_without_terminal(_: &str) {}
