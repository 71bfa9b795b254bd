//! The event loop, which is the same on desktop and in the browser.

use std::sync::Arc;
use std::time::Duration;

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{App, Wishes, close_on_panic};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowId};

use crate::gamepads::Gamepads;
use crate::screen::Screen;
use crate::system::{Drops, Speaker};
use crate::translate::Translator;
use crate::{PlatformError, system};

/// Bounds the frame rate where the display does not.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
/// How often to try again while the window shows nothing.
const HIDDEN_FRAME: Duration = Duration::from_millis(50);

/// In a browser the graphics adapter opens some time after it is asked for.
pub type ScreenOpened = Result<Screen, PlatformError>;

pub struct Runner {
    app: Box<dyn App>,
    /// Taken when the window is opened.
    proxy: Option<EventLoopProxy<ScreenOpened>>,
    screen: Option<Screen>,
    canvas: Canvas,
    speaker: Speaker,
    gamepads: Gamepads,
    drops: Drops,
    translator: Translator,
    granted: Wishes,
    last_frame: Option<Instant>,
    next_frame: Instant,
    on_failure: Box<dyn FnMut(PlatformError)>,
}

impl Runner {
    pub fn new(
        app: impl App + 'static,
        on_failure: impl FnMut(PlatformError) + 'static,
    ) -> Result<(EventLoop<ScreenOpened>, Self), PlatformError> {
        let event_loop = EventLoop::with_user_event().build().map_err(PlatformError::no_display)?;
        let runner = Self {
            app: Box::new(app),
            proxy: Some(event_loop.create_proxy()),
            screen: None,
            canvas: Canvas::new(Viewport::new(0, 0, 1.0), Quality::Low),
            speaker: Speaker::open(),
            gamepads: Gamepads::open(),
            drops: Drops::listen(),
            translator: Translator::default(),
            granted: Wishes::default(),
            last_frame: None,
            next_frame: Instant::now(),
            on_failure: Box::new(on_failure),
        };
        Ok((event_loop, runner))
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &mut self.screen else { return };
        let started = Instant::now();
        let elapsed = self.last_frame.map(|last| started - last);
        let quality = self.granted.quality.unwrap_or_else(|| screen.gpu.natural_quality());
        let mut cues = Cues::default();
        self.canvas.begin(screen.viewport(), quality);
        let was_shown = close_on_panic(&mut *self.app, |app| {
            self.gamepads.poll(|event| app.event(event));
            self.drops.take().into_iter().for_each(|file| app.file_dropped(file));
            app.frame(elapsed.unwrap_or_default(), &mut self.canvas, &mut cues);
            self.speaker.play(cues);
            screen.present(&self.canvas)
        });
        if elapsed.is_some() {
            self.last_frame = Some(started);
        } else {
            // The first frame compiles shaders, and that wait must not look like a stall.
            let _ = screen.gpu.device.poll(wgpu::PollType::wait_indefinitely());
            self.last_frame = Some(Instant::now());
            system::first_frame_shown(&screen.window);
        }
        self.next_frame = started + if was_shown { SHORTEST_FRAME } else { HIDDEN_FRAME };

        let wishes = self.app.wishes();
        grant(wishes, std::mem::replace(&mut self.granted, wishes), &screen.window);
        if wishes.quit {
            event_loop.exit();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: PlatformError) {
        (self.on_failure)(error);
        event_loop.exit();
    }
}

fn grant(wishes: Wishes, before: Wishes, window: &Window) {
    if wishes.fullscreen != before.fullscreen {
        window.set_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
    }
    if wishes.hide_pointer != before.hide_pointer {
        window.set_cursor_visible(!wishes.hide_pointer);
    }
}

impl ApplicationHandler<ScreenOpened> for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(proxy) = self.proxy.take() else { return };
        match event_loop.create_window(system::window_attributes(event_loop).with_title("Quarters"))
        {
            Ok(window) => {
                let opening = Screen::open(Arc::new(window), event_loop.owned_display_handle());
                // Sending fails only once the loop has ended, when nobody wants a screen.
                system::spawn(async move { drop(proxy.send_event(opening.await)) });
            }
            Err(cause) => self.fail(event_loop, PlatformError::no_display(cause)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, opened: ScreenOpened) {
        match opened {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Destroyed => {
                self.screen = None;
                event_loop.exit();
            }
            WindowEvent::RedrawRequested => self.frame(event_loop),
            WindowEvent::DroppedFile(path) => self.drops.add(&path),
            _ => {
                if let Some(event) = self.translator.translate(&event, self.screen.as_ref()) {
                    close_on_panic(&mut *self.app, |app| app.event(event));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if system::is_asked_to_stop() {
            return event_loop.exit();
        }
        let Some(screen) = &self.screen else { return };
        if system::PACES_FRAMES || Instant::now() >= self.next_frame {
            screen.window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.close();
        self.screen = None;
    }
}
