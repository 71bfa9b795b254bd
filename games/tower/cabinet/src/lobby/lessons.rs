//! The page of lessons: the tutorial, explosives and each class, and whether lessons come unasked.

use quarters_cabinet::{Menu, Row, Saved, Ui};
use quarters_canvas::glam::vec2;
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::{Class, Lesson, Rules};

use super::next::Next;
use crate::names::class_name;
use crate::run_choice::RunChoice;
use crate::save::Save;

#[derive(Clone, Copy)]
enum Item {
    Tutorial,
    Explosives,
    Class(Class),
    Unasked,
}

pub fn show(ui: &mut Ui, menu: &mut Menu, save: &mut Saved<Save>) -> Option<Next> {
    let mut page = ui.page().at_most(vec2(480.0, 680.0));
    if ui.header(&mut page, text!("tower-menu-lessons")) {
        return Some(Next::MODES);
    }
    let mut rows = vec![
        Row::button(Item::Tutorial, text!("tower-menu-tutorial")),
        Row::button(Item::Explosives, text!("tower-lessons-explosives")),
    ];
    rows.extend(Class::ALL.map(|class| Row::button(Item::Class(class), class_name(class))));
    rows.push(Row::switch(Item::Unasked, text!("tower-lessons-unasked"), save.wants_lessons));
    let lessons = match menu.show(ui, page, &rows)?.id {
        Item::Tutorial => return Some(Next::Play(RunChoice::Tutorial)),
        Item::Explosives => vec![Lesson::Defuse, Lesson::TurnRocket],
        Item::Class(class) => {
            let class = Rules::newest().class(class);
            let talent = class.talent.map(Lesson::Talent);
            talent.into_iter().chain(class.abilities.map(Lesson::Ability)).collect()
        }
        Item::Unasked => {
            let wants_lessons = !save.wants_lessons;
            save.change(move |save| save.wants_lessons = wants_lessons);
            return None;
        }
    };
    Some(Next::Play(RunChoice::Lessons(lessons)))
}
