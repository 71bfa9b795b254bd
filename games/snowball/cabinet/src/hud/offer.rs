//! The game-over screen of a player who owns a revive.

use quarters_cabinet::theme::{self, BODY, GOLD, HEADING, INK, MUTED, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Rect, Shape, Text};
use quarters_rules::Ticks;
use snowball_rules::{Answer, Phase};

use super::size_label;
use crate::controls::Hands;
use crate::controls::buttons::Offer;
use crate::{Frame, art};

pub fn draw(canvas: &mut Canvas, frame: Frame, hands: &Hands) {
    let game = frame.game;
    let Offer { panel, answers } = Offer::new(canvas.safe_area());
    canvas.fill(canvas.bounds().inset(-1.0), INK.fade(0.45));
    theme::panel(canvas, panel);
    let mut words = panel.inset(3.0 * SPACE);
    let headline = format!("Melted at {} m", game.metres());
    canvas.text(
        words.cut_top(6.0 * SPACE).center(),
        theme::sign(&headline, HEADING).within(words.width()),
    );

    let left = if let Phase::OfferingRevive(left) = game.phase { left } else { Ticks::ZERO };
    let (center, radius) = (words.cut_top(18.0 * SPACE).center(), 7.0 * SPACE);
    canvas.stroke(Shape::circle(center, radius), SPACE, MUTED.fade(0.2));
    canvas.stroke(
        Shape::Arc { center, radius, turns: 0.0..left.fraction_of(game.rules.offer_time) },
        SPACE,
        GOLD,
    );
    canvas.sprite(art::HEART, Rect::square(center + vec2(0.0, 3.0), 1.25 * radius), Color::WHITE);
    let promise = format!("Roll on at size {}?", size_label(game.tally.largest));
    canvas.text(words.cut_top(4.0 * SPACE).center(), Text::new(&promise, BODY));
    let stock = format!("Uses 1 of your {}. One a run.", game.setup.items.revive);
    canvas.text(words.cut_top(3.5 * SPACE).center(), Text::new(&stock, SMALL).color(MUTED));

    for (answer, area) in answers {
        let has_focus = (answer == Answer::GiveUp) == hands.lean_to_giving_up;
        let ink = theme::plate(canvas, area, f32::from(has_focus));
        let label = if answer == Answer::Revive { "Revive" } else { "End the run" };
        canvas.text(area.center(), Text::new(label, BODY).color(ink));
    }
}
