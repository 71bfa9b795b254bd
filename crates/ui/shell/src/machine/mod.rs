//! One game as it stands in the arcade: its demo, its menus, and the run being played or watched.

mod contract;
mod flow;
mod live;
mod meeting;
mod occasion;
mod play;
mod services;
mod viewer;

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::{Cabinet, Day, Launch, LobbyExit, Saved, Ui};
use quarters_canvas::Canvas;
use quarters_host::{Store, StoreError};
use quarters_netplay::Handshake;
use quarters_rules::{Game, Occupant, RulesVersion, Seed, Ticks};
use quarters_session::{Recoverable, Replay, ReplayError, Run, RunError};

use crate::challenge::{Challenge, ChallengeError};
use crate::online::{Orders, Party};
use crate::saves::Section;
pub use contract::{
    AnyMachine, Doing, MedalStanding, Opening, OpeningError, Request, profile_sections,
};
use live::Demo;
use meeting::Meeting;
use occasion::Occasion;
pub use occasion::Recording;
use play::Play;
pub use services::Services;
use viewer::{Viewer, ViewerExit};

pub struct Machine<C: Cabinet> {
    save: Saved<C::Save>,
    demo: Demo<C>,
    activity: Activity<C>,
    /// A replay being watched, on top of the activity.
    viewer: Option<Viewer<C>>,
    next_seed: Seed,
    recordings: Vec<Recording>,
    cut: bool,
}

enum Activity<C: Cabinet> {
    Lobby(C::Lobby),
    Play(Box<Play<C>>),
    Online(Box<Meeting<C>>),
}

impl<C: Cabinet> Machine<C> {
    pub fn new(seed: Seed) -> Self {
        Self {
            save: Saved::default(),
            demo: Demo::new(seed),
            activity: Activity::Lobby(C::Lobby::default()),
            viewer: None,
            next_seed: seed,
            recordings: Vec::new(),
            cut: false,
        }
    }
}

impl<C: Cabinet> AnyMachine for Machine<C> {
    fn save(&mut self) -> (&'static str, &mut dyn Section) {
        (C::Game::ID, &mut self.save)
    }

    fn medals(&self) -> [MedalStanding; 3] {
        C::MEDALS
            .map(|medal| MedalStanding { feat: medal.feat, is_won: (medal.is_won)(&self.save) })
    }

    fn show_demo(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        self.demo.show(elapsed, canvas);
    }

    fn open(&mut self, opening: &Opening) -> Result<(), OpeningError> {
        match *opening {
            Opening::Run(request) => self.start(request.resolve(Occupant::Person)?),
            Opening::Replay(file) => {
                let replay = Replay::decode(file)?;
                self.reset();
                self.viewer = Some(Viewer::new(replay));
            }
            Opening::Screen(name, request) => {
                self.open_screen(name, request.resolve(Occupant::Person)?)?
            }
        }
        Ok(())
    }

    fn open_file(&mut self, text: &str) -> Option<Result<(), String>> {
        Some(C::open_file(&self.save, text)?.map(|Launch { setup, occupants, .. }| {
            self.viewer = None;
            self.start(Run {
                rules: RulesVersion::newest::<C::Game>(),
                setup,
                seed: self.next_seed,
                occupants,
            });
        }))
    }

    fn open_challenge(&mut self, file: &[u8]) -> Result<String, ChallengeError> {
        let challenge = Challenge::read(file)?;
        let target = C::INFO.score(challenge.score);
        self.viewer = None;
        let play = Play::new(challenge.run(), Occasion::Challenge(challenge), &*self.save);
        self.switch_to(Activity::Play(Box::new(play.invited())));
        Ok(target)
    }

    fn meet(
        &mut self,
        call: Handshake,
        rules: RulesVersion,
        orders: Option<&Orders>,
    ) -> Result<(), RunError> {
        // The player's usual choices may be newer than the friend's rules.
        let usual = C::ONLINE.map(|online| (online.first_setup)(&self.save));
        let wish =
            usual.filter(|wish| C::Game::check_setup(rules, wish).is_ok()).unwrap_or_default();
        let party = match orders {
            Some(orders) => Party::with_orders(call, rules, orders, Occupant::Person)?,
            None => Party::new(call, rules, wish, self.next_seed),
        };
        self.next_seed = self.next_seed.stream("next room").seed();
        let meeting = Meeting::new(party, orders.is_some_and(Orders::is_unattended));
        self.switch_to(Activity::Online(Box::new(meeting)));
        Ok(())
    }

    fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        match (&mut self.viewer, &mut self.activity) {
            (Some(viewer), _) => return viewer.skip(ticks),
            (None, Activity::Play(play)) => play.skip(ticks, &mut self.save),
            (None, Activity::Lobby(_) | Activity::Online(_)) => {}
        }
        Ok(())
    }

    fn frame(&mut self, ui: &mut Ui, services: Services) -> Option<Request> {
        if let Activity::Online(meeting) = &mut self.activity
            && meeting.keep_in_touch(services.elapsed, &self.save)
        {
            (self.viewer, self.cut) = (None, true);
        }
        if let Some(viewer) = &mut self.viewer {
            let exit = viewer.frame(ui, &services)?;
            let Viewer { playback, .. } = self.viewer.take()?;
            self.cut = true;
            if matches!(exit, ViewerExit::TakeOver) {
                self.play(playback.run().clone(), Occasion::TakeOver(Rc::new(playback)));
            }
            return None;
        }
        let (today, store) = (Day::at(ui.unix_time), services.store);
        match &mut self.activity {
            Activity::Lobby(lobby) => match C::lobby(lobby, &mut self.save, ui)? {
                LobbyExit::Launch(launch) => {
                    self.launch(launch, RulesVersion::newest::<C::Game>(), today, store)
                }
                LobbyExit::Online => return Some(Request::Online),
                LobbyExit::Leave => return Some(Request::Leave),
            },
            Activity::Online(meeting) => {
                let exit = meeting.frame(ui, services, &mut self.save);
                if meeting.is_over() {
                    self.recordings.extend(meeting.take_recording());
                }
                return self.leave_meeting(exit?);
            }
            Activity::Play(play) => {
                let choice = play.frame(ui, services, &mut self.save);
                if play.is_over() {
                    self.recordings.extend(play.take_recording());
                }
                return self.follow(choice?, today, store);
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
            Activity::Online(meeting) => meeting.doing(),
        }
    }

    fn take_cut(&mut self) -> bool {
        std::mem::take(&mut self.cut)
    }

    fn reset(&mut self) {
        self.viewer = None;
        self.switch_to(Activity::Lobby(C::Lobby::default()));
    }

    fn recover(&self) -> Option<Rc<dyn Recoverable>> {
        match &self.activity {
            Activity::Lobby(_) => None,
            Activity::Play(play) => play.recover(),
            Activity::Online(meeting) => meeting.recover(),
        }
    }

    fn take_recordings(&mut self) -> Vec<Recording> {
        std::mem::take(&mut self.recordings)
    }

    fn offer_as_ghost(&self, store: &dyn Store, recording: &Recording) -> Result<(), StoreError> {
        recording.offer_as_ghost::<C::Game>(store)
    }
}
