//! The card at the top of the field that explains the tutorial's present lesson.

use match_rules::{Lesson, Tutorial};
use quarters_cabinet::theme::{BODY, GOLD, MINT, PAPER, RADIUS, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Rect, Text};
use quarters_text::text;

use super::meter::draw_meter;
use crate::art::BACKGROUND;

pub fn draw(canvas: &mut Canvas, field: Rect, tutorial: Tutorial) {
    let is_complete = tutorial.progress() == 1.0;
    let heading = if is_complete {
        text!("match-lesson-complete").into()
    } else {
        let number = tutorial.rules.index_of(tutorial.lesson) + 1;
        let count = tutorial.rules.lessons.len();
        text!(
            "match-lesson-heading",
            number = number,
            count = count,
            title = title(tutorial.lesson)
        )
    };
    let instructions = instructions(tutorial);
    let mut area = field.inset(SPACE);
    let text =
        Text::new(&instructions, SMALL + 2.0).color(PAPER).wrapped(area.width() - 4.0 * SPACE);
    let mut card = area.cut_top(canvas.measure(text).y + 9.0 * SPACE);
    let fade_in = progress(tutorial.clock.as_seconds(), 0.0, 0.25);
    let fade_out =
        if tutorial.outro.is_zero() { 1.0 } else { progress(tutorial.outro.0 as f32, 1.0, 12.0) };
    canvas.faded(fade_in * fade_out, |canvas| {
        let color = if is_complete { MINT } else { GOLD };
        canvas.fill(card.rounded(RADIUS), BACKGROUND.fade(0.88));
        canvas.stroke(card.rounded(RADIUS), 2.0, color.fade(0.6));
        let heading = Text::new(&heading, BODY).color(color);
        canvas.text(card.cut_top(5.5 * SPACE).at(0.5, 0.55), heading);
        let meter = card.cut_bottom(3.5 * SPACE).at_most(vec2(0.6 * card.width(), 8.0));
        draw_meter(canvas, meter, tutorial.progress(), color);
        canvas.text(card.center(), text);
    });
}

fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Fly => text!("match-lesson-fly-title"),
        Lesson::Match => text!("match-lesson-match-title"),
        Lesson::Absorb => text!("match-lesson-absorb-title"),
        Lesson::Recolour => text!("match-lesson-recolour-title"),
        Lesson::Slow => text!("match-lesson-slow-title"),
        Lesson::Graze => text!("match-lesson-graze-title"),
        Lesson::Thaw => text!("match-lesson-thaw-title"),
        Lesson::Fight => text!("match-lesson-fight-title"),
    }
}

fn instructions(tutorial: Tutorial) -> String {
    match tutorial.lesson {
        Lesson::Fly => text!("match-lesson-fly").into(),
        Lesson::Match => text!("match-lesson-match").into(),
        Lesson::Absorb => text!("match-lesson-absorb").into(),
        Lesson::Recolour => {
            let colour: &str = tutorial.target_colour.map_or("other", Into::into);
            text!("match-lesson-recolour", colour = colour)
        }
        Lesson::Slow => text!("match-lesson-slow").into(),
        Lesson::Graze => text!("match-lesson-graze").into(),
        Lesson::Thaw => text!("match-lesson-thaw", count = tutorial.goal()),
        Lesson::Fight => text!("match-lesson-fight", count = tutorial.goal()),
    }
}
