//! Draws the one short line that the shell writes over a game in play. The separator and the label
//! for old rules, which other screens use too, are also here.

use quarters_cabinet::theme::{INK, PAPER, SMALL, SPACE};
use quarters_cabinet::{Info, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Rect, Text};
use quarters_rules::RulesVersion;
use quarters_text::text;

/// Goes between the separate facts on one line.
pub const SEPARATOR: &str = "  ·  ";

/// Draws the line where the game's HUD leaves room for it.
pub fn draw_status_line(ui: &mut Ui, info: &Info, line: &str) {
    let at = (info.aside)(ui.canvas.safe_area());
    let text = Text::new(line, SMALL).color(PAPER);
    let size = vec2(ui.canvas.measure(text).x + 3.0 * SPACE, 3.25 * SPACE);
    ui.canvas.fill(Rect::around(at, size).pill(), INK.fade(0.8));
    ui.canvas.undescribed(|canvas| canvas.text(at, text));
}

/// Names a run's rules, unless they are the newest of its game's `versions`.
pub fn old_rules_label(rules: RulesVersion, versions: &[RulesVersion]) -> Option<String> {
    (versions.last() != Some(&rules)).then(|| text!("shell-status-rules", version = rules.0))
}
