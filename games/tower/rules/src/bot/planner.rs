//! The main bot: a state machine that thinks, walks to a block and rolls it as a plan says. It also
//! uses abilities, makes mistakes to suit its level, and can play a puzzle's solution.

use quarters_rules::{Bot, Rng, Seat, Ticks};

use super::habits::{self, Fidget, LONGEST_AMBUSH, Pace, SHORT_SEARCH};
use super::plan::Plan;
use super::skill::Skill;
use super::{Rival, Style, tactics};
use crate::dimensions::BLOCK;
use crate::puzzle::solver::{SolveResult, solve};
use crate::{
    Board, ColumnId, Direction, Input, Mode, Motion, Phase, Player, Round, Rules, Topplers,
};

const GRAB: Input = Input { heading: None, grab: true, ability: None };

/// How often a thinking bot takes a step.
const PACING_INTERVAL: Ticks = Ticks(100);

/// Thinks, walks to a block, rolls it into a match, and thinks again.
pub struct Planner {
    skill: Skill,
    rng: Rng,
    task: Task,
    solves_puzzles: bool,
    /// What is left of a puzzle's solution, last move first.
    solution: Vec<Plan>,
    /// The rival that this is, and the round that its skill was drawn for.
    rival: Option<(Rival, u32)>,
    pace: Pace,
}

enum Task {
    Idle,
    Thinking {
        left: Ticks,
    },
    /// A rival's way of thinking, on the move.
    Looking {
        left: Ticks,
        fidget: Fidget,
    },
    /// A match is lined up, and waits for damage to cancel.
    Ambushing {
        left: Ticks,
    },
    /// Nothing matches nearby, so the bot goes to look elsewhere.
    Wandering {
        to: ColumnId,
    },
    Fetching(Plan),
    Rolling {
        plan: Plan,
        pause: Ticks,
    },
}

impl Planner {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            task: Task::Idle,
            solves_puzzles: false,
            solution: Vec::new(),
            rival: None,
            pace: Pace::default(),
        }
    }

    pub fn rival(rival: Rival, mut rng: Rng) -> Self {
        Self { rival: Some((rival, 1)), ..Self::new(rival.skill_for_round(&mut rng), rng) }
    }

    /// A bot whose first move is `plan`, which it starts at once.
    pub fn following(plan: Plan, skill: Skill, rng: Rng) -> Self {
        Self { task: Task::Fetching(plan), ..Self::new(skill, rng) }
    }

    /// A bot that, in a puzzle, plays the solver's answer.
    pub fn solver(skill: Skill, rng: Rng) -> Self {
        Self { solves_puzzles: true, ..Self::new(skill, rng) }
    }

    fn solve_puzzle(&mut self, game: &Topplers) {
        if std::mem::take(&mut self.solves_puzzles)
            && let Mode::Puzzle(puzzle) = &game.setup.mode
            && let SolveResult::Solved(grabs) = solve(game.rules, puzzle)
        {
            self.solution.extend(grabs.into_iter().rev().map(|grab| Plan {
                column: grab.column,
                rolls: grab.rolls.into_iter().collect(),
                value: 0,
                must_score: false,
                time: Ticks::ZERO,
            }));
        }
    }

    /// Starts a pause of 70 to 130% of the usual thinking time.
    fn think(&mut self, round: &Round, seat: Seat) -> Task {
        let percent = 70 + self.rng.below(61);
        let usual = Ticks(self.skill.think_time.0 * percent / 100 + 1);
        match self.skill.style {
            Some(style) => {
                let left = self.pace.search_time(usual, style, round, seat);
                Task::Looking { left, fidget: Fidget::default() }
            }
            None => Task::Thinking { left: usual },
        }
    }

    fn find_plan(&mut self, board: &Board) -> Option<Plan> {
        if self.skill.careless_percent > 0 && self.rng.percent(self.skill.careless_percent) {
            let mut plans = Plan::all(board, &self.skill);
            let last = plans.len().checked_sub(1)?;
            return Some(plans.swap_remove(self.rng.below(last as u32 + 1) as usize));
        }
        Plan::best(board, &self.skill)
    }

    fn decide(&mut self, round: &Round, seat: Seat) -> (Task, Input) {
        let plan = self.solution.pop().or_else(|| self.find_plan(&round[seat]));
        if let Some((slot, plan)) =
            tactics::plan_with_ability(round, seat, &self.skill, plan.as_ref())
        {
            return (Task::Fetching(plan), Input { ability: Some(slot), ..Input::default() });
        }
        let task = match plan {
            Some(plan) => Task::Fetching(plan),
            None => {
                let columns =
                    self.rng.pick(&Direction::BOTH).sign() * (self.skill.search_radius + 1);
                Task::Wandering { to: round[seat].player.column().offset(columns) }
            }
        };
        (task, Input::default())
    }

    fn begin_rolling(&mut self, mut plan: Plan) -> Task {
        let errs = self.rng.percent(self.skill.error_percent);
        if errs && self.skill.style.is_some() {
            habits::spoil(&mut plan, &mut self.rng);
        } else if errs
            && !plan.rolls.is_full()
            && let Some(&last) = plan.rolls.last()
        {
            plan.rolls.push(last);
        }
        Task::Rolling { plan, pause: self.skill.press_delay }
    }

    fn lies_in_wait(&self, round: &Round, seat: Seat) -> bool {
        self.skill.style == Some(Style::CounterPuncher)
            && round[seat].combo.is_none()
            && !habits::is_threatened(round, seat)
    }

    /// Works on a task for one tick. Returns the next tick's task and this tick's input.
    fn run_task(&mut self, task: Task, round: &Round, seat: Seat) -> (Task, Input) {
        let player = &round[seat].player;
        let idle = Input::default();
        match task {
            Task::Idle if player.hold().is_some() => (Task::Idle, idle),
            Task::Idle => (self.think(round, seat), idle),
            Task::Thinking { mut left } => {
                left.count_down();
                let ready = left.is_zero() && player.motion == Motion::Standing;
                if ready {
                    self.decide(round, seat)
                } else {
                    (Task::Thinking { left }, pace(round.rules, left))
                }
            }
            Task::Looking { mut left, mut fidget } => {
                left.count_down();
                let input = if left > SHORT_SEARCH {
                    fidget.input(&round[seat], &mut self.rng)
                } else {
                    idle
                };
                if left.is_zero() && player.motion == Motion::Standing {
                    self.decide(round, seat)
                } else {
                    (Task::Looking { left, fidget }, input)
                }
            }
            Task::Ambushing { mut left } => {
                let is_over = left.count_down() || habits::is_threatened(round, seat);
                if is_over { (Task::Idle, idle) } else { (Task::Ambushing { left }, GRAB) }
            }
            Task::Wandering { to } => match direction_to(player, to) {
                None if self.skill.style.is_some() => (Task::Thinking { left: SHORT_SEARCH }, idle),
                None => (Task::Thinking { left: Ticks(self.skill.think_time.0 / 2) }, idle),
                heading => (task, Input { heading, grab: false, ability: None }),
            },
            Task::Fetching(plan) => match direction_to(player, plan.column) {
                None if player.motion != Motion::Standing => (Task::Fetching(plan), idle),
                None if player.modifiers.strike_rolls > 0 || plan.still_works(&round[seat]) => {
                    (self.begin_rolling(plan), GRAB)
                }
                None => (self.think(round, seat), idle),
                heading => (Task::Fetching(plan), Input { heading, grab: false, ability: None }),
            },
            Task::Rolling { mut plan, mut pause } => match player.hold() {
                None => (Task::Idle, idle),
                Some(hold) if hold.roll.is_some() || hold.is_waiting() => {
                    (Task::Rolling { plan, pause }, GRAB)
                }
                Some(_) if !pause.count_down() => (Task::Rolling { plan, pause }, GRAB),
                Some(_) => match plan.rolls.pop_at(0) {
                    None if self.lies_in_wait(round, seat) => {
                        (Task::Ambushing { left: LONGEST_AMBUSH }, GRAB)
                    }
                    None => (Task::Idle, idle),
                    heading => {
                        let pause = self.skill.press_delay;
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

impl Bot<Topplers> for Planner {
    fn input(&mut self, game: &Topplers, seat: Seat) -> Input {
        let task = std::mem::replace(&mut self.task, Task::Idle);
        if game.phase != Phase::Playing {
            return Input::default();
        }
        if let Some((rival, round)) = &mut self.rival
            && *round != game.round_number
        {
            *round = game.round_number;
            self.skill = rival.skill_for_round(&mut self.rng);
        }
        self.solve_puzzle(game);
        let (task, mut input) = self.run_task(task, &game.round, seat);
        self.task = task;
        if input.ability.is_none() {
            input.ability = tactics::choose_ability(&game.round, seat, &self.skill);
        }
        input
    }
}

/// Walks to and fro during a long pause, so that a slow bot does not look broken.
fn pace(rules: &Rules, thinking_left: Ticks) -> Input {
    let turn = thinking_left.0 / PACING_INTERVAL.0;
    let into_turn = thinking_left.0 % PACING_INTERVAL.0;
    let is_stepping = turn >= 2 && into_turn < rules.walk_time.0;
    Input {
        heading: is_stepping.then_some(Direction::BOTH[turn as usize % 2]),
        grab: false,
        ability: None,
    }
}

/// The way to walk to stand well inside `column`, or `None` once there.
fn direction_to(player: &Player, column: ColumnId) -> Option<Direction> {
    match player.column().distance_to(column) {
        ..0 => Some(Direction::Left),
        1.. => Some(Direction::Right),
        0 => Direction::BOTH.into_iter().find(|way| player.gap(way.opposite()) < BLOCK / 3),
    }
}
