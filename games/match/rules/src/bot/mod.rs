//! Computer players. They differ only in their limits.

pub(crate) mod dodging;
mod matching;
mod skill;

use std::collections::VecDeque;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::board::Swap;
use crate::{Answer, BulletHell, Hand, Input, Players, Topic};
use dodging::{Glimpse, Plan};
use skill::Skill;

macro_rules! bot {
    ($name:literal, $skill:expr) => {
        BotKind { name: $name, create: |rng| Box::new(Player::new($skill, rng)) }
    };
}

pub const BOTS: &[BotKind<BulletHell>] = &[
    bot!("1", Skill::LEVELS[0]),
    bot!("2", Skill::LEVELS[1]),
    bot!("3", Skill::LEVELS[2]),
    bot!("4", Skill::LEVELS[3]),
    bot!("5", Skill::LEVELS[4]),
    bot!("human", Skill::HUMAN),
    bot!("no-swap", Skill::NO_SWAP),
    bot!("no-move", Skill::NO_MOVE),
];

const GLANCE_INTERVAL: u32 = 4;
/// It looks at the board after waiting this long, safe or not.
const IMPATIENCE: Ticks = Ticks::seconds(3);

struct Player {
    skill: Skill,
    rng: Rng,
    /// What it has seen and not yet taken in, with the tick at which it will.
    sights: VecDeque<(Ticks, Glimpse)>,
    plan: Option<Plan>,
    /// Since its last swap.
    waited: Ticks,
    /// The move that it is making, and how much longer that takes.
    reaching: Option<(Swap, Ticks)>,
}

impl Player {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            sights: VecDeque::new(),
            plan: None,
            waited: Ticks::ZERO,
            reaching: None,
        }
    }

    /// While it looks at the board it sees nothing new, and only finishes the move that it began.
    fn fly(&mut self, game: &BulletHell) -> Input {
        let is_blind = self.skill.looks_away && self.reaching.is_some();
        if is_blind {
            self.sights.clear();
        } else if game.age.0.is_multiple_of(GLANCE_INTERVAL) {
            let glimpse = Glimpse::of(&game.field, self.skill.blur, &mut self.rng);
            self.sights.push_back((game.age + self.skill.lag, glimpse));
        }
        if let Some((_, glimpse)) = self.sights.pop_front_if(|(due, _)| *due <= game.age) {
            self.plan = Some(glimpse.plan(&game.field, glimpse.home));
        }
        self.plan.map_or_else(Input::default, |plan| plan.input(&game.field.ship))
    }

    fn play_board(&mut self, game: &BulletHell, think: Ticks) -> (Hand, Option<Swap>) {
        if let Some((swap, left)) = &mut self.reaching {
            let (swap, is_done) = (*swap, left.count_down());
            if is_done {
                (self.reaching, self.waited) = (None, Ticks::ZERO);
            }
            return (Hand::Holding(swap.from), is_done.then_some(swap));
        }
        self.waited += Ticks::ONE;
        let is_safe = !self.skill.looks_away || self.plan.is_none_or(|plan| plan.is_safe);
        if self.waited >= think && (is_safe || self.waited >= think + IMPATIENCE) {
            let swap = matching::choose(game, self.skill.wit, &mut self.rng);
            self.reaching = swap.map(|swap| (swap, self.skill.reach));
        }
        (Hand::Away, None)
    }
}

impl Bot<BulletHell> for Player {
    fn input(&mut self, game: &BulletHell, seat: Seat) -> Input {
        if let Some(question) = game.question {
            // Whether to trade halves is left to the partner.
            let answer = (question.topic == Topic::Continue).then_some(Answer::No);
            return Input { answer, ..Input::default() };
        }
        let mut input = Input::default();
        if seat == game.pilot && self.skill.flies {
            input = self.fly(game);
            let is_pressed = self.plan.is_some_and(|plan| !plan.is_safe);
            input.slow = is_pressed && game.setup.players == Players::Two;
        } else {
            self.plan = None;
        }
        match self.skill.think.filter(|_| seat == game.matcher()) {
            Some(think) => (input.hand, input.swap) = self.play_board(game, think),
            None => self.reaching = None,
        }
        input
    }
}
