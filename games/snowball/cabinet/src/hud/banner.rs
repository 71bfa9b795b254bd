//! The panel under the gauges, which shows one thing at a time: the two ways at a fork, a chase, or
//! the name of a place that the ball has reached.

use quarters_cabinet::theme::{
    self, ALARM, BODY, GOLD, HEADING, INK, MINT, MUTED, PAPER, SMALL, SPACE,
};
use quarters_cabinet::time_label;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::{text, text_for};
use snowball_rules::{Chase, Event, Hazard, Region, Side, Snowball, Thing};

use super::size_name;
use crate::art;
use crate::descent::{DescentRecord, gap_label};
use crate::scene::yeti::chase_progress;
use crate::view::region_style::RegionStyle;

const HEIGHT: f32 = 11.0 * SPACE;
const MAX_WIDTH: f32 = 660.0;
const MIN_CHASE_WIDTH: f32 = 270.0;
/// How long before a fork its two ways are shown.
const FORK_SECONDS: f32 = 5.0;
const NEWS_SECONDS: f32 = 2.6;

#[derive(Clone, PartialEq)]
enum Subject {
    Fork([Region; 2]),
    Chase(Chase),
    News { headline: String, detail: String, color: Color },
}

#[derive(Default)]
pub struct Banner {
    /// It stays while it fades out.
    shown: Option<Subject>,
    opacity: f32,
    news: Option<(Subject, Since)>,
}

impl Banner {
    /// `record` is the run that a descent is racing.
    pub fn react(&mut self, game: &Snowball, event: &Event, record: Option<&DescentRecord>) {
        if game.mountain.is_none() {
            return;
        }
        let region = game.region().name();
        let (headline, (detail, color)) = match *event {
            Event::Forked(_) => {
                let detail = describe_split(game, record).unwrap_or_else(|| describe_danger(game));
                (text_for!("snowball-region", region), detail)
            }
            Event::SetPiece => (text_for!("snowball-set-piece", region), (String::new(), PAPER)),
            Event::Grew { size } => {
                let food = text_for!("snowball-food", &size.to_string());
                (size_name(game.ball.size), (food.into(), MINT))
            }
            _ => return,
        };
        self.news = Some((Subject::News { headline: headline.into(), detail, color }, Since::NOW));
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        if let Some((_, since)) = &mut self.news {
            since.advance(seconds);
        }
        self.news.take_if(|(_, since)| since.0 > NEWS_SECONDS);
        let leg = game.mountain.as_ref().map(|mountain| mountain.leg);
        let fork = leg.filter(|leg| game.seconds_until(leg.end) < FORK_SECONDS);
        let wanted = match (fork.and_then(|leg| leg.choices), game.chase) {
            (Some(choices), _) => Some(Subject::Fork(choices)),
            (None, Some(chase)) => Some(Subject::Chase(chase)),
            (None, None) => self.news.as_ref().map(|(news, _)| news.clone()),
        };
        let is_current = wanted.is_some() && wanted == self.shown;
        approach(&mut self.opacity, f32::from(is_current), 0.06, seconds);
        if self.opacity < 0.05 && !is_current {
            self.shown = wanted;
        }
    }

    /// Draws at the top of `area`, and cuts off the room that it takes.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, game: &Snowball) {
        let Some(subject) = &self.shown else { return };
        let strip = Rect { max: vec2(area.max.x, area.min.y + HEIGHT), ..*area };
        let mut strip = strip.at_most(vec2(MAX_WIDTH, HEIGHT));
        let margin = canvas.safe_area().max.x - 2.0 * SPACE - area.max.x;
        if matches!(subject, Subject::Chase(_)) && margin > MIN_CHASE_WIDTH {
            // A chase is full of hazards, and in a low window the middle would hide them.
            strip = Rect::new(area.max.x, area.min.y + 4.0 * SPACE, margin, HEIGHT);
        } else {
            area.cut_top(self.opacity * (HEIGHT + SPACE));
        }
        canvas.faded(self.opacity, |canvas| match subject {
            Subject::Fork(choices) => draw_fork(canvas, strip, game, *choices),
            Subject::Chase(chase) => {
                draw_chase(canvas, strip.at_most(vec2(440.0, HEIGHT)), game, chase)
            }
            Subject::News { headline, detail, color } => {
                canvas
                    .text(strip.at(0.5, 0.3), theme::sign(headline, HEADING).within(strip.width()));
                let detail = theme::sign(detail, BODY).color(*color).within(strip.width());
                canvas.text(strip.at(0.5, 0.78), detail);
            }
        });
    }
}

/// The time at the fork just passed, and how it compares with the record's.
fn describe_split(game: &Snowball, record: Option<&DescentRecord>) -> Option<(String, Color)> {
    let splits = &game.mountain.as_ref()?.splits;
    let time = *splits.last()?;
    let Some(&best) = record.and_then(|record| record.splits.get(splits.len() - 1)) else {
        return Some((time_label(time), PAPER));
    };
    let words = text!("snowball-split", time = time_label(time), gap = gap_label(time, best));
    Some((words, if time < best { MINT } else { ALARM }))
}

/// Hits take more on each leg, and the player must know.
fn describe_danger(game: &Snowball) -> (String, Color) {
    let percent = (100.0 * game.damage_from(Hazard::PIT)).round() as u32;
    (text!("snowball-danger", percent = percent), ALARM)
}

fn draw_fork(canvas: &mut Canvas, mut area: Rect, game: &Snowball, choices: [Region; 2]) {
    let left = area.cut_left((area.width() - SPACE) / 2.0);
    area.cut_left(SPACE);
    for (side, mut card) in [(Side::Left, left), (Side::Right, area)] {
        let region = choices[side as usize];
        let is_chosen = (game.ball.x.now < 0.0) == (side == Side::Left);
        let (ground, ink) = if is_chosen { (GOLD, INK) } else { (INK.fade(0.88), PAPER) };
        canvas.fill(card.rounded(theme::RADIUS), ground);
        canvas.stroke(card.rounded(theme::RADIUS), 4.0, RegionStyle::of(region).accent);
        card = card.inset(SPACE);
        let width = (0.24 * card.width()).min(card.height());
        let emblem = if side == Side::Left { card.cut_left(width) } else { card.cut_right(width) };
        canvas.sprite(art::landmark(region).sprite, emblem, Color::WHITE);
        let name = Text::new(text_for!("snowball-region", region.name()), BODY);
        canvas.text(card.cut_top(3.5 * SPACE).center(), name.color(ink).within(card.width()));
        let ahead = Text::new(text_for!("snowball-ahead", region.name()), SMALL);
        canvas.text(card.center(), ahead.color(ink).wrapped(card.width()));
    }
}

/// Two bars race: the yeti's, which is time, and the ball's, which is growth.
fn draw_chase(canvas: &mut Canvas, area: Rect, game: &Snowball, chase: &Chase) {
    canvas.fill(area.rounded(theme::RADIUS), INK.fade(0.88));
    let mut inside = area.inset(SPACE);
    let yeti = art::of_hazard(Hazard::Other(Thing::Yeti)).sprite;
    canvas.sprite(yeti, inside.cut_left(0.2 * inside.width()), Color::WHITE);
    inside.cut_left(SPACE);
    inside.cut_right(SPACE);
    let is_enough = game.ball.size >= chase.size_needed;
    let words = if is_enough {
        text!("snowball-chase-safe").into()
    } else {
        let size = quarters_text::with_tenths((10.0 * chase.size_needed).ceil() / 10.0);
        text!("snowball-chase-grow", size = size)
    };
    let size = if inside.width() < 260.0 { SMALL } else { BODY };
    let label = Text::new(&words, size).align(Align::Left).within(inside.width());
    canvas.text(inside.cut_top(4.0 * SPACE).at(0.0, 0.5), label);
    let grown = if is_enough {
        1.0
    } else {
        progress(game.ball.size, chase.size_at_start - 0.1, chase.size_needed)
    };
    for (filled, color) in [(grown, MINT), (chase_progress(game).unwrap_or(1.0), ALARM)] {
        let mut bar = inside.cut_top(2.25 * SPACE).at_most(vec2(f32::INFINITY, 10.0));
        canvas.fill(bar.pill(), MUTED.fade(0.25));
        canvas.fill(bar.cut_left(filled * bar.width()).pill(), color);
    }
}
