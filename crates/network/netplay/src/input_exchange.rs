//! Exchanges inputs with the other player through a ggrs session, in the form that the match's
//! rules store. It carries out the session's requests to rewind and play the timeline.

use std::marker::PhantomData;
use std::time::Duration;

use ggrs::{GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use quarters_rules::{Game, RulesVersion, Seat, StoredInput, StoredInputTask, Ticks};

use crate::ggrs_socket::GgrsSocket;
use crate::timeline::Timeline;

/// The match waits rather than predict further than this.
pub const MAX_PREDICTION: Ticks = Ticks(12);

/// A ggrs session, with the type of its inputs erased.
pub trait InputExchange<G: Game> {
    /// Reads what the other player has sent. Returns false if ggrs has disconnected them.
    fn poll(&mut self) -> bool;
    fn is_running(&self) -> bool;
    /// For how many ticks both players' inputs are known.
    fn confirmed(&self) -> Ticks;
    /// Sends this player's next input, and plays whichever ticks it makes due, new or again.
    fn advance(
        &mut self,
        input: G::Input,
        timeline: &mut Timeline<G>,
    ) -> Result<(), ggrs::GgrsError>;
    fn set_delay(&mut self, delay: Ticks) -> Result<(), ggrs::GgrsError>;
}

pub fn open<G: Game>(
    rules: RulesVersion,
    socket: GgrsSocket,
    seat: Seat,
) -> Box<dyn InputExchange<G>> {
    G::with_stored_input(rules, OpenSession { socket, seat, game: PhantomData })
}

/// Starts a session once the game has named its stored input type.
struct OpenSession<G> {
    socket: GgrsSocket,
    seat: Seat,
    game: PhantomData<G>,
}

impl<G: Game> StoredInputTask<G::Input> for OpenSession<G> {
    type Output = Box<dyn InputExchange<G>>;

    fn run<S: StoredInput<G::Input>>(self) -> Self::Output {
        let Self { socket, seat, .. } = self;
        let session = SessionBuilder::<Config<G, S>>::new()
            .with_max_prediction_window(MAX_PREDICTION.0 as usize)
            // The room notices a silence. Left to ggrs, a disconnection can panic.
            .with_disconnect_timeout(Duration::from_secs(1 << 24))
            .add_player(PlayerType::Local, seat.index())
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), seat.other().index()))
            .and_then(|builder| builder.start_p2p_session(socket))
            .expect("two seats make a session");
        Box::new(GgrsExchange { session, seat })
    }
}

struct Config<G, S>(PhantomData<(G, S)>);

impl<G: Game, S: StoredInput<G::Input>> ggrs::Config for Config<G, S> {
    type Input = S;
    type InputPredictor = Self;
    type State = ();
    type Address = ();
}

impl<G: Game, S: StoredInput<G::Input>> ggrs::InputPredictor<S> for Config<G, S> {
    fn predict(last: S) -> S {
        S::from(G::predict(last.into()))
    }
}

struct GgrsExchange<G: Game, S: StoredInput<G::Input>> {
    session: P2PSession<Config<G, S>>,
    seat: Seat,
}

impl<G: Game, S: StoredInput<G::Input>> InputExchange<G> for GgrsExchange<G, S> {
    fn poll(&mut self) -> bool {
        self.session.poll_remote_clients();
        !self.session.events().any(|event| matches!(event, GgrsEvent::Disconnected { .. }))
    }

    fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    fn confirmed(&self) -> Ticks {
        Ticks((self.session.confirmed_frame() + 1) as u32)
    }

    fn advance(
        &mut self,
        input: G::Input,
        timeline: &mut Timeline<G>,
    ) -> Result<(), ggrs::GgrsError> {
        self.session.add_local_input(self.seat.index(), S::from(input))?;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => timeline.rewind(Ticks(frame as u32)),
                GgrsRequest::AdvanceFrame { inputs } => {
                    timeline.play([inputs[0].0.into(), inputs[1].0.into()])
                }
            }
        }
        Ok(())
    }

    fn set_delay(&mut self, delay: Ticks) -> Result<(), ggrs::GgrsError> {
        self.session.set_input_delay(self.seat.index(), delay.0 as usize)
    }
}
