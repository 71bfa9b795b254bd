//! The list from which one of a board's runs is picked, to be watched or raced.

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Row, Ui, date_in_words, grouped};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_text::text;

use super::shown_board::{ReplaySource, ShownBoard, ShownEntry};
use super::{FetchReplayScreen, Purpose};
use crate::GameEntry;
use crate::context::Context;
use crate::saves::{read_replay, recent_runs};
use crate::stack::{Screen, Transition};
use crate::widgets::{SEPARATOR, hall};

pub struct EntryListScreen {
    game: &'static GameEntry,
    entries: Vec<ShownEntry>,
    purpose: Purpose,
    menu: Menu,
}

impl EntryListScreen {
    pub fn new(game: &'static GameEntry, board: &ShownBoard, purpose: Purpose) -> Box<Self> {
        let entries = board.lines(usize::MAX).into_iter().flatten().cloned().collect();
        Box::new(Self { game, entries, purpose, menu: Menu::default() })
    }
}

impl Screen for EntryListScreen {
    fn name(&self) -> &'static str {
        "entry list"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = Some(hall::TUNE.music());
        let mut page = hall::draw_menu_backdrop(ui, vec2(640.0, 960.0));
        if ui.header(&mut page, self.purpose.label()) {
            return Some(Transition::pop().in_place());
        }
        let mut rows = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let mut detail = entry.score.clone();
            if let ReplaySource::Posted(..) = entry.replay {
                detail = [detail, date_in_words(entry.day)].join(SEPARATOR);
            }
            let label = [grouped(entry.rank), entry.name.clone()].join(SEPARATOR);
            rows.push(Row::detailed(index, label, detail));
        }
        if rows.is_empty() {
            page.cut_top(3.0 * SPACE);
            ui.note(&mut page, text!("shell-scores-empty"), Align::Center, MUTED);
            return None;
        }
        let area = page.cut_top(Menu::height(rows.len()) + 2.0 * SPACE).inset(SPACE);
        let picked = self.menu.show(ui, area, &rows)?;
        open_entry(self.game, &self.entries[picked.id].replay, self.purpose, context)
    }
}

pub fn open_entry(
    game: &GameEntry,
    replay: &ReplaySource,
    purpose: Purpose,
    context: &mut Context,
) -> Option<Transition> {
    let screen = match replay {
        ReplaySource::Posted(server, id) => FetchReplayScreen::new(server, *id, purpose, context)?,
        ReplaySource::Stored { unix_milliseconds } => {
            FetchReplayScreen::of_file(stored_replay(game, *unix_milliseconds, context), purpose)
        }
    };
    Some(Transition::push(screen).in_place())
}

fn stored_replay(game: &GameEntry, unix_milliseconds: u64, context: &Context) -> Option<Vec<u8>> {
    let store = &*context.data.store;
    let runs = recent_runs(store, game.id).ok()?;
    let run = runs.iter().find(|run| run.unix_time.as_millis() == u128::from(unix_milliseconds))?;
    read_replay(store, &run.name).ok()?
}
