//! Tests the editor's edits. The arcade's tests drive its screen.

use shape_rules::Cell;
use shape_rules::dimensions::CELLS_PER_BAR;

use super::*;
use crate::editor::document::{Document, Position, Refusal};

fn at(column: usize, row: usize) -> Position {
    Position { column, row }
}

fn ground_row(document: &Document) -> String {
    let row: String = document.draft().columns.iter().map(|column| column[0].character()).collect();
    row.trim_end_matches('.').into()
}

#[test]
fn each_edit_is_undone_and_redone_and_a_new_one_ends_the_redoing() {
    let mut document = Document::new(Draft::default());
    document.fill(at(3, 0), at(1, 1), Cell::Block).unwrap();
    document.fill(at(5, 0), at(5, 0), Cell::Spikes).unwrap();
    document.fill(at(5, 0), at(5, 0), Cell::Spikes).unwrap();
    document.undo();
    assert_eq!(ground_row(&document), ".###");
    document.redo();
    assert_eq!(ground_row(&document), ".###.!");
    document.undo();
    document.insert_beat(2).unwrap();
    assert_eq!((ground_row(&document).as_str(), document.can_redo()), (".......###", false));
    document.remove_beat(0).unwrap();
    assert_eq!(ground_row(&document), ".###");
}

#[test]
fn pasted_columns_replace_what_was_there_and_leave_gems_behind() {
    let mut document = Document::new("#*!.ssss\n--------".parse().unwrap());
    document.copy(2, 0);
    document.paste(4).unwrap();
    assert_eq!(ground_row(&document), "#*!.#.!s");
}

#[test]
fn the_finish_follows_the_last_cell_and_an_edit_past_a_limit_changes_nothing() {
    let mut document = Document::new(Draft::default());
    document.fill(at(200, 0), at(200, 0), Cell::Block).unwrap();
    assert_eq!(document.draft().columns.len(), 9 * CELLS_PER_BAR);

    let last = at(Draft::MAX_COLUMNS - 1, 0);
    document.fill(last, last, Cell::Block).unwrap();
    document.copy(199, 200);
    let before = document.draft().clone();
    assert_eq!(document.insert_beat(0), Err(Refusal::TooLong));
    assert_eq!(document.paste(last.column), Err(Refusal::TooLong));
    assert_eq!(document.fill(at(1, 1), at(2, 2), Cell::Gem), Err(Refusal::TooManyGems));
    assert_eq!(before.to_string().parse().as_ref(), Ok(document.draft()));
}
