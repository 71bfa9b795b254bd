//! The pause button, for a mouse or a finger, which have no key to pause with.

use quarters_cabinet::theme::{self, PAPER, SPACE, TARGET};
use quarters_cabinet::{Info, Ui};
use quarters_canvas::Rect;

pub fn area(ui: &Ui, info: &Info) -> Rect {
    Rect::square(ui.page().inset(TARGET / 2.0).at(1.0, info.pause_button), TARGET)
}

/// True if the button was pressed.
pub fn show(ui: &mut Ui, info: &Info) -> bool {
    let area = area(ui, info);
    ui.plate(area, 0.0);
    ui.canvas.sprite(theme::PAUSE, area.inset(2.25 * SPACE), PAPER);
    ui.input.tap_in(area).is_some()
}
