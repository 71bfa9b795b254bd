//! The screen that lists each game's recent and best runs, and those that a player has renamed.
//! Choosing one opens it in the replay viewer.

use std::time::Duration;

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_host::Store;
use quarters_rules::{RulesVersion, Ticks};
use quarters_text::{lookup, text};

use super::names;
use crate::context::Context;
use crate::opening::screen_for_file;
use crate::saves::{StoredReplay, best_of, read_replay, recent_runs, renamed_files};
use crate::stack::{Screen, Transition};
use crate::widgets::{SEPARATOR, hall, old_rules_label};
use crate::{GameEntry, OpenFileError, error_text};

const MAX_LISTED: usize = 30;
const MAX_TITLE_CHARACTERS: usize = 32;

pub struct ReplayListScreen {
    /// The game's place in the arcade's list.
    game: usize,
    category: Category,
    /// `None` when the folder has to be read again.
    entries: Option<Vec<Entry>>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Category {
    Recent,
    Best,
    Renamed,
}

impl Category {
    const ALL: [Self; 3] = [Self::Recent, Self::Best, Self::Renamed];

    fn label(self) -> &'static str {
        match self {
            Self::Recent => text!("shell-replays-recent"),
            Self::Best => text!("shell-replays-best"),
            Self::Renamed => text!("shell-replays-renamed"),
        }
    }

    fn note_when_empty(self) -> &'static str {
        match self {
            Self::Recent => text!("shell-replays-recent-empty"),
            Self::Best => text!("shell-replays-best-empty"),
            Self::Renamed => text!("shell-replays-renamed-empty"),
        }
    }
}

struct Entry {
    file: String,
    /// A score, or the name that a player gave the file.
    title: Option<String>,
    /// `None` if the file cannot be read.
    length_and_rules: Option<(Ticks, RulesVersion)>,
    unix_time: Option<Duration>,
}

impl Entry {
    fn label(&self, game: &GameEntry, now: Duration) -> String {
        let mut parts = Vec::from_iter(self.title.clone());
        parts.push(match self.length_and_rules {
            Some((length, _)) => length.to_string(),
            None => text!("shell-replays-damaged").into(),
        });
        if let Some(then) = self.unix_time {
            parts.push(age_label(now.saturating_sub(then)));
        }
        if let Some((_, rules)) = self.length_and_rules {
            parts.extend(old_rules_label(rules, &(game.rules_versions)()));
        }
        parts.join(SEPARATOR)
    }
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Category,
    Entry(usize),
}

impl ReplayListScreen {
    pub fn new(game: usize) -> Box<Self> {
        Box::new(Self { game, category: Category::Recent, entries: None, menu: Menu::default() })
    }

    fn read_entries(&self, games: &[GameEntry], store: &dyn Store) -> Vec<Entry> {
        let game = &games[self.game];
        let length_and_rules =
            |file: &str| (game.replay_length_and_rules)(&read_replay(store, file).ok()??);
        let stored_entry = |StoredReplay { name, unix_time, run_score }| Entry {
            title: run_score
                .map(|run_score| run_score.speed.marking(game.info.score(run_score.score))),
            length_and_rules: length_and_rules(&name),
            unix_time: Some(unix_time),
            file: name,
        };
        // Only its contents say which game a renamed file belongs to.
        let renamed_entry = |file: String| {
            let title = file.trim_end_matches(".replay").chars().take(MAX_TITLE_CHARACTERS);
            Some(Entry {
                title: Some(title.collect()),
                length_and_rules: Some(length_and_rules(&file)?),
                unix_time: None,
                file,
            })
        };
        let recent = recent_runs(store, game.id).unwrap_or_default();
        match self.category {
            Category::Recent => recent.into_iter().take(MAX_LISTED).map(stored_entry).collect(),
            Category::Best => best_of(store, &recent).into_iter().map(stored_entry).collect(),
            Category::Renamed => {
                let ids: Vec<_> = games.iter().map(|game| game.id).collect();
                let files = renamed_files(store, &ids).unwrap_or_default();
                files.into_iter().filter_map(renamed_entry).take(MAX_LISTED).collect()
            }
        }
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
        let entries = match self.entries.take() {
            Some(entries) => entries,
            None => self.read_entries(games, &*context.data.store),
        };
        let goes_back = ui.header(&mut page, text!("shell-replays-heading"));
        let mut rows = vec![
            Row::carousel(Item::Game, lookup(game.info.title)),
            Row::carousel(Item::Category, self.category.label()),
        ];
        let is_on_entry = self.menu.focus() >= rows.len();
        let hint = if is_on_entry { text!("shell-hint-watch") } else { text!("shell-hint-change") };
        ui.footer(&mut page, hint);
        for (index, entry) in entries.iter().enumerate() {
            rows.push(Row::button(Item::Entry(index), entry.label(game, ui.unix_time)));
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

fn age_label(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => text!("shell-age-now").into(),
        minutes @ ..120 => text!("shell-age-minutes", count = minutes),
        minutes @ ..2880 => text!("shell-age-hours", count = minutes / 60),
        minutes => text!("shell-age-days", count = minutes / 1440),
    }
}
