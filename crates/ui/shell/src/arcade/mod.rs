mod crash_recorder;
mod errands;
mod keeping;
mod online;
mod routing;

use std::time::Duration;

use quarters_cabinet::{Saved, Ui};
use quarters_canvas::Canvas;
use quarters_canvas::motion::Since;
use quarters_canvas::sound::{Cues, Music};
use quarters_host::{App, DeviceEvent, PlatformEvent, PlatformRequest, Store, WindowSettings};
use quarters_rules::{Seed, Ticks};
use quarters_session::ReplayError;

use crate::input::{Devices, FULLSCREEN_KEY};
use crate::machine::{AnyMachine, Doing};
use crate::saves::{Care, ScheduledFile};
use crate::screens::{self, Launcher, Notices, ReplaysScreen, SettingsScreen};
use crate::settings::{Bindings, Settings};
use crate::{GameEntry, Opening, OpeningError};
pub use crash_recorder::CrashRecorder;
pub use online::OnlineCommand;

/// Animations treat a longer frame as this long, in seconds.
const LONGEST_FRAME: f32 = 0.25;
const FADE_IN_TIME: f32 = 0.3;

/// What the arcade needs from the machine that it runs on.
pub struct Surroundings {
    pub store: Box<dyn Store>,
    /// The seed of each game's first run. Later seeds follow from it.
    pub seed: Seed,
    pub unix_time: fn() -> Duration,
    pub venue: Venue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Desktop,
    /// It cannot quit, and has no command line. It has links, and may have a tilt sensor.
    Browser,
}

type Recorder = Box<dyn FnOnce(&[u8])>;

pub struct Arcade {
    games: &'static [GameEntry],
    machines: Vec<Box<dyn AnyMachine>>,
    surroundings: Surroundings,
    devices: Devices,
    settings: Saved<Settings>,
    settings_file: ScheduledFile,
    profile_file: ScheduledFile,
    launcher: Launcher,
    /// The machine that the player stands at, or `None` in the launcher.
    current: Option<usize>,
    /// Where they stood in the last frame.
    last_shown: Option<usize>,
    /// Open on top of whatever else is.
    settings_screen: Option<SettingsScreen>,
    /// Open in place of the launcher, and returned to after a replay.
    replays_screen: Option<ReplaysScreen>,
    /// Each game's, as the player was last told.
    medals: Vec<[bool; 3]>,
    online: online::Online,
    notices: Notices,
    errands: Vec<PlatformRequest>,
    recorder: Option<Recorder>,
    pub crash_recorder: CrashRecorder,
    music: Option<Music>,
    time: f32,
    last_cut: Since,
    quitting: bool,
}

impl Arcade {
    pub fn new(games: &'static [GameEntry], surroundings: Surroundings) -> Self {
        let mut arcade = Self {
            games,
            machines: games.iter().map(|game| (game.machine)(surroundings.seed)).collect(),
            profile_file: ScheduledFile::profile(surroundings.venue),
            launcher: Launcher::new(surroundings.venue == Venue::Desktop),
            surroundings,
            devices: Devices::default(),
            settings: Saved::default(),
            settings_file: ScheduledFile::settings(),
            crash_recorder: CrashRecorder::default(),
            current: None,
            last_shown: None,
            settings_screen: None,
            replays_screen: None,
            medals: Vec::new(),
            online: online::Online::default(),
            notices: Notices::default(),
            errands: Vec::new(),
            recorder: None,
            music: None,
            time: 0.0,
            last_cut: Since::NOW,
            quitting: false,
        };
        arcade.for_each_file(ScheduledFile::load);
        arcade
    }

    /// Goes straight to something of `game`'s, which must be in the arcade's list.
    pub fn open(&mut self, game: &GameEntry, opening: &Opening) -> Result<(), OpeningError> {
        let index = self.index_of(game);
        match *opening {
            Opening::Screen(screens::LAUNCHER, _) => self.launcher.stand_at(index),
            Opening::Screen(screens::ONLINE, _) if game.is_online() => self.open_foyer(Some(index)),
            Opening::Screen(screens::REPLAYS, _) => {
                self.replays_screen = Some(ReplaysScreen::new(index))
            }
            Opening::Screen(screens::SETTINGS, _) => {
                self.settings_screen = Some(SettingsScreen::default())
            }
            Opening::Screen(screens::CONTROLS, _) => {
                self.settings_screen = Some(SettingsScreen::at_controls(index))
            }
            _ => {
                self.machines[index].open(opening)?;
                self.current = Some(index);
            }
        }
        Ok(())
    }

    /// Goes to the first of a game's menus.
    pub fn walk_to(&mut self, game: &GameEntry) {
        self.go_to(self.index_of(game));
    }

    fn index_of(&self, game: &GameEntry) -> usize {
        self.games.iter().position(|known| known.id == game.id).expect("a listed game")
    }

    /// Hands the replay of the next run that ends to `recorder`, as well as shelving it.
    pub fn record_with(&mut self, recorder: impl FnOnce(&[u8]) + 'static) {
        self.recorder = Some(Box::new(recorder));
    }

    /// Moves the open run or replay on without drawing it, past any fade.
    pub fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        self.last_cut = Since::LONG_AGO;
        let Some(machine) = self.current.map(|index| &mut self.machines[index]) else {
            return Ok(());
        };
        machine.take_cut();
        machine.skip(ticks)
    }

    fn doing(&self) -> Doing {
        self.current.map_or(Doing::Menus, |index| self.machines[index].doing())
    }

    fn bindings(&self) -> Bindings<'_> {
        let game = self.current.map(|index| &self.games[index]);
        game.map(|game| self.settings.bindings(game.id, game.info.actions)).unwrap_or_default()
    }
}

impl App for Arcade {
    fn event(&mut self, event: DeviceEvent) {
        if let DeviceEvent::KeyDown { key: FULLSCREEN_KEY, .. } = event {
            let fullscreen = !self.settings.fullscreen;
            return self.settings.change(move |settings| settings.fullscreen = fullscreen);
        }
        if event == DeviceEvent::PasteAsked && self.online.foyer.is_some() {
            self.errands.push(PlatformRequest::Paste);
        }
        self.devices.event(event);
    }

    fn platform_event(&mut self, news: PlatformEvent) {
        self.hear(news);
    }

    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.errands)
    }

    fn frame(&mut self, elapsed: Duration, canvas: &mut Canvas, cues: &mut Cues) {
        let seconds = elapsed.as_secs_f32().min(LONGEST_FRAME);
        // Wrapping keeps the clock precise in an arcade that is left on for days.
        self.time = (self.time + seconds) % 7200.0;
        self.last_cut.advance(seconds);

        canvas.palette = self.settings.palette;
        canvas.has_new_scenery =
            std::mem::replace(&mut self.last_shown, self.current) != self.current;
        self.announce_medals();
        let prompts = &self.devices.prompts(self.bindings());
        let input = self.devices.menu_input(seconds);
        let (time, unix_time) = (self.time, (self.surroundings.unix_time)());
        let ui = &mut Ui { canvas, cues, input, prompts, seconds, time, unix_time };
        let was_cut = self.show_screen(ui, elapsed) == routing::Next::Other;
        ui.dim(self.last_cut.fading(FADE_IN_TIME));
        self.notices.show(ui);
        if was_cut {
            self.last_cut = Since::NOW;
        }

        self.music = cues.music;
        cues.music.iter_mut().for_each(|music| music.gain *= self.settings.music_volume.gain());
        cues.effects
            .iter_mut()
            .for_each(|effect| effect.gain *= self.settings.effects_volume.gain());
        self.devices.set_typing(self.online.foyer.as_ref().is_some_and(|it| it.is_typing()));
        self.devices.keep_seats(self.doing() != Doing::Menus);
        // The press that starts a run must not also be its first move.
        self.devices.end_frame(self.doing() == Doing::Playing && !was_cut);
        let care = if self.doing() == Doing::Playing { Care::Hasty } else { Care::Full };
        self.for_each_file(|file, store, sections| {
            file.save_if_due(store, sections, care, seconds)
        });
        self.shelve_replays();
        self.crash_recorder.carry(self.current.and_then(|index| self.machines[index].recover()));
    }

    fn window_settings(&self) -> WindowSettings {
        WindowSettings {
            fullscreen: self.settings.fullscreen,
            quality: self.settings.graphics.quality(),
            hide_pointer: self.doing() == Doing::Playing && !self.devices.pointer_in_use(),
            tilt: self.settings.tilt,
            quit: self.quitting,
        }
    }

    fn close(&mut self) {
        self.for_each_file(|file, store, sections| file.save(store, sections, Care::Full));
        if let Some(index) = self.current.take() {
            self.machines[index].reset();
        }
        self.shelve_replays();
    }
}
