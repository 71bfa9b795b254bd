//! Large announcements across the screen, such as the countdown and a round's result.

use quarters_cabinet::theme::{self, ALARM, GOLD, HEADING, PAPER};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Canvas, Color};
use quarters_rules::{Game, Seat};
use quarters_text::text;
use tower_rules::{BestOf, Event, Mode, Topplers};

use crate::Frame;
use crate::names::{seat_name, twist_name};

pub struct Banner {
    text: String,
    caption: String,
    color: Color,
    size: f32,
    /// How far down the screen the banner stands, from 0 to 1.
    level: f32,
    /// How long the banner shows.
    seconds: f32,
    pub age: Since,
}

impl Banner {
    pub fn for_event(frame: Frame, event: &Event) -> Option<Self> {
        let plain = |text: &str, seconds| Self {
            text: text.into(),
            caption: String::new(),
            color: PAPER,
            size: 150.0,
            level: 0.45,
            seconds,
            age: Since::NOW,
        };
        Some(match *event {
            Event::Countdown { beats_left } => Self {
                caption: round_name(frame),
                ..plain(&beats_left.to_string(), frame.game.rules.countdown_beat.as_seconds())
            },
            Event::RoundStarted => Self { color: GOLD, ..plain(text!("tower-banner-start"), 0.7) },
            Event::SecondsLeft(seconds @ 1..) => {
                Self { color: GOLD, size: 72.0, level: 0.1, ..plain(&seconds.to_string(), 0.8) }
            }
            Event::LinesQuickened => Self {
                color: ALARM,
                size: HEADING,
                level: 0.8,
                ..plain(text!("tower-banner-faster"), 1.8)
            },
            Event::RoundEnded { outcome }
                if frame.game.setup.mode.is_solo() && outcome.winner() == Some(Seat::FIRST) =>
            {
                let text = if frame.game.setup.mode.is_teaching() {
                    text!("tower-banner-tutorial-done")
                } else if frame.game.setup.mode == Mode::ScoreAttack {
                    text!("tower-banner-time")
                } else {
                    text!("tower-solved")
                };
                Self { color: GOLD, size: 88.0, level: 0.16, ..plain(text, 3.0) }
            }
            Event::RoundEnded { outcome } => {
                let caption = match outcome.winner() {
                    _ if frame.game.status().is_over() => String::new(),
                    None => text!("tower-banner-round-drawn").into(),
                    winner if winner == frame.lone_person() => {
                        text!("tower-banner-round-won").into()
                    }
                    Some(winner) => {
                        text!("tower-banner-round-winner", player = seat_name(frame, winner))
                    }
                };
                Self {
                    caption,
                    color: GOLD,
                    size: 88.0,
                    level: 0.14,
                    ..plain(text!("tower-banner-toppled"), 3.0)
                }
            }
            _ => return None,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.safe_area();
        let center = area.at(0.5, self.level);
        let width = 0.9 * area.width();
        canvas.faded(progress(self.seconds - self.age.0, 0.0, 0.15), |canvas| {
            canvas.placed(center, ease::back_out(self.age.rising(0.25)), |canvas| {
                canvas.text(
                    Vec2::ZERO,
                    theme::sign(&self.text, self.size).color(self.color).within(width),
                );
            });
            canvas.text(
                center + vec2(0.0, 0.5 * self.size + 0.7 * HEADING),
                theme::sign(&self.caption, HEADING).within(width),
            );
        });
    }
}

fn twist_names(game: &Topplers) -> String {
    Vec::from_iter(game.round.twists.iter().map(|&twist| twist_name(twist))).join(" · ")
}

fn round_name(frame: Frame) -> String {
    let game = frame.game;
    let length = frame.game.setup.best_of;
    let needs_one_more =
        |seat: Seat| game.round[seat].tally.rounds_won + 1 == length.rounds_to_win();
    match length {
        BestOf::One => twist_names(game),
        _ if Seat::BOTH.into_iter().all(needs_one_more) => text!("tower-banner-final-round").into(),
        _ => text!("tower-banner-round", number = game.round_number),
    }
}
