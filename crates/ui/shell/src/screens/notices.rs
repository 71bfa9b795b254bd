use quarters_cabinet::Ui;
use quarters_cabinet::theme::{AMBER, INK, PAPER, RADIUS, SMALL, SPACE};
use quarters_canvas::Text;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, ease, progress};

/// In seconds.
const SHOWN_FOR: f32 = 12.0;
const EASE_TIME: f32 = 0.25;
const WIDEST: f32 = 720.0;

/// Messages that the player must see, at the top of any screen.
#[derive(Default)]
pub struct Notices(Vec<(String, Since)>);

impl Extend<String> for Notices {
    fn extend<I: IntoIterator<Item = String>>(&mut self, messages: I) {
        self.0.extend(messages.into_iter().map(|message| (message, Since::NOW)));
    }
}

impl Notices {
    /// Lets those that start so leave now.
    pub fn withdraw(&mut self, start: &str) {
        for (_, shown) in self.0.iter_mut().filter(|(message, _)| message.starts_with(start)) {
            shown.0 = shown.0.max(SHOWN_FOR - EASE_TIME);
        }
    }
    pub fn show(&mut self, ui: &mut Ui) {
        let mut column = ui.page().at_most(vec2(WIDEST, f32::INFINITY));
        for (message, shown) in &mut self.0 {
            shown.advance(ui.seconds);
            let presence = ease::quad_out(
                shown.rising(EASE_TIME) * progress(SHOWN_FOR - shown.0, 0.0, EASE_TIME),
            );
            let text = Text::new(message, SMALL).color(PAPER).wrapped(column.width() - 4.0 * SPACE);
            let height = ui.canvas.measure(text).y + 3.0 * SPACE;
            let card = { column }.cut_top(height);
            column.cut_top((height + SPACE) * presence);
            ui.canvas.faded(presence, |canvas| {
                canvas.fill(card.rounded(RADIUS), INK);
                canvas.stroke(card.rounded(RADIUS), 2.0, AMBER);
                canvas.text(card.center(), text);
            });
        }
        self.0.retain(|(_, shown)| shown.0 < SHOWN_FOR);
    }
}
