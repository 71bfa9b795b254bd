//! Starts an app. This blocks on desktop, and returns at once in a browser.

use quarters_host::App;

use crate::event_loop::Runner;
use crate::system;

/// Opens a window and runs `app` in it until either ends.
#[cfg(not(target_arch = "wasm32"))]
pub fn run(app: impl App + 'static) -> Result<(), crate::PlatformError> {
    let (sender, failures) = std::sync::mpsc::channel();
    let (event_loop, mut runner) = Runner::new(app, move |error| drop(sender.send(error)))?;
    system::catch_stop_signals();
    event_loop.run_app(&mut runner).map_err(crate::PlatformError::no_display)?;
    match failures.try_recv() {
        Ok(error) => Err(error),
        Err(_) => Ok(()),
    }
}

/// Starts `app` in the page's `#arcade` canvas.
#[cfg(target_arch = "wasm32")]
pub fn run(app: impl App + 'static) {
    use winit::platform::web::EventLoopExtWebSys;

    match Runner::new(app, |error| system::show_failure(&error.to_string())) {
        Ok((event_loop, runner)) => event_loop.spawn_app(runner),
        Err(error) => system::show_failure(&error.to_string()),
    }
}
