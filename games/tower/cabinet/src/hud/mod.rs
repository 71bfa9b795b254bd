//! The signs and gauges round one player's tower.

pub mod banner;
pub mod buttons;
pub mod card;
pub mod coach;
mod gauges;
pub mod inset;
pub mod lookout;
mod plan;
pub mod readout;
mod strip;
mod threats;

use quarters_cabinet::theme::SPACE;
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Particles, Rect};
use quarters_rules::Seat;
use tower_rules::{Lesson, Mode, Phase, SeatEvent, Topplers};

use crate::Frame;
use crate::view::Lens;
use lookout::Lookout;
pub use readout::DANGEROUS_LINES;
use readout::Readout;
pub use threats::incoming_anchor;

/// What the HUD remembers in order to move. What it says comes from the state alone.
#[derive(Default)]
pub struct Hud {
    time: f32,
    last_match: Since,
    last_cancel: Since,
    incoming_changed: Since,
    incoming: Vec<readout::DamageIcon>,
    lines_changed: Since,
    lines: usize,
    round_ended: Option<Since>,
    /// For each ability's button.
    refused: [Since; 2],
    lookout: Lookout,
    /// About the middle of the line timer.
    motes: Particles,
}

/// Puzzles have no use for them, and the tutorial brings them in with its last lesson.
fn shows_gauges(game: &Topplers) -> bool {
    match game.setup.mode {
        Mode::Puzzle(_) => false,
        Mode::Tutorial => game.tutorial.lesson == Lesson::Line,
        Mode::Versus | Mode::Ladder(_) | Mode::Endless => true,
    }
}

impl Hud {
    pub fn react(&mut self, event: &SeatEvent) {
        match event {
            SeatEvent::Matched { .. } => self.last_match = Since::NOW,
            SeatEvent::Cancelled { .. } => self.last_cancel = Since::NOW,
            SeatEvent::AbilityRefused { slot } => self.refused[*slot as usize] = Since::NOW,
            _ => {}
        }
    }

    pub fn animate(&mut self, frame: Frame, seat: Seat, seconds: f32) {
        let readout = Readout::of(&frame.game.round, seat);
        self.time += seconds;
        for since in [
            &mut self.last_match,
            &mut self.last_cancel,
            &mut self.incoming_changed,
            &mut self.lines_changed,
        ] {
            since.advance(seconds);
        }
        if frame.game.phase.round_outcome().is_some() {
            self.round_ended.get_or_insert(Since::NOW).advance(seconds);
        }
        self.refused.iter_mut().for_each(|since| since.advance(seconds));
        self.lookout.animate(&frame.game.round[seat], seconds);
        self.shed_motes(&readout, seconds);
        if std::mem::replace(&mut self.lines, readout.lines) != readout.lines {
            self.lines_changed = Since::NOW;
        }
        if self.incoming != readout.incoming {
            (self.incoming, self.incoming_changed) = (readout.incoming, Since::NOW);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame, seat: Seat, lens: Lens) {
        let readout = Readout::of(&frame.game.round, seat);
        let area = area.inset(2.0 * SPACE);
        let presence = self.round_ended.map_or(1.0, |since| since.fading(0.6));
        canvas.faded(presence, |canvas| {
            self.draw_incoming(canvas, area, &readout);
            self.draw_combo(canvas, area, &readout);
            self.draw_warning(canvas, area, &readout);
            if shows_gauges(frame.game) {
                self.draw_gauges(canvas, area, &readout);
            }
            self.draw_buttons(canvas, area, frame, seat);
            match &frame.game.setup.mode {
                Mode::Puzzle(puzzle) => {
                    plan::draw(canvas, area, &frame.game.round[seat], puzzle, frame.blend)
                }
                _ => strip::draw_ring(canvas, area, frame, seat, lens.turn),
            }
            if frame.game.round[seat].feels_time() {
                self.lookout.draw(canvas, area, lens, self.time);
            }
        });
        // Between rounds the names stay, to show the stars that each has won.
        let is_between_rounds = matches!(frame.game.phase, Phase::Break { .. });
        let has_rival = !frame.game.setup.mode.is_solo();
        canvas.faded(presence.max(is_between_rounds.into()) * f32::from(has_rival), |canvas| {
            strip::draw_name(canvas, area, frame, seat)
        });
    }
}
