//! The screen that lists each game's recent and best runs, and those that a player has kept.
//! Choosing one opens it in the replay viewer, or opens its options.

use quarters_cabinet::prompts::{Cap, Hint, draw_hints};
use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect};
use quarters_host::Store;
use quarters_rules::Ticks;
use quarters_text::{lookup, text};

use super::names;
use super::replay_entry::ReplayEntry;
use super::replay_options::ReplayOptionsScreen;
use crate::context::Context;
use crate::opening::screen_for_file;
use crate::saves::{best_of, named_files, read_replay, recent_runs};
use crate::stack::{Screen, Transition};
use crate::widgets::hall;
use crate::{GameEntry, OpenFileError, error_text};

/// How much of one replay is played in each frame, to find how it ended.
const TICKS_PER_FRAME: Ticks = Ticks::seconds(20);
/// The game and the category come before the entries.
const HEADING_ROWS: usize = 2;

pub struct ReplayListScreen {
    /// The game's place in the arcade's list.
    game: usize,
    category: Category,
    /// `None` when the folder has to be read again.
    entries: Option<Vec<ReplayEntry>>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Category {
    Recent,
    Best,
    Kept,
}

impl Category {
    const ALL: [Self; 3] = [Self::Recent, Self::Best, Self::Kept];

    fn label(self) -> &'static str {
        match self {
            Self::Recent => text!("shell-replays-recent"),
            Self::Best => text!("shell-replays-best"),
            Self::Kept => text!("shell-replays-kept"),
        }
    }

    fn note_when_empty(self) -> &'static str {
        match self {
            Self::Recent => text!("shell-replays-recent-empty"),
            Self::Best => text!("shell-replays-best-empty"),
            Self::Kept => text!("shell-replays-kept-empty"),
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Category,
    Entry(usize),
    Options(usize),
}

impl ReplayListScreen {
    pub fn new(game: usize) -> Box<Self> {
        Box::new(Self { game, category: Category::Recent, entries: None, menu: Menu::default() })
    }

    fn read_entries(&self, games: &[GameEntry], store: &dyn Store) -> Vec<ReplayEntry> {
        let game = &games[self.game];
        let recent = recent_runs(store, game.id).unwrap_or_default();
        let runs = match self.category {
            Category::Recent => recent,
            Category::Best => best_of(store, game, &recent),
            Category::Kept => {
                let ids: Vec<_> = games.iter().map(|game| game.id).collect();
                let files = named_files(store, &ids).unwrap_or_default().into_iter();
                return files
                    .filter_map(|file| ReplayEntry::of_named_file(store, game, file))
                    .collect();
            }
        };
        runs.into_iter().map(|run| ReplayEntry::of_run(store, game, run)).collect()
    }

    /// Works on the entry nearest the focus whose ending is not known.
    fn look_for_an_ending(&self, entries: &mut [ReplayEntry], context: &Context) {
        let focus = self.menu.focus().saturating_sub(HEADING_ROWS);
        let unknown = entries.iter_mut().enumerate().filter(|(_, entry)| !entry.has_ending());
        if let Some((_, entry)) = unknown.min_by_key(|(index, _)| index.abs_diff(focus)) {
            entry.look_for_ending(&*context.data.store, &context.games[self.game], TICKS_PER_FRAME);
        }
    }

    fn show_footer(&self, ui: &mut Ui, page: &mut Rect) {
        if self.menu.focus() < HEADING_ROWS {
            ui.footer(page, text!("shell-hint-change"));
            return;
        }
        let caps = &ui.prompts.alone;
        // Beside Enter and Esc, an arrow is clearer than the letter that also means right.
        let right = if let Cap::Key(_) = caps.right { &Cap::Arrow(0) } else { &caps.right };
        let hints: [Hint; 3] = [
            (&[&caps.accept], text!("shell-hint-watch")),
            (&[right], text!("shell-hint-options")),
            (&[&caps.back], text!("menu-back")),
        ];
        draw_hints(ui.canvas, page.cut_bottom(5.0 * SPACE), &hints);
    }
}

impl Screen for ReplayListScreen {
    fn name(&self) -> &'static str {
        names::REPLAYS
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = Some(hall::TUNE.music());
        let games = context.games;
        let game = &games[self.game];
        let mut page = hall::draw_menu_backdrop(ui, vec2(640.0, 960.0));
        let mut entries = match self.entries.take() {
            Some(entries) => entries,
            None => self.read_entries(games, &*context.data.store),
        };
        self.look_for_an_ending(&mut entries, context);
        let goes_back = ui.header(&mut page, text!("shell-replays-heading"));
        let mut rows = vec![
            Row::carousel(Item::Game, lookup(game.info.title)),
            Row::carousel(Item::Category, self.category.label()),
        ];
        self.show_footer(ui, &mut page);
        for (index, entry) in entries.iter().enumerate() {
            let [title, detail] = entry.lines(game, ui.unix_time);
            rows.push(Row::entry(Item::Entry(index), Item::Options(index), title, detail));
        }
        let area = page.cut_top(Menu::height(rows.len()) + 2.0 * SPACE).inset(SPACE);
        if entries.is_empty() {
            page.cut_top(3.0 * SPACE);
            ui.note(&mut page, self.category.note_when_empty(), Align::Center, MUTED);
        }

        match self.menu.show(ui, area, &rows) {
            Some(Picked { id: Item::Game, step }) => {
                self.game = (self.game as i32 + step).rem_euclid(games.len() as i32) as usize;
            }
            Some(Picked { id: Item::Category, step }) => {
                self.category = cycle(&Category::ALL, self.category, step);
            }
            Some(Picked { id: Item::Entry(index), .. }) => {
                return watch(&entries[index].file, context);
            }
            Some(Picked { id: Item::Options(index), .. }) => {
                let entry = entries.swap_remove(index);
                let options =
                    ReplayOptionsScreen::new(game, entry, self.category == Category::Kept);
                return Some(Transition::push(options).in_place());
            }
            None => self.entries = Some(entries),
        }
        goes_back.then(Transition::pop)
    }
}

fn watch(name: &str, context: &mut Context) -> Option<Transition> {
    let opened = match read_replay(&*context.data.store, name) {
        Ok(Some(bytes)) => screen_for_file(&bytes, context),
        Ok(None) => Err(OpenFileError::Missing),
        Err(error) => Err(OpenFileError::Other(error.to_string())),
    };
    match opened {
        Ok((_, screen)) => Some(Transition::push(screen)),
        Err(error) => {
            context.notices.open_error(error_text::cannot_open_file(name, &error));
            None
        }
    }
}
