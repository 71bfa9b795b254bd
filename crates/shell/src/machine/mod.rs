//! One game as it stands in the arcade: its demo, its menus, and the run being played or watched.

mod contract;
mod live;
mod meeting;
mod occasion;
mod play;
mod services;
mod viewer;

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::{Cabinet, Course, Day, Launch, LobbyExit, Saved, Ui};
use quarters_canvas::Canvas;
use quarters_host::{Store, StoreError};
use quarters_netplay::Call;
use quarters_rules::{Game, Occupant, Seed, Ticks};
use quarters_session::{Replay, ReplayError, Run, RunError, Salvage};

use crate::challenge::{self, Challenge, ChallengeError};
use crate::online::{Orders, Party};
use crate::saves::Section;
use crate::screens::{self, RunChoice};
pub use contract::{
    AnyMachine, Doing, MedalStanding, Opening, OpeningError, Request, profile_sections,
};
use live::Demo;
use meeting::{Exit, Meeting};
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

    fn switch_to(&mut self, activity: Activity<C>) {
        self.recordings.extend(match std::mem::replace(&mut self.activity, activity) {
            Activity::Lobby(_) => None,
            Activity::Play(mut play) => play.take_recording(),
            Activity::Online(mut meeting) => meeting.take_recording(),
        });
        self.cut = true;
    }

    fn start(&mut self, run: Run<C::Game>) {
        self.next_seed = run.seed.stream("next run").seed();
        self.play(run, Occasion::Ordinary);
    }

    fn play(&mut self, run: Run<C::Game>, occasion: Occasion<C::Game>) {
        self.switch_to(Activity::Play(Box::new(Play::new(run, occasion, &*self.save))));
    }

    fn launch(&mut self, launch: Launch<C::Game>, today: Day, store: &dyn Store) {
        let Launch { setup, occupants, course } = launch;
        match course {
            Course::Fresh => self.start(Run { setup, seed: self.next_seed, occupants }),
            Course::Daily => {
                let run = Run { setup, seed: today.seed(), occupants };
                self.play(run, Occasion::daily(store, today));
            }
        }
    }

    fn follow(&mut self, choice: RunChoice, today: Day, store: &dyn Store) -> Option<Request> {
        let Activity::Play(play) = &mut self.activity else { return None };
        let (replay, course) = (play.replay(), play.occasion().course());
        let Run { setup, occupants, .. } = replay.run().clone();
        match choice {
            RunChoice::Settings => return Some(Request::Settings),
            RunChoice::Share => {
                return Some(Request::Share(challenge::fragment_for::<C::Game>(&replay.encode())));
            }
            RunChoice::Again if let Some((run, occasion)) = play.occasion().repeated() => {
                self.play(run, occasion)
            }
            RunChoice::Again => {
                let next = C::again(&self.save, play.game(), Launch { setup, occupants, course });
                // A run that is cut short may be the next one's ghost. Only if this offer fails does
                // shelving make it again, and tell the player.
                if let Some(mut recording) = play.take_recording() {
                    if self.offer_as_ghost(store, &recording).is_ok() {
                        recording.daily = None;
                    }
                    self.recordings.push(recording);
                }
                self.launch(next, today, store)
            }
            RunChoice::Watch => (self.viewer, self.cut) = (Some(Viewer::new(replay)), true),
            RunChoice::Change => {
                let lobby = C::lobby_at(play.next_screen(&self.save), &occupants);
                self.switch_to(Activity::Lobby(lobby.unwrap_or_default()));
            }
            RunChoice::Leave => self.reset(),
        }
        None
    }

    fn leave_meeting(&mut self, exit: Exit<C::Game>) -> Option<Request> {
        let request = match exit {
            Exit::Watch(replay) => {
                self.viewer.insert(Viewer::new(replay)).allows_take_over = false;
                self.cut = true;
                return None;
            }
            Exit::Leave => Request::Online,
            Exit::Failed(trouble) => Request::OnlineFailed(trouble),
            Exit::Done => Request::Quit,
        };
        self.reset();
        Some(request)
    }

    fn open_screen(&mut self, name: &str, run: Run<C::Game>) -> Result<(), OpeningError> {
        let activity = match name {
            screens::PAUSE => {
                Activity::Play(Box::new(Play::new(run, Occasion::Ordinary, &*self.save).paused()))
            }
            screens::RESULTS => Activity::Play(Box::new(
                Play::new(run, Occasion::Ordinary, &*self.save).played_out(&mut self.save),
            )),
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
            self.start(Run { setup, seed: self.next_seed, occupants });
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

    fn meet(&mut self, call: Call, orders: Option<&Orders>) -> Result<(), RunError> {
        let wish = C::ONLINE.map(|online| (online.wish)(&self.save)).unwrap_or_default();
        let party = match orders {
            Some(orders) => Party::with_orders(call, orders, Occupant::Person)?,
            None => Party::new(call, wish, self.next_seed),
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
                LobbyExit::Launch(launch) => self.launch(launch, today, store),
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

    fn salvage(&self) -> Option<Rc<dyn Salvage>> {
        match &self.activity {
            Activity::Lobby(_) => None,
            Activity::Play(play) => play.salvage(),
            Activity::Online(meeting) => meeting.salvage(),
        }
    }

    fn take_recordings(&mut self) -> Vec<Recording> {
        std::mem::take(&mut self.recordings)
    }

    fn offer_as_ghost(&self, store: &dyn Store, recording: &Recording) -> Result<(), StoreError> {
        recording.offer_as_ghost::<C::Game>(store)
    }
}
