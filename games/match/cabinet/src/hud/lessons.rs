//! The words of the tutorial's lessons.

use match_rules::{Lesson, Tutorial};
use quarters_text::text;

pub fn heading(tutorial: Tutorial) -> String {
    if tutorial.progress() == 1.0 {
        return text!("match-lesson-complete").into();
    }
    let number = tutorial.rules.index_of(tutorial.lesson) + 1;
    let count = tutorial.rules.lessons.len();
    text!("match-lesson-heading", number = number, count = count, title = title(tutorial.lesson))
}

fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Fly => text!("match-lesson-fly-title"),
        Lesson::Focus => text!("match-lesson-focus-title"),
        Lesson::Weapons => text!("match-lesson-weapons-title"),
        Lesson::SpecialGems => text!("match-lesson-special-title"),
        Lesson::Meters => text!("match-lesson-meters-title"),
        Lesson::Match => text!("match-lesson-match-title"),
        Lesson::Absorb => text!("match-lesson-absorb-title"),
        Lesson::Recolour => text!("match-lesson-recolour-title"),
        Lesson::Slow => text!("match-lesson-slow-title"),
        Lesson::Graze => text!("match-lesson-graze-title"),
        Lesson::Thaw => text!("match-lesson-thaw-title"),
        Lesson::Fight => text!("match-lesson-fight-title"),
    }
}

pub fn instructions(tutorial: Tutorial, is_touch: bool) -> String {
    match tutorial.lesson {
        Lesson::Fly => text!("match-lesson-fly").into(),
        Lesson::Focus if is_touch => text!("match-lesson-focus-touch").into(),
        Lesson::Focus => text!("match-lesson-focus").into(),
        Lesson::Weapons => text!("match-lesson-weapons", count = tutorial.goal()),
        Lesson::SpecialGems => text!("match-lesson-special").into(),
        Lesson::Meters => text!("match-lesson-meters").into(),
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
