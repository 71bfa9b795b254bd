//! Sets a sound's volume and stereo position by whose tower it comes from.

use quarters_canvas::sound::Cue;
use quarters_rules::Seat;

use crate::Frame;

/// A rival's tower is heard this faintly beside a lone player's own.
const RIVAL_GAIN: f32 = 0.3;

/// Each tower sounds from its own side of the screen.
pub fn panned_for(frame: Frame, seat: Seat, cue: Cue) -> Cue {
    let (gain, pan) = match frame.lone_person() {
        Some(person) if person == seat => (1.0, -0.1),
        Some(_) => (RIVAL_GAIN, 0.6),
        None => (0.8, [-0.5, 0.5][seat.index()]),
    };
    Cue { gain: cue.gain * gain, pan, ..cue }
}
