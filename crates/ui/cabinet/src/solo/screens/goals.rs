//! The list of goals: done, active and locked.

use std::ops::ControlFlow;

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_canvas::{Align, Rect};

use crate::prompts::draw_hints;
use crate::solo::{GoalLine, HasCareer, Solo, Standing};
use crate::theme::{GOLD, PAPER, SPACE};
use crate::{Nav, Ui, sounds};

const WIDTH: f32 = 680.0;

#[derive(Default)]
pub struct GoalsScreen {
    scroll: f32,
    /// `None` until the list has opened at its first active goal.
    scroll_target: Option<f32>,
}

impl GoalsScreen {
    /// Breaks when the player leaves.
    pub fn show<C: Solo>(&mut self, ui: &mut Ui, save: &C::Save) -> ControlFlow<()> {
        let lines = C::GOALS.lines(save.career());
        let mut page = ui.page();
        let back = ui.header(&mut page, C::GOALS.words[1]);
        let done = lines.iter().filter(|line| line.standing == Standing::Done).count();
        ui.note(&mut page, &format!("{done} of {} done", lines.len()), Align::Center, PAPER);
        let caps = &ui.prompts.alone;
        let footer = page.cut_bottom(6.0 * SPACE);
        draw_hints(
            ui.canvas,
            footer,
            &[(&[&caps.up, &caps.down], "Scroll"), (&[&caps.back], "Back")],
        );

        let window = page.inset(SPACE).at_most(vec2(WIDTH, f32::INFINITY));
        let length = lines.len() as f32 * GoalLine::PITCH;
        self.scroll(ui, &lines, (length - window.height()).max(0.0));
        ui.canvas.clipped(window, |canvas| {
            for (index, line) in lines.iter().enumerate() {
                let top = window.min.y + index as f32 * GoalLine::PITCH - self.scroll;
                let strip = Rect::new(window.min.x, top, window.width(), GoalLine::HEIGHT);
                if strip.intersect(window).is_empty() {
                    continue;
                }
                line.draw(canvas, strip);
                if matches!(line.standing, Standing::Active { .. }) {
                    canvas.stroke(strip.inset(1.0).pill(), 2.0, GOLD);
                }
            }
        });
        ui.scroll_bar(window, self.scroll, length);
        let is_done = back || ui.input.nav() == Some(Nav::Accept);
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn scroll(&mut self, ui: &mut Ui, lines: &[GoalLine], hidden: f32) {
        let before = *self.scroll_target.get_or_insert_with(|| {
            let done = lines.iter().take_while(|line| line.standing == Standing::Done).count();
            self.scroll = ((done as f32 - 2.5) * GoalLine::PITCH).clamp(0.0, hidden);
            self.scroll
        });
        let rows = match ui.input.nav() {
            Some(Nav::Up) => -2.0,
            Some(Nav::Down) => 2.0,
            _ => 0.0,
        };
        let target = (before + rows * GoalLine::PITCH + ui.input.scroll).clamp(0.0, hidden);
        if rows != 0.0 && target != before {
            ui.cues.play(sounds::MOVE.cue());
        }
        self.scroll_target = Some(target);
        approach(&mut self.scroll, target, 0.06, ui.seconds);
    }
}
