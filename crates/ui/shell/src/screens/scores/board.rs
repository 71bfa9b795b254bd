//! The high-score screen: a menu that picks a board, beside its table. It shows this device's own top
//! ten unless the player has joined a server's boards, and whenever that server fails.

use std::time::Duration;

use quarters_cabinet::theme::{ALARM, MUTED, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect};
use quarters_netplay::ServerAddress;
use quarters_rules::{RankedMode, RulesVersion};
use quarters_scores::{Board, PageQuery, Period, RankedGame, Reply, Request, Who};
use quarters_session::RunRequest;
use quarters_text::{lookup, text};

use super::entry_list::{EntryListScreen, open_entry};
use super::membership::MembershipScreen;
use super::shown_board::ShownBoard;
use super::{Purpose, table};
use crate::context::Context;
use crate::scores::{Exchange, ScoreError};
use crate::screens::names;
use crate::stack::{self, Screen, Transition};
use crate::widgets::hall;
use crate::{GameEntry, Opening, error_text};

const ENTRIES_FETCHED: u32 = 50;
/// The server is asked only once the player has stopped flicking through the boards.
const FETCH_DELAY: Duration = Duration::from_millis(200);

pub struct ScoresScreen {
    game: &'static GameEntry,
    ranked: RankedGame,
    rules: RulesVersion,
    /// Each with its title.
    modes: Vec<(RankedMode, String)>,
    mode: usize,
    tab: Tab,
    state: State,
    /// The poster's count when the board was last read.
    runs_posted: u32,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Today,
    Week,
    AllTime,
    /// For a player whose other three are a server's.
    Device,
}

enum State {
    /// The board is read once this much more time has passed.
    Stale(Duration),
    Fetching(Exchange, ServerAddress),
    Shown {
        board: ShownBoard,
        note: String,
        has_failed: bool,
    },
}

#[derive(Clone, Copy)]
enum Item {
    Game,
    Mode,
    Tab,
    Play,
    Entries(Purpose),
    Membership,
}

impl ScoresScreen {
    /// The game must have boards.
    pub fn new(game: &'static GameEntry, context: &Context) -> Box<Self> {
        let ranked = game.ranked.expect("a game with boards");
        let rules = game.newest_rules;
        let modes = (ranked.modes)(rules).into_iter();
        Box::new(Self {
            game,
            ranked,
            rules,
            modes: modes.map(|mode| (mode, (ranked.labels.mode)(mode.name))).collect(),
            mode: 0,
            tab: if context.membership().is_some() { Tab::Today } else { Tab::AllTime },
            state: State::Stale(Duration::ZERO),
            runs_posted: context.poster.runs_posted,
            menu: Menu::default(),
        })
    }

    fn mode(&self) -> RankedMode {
        self.modes[self.mode].0
    }

    fn period(&self, context: &Context) -> Period {
        let [today, week, all_time] = Period::containing(context.data.today());
        match self.tab {
            Tab::Today => today,
            Tab::Week => week,
            Tab::AllTime | Tab::Device => all_time,
        }
    }

    fn device_board(&self, error: Option<ScoreError>, context: &Context) -> State {
        let RankedMode { name, measure, .. } = self.mode();
        let runs =
            context.data.player.top_ten(self.game.id, name, self.rules, self.period(context));
        let mut note = String::from(text!("shell-scores-device-note"));
        if let Some(error) = &error {
            note = format!("{}\n{note}", error_text::scores(error));
        }
        let board = ShownBoard::of_device(&runs, measure, self.ranked.labels);
        State::Shown { board, note, has_failed: error.is_some() }
    }

    fn start_reading(&self, context: &Context) -> State {
        let membership = context.membership().filter(|_| self.tab != Tab::Device);
        let (Some(membership), Some(network)) = (membership, &context.online.network) else {
            return self.device_board(None, context);
        };
        let board = Board {
            game: self.game.id.into(),
            mode: self.mode().name.into(),
            rules: self.rules,
            period: self.period(context),
        };
        let player = Some(Who::Key(membership.key.public()));
        let query = PageQuery { board, after: None, length: ENTRIES_FETCHED, player };
        let exchange = Exchange::ask(network, &membership.server, Request::Pages(vec![query]));
        State::Fetching(exchange, membership.server)
    }

    fn read_board(&mut self, context: &Context) {
        if self.runs_posted != context.poster.runs_posted {
            self.runs_posted = context.poster.runs_posted;
            self.state = State::Stale(FETCH_DELAY);
        }
        match &mut self.state {
            State::Stale(delay) => {
                *delay = delay.saturating_sub(context.frame.elapsed);
                if delay.is_zero() || !context.data.player.has_joined_any() {
                    self.state = self.start_reading(context);
                }
            }
            State::Fetching(exchange, server) => match exchange.poll(context.frame.elapsed) {
                Ok(None) => {}
                Ok(Some(Reply::Pages(pages))) if pages.len() == 1 => {
                    let board = ShownBoard::of_page(&pages[0], server, self.ranked.labels);
                    let note = text!("shell-scores-players", count = pages[0].players);
                    self.state = State::Shown { board, note, has_failed: false };
                }
                Ok(Some(_)) => {
                    self.state = self.device_board(Some(ScoreError::Unreadable), context)
                }
                Err(error) => self.state = self.device_board(Some(error), context),
            },
            State::Shown { .. } => {}
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let tab = match self.tab {
            Tab::Today => text!("shell-scores-today"),
            Tab::Week => text!("shell-scores-week"),
            Tab::AllTime => text!("shell-scores-all-time"),
            Tab::Device => text!("shell-scores-device"),
        };
        let mut rows = vec![
            Row::carousel(Item::Game, lookup(self.game.info.title)),
            Row::carousel(Item::Mode, &self.modes[self.mode].1),
            Row::carousel(Item::Tab, tab),
            Row::button(Item::Play, text!("shell-scores-play")),
            Row::button(Item::Entries(Purpose::Watch), Purpose::Watch.label()),
            Row::button(Item::Entries(Purpose::Race), Purpose::Race.label()),
        ];
        if context.online.network.is_some() {
            let label = match context.membership() {
                Some(_) => text!("shell-scores-your-name"),
                None => text!("shell-scores-join"),
            };
            rows.push(Row::button(Item::Membership, label));
        }
        rows
    }

    fn show_table(&self, ui: &mut Ui, panel: Rect, context: &mut Context) -> Option<Transition> {
        ui.panel(panel);
        let mut inside = panel.inset(2.0 * SPACE);
        let State::Shown { board, note, has_failed } = &self.state else {
            ui.note(&mut inside, text!("shell-connect-server"), Align::Center, MUTED);
            return None;
        };
        ui.note(&mut inside, note, Align::Center, if *has_failed { ALARM } else { MUTED });
        inside.cut_top(SPACE);
        if board.top.is_empty() {
            inside.cut_top(0.35 * inside.height());
            ui.note(&mut inside, text!("shell-scores-empty"), Align::Center, MUTED);
        }
        let tapped = table::show(ui, inside, board)?;
        open_entry(self.game, &tapped.replay, Purpose::Watch, context)
    }

    fn answer(&mut self, picked: Picked<Item>, context: &mut Context) -> Option<Transition> {
        let Picked { id, step } = picked;
        // Anything that is chosen here may change the board.
        let state = std::mem::replace(&mut self.state, State::Stale(FETCH_DELAY));
        match id {
            Item::Game => {
                let ranked = context.games.iter().filter(|game| game.ranked.is_some());
                let next = cycle(&Vec::from_iter(ranked.map(|game| game.id)), self.game.id, step);
                let menu = std::mem::take(&mut self.menu);
                let state = State::Stale(FETCH_DELAY);
                *self =
                    Self { menu, tab: self.tab, state, ..*Self::new(context.game(next), context) };
            }
            Item::Mode => {
                self.mode = (self.mode as i32 + step).rem_euclid(self.modes.len() as i32) as usize;
            }
            Item::Tab => {
                let tabs = [Tab::Today, Tab::Week, Tab::AllTime, Tab::Device];
                let count = if context.membership().is_some() { 4 } else { 3 };
                self.tab = cycle(&tabs[..count], self.tab, step);
            }
            Item::Play => {
                return (self.game.make_screen.board_run)(self.mode(), context)
                    .map(Transition::push);
            }
            Item::Entries(purpose) => {
                let State::Shown { board, .. } = state else { return None };
                return Some(
                    Transition::push(EntryListScreen::new(self.game, &board, purpose)).in_place(),
                );
            }
            Item::Membership => return Some(Transition::push(MembershipScreen::new()).in_place()),
        }
        None
    }
}

impl Screen for ScoresScreen {
    fn name(&self) -> &'static str {
        names::SCORES
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = Some(hall::TUNE.music());
        self.read_board(context);
        let is_portrait = ui.page().is_portrait();
        let max_size = if is_portrait { vec2(640.0, 1100.0) } else { vec2(1100.0, 680.0) };
        let mut page = hall::draw_menu_backdrop(ui, max_size);
        if ui.header(&mut page, text!("shell-scores-heading")) {
            return Some(Transition::pop());
        }
        let rows = self.rows(context);
        let menu_area = if is_portrait {
            page.cut_bottom((Menu::height(rows.len()) + 3.0 * SPACE).min(0.52 * page.height()))
        } else {
            page.cut_left(0.42 * page.width())
        };
        let picked = self.menu.show(ui, menu_area.inset(1.5 * SPACE), &rows);
        let opened = self.show_table(ui, page.inset(SPACE / 2.0), context);
        opened.or_else(|| self.answer(picked?, context))
    }

    /// A run that was started here may ask for one of its game's menus.
    fn on_reply(&mut self, reply: stack::Reply, context: &mut Context) -> Option<Transition> {
        let stack::Reply::LobbyPage { name, .. } = reply else { return None };
        context.select_in_launcher(self.game);
        let menus =
            (self.game.make_screen.open)(&Opening::Screen(name, &RunRequest::default()), context);
        Some(menus.map_or_else(|_| Transition::close_above(), Transition::reset))
    }
}
