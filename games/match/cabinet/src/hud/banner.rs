//! Words that sweep across the field when a stage moves on.

use match_rules::{BulletHell, Event, Mode, PhaseEnd};
use quarters_cabinet::theme::{BODY, GOLD, HEADING, MUTED, PAPER, SPACE, sign};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Canvas, Color, Rect};

use crate::art::{self, DANGER, NIGHT};
use crate::names;
use crate::view::backdrop::neon;

pub struct Banner {
    above: String,
    headline: String,
    color: Color,
    seconds: f32,
    shown: Since,
}

impl Banner {
    fn new(
        above: impl Into<String>,
        headline: impl Into<String>,
        color: Color,
        seconds: f32,
    ) -> Self {
        Self { above: above.into(), headline: headline.into(), color, seconds, shown: Since::NOW }
    }

    pub fn for_event(game: &BulletHell, event: Event) -> Option<Self> {
        let director = &game.director;
        let (stage, plan) = (director.stage, director.plan());
        Some(match event {
            Event::StageBegan(_) if game.setup.mode == Mode::Endless => {
                Self::new(format!("Round {}", director.round + 1), plan.name, neon(stage), 2.8)
            }
            Event::StageBegan(_) => {
                Self::new(format!("Stage {}", stage.number()), plan.name, neon(stage), 2.8)
            }
            Event::BossArrived => Self::new("A suitor approaches", plan.boss, DANGER, 2.7),
            Event::PhaseEnded { phase, end, .. } => {
                let verdict = match end {
                    PhaseEnd::Flawless => {
                        format!("Flawless! +{}", names::number(end.bonus(plan).into()))
                    }
                    PhaseEnd::Beaten => "Phase broken".into(),
                    PhaseEnd::TimedOut => "Out of time: no bonus".into(),
                };
                let next = director.phase_after(phase).map(|next| plan.attack(next).name);
                let headline = next.map_or_else(|| format!("{} falls", plan.boss), Into::into);
                Self::new(
                    verdict,
                    headline,
                    if end == PhaseEnd::Flawless { GOLD } else { MUTED },
                    2.0,
                )
            }
            Event::TradedHalves => {
                Self::new("The pilot takes the board", "Halves traded", GOLD, 2.0)
            }
            _ => return None,
        })
    }

    pub fn advanced(mut self, seconds: f32) -> Option<Self> {
        self.shown.advance(seconds);
        (self.shown.0 < self.seconds).then_some(self)
    }

    pub fn draw(&self, canvas: &mut Canvas, field: Rect) {
        let arrived = ease::cubic_out(self.shown.rising(0.35));
        let presence = arrived * (1.0 - progress(self.shown.0, self.seconds - 0.35, self.seconds));
        let band = Rect::around(field.at(0.5, 0.54), vec2(field.width(), 104.0 * presence));
        canvas.faded(presence, |canvas| {
            canvas.fill(band, NIGHT.fade(0.7));
            for down in [0.0, 1.0] {
                let ends = [0.5 - arrived / 2.0, 0.5 + arrived / 2.0].map(|it| band.at(it, down));
                art::beam(canvas, ends, 2.5, self.color, 0.9);
            }
            let (slide, width) =
                (Vec2::X * 2.0 * SPACE * (1.0 - arrived), band.width() - 5.0 * SPACE);
            let above = sign(&self.above, BODY).color(self.color.mix(PAPER, 0.3)).within(width);
            canvas.text(band.center() - Vec2::Y * 26.0 - slide, above);
            canvas.text(
                band.center() + Vec2::Y * 15.0 + slide,
                sign(&self.headline, HEADING).within(width),
            );
        });
    }
}
