//! `Arcade`, the program that a platform runs. It routes input and shows the stack of screens, with
//! fades, notices and the debug panel on top. Each frame it also applies the volumes and autosaves.

mod crash_recorder;
mod device_events;
mod entry_points;
mod medal_announcer;
mod platform_events;

use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_canvas::Canvas;
use quarters_canvas::motion::Since;
use quarters_canvas::sound::Cues;
use quarters_host::{
    App, Clip, Description, DeviceEvent, PlatformEvent, PlatformRequest, WindowSettings,
};

use crate::access::Access;
use crate::context::Context;
use crate::fade::FadeStyle;
use crate::saves::Durability;
use crate::scores::Poster;
use crate::screens::LauncherScreen;
use crate::settings::Bindings;
use crate::stack::{Activity, ScreenStack, TextEntry};
use crate::{GameEntry, Surroundings, Venue};
pub use crash_recorder::CrashRecorder;
use medal_announcer::MedalAnnouncer;

/// Animations treat a longer frame as this long.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// The animation clock wraps, to stay precise in an arcade that is left on for days.
const CLOCK_WRAP_SECONDS: f32 = 7200.0;
/// How long a pad's press in a menu keeps the screen on.
const AWAKE_AFTER_PAD_SECONDS: f32 = 60.0;
/// A run or a replay that has had no press for this long has been forgotten.
const AWAKE_IN_RUN_SECONDS: f32 = 1800.0;

pub struct Arcade {
    stack: ScreenStack,
    context: Context,
    access: Access,
    medals: MedalAnnouncer,
    pub crash_recorder: CrashRecorder,
    has_asked_to_persist: bool,
    /// The animation clock, in seconds.
    time: f32,
}

impl Arcade {
    pub fn new(games: &'static [GameEntry], surroundings: Surroundings) -> Self {
        let mut context = Context::new(games, surroundings);
        context.data.load(&mut context.notices, |settings| context.language.apply(settings));
        for (&key, &character) in &context.data.settings.key_labels {
            context.devices.labels.learn(key, character);
        }
        context.devices.since_press = Since::NOW;
        Self {
            stack: ScreenStack::new(LauncherScreen::new(context.venue == Venue::Desktop)),
            context,
            access: Access::default(),
            medals: MedalAnnouncer::default(),
            crash_recorder: CrashRecorder::default(),
            has_asked_to_persist: false,
            time: 0.0,
        }
    }

    fn begin_frame(&mut self, elapsed: Duration, seconds: f32, canvas: &mut Canvas) {
        self.time = (self.time + seconds) % CLOCK_WRAP_SECONDS;
        self.context.frame.elapsed = elapsed;
        self.context.fade.advance(seconds);
        self.context.debug.begin_frame(elapsed);

        let settings = &self.context.data.settings;
        self.context.language.apply(settings);
        canvas.high_contrast = settings.high_contrast;
        canvas.palette = settings.palette;
        canvas.shake_and_flash = settings.shake_and_flash;
        canvas.is_in_play = self.stack.is_playing();
        canvas.screen_change = self.context.fade.screen_change(settings.shake_and_flash);

        self.medals.announce(&mut self.context, self.stack.is_playing());
    }

    fn bindings(&self) -> Bindings<'_> {
        match self.stack.open_game() {
            Some(id) => self.context.data.settings.bindings(id, self.context.game(id).info.actions),
            None => Bindings::default(),
        }
    }

    /// Shows the stack and all that is drawn over it. True if the whole picture has changed.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let context = &mut self.context;
        let is_playing = self.stack.is_playing();
        self.access.prepare_input(ui, &context.data.settings, &mut context.devices, is_playing);
        if !is_playing && context.notices.take_tap_on_export_offer(ui) {
            context.export_profile();
        }
        let is_menu = self.stack.top().activity() == Activity::Menu;
        let fade = self.stack.show(ui, context);
        context.notices.show(ui);
        self.access.cover_menu(ui, is_menu);
        self.access.end_frame(ui, fade.is_some() || ui.canvas.has_turned_page);
        context.debug.draw(ui);
        if let Some(style) = fade.or(ui.canvas.has_turned_page.then_some(FadeStyle::Dissolve)) {
            context.fade.start(style);
        }
        fade.is_some_and(|style| style != FadeStyle::Dissolve)
    }

    fn apply_volumes(&mut self, cues: &mut Cues) {
        self.context.frame.last_music = cues.music;
        let settings = &self.context.data.settings;
        if let Some(music) = &mut cues.music {
            music.gain *= settings.music_volume.gain();
        }
        cues.effects_gain = settings.effects_volume.gain();
    }

    fn finish_input(&mut self, activity_before: Activity, has_changed_screen: bool) {
        let devices = &mut self.context.devices;
        if activity_before == Activity::Menu || has_changed_screen {
            devices.keep_presses_from_play(has_changed_screen);
        }
        devices.set_typing(self.stack.top().text_entry() == TextEntry::Typing);
        devices.lock_seats(self.stack.has_open_run());
        // The press that starts a run must not also be its first move.
        devices.end_frame(self.stack.is_playing() && !has_changed_screen);
    }

    fn request_rumbles(&mut self) {
        let context = &mut self.context;
        for (pad, percent) in std::mem::take(&mut context.devices.pads.rumbles) {
            if context.data.settings.rumble {
                context.requests.push(PlatformRequest::Rumble { pad, percent });
            }
        }
    }

    /// Firefox asks the player, so this waits until there is something to lose and no run to spoil.
    fn ask_to_persist_storage(&mut self) {
        let context = &mut self.context;
        let is_due = context.venue == Venue::Browser && context.data.has_made_progress;
        if is_due && !self.has_asked_to_persist && self.stack.top().activity() == Activity::Menu {
            self.has_asked_to_persist = true;
            context.requests.push(PlatformRequest::PersistStorage);
        }
    }

    fn should_keep_awake(&self) -> bool {
        let devices = &self.context.devices;
        match self.stack.top().activity() {
            Activity::Menu => {
                devices.pad_in_use() && devices.since_press.0 < AWAKE_AFTER_PAD_SECONDS
            }
            Activity::RunOpen | Activity::Playing => devices.since_press.0 < AWAKE_IN_RUN_SECONDS,
        }
    }

    fn autosave(&mut self, seconds: f32) {
        self.context.store_finished_runs();
        let Context { data, notices, .. } = &mut self.context;
        let durability =
            if self.stack.is_playing() { Durability::Unsynced } else { Durability::Synced };
        data.save_if_due(durability, seconds, notices);
        let run = self.stack.unsaved_run();
        if let Some(run) = &run {
            data.save_unfinished_run(&**run);
        }
        self.crash_recorder.set_run(run);
    }
}

impl App for Arcade {
    fn event(&mut self, event: DeviceEvent) {
        self.handle_device_event(event);
    }

    fn platform_event(&mut self, event: PlatformEvent) {
        self.handle_platform_event(event);
    }

    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.context.requests)
    }

    fn take_clip(&mut self) -> Option<Box<dyn Clip>> {
        self.context.clips.take_request()
    }

    fn frame(&mut self, elapsed: Duration, canvas: &mut Canvas, cues: &mut Cues) {
        let seconds = elapsed.as_secs_f32().min(MAX_FRAME_SECONDS);
        self.begin_frame(elapsed, seconds, canvas);
        let prompts = self.context.devices.prompts(self.bindings());
        let activity_before = self.stack.top().activity();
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
        self.finish_input(activity_before, has_changed_screen);
        self.request_rumbles();
        self.autosave(seconds);
        Poster::advance(&mut self.context);
        self.ask_to_persist_storage();
    }

    fn description(&self) -> Option<&Description> {
        Some(&self.access.description)
    }

    fn window_settings(&self) -> WindowSettings {
        let settings = &self.context.data.settings;
        WindowSettings {
            fullscreen: settings.fullscreen,
            quality: settings.graphics.quality(),
            extra_zoom: settings.text_size.percent() - 100,
            wanted_font: self.context.language.missing_font(settings),
            is_typing: self.stack.top().text_entry() == TextEntry::Typing,
            hide_pointer: self.stack.is_playing() && !self.context.devices.pointer_in_use(),
            tilt: settings.tilt,
            keep_awake: self.should_keep_awake(),
            is_online: self.stack.is_online(),
            placement: settings.window,
            quit: self.context.is_quitting,
        }
    }

    fn close(&mut self) {
        let context = &mut self.context;
        context.data.save_now(&mut context.notices);
        self.stack.reset(Vec::new(), context);
        // Closing a run credits its last stretch.
        context.data.save_now(&mut context.notices);
        context.store_finished_runs();
        if context.data.player.has_unsaved_changes() {
            context.data.save_now(&mut context.notices);
        }
    }
}
