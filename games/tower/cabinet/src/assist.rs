//! The assist, and what counts as a setback.

use quarters_cabinet::{Assist, AssistKind};
use quarters_rules::{Game, Outcome, Seat, Status};
use quarters_text::message_id;
use tower_rules::{Mode, Setup};

use crate::{Frame, TowerTopplers};

pub const ASSISTS: &[Assist<TowerTopplers>] = &[Assist {
    id: "no-miss-lock",
    label: message_id!("tower-assist-no-lock"),
    about: message_id!("tower-assist-about-no-lock"),
    kind: AssistKind::Setup { turn, is_on: |setup| setup.no_miss_lock.is_some() },
}];

fn turn(setup: &mut Setup, seat: Seat, is_on: bool) {
    let has_locks = !setup.mode.is_teaching() && !matches!(setup.mode, Mode::Puzzle(_));
    setup.no_miss_lock = (is_on && has_locks).then_some(seat.0);
}

pub fn is_setback(frame: Frame) -> bool {
    matches!(frame.game.status(), Status::Over(Outcome::Won(winner)) if Some(winner) != frame.lone_person())
}
