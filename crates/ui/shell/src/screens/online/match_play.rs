//! The screen on which an online match is played. It opens the match menu and the results, keeps
//! running under them, and acts on what is chosen in them. It also hands over the replay to store.

use std::rc::Rc;

use quarters_cabinet::review::TakeOver;
use quarters_cabinet::{Cabinet, Summary, Ui};
use quarters_rules::{Game, Outcome};
use quarters_session::Recoverable;
use quarters_text::text;

use super::match_menu::MatchMenuScreen;
use super::{JoinScreen, connection_status};
use crate::context::Context;
use crate::input::{Interruption, Sharing};
use crate::online::SharedRoom;
use crate::run::{Controller, FinishedRun, OnlineMatch, RunLoop, TickIo, TickSource, View};
use crate::screens::{HelpScreen, ReplayViewerScreen, ResultsScreen, ReviewScreen};
use crate::stack::{Activity, Overlay, Reply, RunChoice, Screen, Transition};
use crate::widgets::{draw_status_line, pause_button};

pub struct MatchScreen<C: Cabinet> {
    run: RunLoop<C, OnlineMatch<C::Game>>,
    /// Whether to quit after the match, in place of showing its results.
    is_unattended: bool,
    /// Whether the replay has been handed over to be stored, which happens as the match ends.
    is_recorded: bool,
}

impl<C: Cabinet> MatchScreen<C> {
    pub fn new(source: OnlineMatch<C::Game>, is_unattended: bool, save: &C::Save) -> Box<Self> {
        let run = RunLoop::new(source, Some(save));
        run.log_start();
        Box::new(Self { run, is_unattended, is_recorded: false })
    }

    fn room(&self) -> &SharedRoom<C::Game> {
        &self.run.source.room
    }

    fn show_frame(
        &mut self,
        overlay: Option<Overlay>,
        ui: &mut Ui,
        context: &mut Context,
    ) -> Option<Transition> {
        // Results that were agreed stay up, even if the other player has gone.
        if let Some(error) = self.room().error()
            && !self.run.source.is_over()
        {
            return Some(JoinScreen::after_failure(C::Game::ID, error.into(), context));
        }
        self.play_ticks(overlay.is_none(), ui, context);
        let view = View::for_player(ui.prompts, context);
        self.run.animate(view, ui.seconds, ui.cues);
        self.run.draw_with_debug(view, ui.canvas, context);

        if !self.run.source.is_over() {
            draw_status_line(ui, &C::INFO, &connection_status::ping(&self.room().get()));
            connection_status::draw_silence_warning(ui, &self.room().get());
            if overlay.is_none() && Self::asks_for_menu(ui, context) {
                let menu = MatchMenuScreen::new(
                    self.run.source.recorder.ticks(),
                    HelpScreen::<C>::opener(),
                );
                return Some(Transition::push(menu).in_place());
            }
            None
        } else if !self.is_recorded {
            self.record(context);
            Some(Transition::close_above().in_place())
        } else if overlay.is_none() {
            self.play_ending(ui, context)
        } else {
            None
        }
    }

    /// Ticks lost in a stall are not played later, because the other player has waited too.
    fn play_ticks(&mut self, has_controls: bool, ui: &mut Ui, context: &mut Context) {
        let elapsed = context.frame.elapsed;
        let viewport = ui.canvas.viewport();
        let mut io = TickIo::live(ui, context, Sharing::OnePlayer);
        if !has_controls {
            io.controller = Controller::Idle(viewport);
        }
        self.run.advance(elapsed, &mut io);
    }

    fn asks_for_menu(ui: &mut Ui, context: &mut Context) -> bool {
        context.devices.forget_menu_presses();
        let is_tapped = context.devices.pointer_in_use() && pause_button::show(ui, &C::INFO);
        is_tapped || context.devices.interruption() == Some(Interruption::Asked)
    }

    fn play_ending(&mut self, ui: &Ui, context: &mut Context) -> Option<Transition> {
        // A match that was stopped at its limit has no ending to play.
        let has_ending = self.run.source.frame().game.status().is_over();
        if has_ending && !self.run.has_played_ending() {
            self.run.advance_ending(ui.seconds);
            None
        } else if self.is_unattended {
            let can_quit = self.run.source.can_leave() || self.room().error().is_some();
            can_quit.then(Transition::quit)
        } else {
            let room = self.room().clone();
            let results = ResultsScreen::new(C::INFO, self.summary(context), false)
                .offering_review(C::REVIEWER.is_some())
                .with_live_caption(move || friend_status(&room));
            Some(Transition::push(results).in_place())
        }
    }

    fn summary(&self, context: &mut Context) -> Summary {
        let mut summary = self.run.summary(context.data.save_of::<C>());
        match self.run.source.frame().game.status().outcome() {
            None => {
                summary.headline = text!("shell-match-stopped").into();
                summary.caption = text!("shell-match-limit-reached").into();
            }
            Some(Outcome::Finished) => {}
            Some(_) => {
                let [own, theirs] = self.room().get().wins();
                summary.caption = text!("shell-match-wins", own = own, theirs = theirs);
            }
        }
        summary.again = None;
        summary.change = Some((text!("shell-match-back-to-room"), ""));
        summary
    }

    fn record(&mut self, context: &mut Context) {
        if !self.is_recorded {
            self.is_recorded = true;
            self.run.log_end();
            context.data.finished_runs.push(FinishedRun::new(&self.run.source.replay()));
        }
    }
}

fn friend_status<G: Game>(room: &SharedRoom<G>) -> Option<&'static str> {
    if room.error().is_some() {
        Some(text!("shell-match-friend-left"))
    } else if connection_status::is_friend_ready(&room.get()) {
        Some(text!("shell-match-friend-ready"))
    } else {
        None
    }
}

impl<C: Cabinet> Screen for MatchScreen<C> {
    fn name(&self) -> &'static str {
        "match"
    }

    fn is_online(&self) -> bool {
        true
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn activity(&self) -> Activity {
        if self.is_recorded { Activity::RunOpen } else { Activity::Playing }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        self.show_frame(None, ui, context)
    }

    fn show_under(
        &mut self,
        overlay: Overlay,
        ui: &mut Ui,
        context: &mut Context,
    ) -> Option<Transition> {
        self.show_frame(Some(overlay), ui, context)
    }

    fn on_reply(&mut self, reply: Reply, context: &mut Context) -> Option<Transition> {
        let Reply::Run(choice) = reply else { return None };
        Some(match choice {
            RunChoice::Resume => Transition::close_above().in_place(),
            RunChoice::Again | RunChoice::Change => {
                self.room().get_mut().own.is_ready = choice == RunChoice::Again;
                Transition::pop().in_place()
            }
            RunChoice::Watch => {
                let viewer = ReplayViewerScreen::<C>::new(self.run.source.replay());
                Transition::push(viewer.without_take_over())
            }
            RunChoice::Review => {
                // Taking over would leave the room.
                Transition::push(ReviewScreen::<C>::new(
                    self.run.source.replay(),
                    TakeOver::Refused,
                )?)
            }
            RunChoice::Share | RunChoice::Practise | RunChoice::Assist => return None,
            RunChoice::Leave => JoinScreen::after_leaving(C::Game::ID, context),
        })
    }

    fn on_close(&mut self, context: &mut Context) {
        self.record(context);
    }

    fn unsaved_run(&self) -> Option<Rc<dyn Recoverable>> {
        if self.is_recorded { None } else { Some(self.run.source.recorder.clone()) }
    }
}
