//! The list of computer players, and the play that they share: flying the ship, timing swaps,
//! slowing the field in co-op and answering questions. They differ only in their skill.

pub(crate) mod dodging;
mod matching;
mod skill;

use std::collections::VecDeque;

use quarters_rules::{Bot, BotKind, Rng, Seat, Ticks};

use crate::board::Swap;
use crate::expedition::NodeKind;
use crate::{Answer, BulletHell, Input, Players, Question, QuestionKind, Selection};
use dodging::{Observation, PlannedMove};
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

const TICKS_PER_OBSERVATION: u32 = 4;
/// A bot turns to the board after waiting this long, whether or not the ship is safe.
const MAX_WAIT_FOR_SAFETY: Ticks = Ticks::seconds(3);
/// A bot leaves a relic or a route to its partner for this long.
const WAIT_FOR_PARTNER: Ticks = Ticks::seconds(30);
/// With this many lives or fewer, a bot heads for a haven.
const FEW_LIVES: u8 = 2;

struct Player {
    skill: Skill,
    rng: Rng,
    /// What the bot has seen but not yet reacted to, each with the tick on which it will.
    observations: VecDeque<(Ticks, Observation)>,
    plan: Option<PlannedMove>,
    since_swap: Ticks,
    /// The swap that the bot is making, and how much longer it holds the gem.
    pending_swap: Option<(Swap, Ticks)>,
}

impl Player {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            observations: VecDeque::new(),
            plan: None,
            since_swap: Ticks::ZERO,
            pending_swap: None,
        }
    }

    /// Steers the ship. While the bot looks at the board, it only finishes the move that it began.
    fn fly(&mut self, game: &BulletHell) -> Input {
        let is_looking_at_board = self.skill.looks_away && self.pending_swap.is_some();
        if is_looking_at_board {
            self.observations.clear();
        } else if game.age.0.is_multiple_of(TICKS_PER_OBSERVATION) {
            let observation =
                Observation::of(&game.field, self.skill.position_error, &mut self.rng);
            self.observations.push_back((game.age + self.skill.reaction_time, observation));
        }
        if let Some((_, observation)) = self.observations.pop_front_if(|(due, _)| *due <= game.age)
        {
            self.plan = Some(observation.plan(&game.field, observation.home));
        }
        self.plan.map_or_else(Input::default, |plan| plan.input(&game.field.ship))
    }

    /// A bot never continues, and picks relics at random.
    fn answer(&mut self, game: &BulletHell, question: Question) -> Option<Answer> {
        let has_partner = game.setup.players == Players::Two;
        match question.kind {
            QuestionKind::Continue => Some(Answer::No),
            // Whether to trade halves is left to the partner.
            QuestionKind::TradeHalves => None,
            _ if has_partner && question.age < WAIT_FOR_PARTNER => None,
            QuestionKind::Relic => Some(Answer::Pick(self.rng.pick(&game.picks()))),
            QuestionKind::Route => {
                let expedition = game.expedition.as_ref()?;
                let kind = |lane| {
                    expedition.map.node(expedition.route.row() + 1, lane).map(|node| node.kind)
                };
                let haven =
                    expedition.open_lanes().find(|&lane| kind(lane) == Some(NodeKind::Haven));
                let haven = haven.filter(|_| game.field.ship.lives <= FEW_LIVES);
                Some(Answer::Pick(haven.unwrap_or_else(|| self.rng.pick(&game.picks()))))
            }
        }
    }

    fn play_board(&mut self, game: &BulletHell, swap_interval: Ticks) -> (Selection, Option<Swap>) {
        if let Some((swap, remaining)) = &mut self.pending_swap {
            let swap = *swap;
            let is_done = remaining.count_down();
            if is_done {
                self.pending_swap = None;
                self.since_swap = Ticks::ZERO;
            }
            return (Selection::Holding(swap.from), is_done.then_some(swap));
        }
        self.since_swap += Ticks::ONE;
        let is_safe = !self.skill.looks_away || self.plan.is_none_or(|plan| plan.is_safe);
        if self.since_swap >= swap_interval
            && (is_safe || self.since_swap >= swap_interval + MAX_WAIT_FOR_SAFETY)
        {
            let swap = matching::choose(game, self.skill.best_move_percent, &mut self.rng);
            self.pending_swap = swap.map(|swap| (swap, self.skill.hold_time));
        }
        (Selection::None, None)
    }
}

impl Bot<BulletHell> for Player {
    fn input(&mut self, game: &BulletHell, seat: Seat) -> Input {
        if let Some(question) = game.question {
            return Input { answer: self.answer(game, question), ..Input::default() };
        }
        let mut input = Input::default();
        if seat == game.pilot && self.skill.flies {
            input = self.fly(game);
            let is_in_danger = self.plan.is_some_and(|plan| !plan.is_safe);
            input.slow = is_in_danger && game.setup.players == Players::Two;
        } else {
            self.plan = None;
        }
        if seat == game.matcher()
            && let Some(swap_interval) = self.skill.swap_interval
        {
            let (selection, swap) = self.play_board(game, swap_interval);
            input.selection = selection;
            input.swap = swap;
        } else {
            self.pending_swap = None;
        }
        input
    }
}
