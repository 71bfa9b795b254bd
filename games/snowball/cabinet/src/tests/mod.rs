//! Helpers for the tests of Snowball Effect's cabinet.

mod controls;
mod descent;
mod progress;
mod view;

use quarters_canvas::Viewport;
use quarters_rules::looping::watch_bots;
use quarters_rules::{Game, Seed};
use snowball_rules::{EntityKind, Hazard};

use super::*;
use crate::view::entities::screen_area;

const TICK: f32 = 1.0 / 60.0;

fn frame(game: &Snowball) -> Frame<'_> {
    Frame::of(game, &[Occupant::Person])
}

fn windows() -> [Viewport; 5] {
    [(1280, 720, 1.0), (1170, 2532, 3.0), (2532, 1170, 3.0), (2560, 720, 1.5), (500, 500, 1.0)]
        .map(|(width, height, scale_factor)| Viewport::new(width, height, scale_factor))
}

/// Rolls a ball of a fixed size down the middle of the slope, with a scene that follows it.
fn roll_with_scene(
    seed: u64,
    size: f32,
    metres: u32,
    mut watch: impl FnMut(&Snowball, &mut Scene),
) {
    let mut game = Snowball::start(&Setup { jump: true, ..Setup::default() }, Seed(seed));
    game.ball.size = size;
    let mut scene = Scene::new(frame(&game), None);
    while game.metres() < metres {
        game.ball.size = size;
        game.ball.invulnerable = quarters_rules::Ticks(2);
        game.tick(&[Input { steer: game.steer_toward(0.0), ..Input::NONE }], &mut Vec::new());
        scene.animate(frame(&game), TICK, &mut Cues::default());
        watch(&game, &mut scene);
    }
}
