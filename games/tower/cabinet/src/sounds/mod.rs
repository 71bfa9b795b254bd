//! What the game sounds like.

mod patches;
mod voices;

use quarters_cabinet::sounds::{GOAL, REFUSE};
use quarters_canvas::sound::{Cue, Cues, Music, Note, Tune};
use quarters_rules::{Occupant, Seat, Ticks};
use tower_rules::{Class, Event, Mode, Motion, Phase, RollKind, SeatEvent, Topplers};

use crate::Frame;
use crate::view::LAST_SECONDS;
use patches::*;

pub static BATTLE: Tune = Tune { score: include_str!("../../assets/battle.score") };
pub static LOBBY: Tune = Tune { score: include_str!("../../assets/lobby.score") };

/// Each combo step is the next note of the tunes' own scale.
const COMBO_SCALE: [i16; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
/// A rival's tower is heard this faintly beside a lone player's own.
const RIVAL_GAIN: f32 = 0.3;
/// The line timer ticks through its last seconds.
const LINE_WARNING: Ticks = Ticks::seconds(3);
/// A fuse fizzes this often. It beeps once a second, and at the end each time.
const FUSE_GRAIN: Ticks = Ticks(20);

pub fn music(game: &Topplers) -> Option<Music> {
    let stage = game.round[Seat::FIRST].line_timer.stage();
    match game.phase {
        Phase::Playing if matches!(game.setup.mode, Mode::Tutorial | Mode::Puzzle(_)) => {
            Some(LOBBY.music())
        }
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
        Event::RoundEnded { outcome }
            if frame.game.setup.mode.is_solo() && outcome.winner() == Some(Seat::FIRST) =>
        {
            cues.play(GO.tuned(0));
            cues.play(FANFARE.tuned(0));
        }
        Event::Learnt(_) => cues.play(GOAL.tuned(0)),
        Event::LessonMissed(_) => cues.play(MISS.cue()),
        Event::Undone => cues.play(REWIND.cue()),
        Event::RoundEnded { outcome } => {
            let winner = outcome.winner();
            let is_glad =
                winner.is_some() && frame.lone_person().is_none_or(|person| Some(person) == winner);
            cues.play(COLLAPSE.cue());
            cues.play(if is_glad { FANFARE.tuned(0) } else { LAMENT.tuned(0) });
        }
        Event::GameEnded { .. } | Event::Solved { .. } => {}
        Event::At(seat, event) => cues.effects.extend(
            seat_cues(event, frame.game.setup.classes[seat.index()])
                .into_iter()
                .map(|cue| heard_from(frame, seat, cue)),
        ),
    }
}

pub fn seat_cues(event: SeatEvent, class: Class) -> Vec<Cue> {
    let voice = voices::of(class);
    let cue = match event {
        SeatEvent::Matched { step, contacts, .. } => {
            let note = COMBO_SCALE[(step as usize).min(COMBO_SCALE.len()) - 1];
            let flourish = (contacts.matched().count() > 1).then_some(FLOURISH.tuned(note));
            return [voice.matched.tuned(note)].into_iter().chain(flourish).collect();
        }
        SeatEvent::Climbed => SCRAMBLE.cue(),
        SeatEvent::Landed => LAND.cue(),
        SeatEvent::Grabbed => voice.grab.cue(),
        SeatEvent::Released | SeatEvent::GripLost => LET_GO.cue(),
        SeatEvent::Rolled { .. } => WHOOSH.cue(),
        SeatEvent::Settled { kind: RollKind::Drop { .. } } => Cue { note: Note(50), ..CLACK.cue() },
        SeatEvent::Settled { .. } => CLACK.cue(),
        SeatEvent::Bumped { .. } | SeatEvent::GrabRefused => BUMP.cue(),
        SeatEvent::Missed { .. } => MISS.cue(),
        SeatEvent::Raised { .. } => RISE.cue(),
        SeatEvent::Cancelled { .. } => PARRY.cue(),
        SeatEvent::DamageLanded { blocks } => {
            return vec![
                Cue { gain: (0.5 + blocks as f32 / 40.0).min(1.0), ..CRASH.cue() },
                voice.hurt.cue(),
            ];
        }
        SeatEvent::Used { ability } => voices::of_ability(ability).tuned(0),
        SeatEvent::AbilityRefused { .. } => Cue { gain: 0.6, ..REFUSE.cue() },
        SeatEvent::Planted { .. } => THROW.cue(),
        SeatEvent::Defused { .. } => SNIP.tuned(0),
        SeatEvent::Exploded { .. } => return vec![BANG.cue(), voice.hurt.cue()],
        SeatEvent::RocketFired { .. } => LAUNCH.cue(),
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
    /// The shortest fuse, in thirds of a second.
    fuse: Option<u32>,
}

impl Alarms {
    pub fn listen(&mut self, frame: Frame, cues: &mut Cues) {
        let round = &frame.game.round;
        for (seat, before) in Seat::all()
            .zip(&mut self.seats)
            .filter(|(seat, _)| frame.occupants.get(seat.index()).is_some_and(Occupant::is_person))
        {
            let (player, to_line) = (&round[seat].player, round[seat].line_timer.time_left());
            let burns = round[seat].feels_time() && frame.game.phase == Phase::Playing;
            let fuse = round[seat].tower.explosives().map(|it| it.fuse).min().filter(|_| burns);
            let now = Standing {
                fuse: fuse.map(|left| left.0 / FUSE_GRAIN.0),
                stride: (player.motion == Motion::Walking)
                    .then_some(player.x.now.div_euclid(tower_rules::dimensions::BLOCK * 3 / 4)),
                last_seconds: (to_line <= LINE_WARNING).then(|| to_line.as_seconds().ceil() as u32),
                damage_is_due: round.comeback.is_some()
                    && round.balance.incoming(seat).whole_blocks() > 0,
            };
            let fuse_burnt = now.fuse.is_some() && now.fuse != before.fuse;
            let is_urgent = fuse.is_some_and(|left| left <= LAST_SECONDS);
            let sounds = [
                (fuse_burnt, FIZZ.cue()),
                (
                    fuse_burnt && (is_urgent || now.fuse.is_some_and(|it| it % 3 == 2)),
                    BEEP.tuned(5 * i16::from(is_urgent)),
                ),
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
