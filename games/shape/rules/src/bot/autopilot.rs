//! A player with exact timing, which runs the solver over what is in view, or over the whole of a
//! set course. Tests use it to show that gems, forks and goals can be reached.

use quarters_rules::{Bot, Seat, Ticks};

use crate::dimensions::VIEW_AHEAD;
use crate::solver::{Moves, Search, Step, best_presses};
use crate::{
    Input, Obstacles, Phase, Pickup, PickupKind, Runner, SetCourse, ShapeMatch, SpawnKind,
    StyleMove,
};

/// In an endless run it plans again after this distance.
const PLAN_LENGTH: f64 = 2.5;
const WITH_TRICKS: Moves = Moves::JumpsAndTricks { every: 3 };
/// A change of speed greater than this in one tick comes from a pickup, and spoils a plan.
const SUDDEN_CHANGE: f32 = 0.1;

/// A fall into the sky ends out of sight, so the solver cannot tell that it is a mistake.
const SKY_PENALTY: i32 = -300;
const HIGHEST_ROOF: f32 = 5.7;

/// What each thing is worth to the autopilot. It shuns those that are worth less than nothing.
#[derive(Clone, Copy, Debug)]
pub struct Wishes {
    pub coin: i32,
    pub gem: i32,
    pub right_shape: i32,
    pub wrong_shape: i32,
    /// Indexed by [`StyleMove`].
    pub style: [i32; 4],
    pub trick: i32,
    /// For each tick spent off the ground.
    pub height: i32,
    /// Whether it keeps its shape for a fork that needs it.
    pub waits_for_forks: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            coin: 10,
            gem: 500,
            right_shape: 150,
            wrong_shape: -150,
            style: [15, 25, 15, 1000],
            trick: 0,
            height: 0,
            waits_for_forks: true,
        }
    }
}

#[derive(Default)]
pub struct Autopilot {
    wishes: Wishes,
    /// The ages of the run at which to press.
    presses: Vec<Ticks>,
    /// The distances over which that plan holds.
    planned_for: std::ops::Range<f64>,
    last_speed: f32,
}

/// The part of the course that a plan covers.
struct KnownCourse<'a> {
    obstacles: &'a Obstacles,
    pickups: Vec<Pickup>,
    /// Where the player is, in the same measure as those.
    start: f64,
    end: f64,
}

impl<'a> KnownCourse<'a> {
    fn of(game: &'a Runner) -> Self {
        let Some(layout) = game.setup.course.as_ref().map(SetCourse::layout) else {
            let pickups = game.pickups.clone();
            return Self {
                obstacles: game.obstacles(),
                pickups,
                start: 0.0,
                end: VIEW_AHEAD.into(),
            };
        };
        let mut pickups = Vec::new();
        for spawn in &layout.spawns {
            let kind =
                if spawn.kind == SpawnKind::Gem { PickupKind::Gem } else { PickupKind::Coin };
            pickups.push(Pickup::new(kind, spawn.x, spawn.y));
        }
        let end = layout.length.into();
        Self { obstacles: &layout.obstacles, pickups, start: game.distance, end }
    }
}

impl Autopilot {
    pub fn new(wishes: Wishes) -> Self {
        Self { wishes, ..Self::default() }
    }

    fn plan(&mut self, game: &Runner) {
        let moves = if self.wishes.trick < 0 { Moves::Jumps } else { WITH_TRICKS };
        let known = KnownCourse::of(game);
        let search = Search::new(game.rules, game.shape_state.shape, moves, game.body);
        let mut search = search.starting_at(known.start);
        let mut speed = game.speed;
        let mut near = Vec::new();
        while search.distance() < known.end && search.width() > 0 {
            let run = search.distance() as f32;
            let is_near = |pickup: &&Pickup| (pickup.x.now - run).abs() < 2.0 * game.rules.reach;
            near.clear();
            near.extend(known.pickups.iter().filter(is_near));
            search.advance(known.obstacles, speed.per_tick(), |step| {
                let taken = near.iter().map(|pickup| self.pickup_reward(game, pickup, run, step));
                self.move_reward(game, step) + taken.sum::<i32>()
            });
            speed = game.speed_after_tick(speed, game.distance + search.distance() - known.start);
        }
        let presses = best_presses(&search.finish(|_| true)).unwrap_or_default().1;
        self.presses = presses.into_iter().map(|tick| game.age + tick).collect();
        let length = if game.course_run.is_some() { known.end } else { PLAN_LENGTH };
        self.planned_for = game.distance..game.distance + length;
    }

    fn move_reward(&self, game: &Runner, step: &Step) -> i32 {
        let made =
            StyleMove::of_step(game.rules, [step.before, step.after], step.result, step.obstacles);
        let is_lost = step.after.is_upside_down && step.after.y > HIGHEST_ROOF;
        made.map_or(0, |made| self.wishes.style[made as usize])
            + SKY_PENALTY * i32::from(is_lost && game.course_run.is_none())
            + self.wishes.trick * i32::from(step.result.tricked)
            + self.wishes.height * i32::from(step.after.y > 0.0)
    }

    /// A pickup counts on the step that comes within its reach. `run` is where that step began.
    fn pickup_reward(&self, game: &Runner, pickup: &Pickup, run: f32, step: &Step) -> i32 {
        let reach = game.reach(pickup.kind);
        let is_in_reach = |x: f32, y: f32| {
            let [across, up] = [pickup.x.now - run - x, pickup.y.now - y];
            across * across + up * up < reach * reach
        };
        if is_in_reach(0.0, step.before.middle()) || !is_in_reach(step.after.x, step.after.middle())
        {
            return 0;
        }
        match pickup.kind {
            PickupKind::Coin => self.wishes.coin,
            PickupKind::Gem => self.wishes.gem,
            PickupKind::Shape(shape) => match game.shape_state.classify(shape) {
                ShapeMatch::Right if self.should_keep_shape(game) => -self.wishes.right_shape.abs(),
                ShapeMatch::Right => self.wishes.right_shape,
                ShapeMatch::Wrong => self.wishes.wrong_shape,
                ShapeMatch::Harmless => 0,
            },
        }
    }

    fn should_keep_shape(&self, game: &Runner) -> bool {
        let state = &game.shape_state;
        let has_fork_ahead = game.fork_ahead().is_some_and(|fork| fork.shape == state.shape);
        self.wishes.waits_for_forks && has_fork_ahead
    }
}

impl Bot<Runner> for Autopilot {
    fn input(&mut self, game: &Runner, _: Seat) -> Input {
        if game.phase != Phase::Running {
            self.planned_for = 0.0..0.0;
            return Input::default();
        }
        let has_new_speed = (game.speed.0 - self.last_speed).abs() > SUDDEN_CHANGE;
        self.last_speed = game.speed.0;
        if has_new_speed || !self.planned_for.contains(&game.distance) {
            self.plan(game);
        }
        Input::tap(self.presses.contains(&game.age))
    }
}
