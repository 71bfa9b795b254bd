//! The HUD, which updates, fades and draws everything over the slope: the gauges, banner, buttons, hints,
//! reticle, challenge progress and revive dialog.

mod banner;
mod buttons;
mod combo;
mod gauges;
mod hints;
mod reticle;
mod revive_dialog;

use quarters_cabinet::solo::ProgressTracker;
use quarters_cabinet::theme::SPACE;
use quarters_canvas::Canvas;
use quarters_canvas::motion::approach;
use snowball_rules::{Event, Phase, Snowball};

use crate::controls::InputState;
use crate::descent::DescentRecord;
use crate::save::Save;
use crate::view::slope_view::SlopeView;
use crate::{Frame, SnowballEffect};
use banner::Banner;
use buttons::Buttons;
use gauges::Gauges;
pub use gauges::{size_label, size_name};
use hints::Hints;
use reticle::Reticle;

pub struct Hud {
    gauges: Gauges,
    banner: Banner,
    buttons: Buttons,
    hints: Hints,
    reticle: Reticle,
    /// How far the gauges and buttons have faded in, from 0 to 1.
    opacity: f32,
    /// How far the revive dialog has faded in, from 0 to 1.
    dialog_opacity: f32,
}

impl Hud {
    pub fn new(game: &Snowball, save: Option<&Save>) -> Self {
        Self {
            gauges: Gauges::new(game),
            banner: Banner::default(),
            buttons: Buttons::default(),
            hints: Hints::new(save),
            reticle: Reticle::default(),
            opacity: 1.0,
            dialog_opacity: 0.0,
        }
    }

    /// `record` is the run that a descent is racing.
    pub fn react(&mut self, game: &Snowball, event: &Event, record: Option<&DescentRecord>) {
        self.banner.react(game, event, record);
        self.gauges.react(event);
        self.buttons.react(event);
        self.hints.react(game, event);
    }

    pub fn animate(&mut self, game: &Snowball, input_state: &InputState, seconds: f32) {
        self.gauges.animate(game, seconds);
        self.banner.animate(game, seconds);
        self.buttons.animate(seconds);
        self.hints.animate(game, input_state, seconds);
        self.reticle.animate(input_state, seconds);
        approach(&mut self.opacity, f32::from(game.is_alive()), 0.12, seconds);
        approach(
            &mut self.dialog_opacity,
            f32::from(matches!(game.phase, Phase::OfferingRevive(_))),
            0.04,
            seconds,
        );
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &SlopeView,
        frame: Frame,
        input_state: &InputState,
        progress_tracker: &ProgressTracker<SnowballEffect>,
    ) {
        if self.opacity > 0.01 {
            canvas.faded(self.opacity, |canvas| {
                self.reticle.draw(canvas, view, frame, input_state);
                let page = canvas.safe_area().inset(2.0 * SPACE);
                let mut below_gauges =
                    self.gauges.draw(canvas, page, frame.game, progress_tracker.record());
                self.buttons.draw(canvas, frame, input_state);
                self.banner.draw(canvas, &mut below_gauges, frame.game);
                progress_tracker.draw(canvas, below_gauges);
                self.hints.draw(canvas, page, frame, input_state);
            });
        }
        if self.dialog_opacity > 0.01 {
            canvas.faded(self.dialog_opacity, |canvas| {
                revive_dialog::draw(canvas, frame, input_state)
            });
        }
    }
}
