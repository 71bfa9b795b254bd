//! The players of the corpus's runs: idle, a bot, random input, or a bot changed by a script.

use quarters_rules::{Bot, Game, Occupant, Rng, Seat, Seed};

/// Makes an input from the game and from what a bot would do.
pub type Script<G> = fn(&G, <G as Game>::Input, &mut Rng) -> <G as Game>::Input;

pub enum Player<G: Game> {
    Idle,
    Bot(&'static str),
    /// Holds each input for a while. On each tick it takes a new one with this chance in percent.
    Random(u32, Script<G>),
    /// A bot whose every input passes through a script.
    Scripted(&'static str, Script<G>),
}

impl<G: Game> Player<G> {
    pub fn occupant(&self) -> Occupant {
        match self {
            Self::Idle => Occupant::Idle,
            Self::Bot(name) => Occupant::bot(name),
            Self::Random(..) | Self::Scripted(..) => Occupant::Person,
        }
    }

    /// The source of inputs for a seat that is recorded as a person's. `None` for any other seat.
    pub fn controller(&self, seed: Seed, seat: Seat) -> Option<Box<dyn Bot<G>>> {
        let rng = seed.stream(&format!("script {}", seat.0));
        match *self {
            Self::Idle | Self::Bot(_) => None,
            Self::Random(change_percent, script) => {
                Some(Box::new(Random { change_percent, script, held: G::Input::default(), rng }))
            }
            Self::Scripted(name, script) => {
                let kind = G::BOTS.iter().find(|kind| kind.name == name).expect("a listed bot");
                Some(Box::new(Scripted { bot: (kind.create)(rng.clone()), script, rng }))
            }
        }
    }
}

struct Random<G: Game> {
    change_percent: u32,
    script: Script<G>,
    held: G::Input,
    rng: Rng,
}

impl<G: Game> Bot<G> for Random<G> {
    fn input(&mut self, game: &G, _: Seat) -> G::Input {
        self.held = if self.rng.percent(self.change_percent) {
            (self.script)(game, self.held, &mut self.rng)
        } else {
            G::predict(self.held)
        };
        self.held
    }
}

struct Scripted<G: Game> {
    bot: Box<dyn Bot<G>>,
    script: Script<G>,
    rng: Rng,
}

impl<G: Game> Bot<G> for Scripted<G> {
    fn input(&mut self, game: &G, seat: Seat) -> G::Input {
        let input = self.bot.input(game, seat);
        (self.script)(game, input, &mut self.rng)
    }
}
