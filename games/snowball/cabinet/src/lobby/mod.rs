//! The game's part of the menus: a backdrop in which a bot rolls down a slope.

mod pictures;

use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use quarters_rules::{Bot, Game, Seat, Seed, Ticks};
use snowball_rules::{Setup, Skin, Snowball};

use crate::Frame;
use crate::scene::Scene;
pub use pictures::{HELP_CARDS, draw_logo, draw_marquee, draw_shop_item};

/// The ball stays this size, so it never melts and never fills the screen.
const SIZE: f32 = 1.5;

/// The player's own ball, taken down a slope by a bot.
pub struct Backdrop {
    game: Snowball,
    bot: Box<dyn Bot<Snowball>>,
    scene: Scene,
    /// How far the backdrop is into the next tick, from 0 to 1.
    blend: f32,
}

impl Default for Backdrop {
    fn default() -> Self {
        let seed = Seed(7);
        let game = Snowball::start(&Setup::default(), seed);
        let best = &Snowball::BOTS[Snowball::BOTS.len() - 1];
        let scene = Scene::new(Frame::of(&game, &[]), None);
        Self { game, bot: (best.create)(seed.stream("bot")), scene, blend: 1.0 }
    }
}

impl Backdrop {
    pub fn show(&mut self, canvas: &mut Canvas, skin: Skin, seconds: f32) {
        let Self { game, bot, scene, blend } = self;
        game.setup.skin = skin;
        *blend += seconds / Ticks::ONE.as_seconds();
        while *blend >= 1.0 {
            *blend -= 1.0;
            game.ball.size = SIZE;
            game.tick(&[bot.input(game, Seat::FIRST)], &mut Vec::new());
        }
        let frame = Frame { blend: *blend, ..Frame::of(game, &[]) };
        scene.camera.framing = if canvas.bounds().width() > 850.0 { 0.3 } else { 0.5 };
        scene.animate(frame, seconds, &mut Cues::default());
        scene.draw_world(frame, canvas);
    }
}
