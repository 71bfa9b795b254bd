use quarters_rules::{Bot, Rng, Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use super::tactics;
use crate::dimensions::BLOCK;
use crate::puzzle::solver::{Verdict, solve};
use crate::{ColumnId, Direction, Input, Mode, Motion, Phase, Player, Round, Rules, Topplers};

const GRAB: Input = Input { heading: None, grab: true, ability: None };

const PACING_TURN: Ticks = Ticks(100);

/// Thinks, walks to a block, rolls it into a match, and thinks again.
pub struct Thinker {
    skill: Skill,
    rng: Rng,
    task: Task,
    solves_puzzles: bool,
    /// What is left of a puzzle's solution, last move first.
    solution: Vec<Plan>,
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
        Self { skill, rng, task: Task::Resting, solves_puzzles: false, solution: Vec::new() }
    }

    /// In a puzzle, it plays the solver's answer.
    pub fn solver(skill: Skill, rng: Rng) -> Self {
        Self { solves_puzzles: true, ..Self::new(skill, rng) }
    }

    fn study(&mut self, game: &Topplers) {
        if std::mem::take(&mut self.solves_puzzles)
            && let Mode::Puzzle(puzzle) = &game.setup.mode
            && let Verdict::Solved(carries) = solve(game.rules, puzzle)
        {
            self.solution.extend(carries.into_iter().rev().map(|carry| Plan {
                column: carry.column,
                rolls: carry.rolls.into_iter().collect(),
                worth: 0,
                must_score: false,
            }));
        }
    }

    /// From 70 to 130% of its usual time.
    fn think(&mut self) -> Task {
        let percent = 70 + self.rng.below(61);
        Task::Thinking { left: Ticks(self.skill.thinks_for.0 * percent / 100 + 1) }
    }

    fn decide(&mut self, round: &Round, seat: Seat) -> (Task, Input) {
        let plan = self.solution.pop().or_else(|| Plan::best(&round[seat], &self.skill));
        if self.skill.uses_abilities
            && let Some((slot, plan)) = tactics::with_crane(round, seat, &self.skill, plan.as_ref())
        {
            return (Task::Fetching(plan), Input { ability: Some(slot), ..Input::default() });
        }
        let task = plan.map(Task::Fetching).unwrap_or_else(|| {
            let columns = self.rng.pick(&Direction::BOTH).sign() * (self.skill.reach + 1);
            Task::Wandering { to: round[seat].player.column().offset(columns) }
        });
        (task, Input::default())
    }

    fn begin_rolling(&mut self, mut plan: Plan) -> Task {
        if self.rng.percent(self.skill.slips) {
            let last = plan.rolls.last().copied();
            plan.rolls.extend(last.filter(|_| !plan.rolls.is_full()));
        }
        Task::Rolling { plan, pause: self.skill.hesitates_for }
    }

    fn work(&mut self, task: Task, round: &Round, seat: Seat) -> (Task, Input) {
        let player = &round[seat].player;
        let idle = Input::default();
        match task {
            Task::Resting if player.hold().is_some() => (Task::Resting, idle),
            Task::Resting => (self.think(), idle),
            Task::Thinking { mut left } => {
                left.count_down();
                let ready = left.is_zero() && player.motion == Motion::Standing;
                if ready {
                    self.decide(round, seat)
                } else {
                    (Task::Thinking { left }, pace(round.rules, left))
                }
            }
            Task::Wandering { to } => match way_to(player, to) {
                None => (Task::Thinking { left: Ticks(self.skill.thinks_for.0 / 2) }, idle),
                heading => (task, Input { heading, grab: false, ability: None }),
            },
            Task::Fetching(plan) => match way_to(player, plan.column) {
                None if player.motion != Motion::Standing => (Task::Fetching(plan), idle),
                None if plan.still_works(&round[seat]) => (self.begin_rolling(plan), GRAB),
                None => (self.think(), idle),
                heading => (Task::Fetching(plan), Input { heading, grab: false, ability: None }),
            },
            Task::Rolling { mut plan, mut pause } => match player.hold() {
                None => (Task::Resting, idle),
                Some(hold) if hold.roll.is_some() || hold.is_waiting() => {
                    (Task::Rolling { plan, pause }, GRAB)
                }
                Some(_) if !pause.count_down() => (Task::Rolling { plan, pause }, GRAB),
                Some(_) => match plan.rolls.pop_at(0) {
                    None => (Task::Resting, idle),
                    heading => {
                        let pause = self.skill.hesitates_for;
                        (
                            Task::Rolling { plan, pause },
                            Input { heading, grab: true, ability: None },
                        )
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
        self.study(game);
        let input;
        (self.task, input) = self.work(task, &game.round, seat);
        let reflex = || tactics::reflex(&game.round, seat).filter(|_| self.skill.uses_abilities);
        Input { ability: input.ability.or_else(reflex), ..input }
    }
}

/// A long think is spent pacing up and down, so that a slow bot does not look broken.
fn pace(rules: &Rules, thinking_left: Ticks) -> Input {
    let (turn, into_turn) = (thinking_left.0 / PACING_TURN.0, thinking_left.0 % PACING_TURN.0);
    let is_stepping = turn >= 2 && into_turn < rules.walk_time.0;
    Input {
        heading: is_stepping.then_some(Direction::BOTH[turn as usize % 2]),
        grab: false,
        ability: None,
    }
}

/// The way to walk to stand well inside `column`, or `None` once there.
fn way_to(player: &Player, column: ColumnId) -> Option<Direction> {
    match player.column().way_to(column) {
        ..0 => Some(Direction::Left),
        1.. => Some(Direction::Right),
        0 => Direction::BOTH.into_iter().find(|way| player.gap(way.opposite()) < BLOCK / 3),
    }
}
