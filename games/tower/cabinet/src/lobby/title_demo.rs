//! The demo behind the title menus, in which a bot builds a tower.

use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Bot, Game, Seat, Seed, Ticks};
use tower_rules::{Class, Event, Input, LineTimer, Phase, Setup, Topplers};

use crate::view::{SeatSnapshot, TowerView};

const BOT_SEAT: Seat = Seat::FIRST;
/// The index of the level 3 bot.
const LEVEL_3: usize = 2;

/// A bot building a tower behind the title menu.
pub struct TitleDemo {
    game: Topplers,
    bot: Box<dyn Bot<Topplers>>,
    view: TowerView,
    /// The ticks still to be played, including a part of a tick.
    due: f32,
}

impl Default for TitleDemo {
    fn default() -> Self {
        let seed = Seed(12);
        let setup = Setup::default();
        let mut game = Topplers::start(&setup, seed);
        game.phase = Phase::Playing;
        let view = TowerView::new(&SeatSnapshot::new(&game, BOT_SEAT, 1.0, false));
        Self {
            game,
            bot: (Topplers::BOTS[LEVEL_3].create)(seed.stream("showcase")),
            view,
            due: 0.0,
        }
    }
}

impl TitleDemo {
    pub fn turn(&self) -> f32 {
        self.view.turn()
    }

    pub fn show(&mut self, canvas: &mut Canvas, area: Rect, class: Class, seconds: f32) {
        self.game.setup.classes = [class; 2];
        self.due += seconds / Ticks::ONE.as_seconds();
        while self.due >= 1.0 {
            self.due -= 1.0;
            self.tick();
        }
        let snapshot = SeatSnapshot::new(&self.game, BOT_SEAT, self.due, false);
        self.view.animate(&snapshot, seconds);
        self.view.draw(canvas, &snapshot, self.view.projection(&snapshot, area, 1.3));
    }

    /// The demo never ends: no damage lands, and the line timer runs only while the tower is tall.
    fn tick(&mut self) {
        let round = &mut self.game.round;
        round.pending_damage = Default::default();
        round[BOT_SEAT.other()].line_timer = LineTimer::new(round.rules);
        if round[BOT_SEAT].tower.lines() < round.rules.starting_height - 2 {
            round[BOT_SEAT].line_timer = LineTimer::new(round.rules);
        }
        let input = Input { ability: None, ..self.bot.input(&self.game, BOT_SEAT) };
        let mut events = Vec::new();
        self.game.tick(&[input, Input::default()], &mut events);
        for event in events {
            if let Event::At(BOT_SEAT, event) = event {
                self.view.react(&SeatSnapshot::new(&self.game, BOT_SEAT, 1.0, false), &event);
            }
        }
    }
}
