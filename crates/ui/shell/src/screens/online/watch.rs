//! The screen on which a spectator follows a room's matches, and waits between them.

use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_netplay::{NetError, Refusal, RoomCode, ServerAddress};
use quarters_text::text;

use super::JoinScreen;
use crate::context::Context;
use crate::online::{OnlineError, Spectator};
use crate::screens::PauseScreen;
use crate::stack::{Activity, Screen, Transition};
use crate::widgets::WaitingPanel;
use crate::{GameEntry, error_text};

pub struct WatchScreen {
    /// The game whose backdrop is shown until the first match.
    game: &'static GameEntry,
    spectator: Spectator,
    /// Whether the player asked for a seat, and found both taken.
    was_room_full: bool,
    /// Why the room has ended, after a match whose result is still shown.
    ending: Option<OnlineError>,
    menu: Menu,
}

impl WatchScreen {
    /// `None` in a build without online play.
    pub fn new(
        game: &'static GameEntry,
        server: &ServerAddress,
        code: RoomCode,
        context: &Context,
    ) -> Option<Box<Self>> {
        let spectator =
            Spectator::new(context.games, context.online.network.as_ref()?, server, code);
        Some(Box::new(Self {
            game,
            spectator,
            was_room_full: false,
            ending: None,
            menu: Menu::default(),
        }))
    }

    pub fn in_place_of_a_seat(mut self: Box<Self>) -> Box<Self> {
        self.was_room_full = true;
        self
    }

    fn receive(&mut self) -> Result<(), OnlineError> {
        if self.ending.is_some() {
            return Ok(());
        }
        let Err(error) = self.spectator.receive() else { return Ok(()) };
        if self.spectator.current.as_ref().is_some_and(|current| current.is_over()) {
            self.ending = Some(error);
            Ok(())
        } else if self.was_room_full && !self.spectator.is_admitted {
            Err(NetError::Refused(Refusal::RoomFull).into())
        } else {
            Err(error)
        }
    }

    /// True if the spectator leaves.
    fn show_waiting(&mut self, ui: &mut Ui, heading: &str) -> bool {
        let note = match &self.ending {
            Some(error) => error_text::online(error),
            None if self.spectator.is_admitted => text!("shell-watch-waiting").into(),
            None => text!("shell-connect-server").into(),
        };
        let rows = [Row::button((), text!("menu-back"))];
        WaitingPanel::new(heading, &note).show(ui, &mut self.menu, &rows).is_some()
    }
}

impl Screen for WatchScreen {
    fn name(&self) -> &'static str {
        "watch"
    }

    fn is_online(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        if self.spectator.current.is_some() { Activity::RunOpen } else { Activity::Menu }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let error = self.receive().err()?;
        Some(JoinScreen::after_failure(self.game.id, error, context))
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let leaves = if let Some(current) = &mut self.spectator.current {
            let is_button_tapped = current.show(ui, context);
            match current.headline(context) {
                Some(headline) => {
                    ui.dim(PauseScreen::DIM);
                    self.show_waiting(ui, &headline)
                }
                None => is_button_tapped || ui.input.nav() == Some(Nav::Back),
            }
        } else {
            if let Some(draw_backdrop) = self.game.online_backdrop {
                draw_backdrop(ui);
            }
            self.show_waiting(ui, text!("shell-watch-live"))
        };
        leaves.then(Transition::pop)
    }
}
