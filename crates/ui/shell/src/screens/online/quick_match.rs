//! The screen that waits in the server's queue for a stranger to play with. The search goes on
//! under a run that the player starts meanwhile, and starts afresh if a pairing comes to nothing.

use std::time::Duration;

use quarters_cabinet::{Menu, Row, Ui};
use quarters_netplay::{
    ConnectRequest, Handshake, HandshakeStep, NetError, QueueTicket, Refusal, RoomCode,
};
use quarters_text::text;

use super::{JoinScreen, join};
use crate::GameEntry;
use crate::context::Context;
use crate::online::{Network, OnlineError};
use crate::stack::{Screen, Transition};
use crate::widgets::WaitingPanel;

/// A stranger whose game does not answer is given up much sooner than a friend.
const MAX_WAIT_FOR_STRANGER: Duration = Duration::from_secs(10);

pub struct QuickMatchScreen {
    game: &'static GameEntry,
    /// The request for a room in the queue.
    request: ConnectRequest,
    handshake: Result<Handshake, NetError>,
    /// The room that the player is in.
    code: Option<RoomCode>,
    has_had_no_route: bool,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    WarmUp,
    Cancel,
}

impl QuickMatchScreen {
    pub fn new(game: &'static GameEntry, context: &mut Context) -> Result<Box<Self>, OnlineError> {
        let rules = game.newest_rules;
        let ticket = QueueTicket { game: game.id.into(), rules, rating: (game.rating)(context) };
        let request =
            ConnectRequest { queue: Some(ticket), ..context.servers().connect_request(None)? };
        let network = context.online.network.as_ref().ok_or(OnlineError::NotBuilt)?;
        Ok(Box::new(Self {
            game,
            handshake: Ok(Handshake::host((network.connect)(&request), game.versions())),
            request,
            code: None,
            has_had_no_route: false,
            menu: Menu::default(),
        }))
    }

    fn queue_again(&mut self, network: &Network) {
        self.handshake =
            Ok(Handshake::host((network.connect)(&self.request), self.game.versions()));
    }

    fn join(&mut self, code: RoomCode, network: &Network) {
        self.code = Some(code);
        let request = ConnectRequest { code: Some(code), queue: None, ..self.request.clone() };
        self.handshake = Ok(Handshake::join((network.connect)(&request), self.game.versions()));
    }
}

/// Whether the fault is with one pairing, so that another may work.
fn is_worth_another_try(error: &NetError) -> bool {
    use NetError::*;
    matches!(error, NoRoute | Left | Silent | UnreadableSignal | OtherGame | OtherRules { .. })
        || matches!(error, Refused(Refusal::NoSuchRoom | Refusal::RoomFull))
}

impl Screen for QuickMatchScreen {
    fn name(&self) -> &'static str {
        "quick match"
    }

    fn is_online(&self) -> bool {
        true
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let network = context.online.network.as_ref()?;
        let handshake = self.handshake.as_mut().ok()?;
        let polled = handshake.poll(context.frame.elapsed);
        let has_waited_long = handshake.waited() > MAX_WAIT_FOR_STRANGER;
        match (polled, handshake.step()) {
            (Ok(Some(version)), _) => {
                let handshake = std::mem::replace(&mut self.handshake, Err(NetError::Left)).ok()?;
                return Some(join::enter_room(handshake, version, self.code, context));
            }
            (Err(error), _) if is_worth_another_try(&error) => {
                self.has_had_no_route |= error == NetError::NoRoute;
                self.queue_again(network);
            }
            // It is shown only once the player has left any run.
            (Err(error), _) => self.handshake = Err(error),
            (_, HandshakeStep::Paired(code)) => self.join(code, network),
            (_, HandshakeStep::Hosting { has_missed_guest: true, .. }) => self.queue_again(network),
            (_, HandshakeStep::Hosting { code, .. }) => self.code = Some(code),
            (_, HandshakeStep::WaitingForHost | HandshakeStep::Greeting) if has_waited_long => {
                self.queue_again(network);
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(draw_backdrop) = self.game.online_backdrop {
            draw_backdrop(ui);
        }
        if let Err(error) = &self.handshake {
            return Some(JoinScreen::after_failure(self.game.id, error.clone().into(), context));
        }
        let rows = [
            Row::button(Item::WarmUp, text!("shell-quick-warm-up")),
            Row::button(Item::Cancel, text!("shell-connect-cancel")),
        ];
        let note = if self.has_had_no_route {
            text!("shell-connect-missed-note")
        } else {
            text!("shell-quick-note")
        };
        match WaitingPanel::new(text!("shell-quick-heading"), note).show(
            ui,
            &mut self.menu,
            &rows,
        )? {
            Item::WarmUp => (self.game.make_screen.warm_up)(context).map(Transition::push),
            Item::Cancel => Some(Transition::pop().in_place()),
        }
    }
}
