//! The title, instructions and advice for each lesson of the tutorial.

use quarters_text::text;
use tower_rules::Lesson;

pub struct LessonText {
    pub title: &'static str,
    pub instructions: String,
    /// The advice after a failed try. Some lessons have none.
    pub retry: &'static str,
}

impl LessonText {
    /// `goal` is how many times the player must do what the lesson teaches.
    pub fn of(lesson: Lesson, goal: u32) -> Self {
        match lesson {
            Lesson::Walk => Self {
                title: text!("tower-lesson-walk-title"),
                instructions: text!("tower-lesson-walk").into(),
                retry: "",
            },
            Lesson::Roll => Self {
                title: text!("tower-lesson-roll-title"),
                instructions: text!("tower-lesson-roll", count = goal),
                retry: "",
            },
            Lesson::Match => Self {
                title: text!("tower-lesson-match-title"),
                instructions: text!("tower-lesson-match").into(),
                retry: text!("tower-lesson-match-retry"),
            },
            Lesson::Combo => Self {
                title: text!("tower-lesson-combo-title"),
                instructions: text!("tower-lesson-combo", count = goal),
                retry: text!("tower-lesson-combo-retry"),
            },
            Lesson::Cancel => Self {
                title: text!("tower-lesson-cancel-title"),
                instructions: text!("tower-lesson-cancel").into(),
                retry: text!("tower-lesson-cancel-retry"),
            },
            Lesson::Line => Self {
                title: text!("tower-lesson-line-title"),
                instructions: text!("tower-lesson-line").into(),
                retry: text!("tower-lesson-line-retry"),
            },
        }
    }
}
