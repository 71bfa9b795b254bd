//! One game as it stands in the arcade: its demo, its menus, and the run being played or watched.

mod live;
mod play;
mod viewer;

use std::time::Duration;

use quarters_cabinet::{Cabinet, Launch, LobbyExit, Saved, Ui};
use quarters_canvas::Canvas;
use quarters_rules::{Game, Occupant, Seed, Ticks};
use quarters_session::{Replay, ReplayError, Run, RunError, RunRequest};

use crate::input::Devices;
use crate::saves::Section;
use crate::screens::{self, RunChoice};
use crate::settings::Settings;
use live::Demo;
use play::Play;
use viewer::Viewer;

/// What the arcade should open on, other than its launcher.
pub enum Opening<'a> {
    Run(&'a RunRequest),
    Replay(&'a [u8]),
    /// A menu by name, with the run that it belongs to.
    Screen(&'a str, &'a RunRequest),
}

#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("there is no screen named {0:?}")]
    UnknownScreen(String),
}

/// What a machine has of the arcade during one frame.
pub struct Services<'a> {
    pub devices: &'a mut Devices,
    pub settings: &'a Settings,
    pub elapsed: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Settings,
    Leave,
}

/// What a machine is doing, as far as the arcade cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Menus,
    /// A run that is paused or over.
    Waiting,
    Playing,
    Watching,
}

/// A [`Machine`] with its game's types erased.
pub trait AnyMachine {
    fn save(&mut self) -> (&'static str, &mut dyn Section);
    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas);
    fn open(&mut self, opening: &Opening) -> Result<(), OpeningError>;
    /// Moves a run or a replay on, with nobody at the controls and nothing drawn.
    fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError>;
    fn frame(&mut self, ui: &mut Ui, services: Services) -> Option<Request>;
    fn doing(&self) -> Doing;
    /// True once after each change of screen.
    fn take_cut(&mut self) -> bool;
    /// Ends any run and goes back to the first menu.
    fn reset(&mut self);
    /// The replays of runs that have ended since the last call.
    fn take_replays(&mut self) -> Vec<Vec<u8>>;
}

pub fn profile_sections(
    machines: &mut [Box<dyn AnyMachine>],
) -> Vec<(Option<&'static str>, &mut dyn Section)> {
    machines
        .iter_mut()
        .map(|machine| machine.save())
        .map(|(key, section)| (Some(key), section))
        .collect()
}

pub struct Machine<C: Cabinet> {
    save: Saved<C::Save>,
    demo: Demo<C>,
    activity: Activity<C>,
    /// A replay being watched, on top of the activity.
    viewer: Option<Viewer<C>>,
    next_seed: Seed,
    replays: Vec<Vec<u8>>,
    cut: bool,
}

enum Activity<C: Cabinet> {
    Lobby(C::Lobby),
    Play(Box<Play<C>>),
}

impl<C: Cabinet> Machine<C> {
    pub fn new(seed: Seed) -> Self {
        Self {
            save: Saved::default(),
            demo: Demo::new(seed),
            activity: Activity::Lobby(C::Lobby::default()),
            viewer: None,
            next_seed: seed,
            replays: Vec::new(),
            cut: false,
        }
    }

    fn switch_to(&mut self, activity: Activity<C>) {
        if let Activity::Play(mut play) = std::mem::replace(&mut self.activity, activity) {
            self.replays.extend(play.take_replay());
        }
        self.cut = true;
    }

    fn start(&mut self, run: Run<C::Game>) {
        self.next_seed = run.seed.stream("next run").seed();
        self.switch_to(Activity::Play(Box::new(Play::new(run))));
    }

    fn launch(&mut self, Launch { setup, occupants }: Launch<C::Game>) {
        self.start(Run { setup, seed: self.next_seed, occupants });
    }

    fn follow(&mut self, choice: RunChoice, replay: Replay<C::Game>) -> Option<Request> {
        let Run { setup, occupants, .. } = replay.run().clone();
        match choice {
            RunChoice::Settings => return Some(Request::Settings),
            RunChoice::Again => self.launch(Launch { setup, occupants }),
            RunChoice::Watch => (self.viewer, self.cut) = (Some(Viewer::new(replay)), true),
            RunChoice::Change => {
                self.switch_to(Activity::Lobby(
                    C::lobby_at(C::INFO.change.1, &occupants).unwrap_or_default(),
                ));
            }
            RunChoice::Leave => self.reset(),
        }
        None
    }

    fn open_screen(&mut self, name: &str, run: Run<C::Game>) -> Result<(), OpeningError> {
        let activity = match name {
            screens::PAUSE => Activity::Play(Box::new(Play::new(run).paused())),
            screens::RESULTS => Activity::Play(Box::new(Play::new(run).played_out())),
            _ => Activity::Lobby(
                C::lobby_at(name, &run.occupants)
                    .ok_or_else(|| OpeningError::UnknownScreen(name.into()))?,
            ),
        };
        self.switch_to(activity);
        Ok(())
    }
}

impl<C: Cabinet> AnyMachine for Machine<C> {
    fn save(&mut self) -> (&'static str, &mut dyn Section) {
        (C::Game::ID, &mut self.save)
    }

    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        self.demo.show(elapsed, canvas);
    }

    fn open(&mut self, opening: &Opening) -> Result<(), OpeningError> {
        match *opening {
            Opening::Run(request) => self.start(request.resolve(Occupant::Person)?),
            Opening::Replay(file) => self.viewer = Some(Viewer::new(Replay::decode(file)?)),
            Opening::Screen(name, request) => {
                self.open_screen(name, request.resolve(Occupant::Person)?)?
            }
        }
        Ok(())
    }

    fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        match (&mut self.viewer, &mut self.activity) {
            (Some(viewer), _) => return viewer.skip(ticks),
            (None, Activity::Play(play)) => play.skip(ticks),
            (None, Activity::Lobby(_)) => {}
        }
        Ok(())
    }

    fn frame(&mut self, ui: &mut Ui, services: Services) -> Option<Request> {
        if let Some(viewer) = &mut self.viewer {
            if viewer.frame(ui, &services).is_break() {
                (self.viewer, self.cut) = (None, true);
            }
            return None;
        }
        match &mut self.activity {
            Activity::Lobby(lobby) => match C::lobby(lobby, &mut self.save, ui)? {
                LobbyExit::Launch(launch) => self.launch(launch),

                LobbyExit::Leave => return Some(Request::Leave),
            },
            Activity::Play(play) => {
                let choice = play.frame(ui, services, &mut self.save);
                if play.is_over() {
                    self.replays.extend(play.take_replay());
                }
                let (choice, replay) = (choice?, play.replay());
                return self.follow(choice, replay);
            }
        }
        None
    }

    fn doing(&self) -> Doing {
        match &self.activity {
            _ if self.viewer.is_some() => Doing::Watching,
            Activity::Lobby(_) => Doing::Menus,
            Activity::Play(play) if play.is_ticking() => Doing::Playing,
            Activity::Play(_) => Doing::Waiting,
        }
    }

    fn take_cut(&mut self) -> bool {
        std::mem::take(&mut self.cut)
    }

    fn reset(&mut self) {
        self.viewer = None;
        self.switch_to(Activity::Lobby(C::Lobby::default()));
    }

    fn take_replays(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.replays)
    }
}
