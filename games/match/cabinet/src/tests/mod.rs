mod controls;
mod progress;
mod view;

use match_rules::board::{Cell, Swap, Way};
use match_rules::*;
use quarters_cabinet::{Cabinet, Controls};
use quarters_canvas::Viewport;
use quarters_canvas::sound::Cues;
use quarters_rules::{Game, Occupant, Seat, Seed};

use crate::layout::{Layout, Place, centre_of};
use crate::save::Save;
use crate::scene::Scene;
use crate::{Frame, MatchMadeInBulletHell as Subject};

/// A game with its scene, ticked as the arcade would.
struct Bench {
    game: BulletHell,
    scene: Scene,
}

impl Bench {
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
    let mut scene = Bench::new(setup).scene;
    quarters_rules::looping::watch_bots::<BulletHell>(&setup, Seed(1), bot, |_, game, events| {
        let (frame, mut cues) = (Frame::of(game, &[Occupant::Person]), Cues::default());
        events.iter().for_each(|event| Subject::react(&mut scene, frame, event, &mut cues));
        Subject::animate(&mut scene, frame, 1.0 / 60.0, &mut cues);
        look(&mut scene, frame, events, cues);
    });
}
