//! The banner that sweeps across the field to announce a stage, a boss or the end of a phase.

use match_rules::field::Rank;
use match_rules::{BulletHell, Event, PhaseEnd};
use quarters_cabinet::grouped;
use quarters_cabinet::theme::{BODY, GOLD, HEADING, MUTED, PAPER, SPACE, sign};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Canvas, Color, Rect};
use quarters_text::text;

use crate::art::{self, BACKGROUND, DANGER};
use crate::names;
use crate::scenery::accent_color;

pub struct Banner {
    caption: String,
    headline: String,
    color: Color,
    /// How long the banner stays.
    seconds: f32,
    shown: Since,
}

impl Banner {
    fn new(
        caption: impl Into<String>,
        headline: impl Into<String>,
        color: Color,
        seconds: f32,
    ) -> Self {
        Self {
            caption: caption.into(),
            headline: headline.into(),
            color,
            seconds,
            shown: Since::NOW,
        }
    }

    pub fn for_event(game: &BulletHell, event: Event) -> Option<Self> {
        let director = &game.director;
        let stage = director.stage_rules();
        let boss = names::boss(stage, director.boss_rank);
        let banner = match event {
            Event::StageBegan(_) => Self::new(
                names::place(game),
                names::stage(stage),
                accent_color(director.stage),
                2.8,
            ),
            Event::BossArrived => {
                let caption = if director.boss_rank == Rank::MidBoss {
                    text!("match-banner-mid-boss")
                } else {
                    text!("match-banner-boss")
                };
                Self::new(caption, boss, DANGER, 3.2)
            }
            Event::PhaseEnded { phase, end, .. } => {
                let caption = match end {
                    PhaseEnd::Flawless => {
                        text!("match-banner-flawless", bonus = grouped(end.bonus(stage).into()))
                    }
                    PhaseEnd::Beaten => text!("match-banner-phase-beaten").into(),
                    PhaseEnd::TimedOut => text!("match-banner-timed-out").into(),
                };
                let headline = match director.phase_after(phase) {
                    Some(next) => names::attack(stage.attack(next)).into(),
                    None => text!("match-banner-boss-beaten", boss = boss),
                };
                let color = if end == PhaseEnd::Flawless { GOLD } else { MUTED };
                Self::new(caption, headline, color, 1.7)
            }
            Event::TradedHalves => Self::new(
                text!("match-banner-traded-caption"),
                text!("match-banner-traded"),
                GOLD,
                2.0,
            ),
            _ => return None,
        };
        Some(banner)
    }

    /// Returns `None` once the banner's time is up.
    pub fn advanced(mut self, seconds: f32) -> Option<Self> {
        self.shown.advance(seconds);
        (self.shown.0 < self.seconds).then_some(self)
    }

    pub fn draw(&self, canvas: &mut Canvas, field: Rect) {
        let arrived = ease::cubic_out(self.shown.rising(0.35));
        let opacity = arrived * (1.0 - progress(self.shown.0, self.seconds - 0.35, self.seconds));
        let band = Rect::around(field.at(0.5, 0.6), vec2(field.width(), 104.0 * opacity));
        canvas.faded(opacity, |canvas| {
            canvas.fill(band, BACKGROUND.fade(0.7));
            for down in [0.0, 1.0] {
                let ends =
                    [0.5 - arrived / 2.0, 0.5 + arrived / 2.0].map(|across| band.at(across, down));
                art::draw_beam(canvas, ends, 2.5, self.color, 0.9);
            }
            let slide = Vec2::X * 2.0 * SPACE * (1.0 - arrived);
            let width = band.width() - 5.0 * SPACE;
            let caption = sign(&self.caption, BODY).color(self.color.mix(PAPER, 0.3)).within(width);
            canvas.text(band.center() - Vec2::Y * 26.0 - slide, caption);
            canvas.text(
                band.center() + Vec2::Y * 15.0 + slide,
                sign(&self.headline, HEADING).within(width),
            );
        });
    }
}
