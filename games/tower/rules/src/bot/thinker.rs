use quarters_rules::{Bot, Rng, Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use crate::tuning::{BLOCK, WALK_TIME};
use crate::{ColumnId, Contender, Direction, Input, Motion, Phase, Player, Topplers};

const GRAB: Input = Input { heading: None, grab: true };

const PACING_TURN: Ticks = Ticks(100);

/// Thinks, walks to a block, rolls it into a match, and thinks again.
pub struct Thinker {
    skill: Skill,
    rng: Rng,
    task: Task,
}

enum Task {
    Resting,
    Thinking {
        left: Ticks,
    },
    /// Nothing matches nearby, so it goes to look elsewhere.
    Wandering {
        to: ColumnId,
    },
    Fetching(Plan),
    Rolling {
        plan: Plan,
        pause: Ticks,
    },
}

impl Thinker {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, task: Task::Resting }
    }

    /// From 70 to 130% of its usual time.
    fn think(&mut self) -> Task {
        let percent = 70 + self.rng.below(61);
        Task::Thinking { left: Ticks(self.skill.thinks_for.0 * percent / 100 + 1) }
    }

    fn decide(&mut self, contender: &Contender) -> Task {
        Plan::best(contender, &self.skill).map(Task::Fetching).unwrap_or_else(|| {
            let columns = self.rng.pick(&Direction::BOTH).sign() * (self.skill.reach + 1);
            Task::Wandering { to: contender.player.column().offset(columns) }
        })
    }

    fn begin_rolling(&mut self, mut plan: Plan) -> Task {
        if self.rng.percent(self.skill.slips) {
            let last = plan.rolls.last().copied();
            plan.rolls.extend(last.filter(|_| !plan.rolls.is_full()));
        }
        Task::Rolling { plan, pause: self.skill.hesitates_for }
    }

    fn work(&mut self, task: Task, contender: &Contender) -> (Task, Input) {
        let Contender { player, tower, .. } = contender;
        let idle = Input::default();
        match task {
            Task::Resting if player.hold().is_some() => (Task::Resting, idle),
            Task::Resting => (self.think(), idle),
            Task::Thinking { mut left } => {
                left.count_down();
                let ready = left.is_zero() && player.motion == Motion::Standing;
                (if ready { self.decide(contender) } else { Task::Thinking { left } }, pace(left))
            }
            Task::Wandering { to } => match way_to(player, to) {
                None => (Task::Thinking { left: Ticks(self.skill.thinks_for.0 / 2) }, idle),
                heading => (task, Input { heading, grab: false }),
            },
            Task::Fetching(plan) => match way_to(player, plan.column) {
                None if player.motion != Motion::Standing => (Task::Fetching(plan), idle),
                None if plan.still_scores(tower) => (self.begin_rolling(plan), GRAB),
                None => (self.think(), idle),
                heading => (Task::Fetching(plan), Input { heading, grab: false }),
            },
            Task::Rolling { mut plan, mut pause } => match player.hold() {
                None => (Task::Resting, idle),
                Some(hold) if hold.roll.is_some() => (Task::Rolling { plan, pause }, GRAB),
                Some(_) if !pause.count_down() => (Task::Rolling { plan, pause }, GRAB),
                Some(_) => match plan.rolls.pop_at(0) {
                    None => (Task::Resting, idle),
                    heading => {
                        let pause = self.skill.hesitates_for;
                        (Task::Rolling { plan, pause }, Input { heading, grab: true })
                    }
                },
            },
        }
    }
}

impl Bot<Topplers> for Thinker {
    fn input(&mut self, game: &Topplers, seat: Seat) -> Input {
        let task = std::mem::replace(&mut self.task, Task::Resting);
        if game.phase != Phase::Playing {
            return Input::default();
        }
        let input;
        (self.task, input) = self.work(task, &game.round[seat]);
        input
    }
}

/// A long think is spent pacing up and down, so that a slow bot does not look broken.
fn pace(thinking_left: Ticks) -> Input {
    let (turn, into_turn) = (thinking_left.0 / PACING_TURN.0, thinking_left.0 % PACING_TURN.0);
    let is_stepping = turn >= 2 && into_turn < WALK_TIME.0;
    Input { heading: is_stepping.then_some(Direction::BOTH[turn as usize % 2]), grab: false }
}

/// The way to walk to stand well inside `column`, or `None` once there.
fn way_to(player: &Player, column: ColumnId) -> Option<Direction> {
    match player.column().way_to(column) {
        ..0 => Some(Direction::Left),
        1.. => Some(Direction::Right),
        0 => Direction::BOTH.into_iter().find(|way| player.gap(way.opposite()) < BLOCK / 3),
    }
}
