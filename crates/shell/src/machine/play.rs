//! A run with people at the controls, from its first tick to its results.

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::TARGET;
use quarters_cabinet::{Cabinet, Course, Menu, Nav, Saved, Summary, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_rules::{Game, Ticks};
use quarters_session::{LONGEST_REPLAY, Replay, Run, Step};

use super::ghost::Ghost;
use super::live::{Live, Showing};
use super::{Recording, Services};
use crate::Venue;
use crate::challenge::Challenge;
use crate::input::{Company, Interruption};
use crate::screens::{
    Pause, PauseChoice, Results, RunChoice, pause_button, show_invitation, show_pause_button,
};

/// After a pause the picture clears for this many seconds, so that hands can find their keys.
const RESUME_TIME: f32 = 0.6;
const PAUSED_MUSIC: f32 = 0.35;

pub struct Play<C: Cabinet> {
    live: Live<C>,
    state: State,
    pub challenge: Option<Challenge<C::Game>>,
    replay_taken: bool,
}

enum State {
    Invited(Menu),
    Running,
    Paused(Pause),
    Resuming(Since),
    Results(Box<Results>),
}

fn people<G: Game>(run: &Run<G>) -> usize {
    run.occupants.iter().filter(|who| who.is_person()).count()
}

impl<C: Cabinet> Play<C> {
    pub fn new(run: Run<C::Game>, ghost: Option<Ghost<C::Game>>, save: &C::Save) -> Self {
        let save = (people(&run) > 0).then_some(save);
        let live = Live::new(run, ghost, save);
        Self { live, state: State::Running, challenge: None, replay_taken: false }
    }

    pub fn against(challenge: Challenge<C::Game>) -> Self {
        let live = Live::new(challenge.run(), Some(Ghost::of(challenge.replay.clone())), None);
        Self { live, state: State::Running, challenge: Some(challenge), replay_taken: false }
    }

    pub fn invited(self) -> Self {
        Self { state: State::Invited(Menu::default()), ..self }
    }

    pub fn course(&self) -> Course {
        if self.day().is_some() { Course::Daily } else { Course::Fresh }
    }

    fn day(&self) -> Option<quarters_cabinet::Day> {
        self.live.ghost.as_ref()?.day
    }

    /// A challenge is played with the sender's items, so it neither earns nor spends.
    fn is_credited(&self) -> bool {
        self.challenge.is_none() && people(self.live.session.run()) > 0
    }

    fn results(&self, save: &C::Save, venue: Venue) -> Results {
        let (summary, run, score) =
            (self.live.summary(save), self.live.session.run(), self.game().score());
        let can_share = venue == Venue::Browser
            && people(run) == 1
            && run.occupants[0].is_person()
            && score > 0;
        let Some(target) = self.challenge.as_ref().map(|it| it.score) else {
            return Results::new(summary, can_share);
        };
        let summary = Summary {
            headline: if score > target { "Challenge won!" } else { "Not this time" }.into(),
            caption: format!(
                "Your {} to your friend's {}",
                C::INFO.score(score),
                C::INFO.score(target)
            ),
            celebrate: score > target,
            again: Some("Try again"),
            ..summary
        };
        Results::new(summary, can_share)
    }

    fn draw_target(&self, ui: &mut Ui) {
        let Some(challenge) = self.challenge.as_ref().filter(|_| self.is_ticking()) else { return };
        let so_far =
            self.live.ghost.as_ref().and_then(Ghost::game).map_or(challenge.score, Game::score);
        let line = format!("Friend {so_far} / {}", C::INFO.score(challenge.score));
        let area = ui.page().cut_top(3.0 * TARGET).cut_bottom(TARGET);
        ui.faded(0.8, |ui| {
            draw_hints(ui.canvas, area.at_most(vec2(area.width(), TARGET)), &[(&[], &line)])
        });
    }

    pub fn paused(self) -> Self {
        Self { state: State::Paused(Pause::new(Interruption::Asked)), ..self }
    }

    pub fn played_out(mut self, save: &mut Saved<C::Save>) -> Self {
        while !self.live.has_played_its_ending() && self.live.session.ticks() < LONGEST_REPLAY {
            self.skip(Ticks::ONE, save);
        }
        self
    }

    pub fn skip(&mut self, ticks: Ticks, save: &mut Saved<C::Save>) {
        for _ in 0..ticks.0 {
            let is_credited = !self.is_over() && self.is_credited();
            self.live.skip(Ticks::ONE);
            if is_credited {
                self.live.credit(save);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.live.is_over()
    }

    pub fn is_ticking(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    pub fn game(&self) -> &C::Game {
        self.live.session.game()
    }

    /// The menu that its results lead to.
    pub fn next_screen(&self, save: &C::Save) -> &'static str {
        self.live.summary(save).change.unwrap_or(C::INFO.change).1
    }

    pub fn replay(&self) -> Replay<C::Game> {
        self.live.session.replay()
    }

    /// The run so far, the first time that it is asked for.
    pub fn take_recording(&mut self) -> Option<Recording> {
        (!std::mem::replace(&mut self.replay_taken, true)).then(|| Recording {
            file: self.replay().encode(),
            score: self.live.session.game().score(),
            daily: self.day(),
        })
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        mut services: Services,
        save: &mut Saved<C::Save>,
    ) -> Option<RunChoice> {
        let showing =
            Showing { prompts: Some(ui.prompts), jolts: services.settings.shake_and_flash };
        let mut interruption = services.devices.interruption();
        if matches!(self.state, State::Running | State::Resuming(_)) {
            // A remote has nothing to pause with but back, and a one-button game leaves that free.
            if C::INFO.actions.is_empty() && services.devices.was_pressed(Nav::Back) {
                interruption = Some(Interruption::Asked);
            }
            services.devices.forget_menu_presses();
        }
        if self.is_ticking() && interruption.is_none() {
            match self.live.clock.advance(services.elapsed) {
                Step::Run(ticks) => {
                    (0..ticks.0).for_each(|_| self.tick(ui, showing, &mut services, save))
                }
                Step::Stalled => interruption = Some(Interruption::Stalled),
            }
        }
        let is_frozen = match self.state {
            State::Running => false,
            State::Invited(_) | State::Paused(_) | State::Resuming(_) => true,
            // An ending that was skipped plays out behind the results, or its banner would stay.
            State::Results(_) => {
                ui.canvas.wants_still_scenery() && self.live.has_played_its_ending()
            }
        };
        self.live.animate(showing, if is_frozen { 0.0 } else { ui.seconds }, ui.cues);
        self.live.draw(showing, ui.canvas);
        self.draw_target(ui);
        if self.is_ticking()
            && services.devices.pointer_in_use()
            && show_pause_button(ui, pause_button(ui, &C::INFO))
        {
            interruption = Some(Interruption::Asked);
        }

        match (&mut self.state, interruption) {
            (State::Running, _) if self.live.is_over() => {
                if self.live.has_played_its_ending() || interruption == Some(Interruption::Asked) {
                    self.state = State::Results(Box::new(self.results(save, services.venue)));
                }
            }
            (State::Running | State::Resuming(_), Some(reason)) => {
                ui.cues.play(sounds::BACK.cue());
                self.state = State::Paused(Pause::new(reason));
            }
            (State::Running, None) => {}
            (State::Resuming(since), None) => {
                since.advance(ui.seconds);
                ui.dim(Pause::DIM * since.fading(RESUME_TIME));
                if since.0 >= RESUME_TIME {
                    self.state = State::Running;
                }
            }
            (State::Invited(menu), _) => {
                let target = C::INFO.score(self.challenge.as_ref()?.score);
                match show_invitation(ui, menu, &C::INFO, &target)? {
                    PauseChoice::Resume => self.state = State::Resuming(Since::NOW),
                    PauseChoice::Other(choice) => return Some(choice),
                }
            }
            (State::Paused(pause), _) => {
                ui.cues.music.iter_mut().for_each(|music| music.gain *= PAUSED_MUSIC);
                match pause.show(ui, interruption)? {
                    PauseChoice::Resume => self.state = State::Resuming(Since::NOW),
                    PauseChoice::Other(choice) => return Some(choice),
                }
            }
            (State::Results(results), _) => {
                return results.show(ui, &C::INFO, services.devices.was_spare_button_pressed());
            }
        }
        None
    }

    fn tick(
        &mut self,
        ui: &mut Ui,
        showing: Showing,
        services: &mut Services,
        save: &mut Saved<C::Save>,
    ) {
        let people = people(self.live.session.run());
        let company = if people > 1 { Company::Together } else { Company::Alone };
        let bindings = services.settings.bindings(C::Game::ID, C::INFO.actions);
        services.devices.begin_tick();
        let (pause_button, viewport) = (pause_button(ui, &C::INFO), ui.canvas.viewport());
        let ticked = self.live.tick(showing, ui.cues, |seat| {
            let mut controls = services.devices.controls(seat, company, bindings, viewport);
            controls.pointers.retain(|pointer| !pause_button.contains(pointer.began_at));
            controls.tilt = services.settings.steering(services.devices.tilt);
            controls
        });
        if ticked && self.is_credited() {
            self.live.credit(save);
        }
    }
}
