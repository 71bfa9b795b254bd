//! A title between two arrows, for a page that shows one of several groups.

use quarters_cabinet::theme::{self, BODY, TARGET};
use quarters_cabinet::{Focus, Ui};
use quarters_canvas::Rect;
use quarters_text::text;

/// The arrows' tiles, back and then forward.
pub fn arrows(mut strip: Rect) -> [Rect; 2] {
    [strip.cut_left(TARGET), strip.cut_right(TARGET)]
}

/// `first` is the back arrow's place among the page's tiles.
pub fn draw(ui: &mut Ui, strip: Rect, title: &str, focus: Focus, first: usize) {
    for (index, (arrow, step)) in arrows(strip).into_iter().zip([-1, 1]).enumerate() {
        let ink = ui.plate(arrow, focus.on(first + index));
        ui.chevron(arrow.center(), step, ink);
        ui.canvas.label(arrow, if step < 0 { text!("menu-previous") } else { text!("menu-next") });
    }
    let title = theme::sign(title, 1.2 * BODY).within(strip.width() - 2.4 * TARGET);
    ui.canvas.text(strip.center(), title);
}

/// The group that an arrow leads to. `arrow` is 0 for back and 1 for forward.
pub fn turn(group: usize, count: usize, arrow: usize) -> usize {
    (group + if arrow == 0 { count - 1 } else { 1 }) % count
}
