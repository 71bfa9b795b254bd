//! The goals screen: a scrolling list of the goals that are done, active and locked, and of the
//! ranks between them.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_canvas::{Align, Canvas, Element, Rect};
use quarters_text::{lookup, text};

use crate::prompts::draw_hints;
use crate::solo::{Career, GoalLine, GoalStatus, HasCareer, Solo};
use crate::theme::{self, BODY, GOLD, MUTED, PAPER, SPACE};
use crate::{ControlAction, Nav, Ui, sounds};

const WIDTH: f32 = 680.0;

enum Entry {
    Goal(GoalLine),
    Rank { text: String, is_reached: bool },
}

#[derive(Default)]
pub struct GoalsScreen {
    scroll: f32,
    /// `None` until the list has opened at its first active goal.
    scroll_target: Option<f32>,
}

impl GoalsScreen {
    /// Returns true when the player leaves.
    pub fn show<C: Solo>(&mut self, ui: &mut Ui, save: &C::Save) -> bool {
        let lines = entries::<C>(save.career());
        let mut page = ui.page();
        let back = ui.header(&mut page, lookup(C::GOALS.title));
        ui.note(&mut page, &C::GOALS.describe_progress(save.career()), Align::Center, PAPER);
        let caps = &ui.prompts.alone;
        let footer = page.cut_bottom(6.0 * SPACE);
        draw_hints(
            ui.canvas,
            footer,
            &[(&[&caps.up, &caps.down], text!("solo-scroll")), (&[&caps.back], text!("menu-back"))],
        );

        let window = page.inset(SPACE).at_most(vec2(WIDTH, f32::INFINITY));
        let length = lines.len() as f32 * GoalLine::PITCH;
        let pages = scroll_buttons(ui, window);
        self.scroll(ui, &lines, pages * window.height(), (length - window.height()).max(0.0));
        ui.canvas.clipped(window, |canvas| {
            for (index, line) in lines.iter().enumerate() {
                let top = window.min.y + index as f32 * GoalLine::PITCH - self.scroll;
                let strip = Rect::new(window.min.x, top, window.width(), GoalLine::HEIGHT);
                if strip.intersect(window).is_empty() {
                    continue;
                }
                line.draw(canvas, strip);
            }
        });
        ui.scroll_bar(window, self.scroll, length);
        back || ui.input.nav() == Some(Nav::Accept)
    }

    fn scroll(&mut self, ui: &mut Ui, lines: &[Entry], asked: f32, max_scroll: f32) {
        if self.scroll_target.is_none() {
            let done = lines.iter().position(Entry::is_active).unwrap_or(lines.len());
            self.scroll = ((done as f32 - 2.5) * GoalLine::PITCH).clamp(0.0, max_scroll);
        }
        let before = self.scroll_target.unwrap_or(self.scroll);
        let rows = match ui.input.nav() {
            Some(Nav::Up) => -2.0,
            Some(Nav::Down) => 2.0,
            Some(Nav::Left) => -10.0,
            Some(Nav::Right) => 10.0,
            _ => 0.0,
        };
        let step = rows * GoalLine::PITCH + asked;
        let target = (before + step + ui.input.scroll).clamp(0.0, max_scroll);
        if step != 0.0 && target != before {
            ui.cues.play(sounds::MOVE.cue());
        }
        self.scroll_target = Some(target);
        approach(&mut self.scroll, target, 0.06, ui.seconds);
    }
}

/// Describes the list's two halves as buttons. Returns how many windowfuls they ask to scroll down.
fn scroll_buttons(ui: &mut Ui, mut window: Rect) -> f32 {
    let up = Element::button(window.cut_top(window.height() / 2.0), text!("menu-scroll-up"));
    let down = Element::button(window, text!("menu-scroll-down"));
    let [up, down] = [up, down].map(|button| ui.control(button) == Some(ControlAction::Activate));
    0.8 * (f32::from(down) - f32::from(up))
}

fn entries<C: Solo>(career: &Career) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut ranks = (2..).zip(C::GOALS.ranks).peekable();
    for (count, line) in (1..).zip(C::GOALS.lines(career)) {
        entries.push(Entry::Goal(line));
        if let Some((number, _)) = ranks.next_if(|(_, rank)| rank.goals_done == count) {
            let is_reached = C::GOALS.rank(career) >= number;
            entries.push(Entry::Rank { text: C::GOALS.describe_rank(number), is_reached });
        }
    }
    entries
}

impl Entry {
    fn is_active(&self) -> bool {
        matches!(self, Self::Goal(GoalLine { status: GoalStatus::Active { .. }, .. }))
    }

    fn draw(&self, canvas: &mut Canvas, strip: Rect) {
        match self {
            Self::Goal(line) => line.draw(canvas, strip),
            Self::Rank { text, is_reached } => {
                let color = if *is_reached { GOLD } else { MUTED };
                canvas.text(
                    strip.center(),
                    theme::sign(text, BODY).color(color).within(strip.width()),
                );
            }
        }
        if self.is_active() {
            canvas.stroke(strip.inset(1.0).pill(), 2.0, GOLD);
        }
    }
}
