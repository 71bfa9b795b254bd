//! `Arcade`, the program that a platform runs. It routes input and shows the stack of screens, with
//! fades, notices and the debug panel on top. Each frame it also applies the volumes and autosaves.

mod crash_recorder;
mod entry_points;
mod medal_announcer;
mod platform_events;

use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_cabinet::prompts::Prompts;
use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use quarters_host::{App, DeviceEvent, PlatformEvent, PlatformRequest, WindowSettings};

use crate::context::Context;
use crate::input::{DEBUG_KEY, FULLSCREEN_KEY};
use crate::saves::Durability;
use crate::screens::LauncherScreen;
use crate::settings::Bindings;
use crate::stack::{ScreenStack, TextEntry};
use crate::{GameEntry, Surroundings, Venue};
pub use crash_recorder::CrashRecorder;
use medal_announcer::MedalAnnouncer;

/// Animations treat a longer frame as this long.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// The animation clock wraps, to stay precise in an arcade that is left on for days.
const CLOCK_WRAP_SECONDS: f32 = 7200.0;

pub struct Arcade {
    stack: ScreenStack,
    context: Context,
    medals: MedalAnnouncer,
    pub crash_recorder: CrashRecorder,
    /// The game that was open in the last frame.
    last_game: Option<&'static str>,
    /// The animation clock, in seconds.
    time: f32,
}

impl Arcade {
    pub fn new(games: &'static [GameEntry], surroundings: Surroundings) -> Self {
        let mut context = Context::new(games, surroundings);
        context.data.load(&mut context.notices);
        Self {
            stack: ScreenStack::new(LauncherScreen::new(context.venue == Venue::Desktop)),
            context,
            medals: MedalAnnouncer::default(),
            crash_recorder: CrashRecorder::default(),
            last_game: None,
            time: 0.0,
        }
    }

    fn begin_frame(&mut self, elapsed: Duration, seconds: f32, canvas: &mut Canvas) {
        self.time = (self.time + seconds) % CLOCK_WRAP_SECONDS;
        self.context.frame.elapsed = elapsed;
        self.context.fade.advance(seconds);
        self.context.debug.begin_frame(elapsed);

        let game = self.stack.open_game();
        canvas.palette = self.context.data.settings.palette;
        canvas.has_new_scenery = game != self.last_game;
        self.last_game = game;

        self.medals.announce(&mut self.context, self.stack.is_playing());
    }

    fn prompts(&self) -> Prompts {
        let bindings = match self.stack.open_game() {
            Some(id) => self.context.data.settings.bindings(id, self.context.game(id).info.actions),
            None => Bindings::default(),
        };
        self.context.devices.prompts(bindings)
    }

    /// Shows the stack and all that is drawn over it. True if a fade has started.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let context = &mut self.context;
        let starts_fade = self.stack.show(ui, context);
        ui.dim(context.fade.darkness());
        context.notices.show(ui);
        context.debug.draw(ui);
        if starts_fade {
            context.fade.start();
        }
        starts_fade
    }

    fn apply_volumes(&mut self, cues: &mut Cues) {
        self.context.frame.last_music = cues.music;
        let settings = &self.context.data.settings;
        if let Some(music) = &mut cues.music {
            music.gain *= settings.music_volume.gain();
        }
        for effect in &mut cues.effects {
            effect.gain *= settings.effects_volume.gain();
        }
    }

    fn finish_input(&mut self, has_changed_screen: bool) {
        let devices = &mut self.context.devices;
        devices.set_typing(self.stack.top().text_entry() == TextEntry::Typing);
        devices.lock_seats(self.stack.has_open_run());
        // The press that starts a run must not also be its first move.
        devices.end_frame(self.stack.is_playing() && !has_changed_screen);
    }

    fn autosave(&mut self, seconds: f32) {
        let Context { data, notices, .. } = &mut self.context;
        let durability =
            if self.stack.is_playing() { Durability::Unsynced } else { Durability::Synced };
        data.save_if_due(durability, seconds, notices);
        data.store_replays(notices);
        self.crash_recorder.set_run(self.stack.unsaved_run());
    }
}

impl App for Arcade {
    fn event(&mut self, event: DeviceEvent) {
        let context = &mut self.context;
        match event {
            DeviceEvent::KeyDown { key: FULLSCREEN_KEY, .. } => {
                let fullscreen = !context.data.settings.fullscreen;
                context.data.settings.change(move |settings| settings.fullscreen = fullscreen);
            }
            DeviceEvent::KeyDown { key: DEBUG_KEY, .. } => context.debug.toggle(),
            DeviceEvent::PasteAsked if self.stack.top().text_entry() != TextEntry::None => {
                context.requests.push(PlatformRequest::Paste);
            }
            _ => context.devices.event(event),
        }
    }

    fn platform_event(&mut self, event: PlatformEvent) {
        self.handle_platform_event(event);
    }

    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.context.requests)
    }

    fn frame(&mut self, elapsed: Duration, canvas: &mut Canvas, cues: &mut Cues) {
        let seconds = elapsed.as_secs_f32().min(MAX_FRAME_SECONDS);
        self.begin_frame(elapsed, seconds, canvas);
        let prompts = self.prompts();
        let mut ui = Ui {
            canvas,
            cues,
            input: self.context.devices.menu_input(seconds),
            prompts: &prompts,
            seconds,
            time: self.time,
            unix_time: self.context.data.unix_time(),
        };
        let has_changed_screen = self.show(&mut ui);
        self.apply_volumes(cues);
        self.finish_input(has_changed_screen);
        self.autosave(seconds);
    }

    fn window_settings(&self) -> WindowSettings {
        let settings = &self.context.data.settings;
        WindowSettings {
            fullscreen: settings.fullscreen,
            quality: settings.graphics.quality(),
            hide_pointer: self.stack.is_playing() && !self.context.devices.pointer_in_use(),
            tilt: settings.tilt,
            quit: self.context.is_quitting,
        }
    }

    fn close(&mut self) {
        let context = &mut self.context;
        context.data.save_now(&mut context.notices);
        self.stack.reset(Vec::new(), context);
        context.data.store_replays(&mut context.notices);
    }
}
