//! Everything that is drawn over the slope.

mod buttons;
mod coach;
mod gauges;
mod marker;
mod offer;

use quarters_cabinet::solo::Ledger;
use quarters_cabinet::theme::SPACE;
use quarters_canvas::Canvas;
use quarters_canvas::motion::approach;
use snowball_rules::{Event, Phase, Snowball};

use crate::controls::Hands;
use crate::save::Save;
use crate::view::vista::Vista;
use crate::{Frame, SnowballEffect};
use buttons::Buttons;
use coach::Coach;
use gauges::Gauges;
pub use gauges::size_label;
use marker::Reticle;

pub struct Hud {
    gauges: Gauges,
    buttons: Buttons,
    coach: Coach,
    reticle: Reticle,
    /// These two run from 0 to 1.
    presence: f32,
    offer: f32,
}

impl Hud {
    pub fn new(game: &Snowball, save: Option<&Save>) -> Self {
        Self {
            gauges: Gauges::new(game),
            buttons: Buttons::default(),
            coach: Coach::new(save),
            reticle: Reticle::default(),
            presence: 1.0,
            offer: 0.0,
        }
    }

    pub fn react(&mut self, game: &Snowball, event: &Event) {
        self.gauges.react(event);
        self.buttons.react(event);
        self.coach.react(game, event);
    }

    pub fn animate(&mut self, game: &Snowball, hands: &Hands, seconds: f32) {
        self.gauges.animate(game, seconds);
        self.buttons.animate(seconds);
        self.coach.animate(game, hands, seconds);
        self.reticle.animate(hands, seconds);
        approach(&mut self.presence, f32::from(game.is_alive()), 0.12, seconds);
        approach(
            &mut self.offer,
            f32::from(matches!(game.phase, Phase::OfferingRevive(_))),
            0.04,
            seconds,
        );
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        vista: &Vista,
        frame: Frame,
        hands: &Hands,
        ledger: &Ledger<SnowballEffect>,
    ) {
        if self.presence > 0.01 {
            canvas.faded(self.presence, |canvas| {
                self.reticle.draw(canvas, vista, frame, hands);
                let page = canvas.safe_area().inset(2.0 * SPACE);
                let below_gauges = self.gauges.draw(canvas, page, frame.game, ledger.record());
                self.buttons.draw(canvas, frame, hands);
                ledger.draw(canvas, below_gauges);
                self.coach.draw(canvas, page, frame, hands);
            });
        }
        if self.offer > 0.01 {
            canvas.faded(self.offer, |canvas| offer::draw(canvas, frame, hands));
        }
    }
}
