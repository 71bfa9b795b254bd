//! What a named rival says during a round, and its speech bubble.

use quarters_cabinet::theme::{INK, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Canvas, Rect, Shape, Text};
use quarters_rules::Seat;
use tower_rules::dimensions::COLUMNS;
use tower_rules::{Event, SeatEvent};

use crate::Frame;
use crate::opponent::{Line, line_of, rival_of};

const SHOWN_SECONDS: f32 = 2.8;
const MAX_WIDTH: f32 = 230.0;
/// A rival complains or boasts of damage of at least a whole line.
const NOTABLE_BLOCKS: u32 = COLUMNS as u32;

#[derive(Default)]
pub struct Speech {
    /// Each line is said once a round at most, so that none wears thin.
    said: Vec<Line>,
    words: &'static str,
    since: Since,
}

impl Speech {
    /// `seat` is the speaker's.
    pub fn react(&mut self, frame: Frame, seat: Seat, event: &Event) {
        let Some(rival) = frame.occupants.get(seat.index()).and_then(rival_of) else { return };
        let line =
            match *event {
                Event::Countdown { .. } if frame.game.round_number == 1 => Line::Greeting,
                Event::At(hit, SeatEvent::DamageLanded { blocks: NOTABLE_BLOCKS.. }) => {
                    if hit == seat { Line::Hurt } else { Line::Boast }
                }
                _ => return,
            };
        if !self.said.contains(&line) && self.since.0 > SHOWN_SECONDS {
            self.said.push(line);
            self.words = line_of(rival, line);
            self.since = Since::NOW;
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since.advance(seconds);
    }

    /// The bubble stands over `speaker`, as far as `bounds` lets it.
    pub fn draw(&self, canvas: &mut Canvas, speaker: Vec2, bounds: Rect) {
        let opacity = progress(self.since.0, SHOWN_SECONDS, SHOWN_SECONDS - 0.2);
        if opacity == 0.0 {
            return;
        }
        let text = Text::new(self.words, SMALL).color(INK).wrapped(MAX_WIDTH);
        let half = canvas.measure(text) / 2.0 + vec2(1.5, 1.0) * SPACE;
        let center = speaker - vec2(0.0, half.y + 2.0 * SPACE);
        let center = center.max(bounds.min + half).min(bounds.max - half);
        let bubble = Rect::around(Vec2::ZERO, 2.0 * half);
        let toward = speaker - center;
        let root = toward.max(bubble.min + 1.5 * SPACE).min(bubble.max - 1.5 * SPACE);
        let along = (toward - root).normalize_or(Vec2::Y);
        let tail = [along.perp(), 3.4 * along, -along.perp()].map(|it| root + SPACE * it);
        canvas.faded(opacity, |canvas| {
            canvas.placed(center, ease::back_out(self.since.rising(0.2)), |canvas| {
                canvas.fill(Shape::Polygon(tail.into()), PAPER);
                canvas.fill(bubble.rounded(2.0 * SPACE), PAPER);
                canvas.text(Vec2::ZERO, text);
            });
        });
    }
}
