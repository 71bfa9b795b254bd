//! The goals screen: a scrolling list of the goals that are done, active and locked.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_canvas::{Align, Rect};
use quarters_text::{lookup, text};

use crate::prompts::draw_hints;
use crate::solo::{GoalLine, GoalStatus, HasCareer, Solo};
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
    /// Returns true when the player leaves.
    pub fn show<C: Solo>(&mut self, ui: &mut Ui, save: &C::Save) -> bool {
        let lines = C::GOALS.lines(save.career());
        let mut page = ui.page();
        let back = ui.header(&mut page, lookup(C::GOALS.title));
        let done = lines.iter().filter(|line| line.status == GoalStatus::Done).count();
        let count = text!("solo-goals-done", done = done, total = lines.len());
        ui.note(&mut page, &count, Align::Center, PAPER);
        let caps = &ui.prompts.alone;
        let footer = page.cut_bottom(6.0 * SPACE);
        draw_hints(
            ui.canvas,
            footer,
            &[(&[&caps.up, &caps.down], text!("solo-scroll")), (&[&caps.back], text!("menu-back"))],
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
                if matches!(line.status, GoalStatus::Active { .. }) {
                    canvas.stroke(strip.inset(1.0).pill(), 2.0, GOLD);
                }
            }
        });
        ui.scroll_bar(window, self.scroll, length);
        back || ui.input.nav() == Some(Nav::Accept)
    }

    fn scroll(&mut self, ui: &mut Ui, lines: &[GoalLine], max_scroll: f32) {
        if self.scroll_target.is_none() {
            let done = lines.iter().take_while(|line| line.status == GoalStatus::Done).count();
            self.scroll = ((done as f32 - 2.5) * GoalLine::PITCH).clamp(0.0, max_scroll);
        }
        let before = self.scroll_target.unwrap_or(self.scroll);
        let rows = match ui.input.nav() {
            Some(Nav::Up) => -2.0,
            Some(Nav::Down) => 2.0,
            _ => 0.0,
        };
        let target = (before + rows * GoalLine::PITCH + ui.input.scroll).clamp(0.0, max_scroll);
        if rows != 0.0 && target != before {
            ui.cues.play(sounds::MOVE.cue());
        }
        self.scroll_target = Some(target);
        approach(&mut self.scroll, target, 0.06, ui.seconds);
    }
}
