//! The bot of an assist, which plays beside a person in their own seat.

use quarters_cabinet::{Assist, AssistKind, Cabinet, InputOf, MixInputs};
use quarters_rules::{Bot, Game, Seat, Seed};

pub struct Helper<C: Cabinet> {
    /// The assist's id.
    pub id: &'static str,
    bot: Box<dyn Bot<C::Game>>,
    mix: MixInputs<C>,
}

impl<C: Cabinet> Helper<C> {
    /// `None` for an assist that has no bot.
    pub fn of(assist: &Assist<C>, seed: Seed) -> Option<Self> {
        let AssistKind::Bot { name, mix } = assist.kind else { return None };
        let kind = C::Game::BOTS.iter().find(|kind| kind.name == name).expect("a listed bot");
        Some(Self { id: assist.id, bot: (kind.create)(seed.stream("assist")), mix })
    }

    pub fn help(&mut self, game: &C::Game, seat: Seat, own: InputOf<C>) -> InputOf<C> {
        (self.mix)(game, own, self.bot.input(game, seat))
    }
}
