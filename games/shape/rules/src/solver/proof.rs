//! Solves a set course with jumps alone: a way through, its tightest press and its difficulty.

use quarters_rules::{RulesTable, Ticks};

use super::search::REACH;
use super::{Holding, Moves, Press, Search, Windows};
use crate::obstacles::ObstacleCursor;
use crate::{Body, Obstacles, Rules, SetCourse};

/// The solver gives up after this many steps. The longest set course needs under a twentieth.
const MAX_STEPS: usize = 8_000_000;
/// A course with more jumps a second than this is rated one step harder.
const BUSY_JUMP_RATE: f32 = 1.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Passable(Proof),
    /// Every way crashes by this distance.
    Impassable {
        distance: f32,
    },
    /// There are too many ways to try.
    GaveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub presses: Vec<Press>,
    /// Where the player is before each tick.
    pub path: Vec<PathPoint>,
    /// The press with the narrowest window. `None` if the course needs no press.
    pub tightest_press: Option<Ticks>,
    /// The widest window that every press can have, up to half a second.
    pub tightest_window: Option<Ticks>,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PathPoint {
    pub distance: f32,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    Steady,
    Tricky,
    Fierce,
    Wild,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Gentle, Self::Steady, Self::Tricky, Self::Fierce, Self::Wild];

    fn of(window: Option<Ticks>, jumps_a_second: f32) -> Self {
        let by_window = match window {
            None | Some(Ticks(19..)) => 0,
            Some(Ticks(14..)) => 1,
            Some(Ticks(10..)) => 2,
            Some(Ticks(7..)) => 3,
            Some(_) => 4,
        };
        let steps = by_window + usize::from(jumps_a_second > BUSY_JUMP_RATE);
        Self::ALL[steps.min(Self::ALL.len() - 1)]
    }
}

/// Works in slices, so that an editor can spread it over several frames.
pub struct CourseSolver {
    course: SetCourse,
    /// `None` once there is a verdict.
    search: Option<Search>,
    steps: usize,
}

impl CourseSolver {
    pub fn new(course: &SetCourse) -> Self {
        let shape = course.draft().shape;
        let search = Search::new(Rules::newest(), shape, Moves::Jumps, Body::default());
        Self { course: course.clone(), search: Some(search), steps: 0 }
    }

    pub fn solve(course: &SetCourse) -> Verdict {
        Self::new(course).work(usize::MAX).expect("a verdict comes within the limit")
    }

    /// Takes about this many steps. It gives the verdict once, when it has one.
    pub fn work(&mut self, steps: usize) -> Option<Verdict> {
        let mut search = self.search.take()?;
        let layout = self.course.layout();
        let dx = self.course.speed().per_tick();
        let pause_at = self.steps.saturating_add(steps);
        while search.distance() < layout.length.into() {
            if self.steps >= pause_at {
                self.search = Some(search);
                return None;
            }
            self.steps += search.width();
            if self.steps > MAX_STEPS {
                return Some(Verdict::GaveUp);
            }
            search.advance(&layout.obstacles, dx, |_| 0);
            if search.width() == 0 {
                return Some(Verdict::Impassable { distance: search.distance() as f32 });
            }
        }
        Some(Verdict::Passable(self.prove(search)))
    }

    fn prove(&self, search: Search) -> Proof {
        let graph = search.finish(|_| true);
        let windows = Windows::of(&graph, Holding::Allowed, |_| Ticks::ZERO);
        let presses = windows.presses();
        let timed = presses.iter().filter(|press| press.window.is_some());
        let tightest_press = timed.min_by_key(|press| press.window).map(|press| press.tick);
        let tightest_window = tightest_press.and(windows.spare_ticks()).map(|it| Ticks(it as u32));
        let jumps_a_second = presses.len() as f32 / self.course.seconds();
        Proof {
            path: self.path(&presses),
            presses,
            tightest_press,
            tightest_window,
            difficulty: Difficulty::of(tightest_window, jumps_a_second),
        }
    }

    fn path(&self, presses: &[Press]) -> Vec<PathPoint> {
        let layout = self.course.layout();
        let dx = self.course.speed().per_tick();
        let mut presses = presses.iter().peekable();
        let mut cursor = ObstacleCursor::default();
        let mut near = Obstacles::default();
        let mut body = Body::default();
        let mut distance = 0.0;
        let mut path = Vec::new();
        while distance < layout.length.into() {
            let press = presses.next_if(|press| press.tick.0 as usize == path.len()).is_some();
            path.push(PathPoint { distance: distance as f32, body });
            cursor.advance(&layout.obstacles, distance, REACH, &mut near);
            body.step(Rules::newest(), press, self.course.draft().shape, dx, &near);
            body.x = 0.0;
            distance += f64::from(dx);
        }
        path
    }
}
