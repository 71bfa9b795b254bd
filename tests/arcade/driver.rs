//! `Driver`, a test helper that runs the whole arcade in this process: it sends keys and touches,
//! runs frames and reads the text on screen. Also a fixed clock, and access to the stored profile.

use std::time::Duration;

use quarters::GAMES;
use quarters_canvas::glam::Vec2;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Element, Quality, Viewport};
use quarters_host::{
    App, ControlAction, Description, DeviceEvent, Folder, Key, PlatformEvent, PointerId,
    PointerPhase, Store,
};
use quarters_rules::Seed;
use quarters_session::RunRequest;
use quarters_shell::{Arcade, GameEntry, Opening, Surroundings, Venue};
use serde_json::Value;

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn game(id: &str) -> &'static GameEntry {
    GAMES.iter().find(|game| game.id == id).unwrap()
}

/// Noon on 15 January 2027.
pub fn noon() -> Duration {
    Duration::from_secs(1_800_014_400)
}

pub fn profile(store: &dyn Store) -> Value {
    let file = store.read(&Folder::Data.file("profile.json"), 1 << 20).unwrap();
    file.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
}

pub fn set_profile(store: &dyn Store, profile: &Value) {
    store.write(&Folder::Data.file("profile.json"), profile.to_string().as_bytes()).unwrap();
}

/// The profile of a player who knows Tower Topplers, and has turned down its lessons.
pub fn without_lessons() -> Value {
    let tower = serde_json::json!({"was_offered_tutorial": true, "wants_lessons": false, "matches_made": 50});
    serde_json::json!({"format": "quarters-profile", "version": 1, "tower": tower})
}

pub struct Driver {
    pub arcade: Arcade,
    pub canvas: Canvas,
}

impl Driver {
    pub fn at_launcher(store: impl Store + 'static, unix_time: fn() -> Duration) -> Self {
        let store = Box::new(store);
        let arcade = Arcade::new(
            GAMES,
            Surroundings { store, seed: Seed(1), unix_time, venue: Venue::Desktop },
        );
        Self { arcade, canvas: Canvas::new(Viewport::new(1280, 720, 1.0), Quality::Low) }
    }

    /// At the launcher, in a browser with a touch screen of this many CSS pixels.
    pub fn on_phone(store: impl Store + 'static, [width, height]: [u32; 2]) -> Self {
        let store = Box::new(store);
        let venue = Venue::Browser;
        let arcade =
            Arcade::new(GAMES, Surroundings { store, seed: Seed(1), unix_time: noon, venue });
        let canvas = Canvas::new(Viewport::new(width, height, 1.0), Quality::Low);
        let mut driver = Self { arcade, canvas };
        driver.arcade.event(DeviceEvent::TouchScreenFound);
        driver.wait(1.0);
        driver
    }

    pub fn open(mut self, id: &str, screen: &str) -> Self {
        self.arcade.open(game(id), &Opening::Screen(screen, &RunRequest::default())).unwrap();
        self
    }

    pub fn with_settings(mut self, fields: Value) -> Self {
        self.arcade.replace_settings(fields).unwrap();
        self
    }

    /// What a screen reader is told.
    pub fn description(&self) -> &Description {
        self.arcade.description().unwrap()
    }

    #[track_caller]
    pub fn element(&self, name: &str) -> &Element {
        let elements = &self.description().elements;
        let found = elements.iter().find(|element| element.name == name);
        let names = || Vec::from_iter(elements.iter().map(|element| &element.name));
        found.unwrap_or_else(|| panic!("{name:?} is not among {:?}", names()))
    }

    /// Acts as a screen reader would.
    #[track_caller]
    pub fn command(&mut self, name: &str, action: ControlAction) -> &mut Self {
        let element = self.element(name).key;
        self.arcade.platform_event(PlatformEvent::Command { element, action });
        self.wait(0.6)
    }

    pub fn frame(&mut self, elapsed: Duration) -> &mut Self {
        let zoom = self.arcade.window_settings().zoom();
        self.canvas.begin(Viewport { zoom, ..self.canvas.viewport() }, Quality::Low);
        self.arcade.frame(elapsed, &mut self.canvas, &mut Cues::default());
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.frame(FRAME);
        }
        self
    }

    /// Runs frames until a text is shown. Returns how long that took, in seconds.
    #[track_caller]
    pub fn wait_for(&mut self, part: &str) -> f32 {
        for frame in 0..60 * 120 {
            if self.frame(FRAME).shows(part) {
                return frame as f32 / 60.0;
            }
        }
        panic!("{part:?} is not among {:?}", self.texts())
    }

    /// Presses and lets go within one frame.
    pub fn tap_key(&mut self, key: Key) -> &mut Self {
        self.arcade.event(DeviceEvent::KeyDown { key, types: None });
        self.arcade.event(DeviceEvent::KeyUp { key });
        self
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.tap_key(key).wait(0.1);
        }
        self
    }

    pub fn texts(&self) -> Vec<&str> {
        self.canvas.texts().map(|(text, _)| text).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, part: &str) -> &mut Self {
        assert!(self.shows(part), "{part:?} is not among {:?}", self.texts());
        self
    }

    pub fn finger(&mut self, finger: u64, phase: PointerPhase, at: Vec2) -> &mut Self {
        let id = PointerId::Touch(finger);
        self.arcade.event(DeviceEvent::Pointer { id, phase, at });
        self.wait(0.05)
    }

    #[track_caller]
    pub fn place_of(&self, wanted: &str) -> Vec2 {
        let found = self.canvas.texts().filter(|(text, _)| *text == wanted).last();
        let (_, area) = found.unwrap_or_else(|| panic!("{wanted:?} is not in {:?}", self.texts()));
        self.canvas.viewport().to_canvas(area.center())
    }

    #[track_caller]
    pub fn tap(&mut self, text: &str) -> &mut Self {
        let at = self.place_of(text);
        self.finger(0, PointerPhase::Down, at).finger(0, PointerPhase::Up, at).wait(0.6)
    }
}
