//! The stack of screens: it shows the top one, and follows the transition that it returns.
//!
//! A new screen is one file in `screens/` that implements [`Screen`], and one [`Transition::push`].

mod screen;
mod transition;

use std::rc::Rc;

use quarters_cabinet::Ui;
use quarters_session::Recoverable;

use crate::context::Context;
use crate::fade::FadeStyle;
pub use screen::{Activity, Overlay, Screen, TextEntry};
use transition::Change;
pub use transition::{Reply, RunChoice, Transition};

pub struct ScreenStack {
    /// From the bottom up. The first screen is never closed.
    screens: Vec<Box<dyn Screen>>,
}

impl ScreenStack {
    pub fn new(root: Box<dyn Screen>) -> Self {
        Self { screens: vec![root] }
    }

    /// Runs one frame. Returns how the picture should fade, if the screen has changed.
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<FadeStyle> {
        let mut fade = None;
        let mut index = 0;
        while index < self.screens.len() {
            if let Some(transition) = self.screens[index].update(context) {
                fade = self.follow(index, transition, context).or(fade);
            }
            index += 1;
        }
        if let Some((index, transition)) = self.show_visible(ui, context) {
            fade = self.follow(index, transition, context).or(fade);
        }
        fade
    }

    /// Returns any transition, with the index of the screen that asked for it.
    fn show_visible(&mut self, ui: &mut Ui, context: &mut Context) -> Option<(usize, Transition)> {
        let top = self.screens.len() - 1;
        if let Some(overlay) = self.screens[top].overlay()
            && let Some(transition) = self.screens[top - 1].show_under(overlay, ui, context)
        {
            return Some((top - 1, transition));
        }
        ui.canvas.begin_layer();
        let transition = self.screens[top].show(ui, context)?;
        Some((top, transition))
    }

    /// Follows a transition from the screen at `index`.
    fn follow(
        &mut self,
        index: usize,
        transition: Transition,
        context: &mut Context,
    ) -> Option<FadeStyle> {
        match transition.change {
            Change::Push(screen) => self.push(screen),
            Change::Pop => self.close_from(index, context),
            Change::Replace(screens) => {
                self.close_from(index, context);
                for screen in screens {
                    self.push(screen);
                }
            }
            Change::ReplaceRun(screen) => {
                if let Some(run) = self.first_run() {
                    self.close_from(run, context);
                }
                self.push(screen);
            }
            Change::CloseAbove => self.close_from(index + 1, context),
            Change::Reset(screens) => self.reset(screens, context),
            Change::Reply(reply) => {
                let below = index - 1;
                let next = self.screens[below].on_reply(reply, context)?;
                return self.follow(below, next, context);
            }
            Change::Quit => context.is_quitting = true,
        }
        Some(transition.style)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        tracing::debug!(screen = screen.name(), game = screen.game(), "screen opened");
        self.screens.push(screen);
    }

    /// Closes everything above the first screen, and opens these in order.
    pub fn reset(&mut self, screens: Vec<Box<dyn Screen>>, context: &mut Context) {
        self.close_from(1, context);
        for screen in screens {
            self.push(screen);
        }
    }

    fn close_from(&mut self, index: usize, context: &mut Context) {
        for mut screen in self.screens.split_off(index.max(1)).into_iter().rev() {
            screen.on_close(context);
            tracing::debug!(screen = screen.name(), game = screen.game(), "screen closed");
        }
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.screens.len() - 1;
        &mut *self.screens[top]
    }

    /// The screen that fills the window: the top one, or the one under an overlay.
    pub fn base_mut(&mut self) -> &mut dyn Screen {
        let base = self.base_index();
        &mut *self.screens[base]
    }

    fn base_index(&self) -> usize {
        self.screens.len() - 1 - usize::from(self.top().overlay().is_some())
    }

    /// The game that the player has entered, even if a shared screen now covers it.
    pub fn open_game(&self) -> Option<&'static str> {
        self.screens.iter().rev().find_map(|screen| screen.game())
    }

    pub fn is_playing(&self) -> bool {
        self.top().activity() == Activity::Playing
    }

    pub fn is_online(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_online())
    }

    pub fn has_open_run(&self) -> bool {
        self.first_run().is_some()
    }

    fn first_run(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.activity() != Activity::Menu)
    }

    pub fn unsaved_run(&self) -> Option<Rc<dyn Recoverable>> {
        self.screens.iter().find_map(|screen| screen.unsaved_run())
    }
}
