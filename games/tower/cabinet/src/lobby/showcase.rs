use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Bot, Game, Seat, Seed, Ticks};
use tower_rules::{Class, Event, Input, LineTimer, Phase, Setup, Topplers};

use crate::view::{Sight, View};

const BUILDER: Seat = Seat::FIRST;
const LEVEL_3: usize = 2;

/// A bot building a tower behind the title menu.
pub struct Showcase {
    game: Topplers,
    bot: Box<dyn Bot<Topplers>>,
    view: View,
    /// Ticks that are due, with a fraction.
    due: f32,
}

impl Default for Showcase {
    fn default() -> Self {
        let (seed, setup) = (Seed(12), Setup::default());
        let mut game = Topplers::start(&setup, seed);
        game.phase = Phase::Playing;
        let view = View::new(&Sight::new(&game, BUILDER, 1.0, false));
        Self {
            game,
            bot: (Topplers::BOTS[LEVEL_3].create)(seed.stream("showcase")),
            view,
            due: 0.0,
        }
    }
}

impl Showcase {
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
        let sight = Sight::new(&self.game, BUILDER, self.due, false);
        self.view.animate(&sight, seconds);
        self.view.draw(canvas, &sight, self.view.lens(&sight, area, 1.0));
    }

    /// Nothing is at stake here: the builder has no rival, and loses a line only when tall.
    fn tick(&mut self) {
        let round = &mut self.game.round;
        round.balance = Default::default();
        round[BUILDER.other()].line_timer = LineTimer::new(round.rules);
        if round[BUILDER].tower.lines() < round.rules.starting_height - 2 {
            round[BUILDER].line_timer = LineTimer::new(round.rules);
        }
        let input = Input { ability: None, ..self.bot.input(&self.game, BUILDER) };
        let mut events = Vec::new();
        self.game.tick(&[input, Input::default()], &mut events);
        for event in events {
            if let Event::At(BUILDER, event) = event {
                self.view.react(&Sight::new(&self.game, BUILDER, 1.0, false), &event);
            }
        }
    }
}
