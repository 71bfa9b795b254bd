//! The editor's second page: the puzzle's goal and width, sharing it, and deleting it.

use quarters_cabinet::prompts::draw_footnote;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{LobbyExit, Menu, Row, Saved, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_text::text;
use tower_rules::puzzle::Goal;

use super::document::{Document, Verdict};
use crate::lobby::next::Next;
use crate::names;
use crate::save::Save;

/// Each kind of goal, as it starts.
const GOALS: [Goal; 6] = [
    Goal::Matches(1),
    Goal::Combo(3),
    Goal::Sides(2),
    Goal::Damage(12),
    Goal::Lines(3),
    Goal::Disarm,
];

#[derive(Default)]
pub struct Options {
    menu: Menu,
    /// Delete has been chosen once, and waits to be chosen again.
    is_deleting: bool,
}

pub enum OptionsExit {
    Back,
    Next(Next),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Goal,
    Count,
    Width,
    Link,
    File,
    Delete,
}

impl Options {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        save: &mut Saved<Save>,
    ) -> Option<OptionsExit> {
        let goal = document.draft().goal;
        let width = document.draft().columns().len();
        let mut rows = vec![Row::carousel(Item::Goal, names::goal(goal))];
        if let Some(count) = goal.count() {
            rows.push(Row::choice(Item::Count, text!("tower-editor-count"), count.to_string()));
        }
        let delete = if self.is_deleting {
            text!("tower-editor-delete-again")
        } else {
            text!("tower-editor-delete")
        };
        rows.extend([
            Row::choice(Item::Width, text!("tower-editor-columns"), width.to_string()),
            Row::button(Item::Link, text!("tower-editor-link")),
            Row::button(Item::File, text!("tower-editor-file")),
            Row::button(Item::Delete, delete),
        ]);
        let mut page = ui.page().at_most(vec2(480.0, Menu::height(6) + 2.5 * TARGET));
        if ui.header(&mut page, &document.title()) {
            return Some(OptionsExit::Back);
        }
        draw_footnote(ui.canvas, page.cut_bottom(7.0 * SPACE), &document.verdict().describe(goal));
        let picked = self.menu.show(ui, page, &rows);
        self.is_deleting &= rows[self.menu.focus()].id() == Item::Delete;
        let picked = picked?;
        match picked.id {
            Item::Goal => {
                let is_same_kind =
                    |it: &Goal| std::mem::discriminant(it) == std::mem::discriminant(&goal);
                let index = GOALS.iter().position(is_same_kind)? as i32 + picked.step;
                document.change(save, |draft| {
                    draft.goal = GOALS[index.rem_euclid(GOALS.len() as i32) as usize]
                });
            }
            Item::Count => document.change(save, |draft| draft.goal = goal.stepped(picked.step)),
            Item::Width => {
                document.change(save, |it| {
                    it.set_width(width.saturating_add_signed(picked.step as isize))
                });
            }
            Item::Link | Item::File => return share(ui, document, picked.id),
            Item::Delete if self.is_deleting => {
                document.delete(save);
                return Some(OptionsExit::Next(Next::OwnPuzzles));
            }
            Item::Delete => self.is_deleting = true,
        }
        None
    }
}

/// A puzzle is shared once the solver has proved it, or has found it too large to prove.
fn share(ui: &mut Ui, document: &Document, item: Item) -> Option<OptionsExit> {
    if !matches!(document.verdict(), Verdict::Solved { .. } | Verdict::TooLarge { .. }) {
        ui.cues.play(sounds::REFUSE.cue());
        return None;
    }
    let text = document.puzzle()?.text().to_owned();
    Some(OptionsExit::Next(Next::Exit(match item {
        Item::Link => LobbyExit::ShareLink { text },
        _ => LobbyExit::SaveFile { name: document.file_name(), text },
    })))
}
