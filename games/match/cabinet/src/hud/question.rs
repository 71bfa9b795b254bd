//! The panel that asks whether to continue, or whether to trade halves.

use match_rules::QuestionKind;
use quarters_cabinet::theme::{self, BODY, HEADING, MUTED, SMALL, SPACE, TARGET};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Element, Role, Text};
use quarters_text::text;

use super::meter::draw_meter;
use crate::art::{BACKGROUND, PINK};
use crate::frame::Frame;
use crate::layout::Layout;

/// `focus` is the index of the button that has the focus.
pub fn draw(focus: usize, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let Some(question) = frame.game.question else { return };
    let (title, detail, labels) = match question.kind {
        QuestionKind::Continue => (
            text!("match-continue-title"),
            text!("match-continue-detail"),
            [text!("match-continue-yes"), text!("match-continue-no")],
        ),
        QuestionKind::Relic | QuestionKind::Route => return,
        QuestionKind::TradeHalves => (
            text!("match-trade-title"),
            text!("match-trade-detail"),
            [text!("match-trade-yes"), text!("match-trade-no")],
        ),
    };
    // The panel finishes fading in just as answers start to count.
    let delay = frame.game.rules.answer_delay.0 as f32;
    canvas.faded(progress(question.age.0 as f32 + frame.blend, 0.6 * delay, delay), |canvas| {
        canvas.fill(layout.field, BACKGROUND.fade(0.6));
        theme::panel(canvas, layout.question_panel());
        let mut inside = layout.question_panel().inset(2.5 * SPACE);
        let heading = inside.cut_top(TARGET);
        canvas.text(heading.center(), theme::sign(title, HEADING).within(heading.width()));
        // The launcher's demo has nobody to answer it.
        if frame.prompts.is_some() {
            canvas.describe(Element::new(Role::Heading, heading, title));
            canvas.describe(Element::label(inside, detail));
            for (index, (_, area)) in layout.answer_buttons().into_iter().enumerate() {
                canvas.describe(Element::button(area, labels[index]).focused(focus == index));
            }
        }
        let detail = Text::new(detail, SMALL).color(MUTED).within(inside.width());
        canvas.text(inside.cut_top(4.0 * SPACE).center(), detail);
        let timer = inside.cut_top(4.0 * SPACE).at_most(vec2(inside.width(), 8.0));
        draw_meter(
            canvas,
            timer,
            1.0 - question.age.fraction_of(frame.game.rules.question_time),
            PINK,
        );
        for (index, ((_, area), label)) in
            layout.answer_buttons().into_iter().zip(labels).enumerate()
        {
            let label_color = theme::plate(canvas, area, f32::from(focus == index));
            canvas.text(
                area.center(),
                Text::new(label, BODY).color(label_color).within(area.width()),
            );
        }
    });
}
