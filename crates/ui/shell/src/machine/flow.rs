//! How a machine goes from one activity to the next.

use quarters_cabinet::{Cabinet, Course, Day, Launch};
use quarters_host::Store;
use quarters_rules::{Game, RulesVersion};
use quarters_session::Run;

use super::meeting::Exit;
use super::occasion::Occasion;
use super::play::Play;
use super::viewer::Viewer;
use super::{Activity, AnyMachine, Machine, OpeningError, Request};
use crate::challenge;
use crate::screens::{self, RunChoice};

impl<C: Cabinet> Machine<C> {
    pub(super) fn switch_to(&mut self, activity: Activity<C>) {
        self.recordings.extend(match std::mem::replace(&mut self.activity, activity) {
            Activity::Lobby(_) => None,
            Activity::Play(mut play) => play.take_recording(),
            Activity::Online(mut meeting) => meeting.take_recording(),
        });
        self.cut = true;
    }

    pub(super) fn start(&mut self, run: Run<C::Game>) {
        self.next_seed = run.seed.stream("next run").seed();
        self.play(run, Occasion::Ordinary);
    }

    pub(super) fn play(&mut self, run: Run<C::Game>, occasion: Occasion<C::Game>) {
        self.switch_to(Activity::Play(Box::new(Play::new(run, occasion, &*self.save))));
    }

    pub(super) fn launch(
        &mut self,
        launch: Launch<C::Game>,
        rules: RulesVersion,
        today: Day,
        store: &dyn Store,
    ) {
        let Launch { setup, occupants, course } = launch;
        match course {
            Course::Fresh => self.start(Run { rules, setup, seed: self.next_seed, occupants }),
            Course::Daily => {
                let run = Run { rules, setup, seed: today.seed(), occupants };
                self.play(run, Occasion::daily(store, today, rules));
            }
        }
    }

    pub(super) fn follow(
        &mut self,
        choice: RunChoice,
        today: Day,
        store: &dyn Store,
    ) -> Option<Request> {
        let Activity::Play(play) = &mut self.activity else { return None };
        let (replay, course) = (play.replay(), play.occasion().course());
        let Run { rules, setup, occupants, .. } = replay.run().clone();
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
                // Going again keeps the rules, unless it leads on to something that they lack.
                let rules = match C::Game::check_setup(rules, &next.setup) {
                    Ok(()) => rules,
                    Err(_) => RulesVersion::newest::<C::Game>(),
                };
                self.launch(next, rules, today, store)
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

    pub(super) fn leave_meeting(&mut self, exit: Exit<C::Game>) -> Option<Request> {
        let request = match exit {
            Exit::Watch(replay) => {
                self.viewer.insert(Viewer::new(replay)).allows_take_over = false;
                self.cut = true;
                return None;
            }
            Exit::Leave => Request::Online,
            Exit::Failed(error) => Request::OnlineFailed(error),
            Exit::Done => Request::Quit,
        };
        self.reset();
        Some(request)
    }

    pub(super) fn open_screen(
        &mut self,
        name: &str,
        run: Run<C::Game>,
    ) -> Result<(), OpeningError> {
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
