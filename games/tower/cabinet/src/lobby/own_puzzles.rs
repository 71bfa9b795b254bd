//! The list of the puzzles that the player has made, with ways to start another or open a friend's.

use quarters_cabinet::prompts::draw_footnote;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{LobbyExit, Menu, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_text::text;
use tower_rules::puzzle::Draft;

use super::next::Next;
use crate::names;
use crate::save::Save;

/// This many keep a profile well within its limit of size.
const MAX_PUZZLES: usize = 60;

#[derive(Clone, Copy)]
enum Item {
    Edit(u32),
    Paste,
}

pub fn show(ui: &mut Ui, menu: &mut Menu, save: &Save) -> Option<Next> {
    let puzzles = &save.own_puzzles;
    let mut rows = Vec::new();
    let is_full = puzzles.all().len() >= MAX_PUZZLES;
    if !is_full {
        rows.push(Row::button(Item::Edit(puzzles.next_number()), text!("tower-own-new")));
    }
    rows.push(Row::button(Item::Paste, text!("tower-own-paste")));
    // A puzzle that cannot be read stays in the profile as it is.
    for puzzle in puzzles.all().iter().rev() {
        if let Ok(draft) = puzzle.text.parse::<Draft>() {
            let label =
                text!("tower-own-row", number = puzzle.number, goal = names::goal(draft.goal));
            rows.push(Row::button(Item::Edit(puzzle.number), label));
        }
    }
    let mut page = ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + 3.0 * TARGET));
    if ui.header(&mut page, text!("tower-menu-own-puzzles")) {
        return Some(Next::Puzzles);
    }
    let foot = page.cut_bottom(7.0 * SPACE);
    if is_full {
        draw_footnote(ui.canvas, foot, text!("tower-own-full"));
    } else if !ui.prompts.is_touch() {
        draw_footnote(ui.canvas, foot, text!("tower-puzzle-drop-a-file"));
    }
    Some(match menu.show(ui, page, &rows)?.id {
        Item::Edit(number) => Next::Editor(number),
        Item::Paste => Next::Exit(LobbyExit::Paste),
    })
}
