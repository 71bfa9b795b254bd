//! Chooses which hint to show under the course, and when.

use std::collections::VecDeque;

use quarters_cabinet::theme::{self, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, progress};
use quarters_canvas::{Canvas, Rect, Text};
use quarters_text::{text, text_for};
use shape_rules::{Event, Runner, Shape, World};

use crate::save::Save;

/// A player is told the rules for this many runs.
const RUNS_WITH_HINTS: u32 = 8;
const SECONDS_SHOWN: f32 = 4.0;
/// A hint gives way after this long to one that is waiting.
const MIN_SECONDS_SHOWN: f32 = 2.0;

pub struct Hints {
    is_learning: bool,
    /// The first is being shown.
    queue: VecDeque<&'static str>,
    since_shown: Since,
}

impl Hints {
    pub fn new(game: &Runner, save: Option<&Save>) -> Self {
        let is_learning = save.is_some_and(|save| save.career.runs < RUNS_WITH_HINTS);
        let mut queue = VecDeque::new();
        if is_learning {
            queue.push_back(text!("shape-hint-jump"));
        }
        match &game.setup.course {
            Some(course) => {
                queue.extend(course.name().map(|name| text_for!("shape-idea", name)));
                queue.push_back(text!("shape-hint-set-course"));
            }
            None if game.route().is_some() => queue.push_back(mechanic_hint(game.world())),
            None => {}
        }
        Self { is_learning, queue, since_shown: Since::NOW }
    }

    pub fn react(&mut self, game: &Runner, event: &Event) {
        let hint = match *event {
            Event::Transformed { to, .. } if game.stats.tricks[to as usize] == 0 => trick_hint(to),
            Event::WorldEntered(world) => mechanic_hint(world),
            _ if !self.is_learning => return,
            Event::RightShape { .. } if game.stats.right_shapes == 1 => {
                text!("shape-hint-right-shape")
            }
            Event::WrongShape { .. } if game.stats.wrong_shapes == 1 => {
                text!("shape-hint-wrong-shape")
            }
            Event::Jumped if game.stats.jumps == 5 => trick_hint(game.shape_state.shape),
            Event::ForkAnnounced(_) => text!("shape-hint-fork"),
            Event::Styled { is_multiplier_up: true, .. } if game.multiplier() == 2 => {
                text!("shape-hint-style")
            }
            _ => return,
        };
        if !self.queue.contains(&hint) {
            self.queue.push_back(hint);
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_shown.advance(seconds);
        if self.queue.is_empty() || self.since_shown.0 > self.seconds_shown() {
            self.queue.pop_front();
            self.since_shown = Since::NOW;
        }
    }

    fn seconds_shown(&self) -> f32 {
        if self.queue.len() > 1 { MIN_SECONDS_SHOWN } else { SECONDS_SHOWN }
    }

    pub fn draw(&self, canvas: &mut Canvas, strip: Rect) {
        let Some(hint) = self.queue.front() else { return };
        let end = self.seconds_shown();
        let opacity = self.since_shown.rising(0.2) * progress(self.since_shown.0, end, end - 0.2);
        let text = Text::new(hint, SMALL).color(theme::PAPER).wrapped(strip.width() - 4.0 * SPACE);
        let size = canvas.measure(text) + 2.0 * SPACE * vec2(2.0, 1.0);
        canvas.faded(opacity, |canvas| {
            canvas.fill(
                Rect::around(strip.center(), size).rounded(theme::RADIUS),
                theme::INK.fade(0.85),
            );
            canvas.text(strip.center(), text);
        });
    }
}

fn mechanic_hint(world: World) -> &'static str {
    text_for!("shape-mechanic", world.name())
}

fn trick_hint(shape: Shape) -> &'static str {
    text_for!("shape-trick", shape.into())
}
