//! Messages that the player must see, as cards at the top of any screen.

use quarters_cabinet::Ui;
use quarters_cabinet::theme::{AMBER, INK, PAPER, RADIUS, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, ease, progress};
use quarters_canvas::{Rect, Text};

const SHOWN_SECONDS: f32 = 12.0;
const EASE_SECONDS: f32 = 0.25;
const MAX_WIDTH: f32 = 720.0;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    age: Since,
    kind: Kind,
    /// Where it was last drawn.
    card: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    OpenError,
    /// A tap on it exports the profile.
    ExportOffer,
}

impl Notices {
    pub fn info(&mut self, text: impl Into<String>) {
        let text = text.into();
        tracing::info!(?text, "notice shown");
        self.add(text, Kind::Plain);
    }

    pub fn offer_export(&mut self, text: &str) {
        tracing::info!(?text, "notice shown");
        self.add(text.into(), Kind::ExportOffer);
    }

    fn add(&mut self, text: String, kind: Kind) {
        self.0.push(Notice { text, age: Since::NOW, kind, card: Rect::default() });
    }

    /// True if the offer was tapped. The screen under it then does not get the tap.
    pub fn take_tap_on_export_offer(&mut self, ui: &mut Ui) -> bool {
        for notice in &mut self.0 {
            if notice.kind == Kind::ExportOffer && ui.input.tap_in(notice.card).is_some() {
                ui.input.tap = None;
                notice.age.0 = notice.age.0.max(SHOWN_SECONDS - EASE_SECONDS);
                return true;
            }
        }
        false
    }

    pub fn error(&mut self, text: impl Into<String>) {
        self.add_error(text.into(), Kind::Plain);
    }

    /// An error about a file or a link that could not be opened.
    pub fn open_error(&mut self, text: String) {
        self.add_error(text, Kind::OpenError);
    }

    fn add_error(&mut self, text: String, kind: Kind) {
        tracing::warn!(?text, "error shown");
        self.add(text, kind);
    }

    /// Eases out each `open_error`, because the player is trying another file.
    pub fn dismiss_open_errors(&mut self) {
        for notice in &mut self.0 {
            if notice.kind == Kind::OpenError {
                notice.age.0 = notice.age.0.max(SHOWN_SECONDS - EASE_SECONDS);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut column = ui.page().at_most(vec2(MAX_WIDTH, f32::INFINITY));
        for Notice { text, age, card, .. } in &mut self.0 {
            age.advance(ui.seconds);
            let opacity = ease::quad_out(
                age.rising(EASE_SECONDS) * progress(SHOWN_SECONDS - age.0, 0.0, EASE_SECONDS),
            );
            let text = Text::new(text, SMALL).color(PAPER).wrapped(column.width() - 4.0 * SPACE);
            let height = ui.canvas.measure(text).y + 3.0 * SPACE;
            *card = { column }.cut_top(height);
            column.cut_top((height + SPACE) * opacity);
            ui.canvas.faded(opacity, |canvas| {
                canvas.fill(card.rounded(RADIUS), INK);
                canvas.stroke(card.rounded(RADIUS), 2.0, AMBER);
                canvas.text(card.center(), text);
            });
        }
        self.0.retain(|notice| notice.age.0 < SHOWN_SECONDS);
    }
}
