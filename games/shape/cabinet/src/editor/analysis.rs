//! Runs the solver on the course that is being edited, a slice each frame, and says what it found.

use quarters_cabinet::theme::{ALARM, MINT, MUTED};
use quarters_canvas::Color;
use quarters_rules::{TICKS_PER_SECOND, Ticks};
use quarters_text::{text, text_for};
use shape_rules::dimensions::{BEAT_LENGTH, CELLS_PER_BEAT, SIZE};
use shape_rules::solver::{CourseSolver, PathPoint, Verdict};
use shape_rules::{Draft, Footing, SetCourse, StartPoint};

use super::document::Position;
use crate::SOLVER_STEPS_PER_FRAME;

/// A test starts where the solver's way runs on for this many ticks without a jump.
const RUN_UP_TICKS: usize = 18;

pub struct Analysis {
    pub course: SetCourse,
    solver: CourseSolver,
    /// While the solver works, this is still the verdict from before the last edit, so that the
    /// picture does not flicker.
    pub verdict: Option<Verdict>,
    is_solving: bool,
}

pub fn milliseconds(window: Ticks) -> u32 {
    window.0 * 1000 / TICKS_PER_SECOND
}

impl Analysis {
    pub fn new(draft: &Draft) -> Self {
        let course = SetCourse::new(draft.clone());
        Self { solver: CourseSolver::new(&course), course, verdict: None, is_solving: true }
    }

    pub fn update(&mut self, draft: &Draft) {
        if draft != self.course.draft() {
            *self = Self { verdict: self.verdict.take(), ..Self::new(draft) };
        }
        if let Some(verdict) = self.solver.work(SOLVER_STEPS_PER_FRAME) {
            self.verdict = Some(verdict);
            self.is_solving = false;
        }
    }

    pub fn status(&self) -> (String, Color) {
        match self.verdict.as_ref().filter(|_| !self.is_solving) {
            None => (text!("shape-editor-solving").into(), MUTED),
            Some(Verdict::GaveUp) => (text!("shape-editor-gave-up").into(), ALARM),
            Some(Verdict::Impassable { distance }) => {
                let bar = 1 + (distance / (4.0 * BEAT_LENGTH)) as u32;
                (text!("shape-editor-impassable", bar = bar), ALARM)
            }
            Some(Verdict::Passable(proof)) => {
                let Some(window) = proof.tightest_window else {
                    return (text!("shape-editor-no-jump").into(), MUTED);
                };
                let verdict = text!(
                    "shape-editor-verdict",
                    difficulty = text_for!("shape-difficulty", proof.difficulty.into()),
                    seconds = self.course.seconds().round() as u32,
                    milliseconds = milliseconds(window)
                );
                (verdict, MINT)
            }
        }
    }

    /// Where a test of the course at the cursor begins: on the solver's way a little before it, or
    /// else in the cursor's own cell. `None` is the start of the course.
    pub fn start_for(&self, cursor: Position) -> Option<StartPoint> {
        let column = cursor.column.min(self.course.draft().columns.len() - 1);
        if column < 2 * CELLS_PER_BEAT {
            return None;
        }
        let Some(Verdict::Passable(proof)) = self.verdict.as_ref().filter(|_| !self.is_solving)
        else {
            return Some(StartPoint { column, row: cursor.row, upside_down: false });
        };
        let is_steady = |point: &PathPoint| {
            let rows = point.body.y / SIZE;
            point.body.is_grounded()
                && point.body.footing == Footing::Firm
                && (rows - rows.round()).abs() < 0.001
        };
        let latest = column as f32 * SIZE - BEAT_LENGTH / 2.0;
        let mut runs = proof.path.windows(RUN_UP_TICKS);
        let run = runs.rfind(|run| run[0].distance <= latest && run.iter().all(is_steady))?;
        let PathPoint { distance, body } = run[0];
        Some(StartPoint {
            column: (distance / SIZE).ceil() as usize,
            row: (body.y / SIZE).round() as usize,
            upside_down: body.is_upside_down,
        })
    }
}
