//! The instructions and advice for each lesson.

use quarters_text::{text, text_for};
use tower_rules::{Lesson, Rules};

use crate::names;

pub fn instructions(rules: &Rules, lesson: Lesson) -> String {
    let goal = rules.tutorial.lesson(lesson).goal;
    match lesson {
        Lesson::Roll => text!("tower-teach-counted-roll", count = goal),
        Lesson::Combo => text!("tower-teach-counted-combo", count = goal),
        Lesson::Ability(ability) => text!(
            "tower-teach-ability",
            ability = names::ability_name(ability),
            details = text_for!("tower-teach", lesson.name())
        ),
        _ => text_for!("tower-teach", lesson.name()).into(),
    }
}

/// The advice after a failed try.
pub fn retry(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Match => text!("tower-retry-match"),
        Lesson::Combo => text!("tower-retry-combo"),
        Lesson::Cancel => text!("tower-retry-cancel"),
        Lesson::Line => text!("tower-retry-line"),
        Lesson::Defuse | Lesson::TurnRocket => text!("tower-retry-fuse"),
        Lesson::Talent(_) => text!("tower-retry-talent"),
        Lesson::Walk | Lesson::Roll | Lesson::Ability(_) => "",
    }
}
