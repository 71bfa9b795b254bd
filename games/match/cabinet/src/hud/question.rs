//! The offer of a continue, or of trading halves.

use match_rules::{Answer, Topic};
use quarters_cabinet::theme::{self, BODY, HEADING, MUTED, SMALL, SPACE, TARGET};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Rect, Text};

use super::draw_meter;
use crate::Frame;
use crate::art::{NIGHT, PINK};
use crate::layout::Layout;
use crate::scene::Scene;

fn panel(layout: &Layout) -> Rect {
    Rect::around(
        layout.field.center(),
        vec2(layout.field.width().clamp(320.0, 420.0) - 2.0 * SPACE, 236.0),
    )
}

pub fn buttons(layout: &Layout) -> [(Answer, Rect); 2] {
    let [yes, no] = panel(layout).inset(2.5 * SPACE).cut_bottom(TARGET).halves(2.0 * SPACE);
    [(Answer::Yes, yes), (Answer::No, no)]
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let Some(question) = frame.game.question else { return };
    let (title, detail, labels) = match question.topic {
        Topic::Continue => {
            ("Continue?", "Your score starts again from 0.", ["Continue", "Give up"])
        }
        Topic::TradeHalves => ("Trade halves?", "The pilot takes the board.", ["Trade", "Keep"]),
    };
    // It comes up as it starts to listen.
    let deaf = frame.game.rules.deaf_time.0 as f32;
    canvas.faded(progress(question.age.0 as f32 + frame.blend, 0.6 * deaf, deaf), |canvas| {
        canvas.fill(layout.field, NIGHT.fade(0.6));
        theme::panel(canvas, panel(layout));
        let mut inside = panel(layout).inset(2.5 * SPACE);
        canvas.text(inside.cut_top(TARGET).center(), theme::sign(title, HEADING));
        let detail = Text::new(detail, SMALL).color(MUTED).within(inside.width());
        canvas.text(inside.cut_top(4.0 * SPACE).center(), detail);
        let timer = inside.cut_top(4.0 * SPACE).at_most(vec2(inside.width(), 8.0));
        draw_meter(
            canvas,
            timer,
            1.0 - question.age.fraction_of(frame.game.rules.question_time),
            PINK,
        );
        for ((answer, area), label) in buttons(layout).into_iter().zip(labels) {
            let ink = theme::plate(canvas, area, f32::from(scene.hands.answer == answer));
            canvas.text(area.center(), Text::new(label, BODY).color(ink).within(area.width()));
        }
    });
}
