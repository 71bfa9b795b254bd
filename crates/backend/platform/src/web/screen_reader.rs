//! Passes the app's description to the page, which keeps real elements for a screen reader.

use std::time::Duration;

use quarters_host::{App, Description};
use web_time::Instant;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::page;

/// A menu that slides changes on every frame, and the page need not follow each of them.
const MIN_INTERVAL: Duration = Duration::from_millis(100);

pub struct ScreenReader {
    sent: Description,
    next_update: Instant,
}

impl ScreenReader {
    pub fn attach(_: &ActiveEventLoop, _: &Window) -> Self {
        Self { sent: Description::default(), next_update: Instant::now() }
    }

    pub fn window_event(&mut self, _: &Window, _: &WindowEvent) {}

    /// Commands come back as the page's messages.
    pub fn exchange(&mut self, app: &mut dyn App) {
        if let Some(description) = app.description()
            && *description != self.sent
            && Instant::now() >= self.next_update
        {
            page::describe(&description.to_json().to_string());
            self.sent = description.clone();
            self.next_update = Instant::now() + MIN_INTERVAL;
        }
    }
}
