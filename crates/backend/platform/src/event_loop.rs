//! Runs an app in winit's event loop, on desktop and in a browser: opens the window, passes input
//! on, draws and paces each frame, plays its sound and applies the window settings. It pauses the
//! app when the window is hidden, and recovers from a lost graphics context.

use std::sync::Arc;
use std::time::Duration;

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{App, DeviceEvent, PlatformEvent, WindowSettings, close_on_panic};
use quarters_render::{BackendKind, FrameStats};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use crate::auto_quality::AutoQuality;
use crate::clip_capture::{ClipCapture, advance_clip};
use crate::frame_pacer::{FramePacer, Outcome};
use crate::input_events::InputTranslator;
use crate::surface::WindowSurface;
use crate::system::{AudioPlayer, Gamepads, ScreenReader, WindowKeeper};
use crate::{PlatformError, system};

/// A driver that is being reset refuses a new device for a few seconds.
const REOPEN_INTERVAL: Duration = Duration::from_millis(500);
const MAX_REOPEN_TRIES: u32 = 20;

/// In a browser the graphics adapter opens some time after it is asked for.
pub type SurfaceOpened = Result<WindowSurface, PlatformError>;

pub struct Runner {
    app: Box<dyn App>,
    proxy: EventLoopProxy<SurfaceOpened>,
    window: Option<Arc<Window>>,
    surface: Option<WindowSurface>,
    /// Whether the surface must be opened again when the graphics context comes back.
    has_lost_surface: bool,
    reopen_tries_left: u32,
    next_reopen: Instant,
    window_keeper: WindowKeeper,
    screen_reader: Option<ScreenReader>,
    canvas: Canvas,
    audio: AudioPlayer,
    gamepads: Gamepads,
    translator: InputTranslator,
    /// The settings that the window has now.
    applied_settings: WindowSettings,
    last_frame: Option<Instant>,
    pacer: FramePacer,
    auto_quality: AutoQuality,
    clip: Option<Box<ClipCapture>>,
    has_focus: bool,
    is_occluded: bool,
    on_failure: Box<dyn FnMut(PlatformError)>,
}

impl Runner {
    pub fn new(
        app: impl App + 'static,
        on_failure: impl FnMut(PlatformError) + 'static,
    ) -> Result<(EventLoop<SurfaceOpened>, Self), PlatformError> {
        let event_loop = EventLoop::with_user_event().build().map_err(PlatformError::no_display)?;
        let runner = Self {
            app: Box::new(app),
            proxy: event_loop.create_proxy(),
            window: None,
            has_lost_surface: false,
            reopen_tries_left: 0,
            next_reopen: Instant::now(),
            window_keeper: WindowKeeper::default(),
            screen_reader: None,
            surface: None,
            canvas: Canvas::new(Viewport::new(0, 0, 1.0), Quality::Low),
            audio: AudioPlayer::open(),
            gamepads: Gamepads::open(),
            translator: InputTranslator::default(),
            applied_settings: WindowSettings::default(),
            last_frame: None,
            pacer: FramePacer::default(),
            auto_quality: AutoQuality::new(Quality::Low),
            clip: None,
            has_focus: false,
            is_occluded: false,
            on_failure: Box::new(on_failure),
        };
        Ok((event_loop, runner))
    }

    fn open_surface(&self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.clone() else { return };
        let opening = WindowSurface::open(window, event_loop.owned_display_handle());
        let proxy = self.proxy.clone();
        // Sending fails only once the loop has ended, when the surface is no longer needed.
        system::spawn(async move { drop(proxy.send_event(opening.await)) });
    }

    /// Pauses and saves with nothing drawn, since a hidden page may never get another frame.
    fn pause_without_drawing(&mut self) {
        self.canvas.begin(self.canvas.viewport(), self.canvas.quality());
        close_on_panic(&mut *self.app, |app| {
            app.event(DeviceEvent::FocusLost);
            app.frame(Duration::ZERO, &mut self.canvas, &mut Cues::default());
        });
    }

    /// Gives up the surface when the graphics context is lost, and reopens it when that is over.
    fn handle_context_loss(&mut self, event_loop: &ActiveEventLoop) {
        if system::has_lost_graphics(self.surface.as_ref()) {
            if let Some(surface) = self.surface.take() {
                tracing::warn!("the graphics context was lost");
                system::discard_lost_surface(surface);
                self.reopen_tries_left = MAX_REOPEN_TRIES;
                self.has_lost_surface = true;
                self.last_frame = None;
                self.pause_without_drawing();
            }
        } else if self.has_lost_surface {
            self.has_lost_surface = false;
            self.open_surface(event_loop);
        }
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        self.handle_context_loss(event_loop);
        let Some(surface) = &mut self.surface else { return };
        let started = Instant::now();
        let elapsed = self.last_frame.map(|last| started - last);
        let chosen_quality = self.applied_settings.quality;
        // `is_minimized` is slow, so it is skipped for a window that has the focus.
        let is_hidden = elapsed.is_some()
            && (self.is_occluded || !self.has_focus && surface.window.is_minimized() == Some(true));
        let mut cues = Cues::default();
        surface.zoom = self.app.window_settings().zoom();
        self.canvas
            .begin(surface.viewport(), chosen_quality.unwrap_or(self.auto_quality.quality()));
        let outcome = close_on_panic(&mut *self.app, |app| {
            self.gamepads.poll(app);
            app.frame(elapsed.unwrap_or_default(), &mut self.canvas, &mut cues);
            system::exchange_messages(app, &mut self.gamepads);
            if let Some(screen_reader) = &mut self.screen_reader {
                screen_reader.exchange(app);
            }
            // Only the music stops in a hidden window, so a waiting host still hears a guest arrive.
            if is_hidden {
                cues.music = None;
            }
            self.audio.play(cues);
            let outcome = if !is_hidden {
                surface.present(&self.canvas)
            } else if self.applied_settings.is_online {
                Outcome::NotShown
            } else {
                Outcome::Hidden
            };
            if outcome == Outcome::Drawn {
                let FrameStats { draw_calls, triangles, .. } = surface.stats;
                app.platform_event(PlatformEvent::FrameDrawn { draw_calls, triangles });
            }
            self.clip = advance_clip(self.clip.take(), app, &surface.gpu, self.canvas.quality());
            outcome
        });
        if elapsed.is_some() {
            self.last_frame = Some(started);
        } else {
            // The first frame compiles shaders, and that wait must not look like a stall.
            let _ = surface.gpu.device.poll(wgpu::PollType::wait_indefinitely());
            self.last_frame = Some(Instant::now());
            system::first_frame_shown(&surface.window);
        }
        self.pacer.has_vsync = surface.gpu.low_quality_backend == BackendKind::Hardware;
        let frame_time = self.pacer.end_frame(started, outcome);
        if self.clip.is_some() {
            self.pacer.wake();
        } else if self.canvas.screen_change.is_some() {
            self.auto_quality.screen_changed();
        } else if chosen_quality.is_none()
            // Frames are slow while they rasterise, at any quality.
            && surface.stats.stand_ins == 0
            && let Some(time) = frame_time
        {
            self.auto_quality.record(time);
        }

        let window_settings = self.app.window_settings();
        self.window_keeper.apply(window_settings, self.applied_settings, &surface.window);
        if window_settings.hide_pointer != self.applied_settings.hide_pointer {
            surface.window.set_cursor_visible(!window_settings.hide_pointer);
        }
        self.applied_settings = window_settings;
        if window_settings.quit {
            event_loop.exit();
        }
    }

    fn track_visibility(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::RedrawRequested => return,
            WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {}
            _ => return self.pacer.wake(),
        }
        self.pacer.wake();
        if let Some(surface) = &mut self.surface {
            surface.invalidate();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: PlatformError) {
        (self.on_failure)(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<SurfaceOpened> for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        let attributes =
            system::window_attributes(event_loop, self.app.window_settings().placement);
        match event_loop.create_window(attributes.with_title("Quarters")) {
            Ok(window) => {
                self.screen_reader = Some(ScreenReader::attach(event_loop, &window));
                self.window_keeper.window_opened(&window, &mut *self.app);
                self.window = Some(Arc::new(window));
                self.open_surface(event_loop);
            }
            Err(cause) => self.fail(event_loop, PlatformError::no_display(cause)),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, opened: SurfaceOpened) {
        match opened {
            Ok(surface) => {
                self.auto_quality = AutoQuality::new(surface.gpu.default_quality());
                self.surface = Some(surface);
            }
            Err(error) if self.reopen_tries_left > 0 => {
                tracing::warn!(%error, "cannot open the graphics again yet");
                self.reopen_tries_left -= 1;
                self.has_lost_surface = true;
                self.next_reopen = Instant::now() + REOPEN_INTERVAL;
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.track_visibility(&event);
        if let (Some(screen_reader), Some(window)) = (&mut self.screen_reader, &self.window) {
            screen_reader.window_event(window, &event);
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Destroyed => {
                self.surface = None;
                self.window = None;
                event_loop.exit();
            }
            WindowEvent::RedrawRequested => self.frame(event_loop),
            WindowEvent::DroppedFile(path) => {
                close_on_panic(&mut *self.app, |app| system::open_dropped_file(app, &path))
            }
            WindowEvent::Occluded(true) if self.last_frame.is_some() => {
                self.pause_without_drawing()
            }
            _ => {
                if let (WindowEvent::Resized(_) | WindowEvent::Moved(_), Some(window)) =
                    (&event, &self.window)
                {
                    self.window_keeper.window_changed(window, &mut *self.app);
                }
                for event in self.translator.translate(&event, self.surface.as_ref()) {
                    close_on_panic(&mut *self.app, |app| app.event(event));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if system::is_asked_to_stop() {
            event_loop.exit();
            return;
        }
        let Some(window) = &self.window else { return };
        let is_paced_by_system = system::PACES_FRAMES && !self.pacer.is_idle();
        let next_frame = self.pacer.next_frame.max(self.next_reopen);
        if is_paced_by_system || Instant::now() >= next_frame {
            window.request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        } else {
            event_loop.set_control_flow(ControlFlow::WaitUntil(next_frame));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The event of a last move may still be in the queue.
        if let Some(window) = &self.window {
            self.window_keeper.window_changed(window, &mut *self.app);
        }
        self.app.close();
        self.screen_reader = None;
        self.surface = None;
        self.window = None;
    }
}
