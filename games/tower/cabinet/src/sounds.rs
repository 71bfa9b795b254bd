//! What the game sounds like.

use quarters_canvas::sound::Filter::{Band, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Cue, Cues, Layer, Music, Note, Patch, Tune};
use quarters_rules::{Seat, Ticks};
use tower_rules::{Event, Motion, Phase, RollKind, SeatEvent, Topplers};

use crate::Frame;

pub static BATTLE: Tune = Tune { score: include_str!("../assets/battle.score") };
pub static LOBBY: Tune = Tune { score: include_str!("../assets/lobby.score") };

/// Each combo step is the next note of the tunes' own scale.
const COMBO_SCALE: [i16; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
/// A rival's tower is heard this faintly beside a lone player's own.
const RIVAL_GAIN: f32 = 0.3;
/// The line timer ticks through its last seconds.
const LINE_WARNING: Ticks = Ticks::seconds(3);

const fn chime(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Sine, 0.2, decay).pitch(pitch).delay(delay)
}

const fn horn(pitch: f32, delay: f32, decay: f32) -> Layer {
    Layer::new(Saw, 0.15, decay).pitch(pitch).delay(delay).attack(0.015).filter(Low(3000.0, 700.0))
}

static STEP: Patch = Patch::new(
    57,
    &[
        Layer::new(Sine, 0.07, 0.05).glide(-5.0),
        Layer::new(Noise, 0.05, 0.03).filter(Band(1500.0, 900.0)),
    ],
);
static SCRAMBLE: Patch = Patch::new(
    64,
    &[
        Layer::new(Sine, 0.08, 0.09).glide(7.0),
        Layer::new(Noise, 0.07, 0.08).filter(Band(1200.0, 2600.0)),
    ],
);
static LAND: Patch = Patch::new(
    48,
    &[
        Layer::new(Sine, 0.2, 0.1).glide(-8.0),
        Layer::new(Noise, 0.1, 0.05).filter(Low(1400.0, 500.0)),
    ],
);
static GRAB: Patch = Patch::new(
    67,
    &[
        Layer::new(Sine, 0.24, 0.08).glide(9.0),
        Layer::new(Noise, 0.1, 0.02).filter(Band(3000.0, 3000.0)),
    ],
);
static LET_GO: Patch = Patch::new(72, &[Layer::new(Sine, 0.14, 0.08).glide(-9.0)]);
static WHOOSH: Patch =
    Patch::new(60, &[Layer::new(Noise, 0.2, 0.16).attack(0.03).filter(Band(500.0, 1800.0))]);
static CLACK: Patch = Patch::new(
    55,
    &[
        Layer::new(Sine, 0.32, 0.11).glide(-4.0),
        Layer::new(Sine, 0.16, 0.05).pitch(17.0),
        Layer::new(Noise, 0.16, 0.03).filter(Band(2400.0, 1500.0)),
    ],
);
static BUMP: Patch = Patch::new(
    45,
    &[
        Layer::new(Sine, 0.3, 0.13).glide(-5.0),
        Layer::new(Square, 0.09, 0.1).filter(Low(900.0, 300.0)),
    ],
);
static MATCH: Patch = Patch::new(
    72,
    &[
        Layer::new(Sine, 0.34, 0.55),
        Layer::new(Sine, 0.14, 0.4).pitch(12.0).delay(0.05),
        Layer::new(Square, 0.07, 0.22).filter(Low(5000.0, 900.0)),
    ],
);
static FLOURISH: Patch =
    Patch::new(72, &[chime(7.0, 0.07, 0.3), chime(12.0, 0.14, 0.35), chime(19.0, 0.21, 0.5)]);
static RISE: Patch =
    Patch::new(43, &[Layer::new(Saw, 0.1, 0.4).glide(9.0).attack(0.04).filter(Low(300.0, 900.0))]);
static MISS: Patch =
    Patch::new(58, &[horn(0.0, 0.0, 0.2).glide(-1.0), horn(-4.0, 0.14, 0.45).glide(-3.0)]);
static PARRY: Patch = Patch::new(
    88,
    &[
        Layer::new(Sine, 0.1, 0.3),
        Layer::new(Sine, 0.07, 0.2).pitch(6.3),
        Layer::new(Noise, 0.08, 0.06).filter(Band(6000.0, 4000.0)),
    ],
);
static CRASH: Patch = Patch::new(
    45,
    &[
        Layer::new(Sine, 0.42, 0.45).glide(-14.0),
        Layer::new(Noise, 0.42, 0.6).filter(Low(4000.0, 250.0)),
        Layer::new(Noise, 0.2, 0.1).delay(0.13).filter(Band(1800.0, 900.0)),
        Layer::new(Noise, 0.14, 0.1).delay(0.24).filter(Band(2300.0, 1200.0)),
    ],
);
static CRUMBLE: Patch = Patch::new(
    38,
    &[
        Layer::new(Noise, 0.4, 0.5).attack(0.02).filter(Low(1300.0, 150.0)),
        Layer::new(Sine, 0.36, 0.35).glide(-7.0).delay(0.19),
    ],
);
static COLLAPSE: Patch = Patch::new(
    33,
    &[
        Layer::new(Noise, 0.55, 2.6).attack(0.35).filter(Low(1500.0, 90.0)),
        Layer::new(Sine, 0.2, 1.8).attack(0.3).glide(-7.0),
        Layer::new(Sine, 0.06, 1.4).pitch(55.0).glide(-20.0).delay(0.6).attack(0.1),
    ],
);
static FANFARE: Patch = Patch::new(
    67,
    &[
        horn(0.0, 1.0, 0.25),
        horn(5.0, 1.15, 0.25),
        horn(9.0, 1.3, 0.25),
        horn(12.0, 1.45, 0.4),
        horn(9.0, 1.75, 0.2),
        horn(12.0, 1.9, 1.4),
        horn(5.0, 1.9, 1.4),
        horn(-7.0, 1.9, 1.4),
    ],
);
static LAMENT: Patch = Patch::new(
    64,
    &[
        horn(0.0, 1.1, 0.5),
        horn(-1.0, 1.45, 0.5),
        horn(-2.0, 1.8, 0.5),
        horn(-3.0, 2.15, 1.2).glide(-1.5),
    ],
);
static BEAT: Patch = Patch::new(
    67,
    &[Layer::new(Sine, 0.3, 0.35), Layer::new(Square, 0.06, 0.2).filter(Low(3000.0, 800.0))],
);
static GO: Patch = Patch::new(
    72,
    &[horn(0.0, 0.0, 0.8), horn(4.0, 0.0, 0.8), horn(7.0, 0.0, 0.8), chime(12.0, 0.0, 0.9)],
);
static HURRY: Patch =
    Patch::new(79, &[horn(0.0, 0.0, 0.15), horn(0.0, 0.13, 0.15), horn(5.0, 0.26, 0.4)]);
static SIREN: Patch = Patch::new(
    76,
    &[
        Layer::new(Square, 0.08, 0.14).filter(Low(2600.0, 1500.0)),
        Layer::new(Square, 0.08, 0.2).pitch(-3.0).delay(0.14).filter(Low(2600.0, 1200.0)),
    ],
);
static TICK: Patch = Patch::new(
    86,
    &[Layer::new(Sine, 0.14, 0.06), Layer::new(Noise, 0.06, 0.02).filter(Band(4000.0, 4000.0))],
);

pub fn music(game: &Topplers) -> Option<Music> {
    let stage = game.round[Seat::FIRST].line_timer.stage();
    match game.phase {
        Phase::Playing => Some(Music { tempo: 1.0 + 0.025 * stage as f32, ..BATTLE.music() }),
        Phase::Over { .. } => Some(Music { gain: 0.4, ..LOBBY.music() }),
        Phase::Countdown { .. } | Phase::Break { .. } => None,
    }
}

pub fn react(frame: Frame, event: &Event, cues: &mut Cues) {
    match *event {
        Event::Countdown { .. } => cues.play(BEAT.tuned(0)),
        Event::RoundStarted => cues.play(GO.tuned(0)),
        Event::LinesQuickened => cues.play(HURRY.tuned(0)),
        Event::RoundEnded { outcome } => {
            let winner = outcome.winner();
            let is_glad =
                winner.is_some() && frame.lone_person().is_none_or(|person| Some(person) == winner);
            cues.play(COLLAPSE.cue());
            cues.play(if is_glad { FANFARE.tuned(0) } else { LAMENT.tuned(0) });
        }
        Event::GameEnded { .. } => {}
        Event::At(seat, event) => cues
            .effects
            .extend(seat_cues(event).into_iter().map(|cue| heard_from(frame, seat, cue))),
    }
}

fn seat_cues(event: SeatEvent) -> Vec<Cue> {
    let cue = match event {
        SeatEvent::Matched { step, contacts, .. } => {
            let note = COMBO_SCALE[(step as usize).min(COMBO_SCALE.len()) - 1];
            let flourish = (contacts.matched().count() > 1).then_some(FLOURISH.tuned(note));
            return [MATCH.tuned(note)].into_iter().chain(flourish).collect();
        }
        SeatEvent::Climbed => SCRAMBLE.cue(),
        SeatEvent::Landed => LAND.cue(),
        SeatEvent::Grabbed => GRAB.cue(),
        SeatEvent::Released | SeatEvent::GripLost => LET_GO.cue(),
        SeatEvent::Rolled { .. } => WHOOSH.cue(),
        SeatEvent::Settled { kind: RollKind::Drop { .. } } => Cue { note: Note(50), ..CLACK.cue() },
        SeatEvent::Settled { .. } => CLACK.cue(),
        SeatEvent::Bumped { .. } | SeatEvent::GrabRefused => BUMP.cue(),
        SeatEvent::Missed { .. } => MISS.cue(),
        SeatEvent::Raised { .. } => RISE.cue(),
        SeatEvent::Cancelled { .. } => PARRY.cue(),
        SeatEvent::DamageLanded { blocks } => {
            Cue { gain: (0.5 + blocks as f32 / 40.0).min(1.0), ..CRASH.cue() }
        }
        SeatEvent::LineLost => CRUMBLE.cue(),
        SeatEvent::ComboDropped { .. } | SeatEvent::Destroyed { .. } => return Vec::new(),
    };
    vec![cue]
}

/// Each tower sounds from its own side of the screen.
fn heard_from(frame: Frame, seat: Seat, cue: Cue) -> Cue {
    let (gain, pan) = match frame.lone_person() {
        Some(person) if person == seat => (1.0, -0.1),
        Some(_) => (RIVAL_GAIN, 0.6),
        None => (0.8, [-0.5, 0.5][seat.index()]),
    };
    Cue { gain: cue.gain * gain, pan, ..cue }
}

/// Sounds that follow from how things stand rather than from an event.
#[derive(Default)]
pub struct Alarms {
    seats: [Standing; 2],
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Standing {
    stride: Option<i32>,
    last_seconds: Option<u32>,
    damage_is_due: bool,
}

impl Alarms {
    pub fn listen(&mut self, frame: Frame, cues: &mut Cues) {
        let round = &frame.game.round;
        for (seat, before) in Seat::all()
            .zip(&mut self.seats)
            .filter(|(seat, _)| frame.occupants[seat.index()].is_person())
        {
            let (player, to_line) = (&round[seat].player, round[seat].line_timer.time_left());
            let now = Standing {
                stride: (player.motion == Motion::Walking)
                    .then_some(player.x.now.div_euclid(tower_rules::tuning::BLOCK * 3 / 4)),
                last_seconds: (to_line <= LINE_WARNING).then(|| to_line.as_seconds().ceil() as u32),
                damage_is_due: round.comeback.is_some()
                    && round.balance.incoming(seat).whole_blocks() > 0,
            };
            let sounds = [
                (now.stride.is_some() && now.stride != before.stride, STEP.cue()),
                (
                    now.last_seconds.is_some() && now.last_seconds != before.last_seconds,
                    TICK.tuned(0),
                ),
                (now.damage_is_due && !before.damage_is_due, SIREN.tuned(0)),
            ];
            cues.effects.extend(
                sounds
                    .into_iter()
                    .filter(|(is_due, _)| *is_due)
                    .map(|(_, cue)| heard_from(frame, seat, cue)),
            );
            *before = now;
        }
    }
}
