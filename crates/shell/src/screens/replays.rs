//! Each game's recent and best runs.

use std::time::Duration;

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_host::Store;
use quarters_rules::Ticks;

use super::hall;
use crate::GameEntry;
use crate::saves::{Shelved, best_of, read_replay, recent_runs};

const RECENT_LISTED: usize = 30;

pub struct ReplaysScreen {
    game: usize,
    shows_best: bool,
    /// With their lengths, if they can be read. `None` until the shelf has been looked at.
    runs: Option<Vec<(Shelved, Option<Ticks>)>>,
    menu: Menu,
}

pub enum ReplaysChoice {
    Close,
    /// By the file's name.
    Watch(String),
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Order,
    Run(usize),
}

impl ReplaysScreen {
    pub fn new(game: usize) -> Self {
        Self { game, shows_best: false, runs: None, menu: Menu::default() }
    }

    fn list(&self, game: &GameEntry, store: &dyn Store) -> Vec<(Shelved, Option<Ticks>)> {
        let recent = recent_runs(store, game.id).unwrap_or_default();
        let runs = if self.shows_best { best_of(&recent) } else { recent };
        let length = |run: &Shelved| (game.replay_length)(&read_replay(store, &run.name).ok()??);
        runs.into_iter().take(RECENT_LISTED).map(|run| (run.clone(), length(&run))).collect()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[GameEntry],
        store: &dyn Store,
    ) -> Option<ReplaysChoice> {
        let (game, mut page) = (&games[self.game], hall::draw_side_room(ui, vec2(640.0, 960.0)));
        let runs = self.runs.take().unwrap_or_else(|| self.list(game, store));
        let closes = ui.header(&mut page, "Replays");
        ui.footer(&mut page, "Watch");
        let mut rows = vec![
            Row::carousel(Item::Game, game.info.title),
            Row::carousel(Item::Order, if self.shows_best { "Best runs" } else { "Recent runs" }),
        ];
        for (index, (run, length)) in runs.iter().enumerate() {
            let score = run.mark.map(|mark| mark.speed.marking(game.info.score(mark.score)));
            let length = length.map_or("Damaged".into(), |length| length.to_string());
            let age = age(ui.unix_time.saturating_sub(run.unix_time));
            let parts: Vec<_> = score.into_iter().chain([length, age]).collect();
            rows.push(Row::button(Item::Run(index), parts.join("  ·  ")));
        }
        let area = page.cut_top(Menu::height(rows.len()) + 2.0 * SPACE).inset(SPACE);
        if runs.is_empty() {
            page.cut_top(3.0 * SPACE);
            ui.note(
                &mut page,
                "Nothing here yet. Every run that you play is kept.",
                Align::Center,
                MUTED,
            );
        }
        match self.menu.show(ui, area, &rows) {
            Some(Picked { id: Item::Game, step }) => {
                self.game =
                    (self.game + games.len()).saturating_add_signed(step as isize) % games.len();
            }
            Some(Picked { id: Item::Order, .. }) => self.shows_best ^= true,
            Some(Picked { id: Item::Run(index), .. }) => {
                return Some(ReplaysChoice::Watch(runs[index].0.name.clone()));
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
