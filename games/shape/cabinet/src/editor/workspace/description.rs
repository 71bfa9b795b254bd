//! Describes the editor's controls for a screen reader or a switch. The grid is three of them: the
//! cursor's column, its row, and the cell that it is on.

use quarters_cabinet::{ControlAction, Focus, Ui};
use quarters_canvas::{Element, Role};
use quarters_text::text;
use shape_rules::dimensions::ROWS;
use shape_rules::{Cell, Draft};

use super::{Button, EditorLayout, Grid, Position, Workspace};

impl Workspace {
    /// Returns the button that a command has pressed.
    pub(super) fn describe_controls(
        &mut self,
        ui: &mut Ui,
        layout: &EditorLayout,
        grid: &Grid,
    ) -> Option<Button> {
        let mut pressed = None;
        for (index, &(button, tile)) in layout.buttons.iter().enumerate() {
            let has_focus = self.focus == Some(Focus(index));
            match ui.control(Element::button(tile, button.label()).focused(has_focus)) {
                Some(ControlAction::Activate) => pressed = Some(button),
                Some(_) => self.focus = Some(Focus(index)),
                None => {}
            }
        }
        let Position { column, row } = self.cursor;
        let holds = match self.document.cell(self.cursor) {
            Cell::Empty => text!("shape-editor-empty"),
            cell => Button::Tool(cell).label(),
        };
        let name = text!("shape-editor-cursor", column = column + 1, row = row + 1, cell = holds);
        let cell = Element::button(grid.span(self.cursor, self.cursor), name);
        let on_cell = ui.control(cell.focused(self.focus.is_none()));

        let columns = Element::new(Role::Choice, layout.overview, text!("shape-editor-column"));
        let rows = Element::new(
            Role::Choice,
            grid.columns(column, column),
            text!("shape-editor-row-name"),
        );
        self.cursor.column = show_number(ui, columns, column, Draft::MAX_COLUMNS);
        self.cursor.row = show_number(ui, rows, row, ROWS);
        if on_cell.is_some() {
            self.focus = None;
        }
        if on_cell == Some(ControlAction::Activate) {
            self.choose(ui, self.cursor, self.cursor);
        }
        pressed
    }
}

/// Returns the number after any command. It counts from 0, and stays under `count`.
fn show_number(ui: &mut Ui, element: Element, number: usize, count: usize) -> usize {
    match ui.control(element.with_value((number + 1).to_string())) {
        Some(ControlAction::Increase | ControlAction::Activate) => (number + 1).min(count - 1),
        Some(ControlAction::Decrease) => number.saturating_sub(1),
        Some(ControlAction::Focus) | None => number,
    }
}
