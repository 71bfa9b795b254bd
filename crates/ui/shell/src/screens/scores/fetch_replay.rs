//! The screen that waits for an entry's replay, and then makes way for the viewer or for a race.

use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::Vec2;
use quarters_netplay::ServerAddress;
use quarters_scores::{Bytes, Refusal, Reply, Request, RunId};
use quarters_text::text;

use crate::context::Context;
use crate::scores::{Exchange, ScoreError};
use crate::stack::{Screen, Transition};
use crate::widgets::{WaitingPanel, hall};
use crate::{error_text, find_replay_game};

#[derive(Clone, Copy)]
pub enum Purpose {
    Watch,
    Race,
}

impl Purpose {
    /// Reads `watch-run=ID` or `race-run=ID`.
    pub fn in_link(fragment: &str) -> Option<(Self, RunId)> {
        let (purpose, id) = match fragment.split_once('=')? {
            ("watch-run", id) => (Self::Watch, id),
            ("race-run", id) => (Self::Race, id),
            _ => return None,
        };
        Some((purpose, RunId(id.parse().ok()?)))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Watch => text!("shell-scores-watch"),
            Self::Race => text!("shell-scores-race"),
        }
    }
}

pub struct FetchReplayScreen {
    source: Source,
    purpose: Purpose,
    menu: Menu,
}

enum Source {
    Server(Exchange),
    /// `None` if the file has gone.
    Device(Option<Vec<u8>>),
}

impl FetchReplayScreen {
    /// `None` in a build without online play.
    pub fn new(
        server: &ServerAddress,
        id: RunId,
        purpose: Purpose,
        context: &Context,
    ) -> Option<Box<Self>> {
        let exchange = Exchange::ask(context.online.network.as_ref()?, server, Request::Replay(id));
        Some(Box::new(Self { source: Source::Server(exchange), purpose, menu: Menu::default() }))
    }

    pub fn of_file(file: Option<Vec<u8>>, purpose: Purpose) -> Box<Self> {
        Box::new(Self { source: Source::Device(file), purpose, menu: Menu::default() })
    }

    fn poll(&mut self, context: &Context) -> Result<Option<Vec<u8>>, ScoreError> {
        match &mut self.source {
            Source::Device(file) => Ok(Some(file.take().ok_or(Refusal::NoSuchEntry)?)),
            Source::Server(exchange) => match exchange.poll(context.frame.elapsed)? {
                Some(Reply::Replay(Bytes(file))) => Ok(Some(file)),
                Some(_) => Err(ScoreError::Unreadable),
                None => Ok(None),
            },
        }
    }

    /// An error is in the player's words.
    fn open(&self, file: &[u8], context: &mut Context) -> Result<Vec<Box<dyn Screen>>, String> {
        let bad_replay = |error| error_text::replay_stopped(&error);
        let screens = &find_replay_game(context.games, file).map_err(bad_replay)?.make_screen;
        match self.purpose {
            Purpose::Watch => Ok(vec![(screens.viewer)(file).map_err(bad_replay)?]),
            Purpose::Race => match (screens.challenge)(file, context) {
                Ok((screens, _)) => Ok(screens),
                Err(error) => Err(error_text::cannot_open_challenge(&error)),
            },
        }
    }
}

impl Screen for FetchReplayScreen {
    fn name(&self) -> &'static str {
        "posted run"
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let file = self.poll(context).transpose()?.map_err(|error| error_text::scores(&error));
        Some(match file.and_then(|file| self.open(&file, context)) {
            Ok(screens) => Transition::replace_with_all(screens),
            Err(message) => {
                context.notices.open_error(message);
                Transition::pop().in_place()
            }
        })
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Transition> {
        ui.cues.music = Some(hall::TUNE.music());
        hall::draw_menu_backdrop(ui, Vec2::ZERO);
        let rows = [Row::button((), text!("shell-connect-cancel"))];
        WaitingPanel::new(text!("shell-connect-server"), "").show(ui, &mut self.menu, &rows)?;
        Some(Transition::pop().in_place())
    }
}
