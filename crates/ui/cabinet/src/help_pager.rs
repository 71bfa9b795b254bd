//! The parts that every "How to play" screen shares: its heading, its page tabs or closing button,
//! and the input that turns a page or leaves.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_text::text;

use crate::theme::{SPACE, TARGET};
use crate::{Nav, Ui, sounds};

/// The name of "How to play" among a game's screens. A game that has it gets it in its pause menu.
pub const HELP_SCREEN: &str = "help";

/// What is along the bottom of the screen, which decides what the accept key does.
#[derive(Clone, Copy)]
pub enum HelpFooter<'a> {
    /// The accept key leaves.
    None,
    /// A button with this label, which the accept key presses.
    Button(&'a str),
    /// A tab for each page. The accept key turns to the next page.
    Tabs(&'a [&'a str]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpExit {
    Back,
    Done,
}

#[derive(Default)]
pub struct HelpPager {
    page: usize,
}

impl HelpPager {
    /// Pages are counted from 0.
    pub fn at(page: usize) -> Self {
        Self { page }
    }

    /// Shows the screen in `area`. `show_page` gets the space that is left, and the page's number.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        footer: HelpFooter,
        show_page: impl FnOnce(&mut Ui, Rect, usize),
    ) -> Option<HelpExit> {
        let wants_back = ui.header(&mut area, text!("help-heading"));
        let is_accepted = ui.input.nav() == Some(Nav::Accept);
        let is_done = match footer {
            HelpFooter::None => is_accepted,
            HelpFooter::Button(label) => {
                let button = area.cut_bottom(TARGET).at_most(vec2(240.0, TARGET));
                let is_pressed = ui.button(button, label, 1.0) || is_accepted;
                if is_pressed {
                    ui.cues.play(sounds::ACCEPT.cue());
                }
                is_pressed
            }
            HelpFooter::Tabs(labels) => {
                self.show_tabs(ui, area.cut_bottom(TARGET).at_most(vec2(540.0, TARGET)), labels);
                false
            }
        };
        show_page(ui, area, self.page);
        if wants_back {
            Some(HelpExit::Back)
        } else if is_done {
            Some(HelpExit::Done)
        } else {
            None
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, mut strip: Rect, labels: &[&str]) {
        let before = self.page;
        let count = labels.len();
        match ui.input.nav() {
            Some(Nav::Left) => self.page = (self.page + count - 1) % count,
            Some(Nav::Right | Nav::Accept) => self.page = (self.page + 1) % count,
            _ => {}
        }
        let size = vec2(strip.width() / count as f32, TARGET);
        let gap = if size.x < 130.0 { SPACE / 2.0 } else { 1.5 * SPACE };
        for (page, label) in labels.iter().enumerate() {
            let tab = strip.cut_left(size.x).at_most(size - Vec2::X * gap);
            if ui.button(tab, label, f32::from(page == self.page)) {
                self.page = page;
            }
        }
        if self.page != before {
            ui.cues.play(sounds::MOVE.cue());
        }
    }
}
