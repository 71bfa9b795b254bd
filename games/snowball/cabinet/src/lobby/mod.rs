//! The game's part of the menus: its own pages, and a backdrop in which a bot rolls down a slope.

pub mod album;
pub mod descent_page;
mod pictures;

use quarters_cabinet::Ui;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color, Paint};
use quarters_rules::{Bot, Game, Seat, Seed, Ticks};
use snowball_rules::{Setup, Skin, Snowball};

use crate::scene::Scene;
use crate::{Frame, art, sounds};
pub use pictures::{HELP_CARDS, draw_logo, draw_marquee, draw_shop_item};

/// The ball stays this size, so that it never fills the screen.
const SIZE: f32 = 2.5;
const SEED: Seed = Seed(7);
const BEST_BOT: usize = 4;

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
        let game = Snowball::start(&Setup::default(), SEED);
        let best = &Snowball::BOTS[BEST_BOT];
        let scene = Scene::new(Frame::of(&game, &[]), None);
        Self { game, bot: (best.create)(SEED.stream("bot")), scene, blend: 1.0 }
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
            // Far down the mountain one hit would melt it.
            if game.has_melted() {
                *game = Snowball::start(&game.setup, SEED);
                *scene = Scene::new(Frame::of(game, &[]), None);
            }
            game.tick(&[bot.input(game, Seat::FIRST)], &mut Vec::new());
        }
        let frame = Frame { blend: *blend, ..Frame::of(game, &[]) };
        scene.camera.framing = if canvas.bounds().width() > 850.0 { 0.3 } else { 0.5 };
        scene.animate(frame, seconds, &mut Cues::default());
        scene.draw_world(frame, canvas);
    }
}

/// The sky and the mountains behind the game's own pages.
fn draw_page_background(ui: &mut Ui) {
    let bounds = ui.canvas.bounds().inset(-1.0);
    ui.canvas.fill(bounds, Paint::vertical(Color::hex(0x16205c), Color::hex(0x3a4c98)));
    let scale = bounds.width() / art::RANGE_WIDTH;
    ui.canvas
        .placed(bounds.at(0.0, 1.0), scale, |canvas| canvas.part(art::PEAKS, Color::hex(0x5a68b0)));
    ui.canvas.end_scenery();
    ui.canvas.end_backdrop();
    ui.cues.music = Some(sounds::LOBBY.music());
}
