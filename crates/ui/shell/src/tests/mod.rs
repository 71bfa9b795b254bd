//! `TestArcade`, the helper that the shell's tests share. It runs the arcade with a toy game, sends it
//! input as a platform would, and reads the text on the screen.

mod assists;
mod debug_panel;
mod input;
mod pads;
mod presses;
mod replays;
mod saving;
mod screens;
pub(crate) mod toy_cabinet;

use std::time::Duration;

use quarters_canvas::glam::Vec2;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality, Viewport};
use quarters_host::{
    App, DeviceEvent, Key, MemoryStore, PadButton, PadId, PointerId, PointerPhase,
};
use quarters_rules::Seed;
use quarters_session::RunRequest;

use crate::{Arcade, Opening, Surroundings, Venue};
use toy_cabinet::GAMES;

const FRAME: Duration = Duration::from_nanos(16_666_667);

struct TestArcade {
    arcade: Arcade,
    canvas: Canvas,
    store: MemoryStore,
}

impl TestArcade {
    fn with_store(store: &MemoryStore) -> Self {
        let unix_time = || Duration::from_secs(1_800_000_000);
        let surroundings = Surroundings {
            store: Box::new(store.clone()),
            seed: Seed(1),
            unix_time,
            venue: Venue::Desktop,
        };
        let canvas = Canvas::new(Viewport::new(1280, 720, 1.0), Quality::High);
        let mut rig =
            Self { arcade: Arcade::new(GAMES, surroundings), canvas, store: store.clone() };
        rig.wait(1.0);
        rig
    }

    fn new() -> Self {
        Self::with_store(&MemoryStore::default())
    }

    /// Starts a run in which every seat without a bot has a person.
    fn play(&mut self, bots: &[&str]) -> &mut Self {
        self.open(&RunRequest {
            bots: bots.iter().map(|&bot| bot.into()).collect(),
            ..RunRequest::default()
        })
    }

    fn open(&mut self, request: &RunRequest) -> &mut Self {
        self.arcade.open(&GAMES[0], &Opening::Run(request)).unwrap();
        self.frame(Duration::ZERO)
    }

    fn frame(&mut self, elapsed: Duration) -> &mut Self {
        self.canvas.begin(self.canvas.viewport(), Quality::High);
        self.arcade.frame(elapsed, &mut self.canvas, &mut Cues::default());
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.frame(FRAME);
        }
        self
    }

    fn send(&mut self, event: DeviceEvent) -> &mut Self {
        self.arcade.event(event);
        self
    }

    fn down(&mut self, key: Key) -> &mut Self {
        self.send(DeviceEvent::KeyDown { key, types: None })
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.down(key).send(DeviceEvent::KeyUp { key }).wait(0.1);
        }
        self
    }

    fn press_pad(&mut self, pad: usize, button: PadButton) -> &mut Self {
        for down in [true, false] {
            self.send(DeviceEvent::PadButton { pad: PadId(pad), button, down });
        }
        self.wait(0.1)
    }

    /// The pixel in the middle of a piece of text.
    fn pixel_of(&self, wanted: &str) -> Vec2 {
        let found = self.canvas.texts().filter(|(text, _)| *text == wanted).last();
        found.unwrap_or_else(|| panic!("{wanted:?} is not among {:?}", self.texts())).1.center()
    }

    fn touch(&mut self, text: &str, id: PointerId, ending: PointerPhase) -> &mut Self {
        let at = self.canvas.viewport().to_canvas(self.pixel_of(text));
        for phase in [PointerPhase::Down, ending] {
            self.send(DeviceEvent::Pointer { id, phase, at });
        }
        self.wait(0.6)
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.touch(text, PointerId::Mouse, PointerPhase::Up)
    }

    fn texts(&self) -> Vec<&str> {
        self.canvas.texts().map(|(text, _)| text).collect()
    }

    fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    fn expect(&mut self, part: &str) -> &mut Self {
        assert!(self.shows(part), "{part:?} is not among {:?}", self.texts());
        self
    }
}
