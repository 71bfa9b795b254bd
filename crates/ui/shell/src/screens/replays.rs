//! Each game's recent and best runs, and those that a player has renamed.

use std::time::Duration;

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_host::Store;
use quarters_rules::{RulesVersion, Ticks};

use super::{hall, older_rules};
use crate::GameEntry;
use crate::saves::{Shelved, best_of, read_replay, recent_runs, renamed_files};

const MAX_LISTED: usize = 30;
/// Of a renamed file's name, in characters.
const LONGEST_TITLE: usize = 32;

pub struct ReplaysScreen {
    game: usize,
    shelf: Shelf,
    /// `None` until the shelf has been looked at.
    runs: Option<Vec<Listed>>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shelf {
    Recent,
    Best,
    Renamed,
}

impl Shelf {
    /// Its name, and what it says when it is empty.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Recent => ("Recent runs", "Nothing here yet. Every run that you play is kept."),
            Self::Best => ("Best runs", "Nothing here yet. Your ten best scores are kept."),
            Self::Renamed => ("Renamed runs", "Rename a replay's file to keep it here for good."),
        }
    }
}

struct Listed {
    file: String,
    /// A score, or the name that a player gave it.
    title: Option<String>,
    /// Its length and its rules, or `None` if it cannot be read.
    facts: Option<(Ticks, RulesVersion)>,
    unix_time: Option<Duration>,
}

impl Listed {
    fn label(&self, game: &GameEntry, now: Duration) -> String {
        let length = self.facts.map_or("Damaged".into(), |(length, _)| length.to_string());
        let rules = self.facts.and_then(|(_, rules)| older_rules(rules, &(game.rules_versions)()));
        let age = self.unix_time.map(|then| age(now.saturating_sub(then)));
        self.title
            .iter()
            .cloned()
            .chain([length])
            .chain(age)
            .chain(rules)
            .collect::<Vec<_>>()
            .join("  ·  ")
    }
}

pub enum ReplaysChoice {
    Close,
    /// By the file's name.
    Watch(String),
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Shelf,
    Run(usize),
}

impl ReplaysScreen {
    pub fn new(game: usize) -> Self {
        Self { game, shelf: Shelf::Recent, runs: None, menu: Menu::default() }
    }

    fn list(&self, games: &[GameEntry], store: &dyn Store) -> Vec<Listed> {
        let game = &games[self.game];
        let facts = |file: &str| (game.replay_facts)(&read_replay(store, file).ok()??);
        let shelved = |Shelved { name, unix_time, mark }| Listed {
            title: mark.map(|mark| mark.speed.marking(game.info.score(mark.score))),
            facts: facts(&name),
            unix_time: Some(unix_time),
            file: name,
        };
        // Only its contents say which game a renamed file is of.
        let renamed = |file: String| {
            let title = file.trim_end_matches(".replay").chars().take(LONGEST_TITLE).collect();
            Some(Listed { title: Some(title), facts: Some(facts(&file)?), unix_time: None, file })
        };
        let recent = recent_runs(store, game.id).unwrap_or_default();
        match self.shelf {
            Shelf::Recent => recent.into_iter().take(MAX_LISTED).map(shelved).collect(),
            Shelf::Best => best_of(store, &recent).into_iter().map(shelved).collect(),
            Shelf::Renamed => {
                let ids: Vec<_> = games.iter().map(|game| game.id).collect();
                let files = renamed_files(store, &ids).unwrap_or_default();
                files.into_iter().filter_map(renamed).take(MAX_LISTED).collect()
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[GameEntry],
        store: &dyn Store,
    ) -> Option<ReplaysChoice> {
        let (game, mut page) = (&games[self.game], hall::draw_side_room(ui, vec2(640.0, 960.0)));
        let runs = self.runs.take().unwrap_or_else(|| self.list(games, store));
        let (shelf, when_empty) = self.shelf.words();
        let closes = ui.header(&mut page, "Replays");
        ui.footer(&mut page, if self.menu.focus() < 2 { "Change" } else { "Watch" });
        let mut rows =
            vec![Row::carousel(Item::Game, game.info.title), Row::carousel(Item::Shelf, shelf)];
        let labels = runs.iter().map(|run| run.label(game, ui.unix_time));
        rows.extend(labels.enumerate().map(|(index, label)| Row::button(Item::Run(index), label)));
        let area = page.cut_top(Menu::height(rows.len()) + 2.0 * SPACE).inset(SPACE);
        if runs.is_empty() {
            page.cut_top(3.0 * SPACE);
            ui.note(&mut page, when_empty, Align::Center, MUTED);
        }
        match self.menu.show(ui, area, &rows) {
            Some(Picked { id: Item::Game, step }) => {
                self.game =
                    (self.game + games.len()).saturating_add_signed(step as isize) % games.len();
            }
            Some(Picked { id: Item::Shelf, step }) => {
                self.shelf = cycle(&[Shelf::Recent, Shelf::Best, Shelf::Renamed], self.shelf, step);
            }
            Some(Picked { id: Item::Run(index), .. }) => {
                return Some(ReplaysChoice::Watch(runs[index].file.clone()));
            }
            None => self.runs = Some(runs),
        }
        closes.then_some(ReplaysChoice::Close)
    }
}

fn age(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
