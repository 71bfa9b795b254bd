//! Draws the dialog that offers a revive when the ball has melted.

use quarters_cabinet::theme::{self, BODY, GOLD, HEADING, INK, MUTED, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Element, Rect, Role, Shape, Text};
use quarters_rules::Ticks;
use quarters_text::text;
use snowball_rules::{Answer, Phase};

use super::gauges::size_label;
use crate::controls::InputState;
use crate::controls::buttons::ReviveDialog;
use crate::{Frame, art};

pub fn draw(canvas: &mut Canvas, frame: Frame, input_state: &InputState) {
    let game = frame.game;
    let ReviveDialog { panel, answers } = ReviveDialog::new(canvas.safe_area());
    canvas.fill(canvas.bounds().inset(-1.0), INK.fade(0.45));
    theme::panel(canvas, panel);
    let mut text_area = panel.inset(3.0 * SPACE);
    let headline = text!("snowball-revive-heading", metres = game.metres());
    canvas.text(
        text_area.cut_top(6.0 * SPACE).center(),
        theme::sign(&headline, HEADING).within(text_area.width()),
    );

    let left = if let Phase::OfferingRevive(left) = game.phase { left } else { Ticks::ZERO };
    let center = text_area.cut_top(18.0 * SPACE).center();
    let radius = 7.0 * SPACE;
    canvas.stroke(Shape::circle(center, radius), SPACE, MUTED.fade(0.2));
    canvas.stroke(
        Shape::Arc { center, radius, turns: 0.0..left.fraction_of(game.rules.offer_time) },
        SPACE,
        GOLD,
    );
    canvas.sprite(art::HEART, Rect::square(center + vec2(0.0, 3.0), 1.25 * radius), Color::WHITE);
    let question = text!("snowball-revive-question", size = size_label(game.stats.max_size));
    canvas.text(
        text_area.cut_top(4.0 * SPACE).center(),
        Text::new(&question, BODY).within(text_area.width()),
    );
    let stock = text!("snowball-revive-cost", count = game.setup.items.revive);
    canvas.text(text_area.cut_top(3.5 * SPACE).center(), Text::new(&stock, SMALL).color(MUTED));

    // The launcher's demo has nobody to answer it.
    let is_asking = frame.prompts.is_some();
    if is_asking {
        canvas.describe(Element::new(Role::Heading, panel, headline));
        canvas.describe(Element::label(panel, format!("{question} {stock}")));
    }
    for (answer, area) in answers {
        let has_focus = (answer == Answer::GiveUp) == input_state.is_give_up_focused;
        let ink = theme::plate(canvas, area, f32::from(has_focus));
        let label = if answer == Answer::Revive {
            text!("snowball-revive-accept")
        } else {
            text!("snowball-revive-decline")
        };
        canvas.text(area.center(), Text::new(label, BODY).color(ink).within(area.width() - SPACE));
        if is_asking {
            canvas.describe(Element::button(area, label).focused(has_focus));
        }
    }
}
