//! A run along a set course: its scrolling, its gems, its finish line, and the checkpoints of a
//! practice.

use quarters_rules::{Ticks, Tracked};

use crate::dimensions::{BEAT_LENGTH, MARGIN, SIZE, VIEW_AHEAD, VIEW_BEHIND};
use crate::obstacles::ObstacleCursor;
use crate::{Body, Event, Footing, Phase, PickupSpawn, Runner, SetCourse, SpawnKind, StartPoint};

/// The least distance between two checkpoints.
const CHECKPOINT_SPACING: f64 = 4.0 * BEAT_LENGTH as f64;
/// A checkpoint has this much safe running ahead of it.
const CHECKPOINT_CLEARANCE: f32 = BEAT_LENGTH / 2.0;
/// The player stands still for this long at a checkpoint or a start point.
const GET_READY: Ticks = Ticks(36);

#[derive(Clone, Debug)]
pub struct CourseRun {
    pub course: SetCourse,
    cursor: ObstacleCursor,
    /// Whether each gem, from left to right, has been taken.
    pub gems: [bool; 3],
    /// Where a practice goes on from after a crash.
    pub checkpoint: RespawnPoint,
    /// It becomes the checkpoint once the player has shown that there is a way on from it.
    pub(crate) next_checkpoint: Option<RespawnPoint>,
    pub crashes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RespawnPoint {
    pub distance: f64,
    pub body: Body,
}

impl CourseRun {
    pub(crate) fn new(course: SetCourse, start: StartPoint) -> Self {
        // A whole number of ticks from the course's start, so a test meets it as a full run does.
        let dx = f64::from(course.speed().per_tick());
        let distance = (start.column as f64 * f64::from(SIZE) / dx).round() * dx;
        let standing = Body::standing(0.0, start.row as f32 * SIZE);
        let body = Body { is_upside_down: start.upside_down, ..standing };
        Self {
            course,
            cursor: ObstacleCursor::default(),
            gems: [false; 3],
            checkpoint: RespawnPoint { distance, body },
            next_checkpoint: None,
            crashes: 0,
        }
    }

    /// Marks the gem that is nearest to this place on the course.
    pub(crate) fn take_gem(&mut self, x: f32, y: f32) {
        let gap = |[gem_x, gem_y]: [f32; 2]| (gem_x - x).abs() + (gem_y - y).abs();
        let nearest = self.course.gems().enumerate().min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)));
        if let Some((index, _)) = nearest {
            self.gems[index] = true;
        }
    }

    pub fn gem_count(&self) -> u32 {
        self.gems.iter().filter(|&&is_taken| is_taken).count() as u32
    }
}

impl Runner {
    /// How much of a set course lies behind the player, from 0 to 100.
    pub fn percent(&self) -> Option<u32> {
        let length = f64::from(self.course_run.as_ref()?.course.layout().length);
        Some(((100.0 * self.distance / length) as u32).min(100))
    }

    /// Puts the player at the checkpoint, with the course and its pickups laid out from there.
    pub(crate) fn go_to_checkpoint(&mut self) {
        let Some(run) = &mut self.course_run else { return };
        let RespawnPoint { distance, body } = run.checkpoint;
        run.cursor = ObstacleCursor::default();
        run.next_checkpoint = None;
        self.distance = distance;
        self.body = body;
        self.height = Tracked::at(body.y);
        self.is_jump_held = false;
        self.pickups.clear();
        self.terrain.spawns.clear();
        let mut gems = run.gems.iter();
        for &spawn in &run.course.layout().spawns {
            let is_taken = spawn.kind == SpawnKind::Gem && gems.next() == Some(&true);
            let x = spawn.x - distance as f32;
            if x > SIZE && !is_taken {
                self.terrain.spawns.push_back(PickupSpawn { x, ..spawn });
            }
        }
        let needs_warning = distance > 0.0 || run.crashes > 0;
        self.phase = if needs_warning { Phase::Waiting(GET_READY) } else { Phase::Running };
        self.lay_course();
        self.spawn_pickups();
    }

    fn lay_course(&mut self) {
        let Some(CourseRun { cursor, course, .. }) = &mut self.course_run else { return };
        let view = -VIEW_BEHIND - MARGIN..VIEW_AHEAD + MARGIN;
        cursor.advance(
            &course.layout().obstacles,
            self.distance,
            view,
            &mut self.terrain.obstacles,
        );
    }

    /// Does nothing in an endless run.
    pub(crate) fn follow_course(&mut self, events: &mut Vec<Event>) {
        self.lay_course();
        if self.phase != Phase::Running {
            return;
        }
        if self.percent() == Some(100) {
            self.phase = Phase::Finished;
            events.push(Event::Finished);
        } else if self.setup.practice {
            self.move_checkpoint(events);
        }
    }

    fn move_checkpoint(&mut self, events: &mut Vec<Event>) {
        let Some(run) = &self.course_run else { return };
        let newest = run.next_checkpoint.unwrap_or(run.checkpoint);
        if self.distance < newest.distance + CHECKPOINT_SPACING {
            return;
        }
        let here = RespawnPoint { distance: self.distance, body: self.body };
        let candidate = self.is_safe_to_start_from().then_some(here);
        let Some(run) = &mut self.course_run else { return };
        if let Some(passed) = run.next_checkpoint {
            run.checkpoint = passed;
            events.push(Event::CheckpointSet);
        }
        run.next_checkpoint = candidate;
    }

    fn is_safe_to_start_from(&self) -> bool {
        let dx = self.speed.per_tick();
        let mut body = self.body;
        while body.x < CHECKPOINT_CLEARANCE {
            let is_steady = body.is_settled() && body.footing == Footing::Firm;
            let step = body.step(self.rules, false, self.shape_state.shape, dx, self.obstacles());
            if !is_steady || step.hit.is_some() {
                return false;
            }
        }
        true
    }
}
