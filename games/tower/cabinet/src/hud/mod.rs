//! The HUD round one player's tower: animates and draws its parts, and chooses which of them each
//! mode shows.

pub mod banner;
pub mod buttons;
pub mod card;
mod gauges;
pub mod inset;
pub mod key_hints;
pub mod lesson_text;
mod minimap;
pub mod offscreen_icons;
mod puzzle_map;
pub mod speech;
mod threats;
pub mod values;

use quarters_cabinet::theme::SPACE;
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::Seat;
use tower_rules::{Lesson, Mode, Phase, SeatEvent, Topplers};

use crate::Frame;
use crate::view::Projection;
use buttons::AbilityButtons;
use gauges::Gauges;
use offscreen_icons::OffscreenIcons;
use threats::Threats;
pub use threats::incoming_anchor;
use values::HudValues;

/// The HUD's animation state. The values that it shows come from the game alone.
#[derive(Default)]
pub struct Hud {
    time: f32,
    round_ended: Option<Since>,
    threats: Threats,
    gauges: Gauges,
    buttons: AbilityButtons,
    offscreen_icons: OffscreenIcons,
}

/// Puzzles have no use for the gauges, and only some lessons have.
fn shows_gauges(game: &Topplers) -> bool {
    match game.setup.mode {
        Mode::Puzzle(_) => false,
        Mode::Tutorial | Mode::Lessons(_) => {
            matches!(game.tutorial.lesson, Lesson::Line | Lesson::Ability(_))
        }
        Mode::Versus | Mode::Ladder(_) | Mode::Climb(_) | Mode::Endless | Mode::ScoreAttack => true,
    }
}

impl Hud {
    pub fn react(&mut self, event: &SeatEvent) {
        self.threats.react(event);
        self.buttons.react(event);
    }

    pub fn animate(&mut self, frame: Frame, seat: Seat, seconds: f32) {
        let values = HudValues::of(&frame.game.round, seat);
        self.time += seconds;
        if frame.game.phase.round_outcome().is_some() {
            self.round_ended.get_or_insert(Since::NOW).advance(seconds);
        }
        self.threats.animate(&values, seconds);
        self.gauges.animate(&values, self.time, seconds);
        self.buttons.animate(seconds);
        self.offscreen_icons.animate(&frame.game.round[seat], seconds);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        frame: Frame,
        seat: Seat,
        projection: Projection,
    ) {
        let values = HudValues::of(&frame.game.round, seat);
        let area = area.inset(2.0 * SPACE);
        let opacity = self.round_ended.map_or(1.0, |since| since.fading(0.6));
        canvas.faded(opacity, |canvas| {
            self.threats.draw(canvas, area, &values);
            if shows_gauges(frame.game) {
                self.gauges.draw(canvas, area, &values, self.time);
            }
            self.buttons.draw(canvas, area, frame, seat, self.time);
            match &frame.game.setup.mode {
                Mode::Puzzle(puzzle) => {
                    puzzle_map::draw(canvas, area, &frame.game.round[seat], puzzle, frame.blend)
                }
                _ => minimap::draw_ring(canvas, area, frame, seat, projection.turn),
            }
            if frame.game.round[seat].is_timed() {
                self.offscreen_icons.draw(canvas, area, projection, self.time);
            }
        });
        // Between rounds the names stay, to show the stars that each has won.
        let is_between_rounds = matches!(frame.game.phase, Phase::Break { .. });
        let has_rival = !frame.game.setup.mode.is_solo();
        canvas.faded(opacity.max(is_between_rounds.into()) * f32::from(has_rival), |canvas| {
            minimap::draw_name(canvas, area, frame, seat)
        });
    }
}
