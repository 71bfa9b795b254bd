use quarters_cabinet::theme::{INK, PAPER, SMALL, SPACE};
use quarters_cabinet::{Info, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Rect, Text};
use quarters_rules::RulesVersion;

/// One short line over a game in play, where its HUD leaves room.
pub fn draw_aside(ui: &mut Ui, info: &Info, line: &str) {
    let (at, text) = ((info.aside)(ui.canvas.safe_area()), Text::new(line, SMALL).color(PAPER));
    let size = vec2(ui.canvas.measure(text).x + 3.0 * SPACE, 3.25 * SPACE);
    ui.canvas.fill(Rect::around(at, size).pill(), INK.fade(0.8));
    ui.canvas.text(at, text);
}

/// Names a run's rules, unless they are the newest of its game's `versions`.
pub fn older_rules(rules: RulesVersion, versions: &[RulesVersion]) -> Option<String> {
    (versions.last() != Some(&rules)).then(|| format!("Rules {rules}"))
}
