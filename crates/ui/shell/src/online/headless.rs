//! Plays one online match with no window.

use std::time::Duration;

use quarters_netplay::Handshake;
use quarters_rules::{Game, Occupant, RulesVersion, Seat};
use quarters_session::{Recoverable, Step};

use super::{MatchOptions, OnlineError, SharedRoom};
use crate::run::{OnlineMatch, PersonInput, TickSource};

/// How the match went. Even one that failed may have a replay.
pub struct HeadlessMatch {
    pub replay: Option<Vec<u8>>,
    pub outcome: Result<(), OnlineError>,
}

struct NoInput;

impl<G: Game> PersonInput<G> for NoInput {
    fn begin_tick(&mut self) {}

    fn input(&mut self, _: &G, _: Seat) -> G::Input {
        G::Input::default()
    }
}

/// Lets a little time pass and says how much, or gives `None` to stop. It is shown the match so far.
pub type Wait<'a> = dyn FnMut(Option<&dyn Recoverable>) -> Option<Duration> + 'a;

pub fn play_headless<G: Game>(
    handshake: Handshake,
    rules: RulesVersion,
    options: &MatchOptions,
    wait: &mut Wait,
) -> HeadlessMatch {
    let room = match SharedRoom::<G>::with_options(handshake, rules, options, Occupant::Idle) {
        Ok(room) => room,
        Err(error) => return HeadlessMatch { replay: None, outcome: Err(error.into()) },
    };
    room.get_mut().own.is_ready = true;

    let mut current: Option<OnlineMatch<G>> = None;
    let outcome = loop {
        let so_far = current.as_ref().map(|current| &*current.recorder as &dyn Recoverable);
        let Some(elapsed) = wait(so_far) else { break Ok(()) };
        if let Some(agreed) = room.poll(elapsed) {
            current = Some(OnlineMatch::new(room.clone(), agreed));
        }
        if let Some(error) = room.error() {
            // A result that was agreed stands, even if the other player has gone since.
            let has_result = current.as_ref().is_some_and(OnlineMatch::is_over);
            break if has_result { Ok(()) } else { Err(error.into()) };
        }
        let Some(current) = &mut current else { continue };
        if current.can_leave() {
            break Ok(());
        }
        if let Step::Run(ticks) = current.ticks_due(elapsed) {
            for _ in 0..ticks.0 {
                current.tick(&mut NoInput);
            }
        }
    };
    HeadlessMatch { replay: current.map(|played| played.replay().encode()), outcome }
}
