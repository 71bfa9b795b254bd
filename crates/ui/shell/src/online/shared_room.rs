//! A handle to an online room, which the room's screen and each match in it share. It makes the
//! room for a person or a command, polls it, and keeps the error that ended the connection.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;
use std::time::Duration;

use quarters_netplay::{AgreedMatch, Handshake, NetError, ReadyState, Room};
use quarters_rules::{Game, Occupant, RulesVersion, Seed};
use quarters_session::{MAX_REPLAY_LENGTH, Recorder, Run, RunError, RunRequest};

use super::MatchOptions;
use super::broadcaster::Broadcaster;

pub struct SharedRoom<G: Game>(Rc<RefCell<State<G>>>);

struct State<G: Game> {
    room: Room<G>,
    /// Who plays at this computer.
    occupant: Occupant,
    /// Why the connection has ended, if it has.
    error: Option<NetError>,
    broadcaster: Option<Broadcaster<G>>,
}

impl<G: Game> Clone for SharedRoom<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<G: Game> SharedRoom<G> {
    /// A room for a person, who at first asks for `setup`.
    pub fn new(handshake: Handshake, rules: RulesVersion, setup: G::Setup, seed: Seed) -> Self {
        let own = ReadyState {
            setup,
            is_ready: false,
            wants_second_seat: false,
            limit: MAX_REPLAY_LENGTH,
        };
        let room = Room::new(handshake, rules, own, seed);
        Self(Rc::new(RefCell::new(State {
            room,
            occupant: Occupant::Person,
            error: None,
            broadcaster: None,
        })))
    }

    /// A room for a command. `default_occupant` plays if the options name no bot.
    pub fn with_options(
        handshake: Handshake,
        rules: RulesVersion,
        options: &MatchOptions,
        default_occupant: Occupant,
    ) -> Result<Self, RunError> {
        let request = RunRequest { rules: Some(rules), ..options.request.clone() };
        let Run { setup, seed, mut occupants, .. } = request.resolve::<G>(default_occupant)?;
        let shared = Self::new(handshake, rules, setup, seed);
        shared.0.borrow_mut().occupant = occupants.pop().unwrap_or(Occupant::Idle);
        shared.get_mut().own.is_ready = options.is_unattended();
        shared.get_mut().own.limit = options.limit.unwrap_or(MAX_REPLAY_LENGTH);
        Ok(shared)
    }

    pub fn get(&self) -> Ref<'_, Room<G>> {
        Ref::map(self.0.borrow(), |state| &state.room)
    }

    pub fn get_mut(&self) -> RefMut<'_, Room<G>> {
        RefMut::map(self.0.borrow_mut(), |state| &mut state.room)
    }

    pub fn own_occupant(&self) -> Occupant {
        self.0.borrow().occupant.clone()
    }

    pub fn error(&self) -> Option<NetError> {
        self.0.borrow().error.clone()
    }

    /// Offers a match that has just started to the room's spectators.
    pub fn broadcast(&self, recorder: Rc<Recorder<G>>) {
        self.0.borrow_mut().broadcaster = Some(Broadcaster::new(recorder));
    }

    /// Sends and receives, unless the connection has ended. Gives each match as it starts.
    pub fn poll(&self, elapsed: Duration) -> Option<AgreedMatch<G>> {
        let state = &mut *self.0.borrow_mut();
        if state.error.is_some() {
            return None;
        }
        if let Some(broadcaster) = &mut state.broadcaster {
            broadcaster.send(&mut state.room);
        }
        match state.room.poll(elapsed) {
            Ok(agreed) => agreed,
            Err(error) => {
                state.error = Some(error);
                None
            }
        }
    }
}
