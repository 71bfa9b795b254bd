//! The event loop, which is the same on desktop and in the browser.

use std::sync::Arc;
use std::time::Duration;

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{App, DeviceEvent, PlatformEvent, WindowSettings, close_on_panic};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use crate::gamepads::Gamepads;
use crate::screen::Screen;
use crate::system::Speaker;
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
    proxy: EventLoopProxy<ScreenOpened>,
    window: Option<Arc<Window>>,
    screen: Option<Screen>,
    /// The screen is to be opened again when the graphics come back.
    has_lost_screen: bool,
    canvas: Canvas,
    speaker: Speaker,
    gamepads: Gamepads,
    translator: Translator,
    granted: WindowSettings,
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
            proxy: event_loop.create_proxy(),
            window: None,
            has_lost_screen: false,
            screen: None,
            canvas: Canvas::new(Viewport::new(0, 0, 1.0), Quality::Low),
            speaker: Speaker::open(),
            gamepads: Gamepads::open(),

            translator: Translator::default(),
            granted: WindowSettings::default(),
            last_frame: None,
            next_frame: Instant::now(),
            on_failure: Box::new(on_failure),
        };
        Ok((event_loop, runner))
    }

    fn open_screen(&self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        let (opening, proxy) =
            (Screen::open(window, event_loop.owned_display_handle()), self.proxy.clone());
        // Sending fails only once the loop has ended, when nobody wants a screen.
        system::spawn(async move { drop(proxy.send_event(opening.await)) });
    }

    /// Pauses and saves with nothing drawn, since a hidden page may never get another frame.
    fn step_away(&mut self) {
        self.canvas.begin(self.canvas.viewport(), self.canvas.quality());
        close_on_panic(&mut *self.app, |app| {
            app.event(DeviceEvent::FocusLost);
            app.frame(Duration::ZERO, &mut self.canvas, &mut Cues::default());
        });
    }

    fn mind_the_graphics(&mut self, event_loop: &ActiveEventLoop) {
        if !system::has_lost_graphics() {
            if std::mem::take(&mut self.has_lost_screen) {
                self.open_screen(event_loop);
            }
        } else if let Some(screen) = self.screen.take() {
            // Dropping it would wait on a context that is gone.
            std::mem::forget(screen);
            (self.has_lost_screen, self.last_frame) = (true, None);
            self.step_away();
        }
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        self.mind_the_graphics(event_loop);
        let Some(screen) = &mut self.screen else { return };
        let started = Instant::now();
        let elapsed = self.last_frame.map(|last| started - last);
        let quality = self.granted.quality.unwrap_or_else(|| screen.gpu.natural_quality());
        let mut cues = Cues::default();
        self.canvas.begin(screen.viewport(), quality);
        let was_shown = close_on_panic(&mut *self.app, |app| {
            self.gamepads.poll(|event| app.event(event));

            app.frame(elapsed.unwrap_or_default(), &mut self.canvas, &mut cues);
            system::exchange(app);
            self.speaker.play(cues);
            let Some(stats) = screen.present(&self.canvas) else { return false };
            app.platform_event(PlatformEvent::FrameDrawn {
                draw_calls: stats.draw_calls,
                triangles: stats.triangles,
            });
            true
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

        let window_settings = self.app.window_settings();
        grant(
            window_settings,
            std::mem::replace(&mut self.granted, window_settings),
            &screen.window,
        );
        if window_settings.quit {
            event_loop.exit();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: PlatformError) {
        (self.on_failure)(error);
        event_loop.exit();
    }
}

fn grant(window_settings: WindowSettings, before: WindowSettings, window: &Window) {
    system::grant(window_settings, before, window);
    if window_settings.hide_pointer != before.hide_pointer {
        window.set_cursor_visible(!window_settings.hide_pointer);
    }
}

impl ApplicationHandler<ScreenOpened> for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        match event_loop.create_window(system::window_attributes(event_loop).with_title("Quarters"))
        {
            Ok(window) => {
                self.window = Some(Arc::new(window));
                self.open_screen(event_loop);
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
                (self.screen, self.window) = (None, None);
                event_loop.exit();
            }
            WindowEvent::RedrawRequested => self.frame(event_loop),
            WindowEvent::DroppedFile(path) => {
                close_on_panic(&mut *self.app, |app| system::drop_file(app, &path))
            }
            WindowEvent::Occluded(true) if self.last_frame.is_some() => self.step_away(),
            _ => {
                let pressing = self.translator.translate(&event, self.screen.as_ref());
                for event in pressing.into_iter().chain(self.translator.writing(&event)) {
                    close_on_panic(&mut *self.app, |app| app.event(event));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if system::is_asked_to_stop() {
            return event_loop.exit();
        }
        let Some(window) = &self.window else { return };
        if system::PACES_FRAMES || Instant::now() >= self.next_frame {
            window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.close();
        (self.screen, self.window) = (None, None);
    }
}
