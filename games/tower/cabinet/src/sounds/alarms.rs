//! Sounds that follow from the state and not from an event: fuses, footsteps and timer warnings.

use quarters_canvas::sound::{Cue, Cues};
use quarters_rules::{Occupant, Seat, Ticks};
use tower_rules::dimensions::BLOCK;
use tower_rules::{Motion, Phase, Topplers};

use super::panning::panned_for;
use super::patches::{FIZZ, STEP};
use super::warnings;
use crate::Frame;
use crate::thresholds::URGENT_FUSE;

/// The line timer ticks through its last seconds.
const LINE_WARNING: Ticks = Ticks::seconds(3);
/// A fuse fizzes this often. It beeps once a second, or with every fizz once it is urgent.
const FIZZ_INTERVAL: Ticks = Ticks(20);
const STEP_LENGTH: i32 = BLOCK * 3 / 4;

#[derive(Default)]
pub struct Alarms {
    /// Each seat's state on the last frame.
    seats: [AlarmState; 2],
}

/// The values whose changes make a sound.
#[derive(Clone, Copy, Default)]
struct AlarmState {
    /// The number of the footstep, while the player walks.
    footstep: Option<i32>,
    /// The whole seconds until a line is lost, once they are few.
    seconds_to_line: Option<u32>,
    damage_is_due: bool,
    /// The time left on the shortest fuse, in units of `FIZZ_INTERVAL`.
    fuse: Option<u32>,
    fuse_is_urgent: bool,
}

impl Alarms {
    pub fn update(&mut self, frame: Frame, cues: &mut Cues) {
        for (seat, before) in Seat::all().zip(&mut self.seats) {
            if !frame.occupants.get(seat.index()).is_some_and(Occupant::is_person) {
                continue;
            }
            let now = AlarmState::of(frame.game, seat);
            for cue in now.cues_since(*before) {
                cues.effects.push(panned_for(frame, seat, cue));
            }
            *before = now;
        }
    }
}

impl AlarmState {
    fn of(game: &Topplers, seat: Seat) -> Self {
        let round = &game.round;
        let board = &round[seat];
        let is_walking = board.player.motion == Motion::Walking;
        let to_line = board.line_timer.time_left();
        let fuses_burn = board.is_timed() && game.phase == Phase::Playing;
        let fuse = if fuses_burn { board.tower.explosives().map(|it| it.fuse).min() } else { None };
        Self {
            footstep: is_walking.then_some(board.player.x.now.div_euclid(STEP_LENGTH)),
            seconds_to_line: (to_line <= LINE_WARNING).then(|| to_line.as_seconds().ceil() as u32),
            damage_is_due: round.comeback.is_some()
                && round.pending_damage.incoming(seat).whole_blocks() > 0,
            fuse: fuse.map(|left| left.0 / FIZZ_INTERVAL.0),
            fuse_is_urgent: fuse.is_some_and(|left| left <= URGENT_FUSE),
        }
    }

    fn cues_since(self, before: Self) -> Vec<Cue> {
        let mut cues = Vec::new();
        if let Some(fizzes_left) = self.fuse
            && self.fuse != before.fuse
        {
            cues.push(FIZZ.cue());
            if self.fuse_is_urgent {
                cues.push(warnings::URGENT_FUSE);
            } else if fizzes_left % 3 == 2 {
                cues.push(warnings::FUSE);
            }
        }
        if self.footstep.is_some() && self.footstep != before.footstep {
            cues.push(STEP.cue());
        }
        if self.seconds_to_line.is_some() && self.seconds_to_line != before.seconds_to_line {
            cues.push(warnings::LINE_DUE);
        }
        if self.damage_is_due && !before.damage_is_due {
            cues.push(warnings::DAMAGE_DUE);
        }
        cues
    }
}
