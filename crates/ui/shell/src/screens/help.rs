//! A game's "How to play", opened from inside a run.

use quarters_cabinet::{Cabinet, HELP_SCREEN, Ui};

use crate::context::Context;
use crate::stack::{Overlay, Screen, Transition};

/// Makes one game's help screen. It is an overlay if the run under it must go on.
pub type OpenHelp = fn(Option<Overlay>) -> Box<dyn Screen>;

pub struct HelpScreen<C: Cabinet> {
    lobby: C::Lobby,
    overlay: Option<Overlay>,
}

impl<C: Cabinet> HelpScreen<C> {
    /// `None` for a game that has no help.
    pub fn opener() -> Option<OpenHelp> {
        let open: OpenHelp = |overlay| {
            Box::new(Self { lobby: C::lobby_at(HELP_SCREEN, &[]).unwrap_or_default(), overlay })
        };
        C::INFO.screens.contains(&HELP_SCREEN).then_some(open)
    }
}

impl<C: Cabinet> Screen for HelpScreen<C> {
    fn name(&self) -> &'static str {
        HELP_SCREEN
    }

    fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let exit = C::lobby(&mut self.lobby, context.data.save_of::<C>(), ui);
        // The menus' tune would make the run's own start again afterwards.
        ui.cues.music = context.frame.last_music;
        let is_closed = exit.is_some() || !C::is_showing_help(&self.lobby);
        is_closed.then(|| Transition::pop().in_place())
    }
}
