//! The screen on which a local run is played. It starts the run with its seed and ghost, and hands
//! over its replay to store. It opens the pause menu and the results, and acts on what is chosen in
//! them, such as playing again, watching the replay or sharing a challenge link.

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::review::TakeOver;
use quarters_cabinet::{Cabinet, Course, Launch, Nav, Ui, sounds};
use quarters_host::PlatformRequest;
use quarters_rules::{Game, RulesVersion, Ticks};
use quarters_session::{MAX_REPLAY_LENGTH, Recoverable, ReplayError, Run, Step};

use super::{HelpScreen, PauseScreen, ReplayViewerScreen, ResultsScreen, ReviewScreen, play_text};
use crate::context::Context;
use crate::input::{Interruption, Sharing};
use crate::run::{FinishedRun, LocalRun, RunKind, RunLoop, TickIo, TickSource, View};
use crate::saves::Ghost;
use crate::stack::{Activity, Overlay, Reply, RunChoice, Screen, Transition};
use crate::widgets::{CountIn, draw_status_line, pause_button};
use crate::{Venue, assists, challenge, error_text};

const HOLD_TO_PAUSE_SECONDS: f32 = 3.0;

pub struct PlayScreen<C: Cabinet> {
    run: RunLoop<C, LocalRun<C::Game>>,
    /// `Some` between a pause or a take-over and the next tick.
    resuming: Option<CountIn>,
    /// Whether the replay has been handed over to be stored.
    is_recorded: bool,
}

impl<C: Cabinet> PlayScreen<C> {
    pub fn new(mut run: Run<C::Game>, kind: RunKind<C::Game>, context: &mut Context) -> Box<Self> {
        if kind.earns_progress() {
            assists::change_setup::<C>(&mut run, &context.data.settings);
        }
        let resuming = matches!(kind, RunKind::TakeOver(_)).then(CountIn::default);
        let run = RunLoop::new(LocalRun::new(run, kind), Some(&**context.data.save_of::<C>()));
        run.log_start();
        Box::new(Self { run, resuming, is_recorded: false })
    }

    /// Starts an ordinary run, whose seed decides that of the next one.
    pub fn start(run: Run<C::Game>, context: &mut Context) -> Box<Self> {
        context.data.slot::<C>().next_seed = run.seed.stream("next run").seed();
        Self::new(run, RunKind::Ordinary, context)
    }

    /// Gives a seed to the run that a game has asked for, and starts it.
    pub fn launch(
        launch: Launch<C::Game>,
        rules: RulesVersion,
        context: &mut Context,
    ) -> Box<Self> {
        let Launch { setup, occupants, course } = launch;
        match course {
            Course::Fresh => {
                let seed = context.data.slot::<C>().next_seed;
                Self::start(Run { rules, setup, seed, occupants }, context)
            }
            Course::Daily => {
                let today = context.data.today();
                let ghost = Ghost::to_race(&*context.data.store, today, rules);
                let run = Run { rules, setup, seed: today.seed(), occupants };
                Self::new(run, RunKind::Daily(today, ghost), context)
            }
        }
    }

    /// Plays the whole run with nobody at the controls, so that its results come up next.
    pub fn skip_to_end(&mut self, context: &mut Context) {
        let save = context.data.save_of::<C>();
        while !self.run.has_played_ending() && self.run.source.session.ticks() < MAX_REPLAY_LENGTH {
            self.run.skip_tick(Some(save));
        }
    }

    fn is_ticking(&self) -> bool {
        self.resuming.is_none() && !self.run.source.is_over()
    }

    fn read_interruption(context: &Context) -> Option<Interruption> {
        // A remote has only Back to pause with, and a one-button game leaves Back free.
        if C::INFO.actions.is_empty() && context.devices.was_pressed(Nav::Back) {
            return Some(Interruption::Asked);
        }
        // Someone with one switch has no other way to pause.
        let has_one_switch = context.data.settings.scan_seconds().is_some();
        if has_one_switch && context.devices.accept_held_for() > HOLD_TO_PAUSE_SECONDS {
            return Some(Interruption::Asked);
        }
        context.devices.interruption()
    }

    /// `time_share` is how much of the frame is left after hit pauses and slow motion.
    fn play_ticks(&mut self, time_share: f32, ui: &mut Ui, context: &mut Context) -> Step {
        let speed = context.data.settings.game_speed;
        let mut elapsed = context.frame.elapsed * speed.percent().into() / 100;
        // Subtracting leaves an ordinary frame exact, and a stall as long as it was.
        elapsed = elapsed.saturating_sub(Duration::from_secs_f32(
            ui.seconds * speed.share() * (1.0 - time_share),
        ));
        assists::update(&mut self.run, &context.data.settings);
        let source = &mut self.run.source;
        source.slowest = source.slowest.combined(speed);
        let sharing = if source.people() > 1 { Sharing::TwoPlayers } else { Sharing::OnePlayer };
        self.run.advance(elapsed, &mut TickIo::live(ui, context, sharing))
    }

    /// `time_share` is 0 for a run that stands still.
    fn animate_and_draw(&mut self, time_share: f32, ui: &mut Ui, context: &mut Context) {
        let speed = context.data.settings.game_speed;
        let seconds = ui.seconds * speed.share();
        let view = View::for_player(ui.prompts, context);
        self.run.animate(view, seconds * time_share, ui.cues);
        self.run.draw_with_debug(view, ui.canvas, context);
        if self.run.source.is_over() {
            self.record(context);
        }
    }

    pub fn pause_menu(&self, reason: Interruption) -> Box<PauseScreen> {
        let source = &self.run.source;
        let is_kept = source.earns_progress() && C::can_be_taken_up(source.game());
        PauseScreen::new(reason, source.session.ticks(), HelpScreen::<C>::opener())
            .keeping_run(is_kept)
    }

    fn results(&self, context: &mut Context) -> Box<ResultsScreen> {
        let source = &self.run.source;
        let summary = self.run.summary(context.data.save_of::<C>());
        let summary = play_text::adapt_summary::<C>(summary, source);
        let can_share = context.venue == Venue::Browser && challenge::can_share(source);
        let can_review = ReviewScreen::<C>::applies_to(&source.session.run().setup);
        let assist = assists::offer::<C>(source, context);
        ResultsScreen::new(C::INFO, summary, can_share)
            .offering_assist(assist.map(|assist| assist.label))
            .with_picture(C::results_picture(source.game()))
            .offering_review(can_review)
            .offering_practice(C::practice(source.game()).map(|(label, _)| label))
    }

    pub fn review(&self) -> Option<Box<ReviewScreen<C>>> {
        ReviewScreen::new(self.run.source.session.replay(), TakeOver::Offered)
    }

    /// The run so far, the first time that it is asked for.
    fn take_finished_run(&mut self) -> Option<FinishedRun> {
        if self.is_recorded {
            return None;
        }
        self.is_recorded = true;
        self.run.log_end();
        Some(self.run.source.finish())
    }

    fn record(&mut self, context: &mut Context) {
        if let Some(finished) = self.take_finished_run() {
            context.data.finished_runs.push(finished);
        }
    }

    fn next_run(&mut self, context: &mut Context) -> Box<Self> {
        if let Some(mut finished) = self.take_finished_run() {
            // A run that is cut short may be the next one's ghost, so it is offered now. If that
            // fails, it is offered again when it is stored, which tells the player.
            if finished.offer_as_ghost(&*context.data.store).is_ok() {
                finished.daily = None;
            }
            context.data.finished_runs.push(finished);
        }
        let source = &self.run.source;
        if let Some((run, kind)) = source.kind.retry() {
            return Self::new(run, kind, context);
        }
        let Run { mut rules, setup, occupants, .. } = source.session.run().clone();
        let last = Launch { setup, occupants, course: source.kind.course() };
        let next = C::again(context.data.save_of::<C>(), source.game(), last);
        // The next run keeps this rules version, unless its setup needs a newer one.
        if C::Game::check_setup(rules, &next.setup).is_err() {
            rules = RulesVersion::newest::<C::Game>();
        }
        Self::launch(next, rules, context)
    }

    fn lobby_page(&self, context: &mut Context) -> Reply {
        let summary = self.run.summary(context.data.save_of::<C>());
        let (_, name) = summary.change.unwrap_or(C::INFO.change);
        Reply::LobbyPage { name, occupants: self.run.source.session.run().occupants.clone() }
    }

    fn share(&self, context: &mut Context) {
        match challenge::fragment_for::<C::Game>(&self.run.source.session.replay().encode()) {
            Ok(fragment) => context.requests.push(PlatformRequest::ShareLink { fragment }),
            Err(error) => context.notices.error(error_text::cannot_make_link(&error)),
        }
    }
}

impl<C: Cabinet> Screen for PlayScreen<C> {
    fn name(&self) -> &'static str {
        "play"
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn activity(&self) -> Activity {
        if self.is_ticking() { Activity::Playing } else { Activity::RunOpen }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let mut interruption = Self::read_interruption(context);
        context.devices.forget_menu_presses();
        let time_share =
            if self.resuming.is_some() { 0.0 } else { self.run.time_scale.advance(ui.seconds) };
        if self.is_ticking()
            && interruption.is_none()
            && self.play_ticks(time_share, ui, context) == Step::Stalled
        {
            interruption = Some(Interruption::Stalled);
        }
        self.animate_and_draw(time_share, ui, context);
        // The results come on time, however slowly the ending plays.
        self.run.advance_ending(ui.seconds * context.data.settings.game_speed.share());
        if !self.run.source.is_over()
            && let Some(line) = play_text::status_line::<C>(&self.run.source)
        {
            draw_status_line(ui, &C::INFO, &line);
        }
        if self.is_ticking() && context.devices.pointer_in_use() && pause_button::show(ui, &C::INFO)
        {
            interruption = Some(Interruption::Asked);
        }

        if self.run.source.is_over() && self.resuming.is_none() {
            if self.run.has_played_ending() || interruption == Some(Interruption::Asked) {
                return Some(Transition::push(self.results(context)).in_place());
            }
        } else if let Some(reason) = interruption {
            ui.cues.play(sounds::BACK.cue());
            // A phone may close a paused page with no warning.
            self.run.credit_so_far(context.data.save_of::<C>());
            return Some(Transition::push(self.pause_menu(reason)).in_place());
        }
        if let Some(count_in) = &mut self.resuming
            && count_in.show(ui, PauseScreen::DIM)
        {
            self.resuming = None;
        }
        None
    }

    fn show_under(
        &mut self,
        overlay: Overlay,
        ui: &mut Ui,
        context: &mut Context,
    ) -> Option<Transition> {
        let is_frozen = match overlay {
            Overlay::Menu => true,
            // An ending that was skipped plays out behind the results, or its banner would stay.
            Overlay::Results => ui.canvas.wants_still_scenery() && self.run.has_played_ending(),
        };
        let time_share = if is_frozen { 0.0 } else { self.run.time_scale.advance(ui.seconds) };
        self.animate_and_draw(time_share, ui, context);
        if !is_frozen {
            self.run.advance_ending(ui.seconds);
        }
        None
    }

    fn on_reply(&mut self, reply: Reply, context: &mut Context) -> Option<Transition> {
        // A run that was taken over from the review may ask for a page of the lobby.
        let Reply::Run(choice) = reply else { return Some(Transition::reply(reply)) };
        Some(match choice {
            RunChoice::Resume => {
                self.resuming = Some(CountIn::default());
                Transition::close_above().in_place()
            }
            RunChoice::Again => Transition::replace(self.next_run(context)),
            RunChoice::Change => Transition::reply(self.lobby_page(context)),
            RunChoice::Watch => {
                Transition::push(ReplayViewerScreen::<C>::new(self.run.source.session.replay()))
            }
            RunChoice::Review => Transition::push(self.review()?),
            RunChoice::Practise => {
                let (_, launch) = C::practice(self.run.source.game())?;
                self.record(context);
                Transition::replace(Self::launch(
                    launch,
                    self.run.source.session.run().rules,
                    context,
                ))
            }
            RunChoice::Assist => {
                assists::accept_offer::<C>(context);
                Transition::replace(self.next_run(context))
            }
            RunChoice::Share => {
                self.share(context);
                return None;
            }
            RunChoice::Leave => Transition::pop(),
        })
    }

    fn on_close(&mut self, context: &mut Context) {
        self.run.credit_so_far(context.data.save_of::<C>());
        self.record(context);
    }

    fn unsaved_run(&self) -> Option<Rc<dyn Recoverable>> {
        if self.is_recorded { None } else { Some(self.run.source.session.recorder().clone()) }
    }

    fn skip(&mut self, ticks: Ticks, context: &mut Context) -> Result<(), ReplayError> {
        let save = context.data.save_of::<C>();
        for _ in 0..ticks.0 {
            self.run.skip_tick(Some(save));
        }
        Ok(())
    }
}
