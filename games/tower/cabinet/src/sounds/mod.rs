//! Chooses the music, and the sound for each event.

mod alarms;
mod panning;
mod patches;
mod voices;
pub mod warnings;

use quarters_cabinet::sounds::REFUSE;
use quarters_canvas::sound::{Cue, Cues, Intensity, Music, Note, Stinger, Tune};
use quarters_rules::{Game, Occupant, Seat};
use tower_rules::{Class, Event, Mode, Phase, RollKind, SeatEvent, Topplers};

use crate::Frame;
use crate::thresholds::{DANGEROUS_LINES, GREAT_COMBO, LONG_COMBO};
pub use alarms::Alarms;
use panning::panned_for;
use patches::*;

pub static BATTLE: Tune = Tune::new("battle", include_str!("../../assets/battle.score"));
pub static PUZZLE: Tune = Tune::new("puzzle", include_str!("../../assets/puzzle.score"));
pub static LOBBY: Tune = Tune::new("lobby", include_str!("../../assets/lobby.score"));
/// In the order of [`Arena::ALL`].
pub static ARENAS: [Tune; 4] = [
    Tune::new("meadow", include_str!("../../assets/meadow.score")),
    Tune::new("foundry", include_str!("../../assets/foundry.score")),
    Tune::new("glacier", include_str!("../../assets/glacier.score")),
    Tune::new("storm", include_str!("../../assets/storm.score")),
];
pub const TUNES: &[&Tune] =
    &[&BATTLE, &PUZZLE, &LOBBY, &ARENAS[0], &ARENAS[1], &ARENAS[2], &ARENAS[3]];

/// Each combo step is the next note of the tunes' own scale.
const COMBO_SCALE: [i16; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

pub fn music(frame: Frame) -> Option<Music> {
    let game = frame.game;
    let tempo = 1.0 + 0.025 * game.round[Seat::FIRST].line_timer.stage() as f32;
    let tune = game.arena().map_or(&BATTLE, |arena| &ARENAS[arena as usize]);
    match game.phase {
        Phase::Playing
            if game.setup.mode.is_teaching() || matches!(game.setup.mode, Mode::Puzzle(_)) =>
        {
            Some(PUZZLE.music())
        }
        Phase::Playing => Some(Music { tempo, intensity: intensity(frame), ..tune.music() }),
        Phase::Over { .. } => Some(Music { gain: 0.4, ..LOBBY.music() }),
        Phase::Countdown { .. } | Phase::Break { .. } => None,
    }
}

/// Follows the longest combo, and the tower that is nearest to falling.
fn intensity(frame: Frame) -> Intensity {
    let mut intensity = Intensity::Calm;
    for seat in Seat::all().take(Topplers::seats(&frame.game.setup)) {
        let board = &frame.game.round[seat];
        if board.tower.lines() <= DANGEROUS_LINES {
            return Intensity::Urgent;
        }
        let combo = board.combo.map_or(0, |combo| combo.step);
        intensity = intensity.max(Intensity::of(combo, LONG_COMBO - 1, GREAT_COMBO));
    }
    intensity
}

pub fn react(frame: Frame, event: &Event, cues: &mut Cues) {
    match *event {
        Event::Countdown { .. } | Event::SecondsLeft(_) => cues.play(BEAT.tuned(0)),
        Event::RoundStarted => cues.play(GO.tuned(0)),
        Event::LinesQuickened => cues.play(warnings::LINES_QUICKENED),
        Event::RoundEnded { outcome }
            if frame.game.setup.mode.is_solo() && outcome.winner() == Some(Seat::FIRST) =>
        {
            cues.play(GO.tuned(0));
            cues.play(FANFARE.tuned(0));
        }
        Event::Learnt(_) => cues.stinger = Some(Stinger::Triumph),
        Event::LessonMissed(_) => cues.play(MISS.cue()),
        Event::Undone => cues.play(REWIND.cue()),
        Event::RoundEnded { outcome } => {
            let winner = outcome.winner();
            let is_victory =
                winner.is_some() && frame.lone_person().is_none_or(|person| Some(person) == winner);
            cues.play(COLLAPSE.cue().ducking());
            cues.play(if is_victory { FANFARE.tuned(0) } else { DEFEAT.tuned(0) });
        }
        Event::GameEnded { .. } | Event::Solved { .. } => {}
        Event::At(seat, event) => {
            if frame.occupants.get(seat.index()).is_some_and(Occupant::is_person) {
                cues.stinger = stinger(event).or(cues.stinger);
            }
            for cue in seat_cues(event, frame.game.class_of(seat)) {
                cues.effects.push(panned_for(frame, seat, cue));
            }
        }
    }
}

fn stinger(event: SeatEvent) -> Option<Stinger> {
    match event {
        SeatEvent::Matched { step: LONG_COMBO, .. } => Some(Stinger::Reward),
        SeatEvent::Matched { step, .. } if step.is_multiple_of(GREAT_COMBO) => {
            Some(Stinger::Triumph)
        }
        SeatEvent::LineLost => Some(Stinger::Setback),
        _ => None,
    }
}

pub fn seat_cues(event: SeatEvent, class: Class) -> Vec<Cue> {
    let voice = voices::of(class);
    let cue = match event {
        SeatEvent::Matched { step, contacts, .. } => {
            let note = COMBO_SCALE[(step as usize).min(COMBO_SCALE.len()) - 1];
            let mut cues = vec![voice.matched.tuned(note)];
            if contacts.matched().count() > 1 {
                cues.push(FLOURISH.tuned(note));
            }
            return cues;
        }
        SeatEvent::Climbed => CLIMB.cue(),
        SeatEvent::Landed => LAND.cue(),
        SeatEvent::Grabbed => voice.grab.cue(),
        SeatEvent::Released | SeatEvent::GripLost => LET_GO.cue(),
        SeatEvent::Rolled { .. } => WHOOSH.cue(),
        SeatEvent::Settled { kind: RollKind::Drop { .. } } => Cue { note: Note(50), ..CLACK.cue() },
        SeatEvent::Settled { .. } => CLACK.cue(),
        SeatEvent::Bumped { .. } | SeatEvent::GrabRefused => BUMP.cue(),
        SeatEvent::Missed { .. } => MISS.cue(),
        SeatEvent::Raised { .. } => RISE.cue(),
        SeatEvent::Cancelled { .. } => CANCEL.cue(),
        SeatEvent::DamageLanded { blocks } => {
            return vec![
                Cue { gain: (0.5 + blocks as f32 / 40.0).min(1.0), ..CRASH.cue().ducking() },
                voice.hurt.cue(),
            ];
        }
        SeatEvent::Used { ability } => voices::of_ability(ability).tuned(0),
        SeatEvent::AbilityRefused { .. } => Cue { gain: 0.6, ..REFUSE.cue() },
        SeatEvent::Planted { .. } => THROW.cue(),
        SeatEvent::Petrified { .. } => Cue { gain: 0.5, ..CRUMBLE.cue() },
        SeatEvent::Bonus { .. } => Cue { gain: 0.6, ..FLOURISH.tuned(7) },
        SeatEvent::Defused { .. } => DEFUSE.tuned(0),
        SeatEvent::Exploded { .. } => return vec![BANG.cue().ducking(), voice.hurt.cue()],
        SeatEvent::RocketFired { .. } => LAUNCH.cue(),
        SeatEvent::LineLost => CRUMBLE.cue(),
        SeatEvent::ComboDropped { .. } | SeatEvent::Destroyed { .. } => return Vec::new(),
    };
    vec![cue]
}
