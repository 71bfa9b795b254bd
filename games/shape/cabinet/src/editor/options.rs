//! The editor's menu of settings, and of ways to play and share the course.

use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{Menu, Row, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_text::{text, text_for};
use shape_rules::{Draft, OpenWorlds, Shape, World};

const TEMPO_STEP: i32 = 5;

#[derive(Default)]
pub struct Options {
    menu: Menu,
    is_confirming_delete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Close,
    Play,
    Link,
    File,
    Title,
    World,
    Shape,
    Tempo,
    InsertBeat,
    RemoveBeat,
    Delete,
}

impl Options {
    /// Returns what was picked, and the step for a setting.
    pub fn show(&mut self, ui: &mut Ui, draft: &Draft) -> Option<(Item, i32)> {
        let delete = if self.is_confirming_delete {
            text!("shape-editor-delete-again")
        } else {
            text!("shape-editor-delete")
        };
        let rows = [
            Row::button(Item::Play, text!("shape-editor-play")),
            Row::button(Item::Link, text!("shape-editor-link")),
            Row::button(Item::File, text!("shape-editor-file")),
            Row::carousel(Item::Title, text!("shape-editor-title", title = crate::title_of(draft))),
            Row::carousel(Item::World, text_for!("shape-world", draft.world.name())),
            Row::choice(
                Item::Shape,
                text!("shape-editor-shape"),
                text_for!("shape-name", draft.shape.into()),
            ),
            Row::choice(Item::Tempo, text!("shape-editor-tempo"), draft.tempo.to_string()),
            Row::button(Item::InsertBeat, text!("shape-editor-insert-beat")),
            Row::button(Item::RemoveBeat, text!("shape-editor-remove-beat")),
            Row::button(Item::Delete, delete),
        ];
        let mut page = ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + TARGET + SPACE));
        if ui.header(&mut page, text!("shape-editor")) {
            return Some((Item::Close, 1));
        }
        let picked = self.menu.show(ui, page, &rows);
        self.is_confirming_delete &= rows[self.menu.focus()].id() == Item::Delete;
        let picked = picked?;
        if picked.id == Item::Delete && !std::mem::replace(&mut self.is_confirming_delete, true) {
            return None;
        }
        Some((picked.id, picked.step))
    }
}

/// Steps a setting of the course. Any other item changes nothing.
pub fn change_setting(draft: &mut Draft, item: Item, step: i32, worlds: OpenWorlds) {
    match item {
        Item::Title => {
            let titles = titles();
            let index = titles.iter().position(|title| *title == draft.title).unwrap_or(0);
            draft.title =
                titles[(index as i32 + step).rem_euclid(titles.len() as i32) as usize].clone();
        }
        Item::World => draft.world = cycle(&World::ALL[..worlds.count()], draft.world, step),
        Item::Shape => draft.shape = cycle(&Shape::ALL, draft.shape, step),
        Item::Tempo => {
            let tempo = draft.tempo.saturating_add_signed(TEMPO_STEP * step);
            draft.tempo = tempo.clamp(*Draft::TEMPOS.start(), *Draft::TEMPOS.end());
        }
        _ => {}
    }
}

/// Titles are picked rather than typed, so that a pad or a remote can name a course.
pub fn titles() -> Vec<String> {
    let words = |list: &'static str| list.split(", ").collect::<Vec<_>>();
    let [first, second] =
        [text!("shape-editor-first-words"), text!("shape-editor-second-words")].map(words);
    // Both words change at each step, and the lists' lengths share no factor, so every pair comes.
    let title = |index: usize| {
        text!(
            "shape-editor-titles",
            first = first[index % first.len()],
            second = second[index % second.len()]
        )
    };
    (0..first.len() * second.len()).map(title).collect()
}
