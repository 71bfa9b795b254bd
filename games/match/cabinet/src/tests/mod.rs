//! Helpers that the cabinet's tests share.

mod controls;
mod notices;
mod progress;
mod sounds;
mod text;
mod view;

use match_rules::board::{Cell, Direction, Swap};
use match_rules::*;
use quarters_cabinet::{Cabinet, Controls};
use quarters_canvas::Viewport;
use quarters_canvas::sound::Cues;
use quarters_rules::{Game, Occupant, Seat, Seed};

use crate::MatchMadeInBulletHell as Subject;
use crate::frame::Frame;
use crate::layout::{Layout, WorldPoint, centre_of};
use crate::save::Save;
use crate::scene::Scene;

/// A game with its scene, ticked as the arcade would.
struct TestRun {
    game: BulletHell,
    scene: Scene,
}

impl TestRun {
    fn new(setup: Setup) -> Self {
        let game = BulletHell::start(&setup, Seed(1));
        Self { scene: Scene::new(&game, Some(&Save::default())), game }
    }

    fn tick_as(&mut self, seat: Seat, controls: &Controls) -> Input {
        let mut inputs = [Input::default(); 2];
        inputs[seat.index()] = Subject::input(&mut self.scene, &self.game, seat, controls);
        self.game.tick(&inputs, &mut Vec::new());
        inputs[seat.index()]
    }

    fn tick(&mut self, controls: &Controls) -> Input {
        self.tick_as(Seat::FIRST, controls)
    }
}

fn cell(column: i32, row: i32) -> Cell {
    Cell::at(column, row).unwrap()
}

/// Lets a bot play, and gives each tick's scene and sounds to `look`.
fn watch(setup: Setup, bot: &str, mut look: impl FnMut(&mut Scene, Frame, &[Event], Cues)) {
    let mut scene = TestRun::new(setup).scene;
    quarters_rules::looping::watch_bots::<BulletHell>(&setup, Seed(1), bot, |_, game, events| {
        let frame = Frame::of(game, &[Occupant::Person]);
        let mut cues = Cues::default();
        for event in events.iter() {
            Subject::react(&mut scene, frame, event, &mut cues);
        }
        Subject::animate(&mut scene, frame, 1.0 / 60.0, &mut cues);
        look(&mut scene, frame, events, cues);
    });
}
