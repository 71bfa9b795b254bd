//! A run with people at the controls, from its first tick to its results.

use std::rc::Rc;

use quarters_cabinet::{Cabinet, Menu, Nav, Saved, Speed, Ui, grouped, sounds, under_rules};
use quarters_canvas::motion::Since;
use quarters_rules::{Game, Seat, Ticks};
use quarters_session::{MAX_REPLAY_LENGTH, Recoverable, Replay, Run, Step};

use super::live::{Live, Showing};
use super::occasion::Occasion;
use super::{Recording, Services};
use crate::Venue;
use crate::input::{Company, Interruption};
use crate::saves::Mark;
use crate::screens::{
    Pause, PauseChoice, Results, RunChoice, draw_aside, older_rules, pause_button, show_invitation,
    show_pause_button,
};

/// After a pause the picture clears for this many seconds, so that hands can find their keys.
const RESUME_TIME: f32 = 0.6;
const PAUSED_MUSIC: f32 = 0.35;

pub struct Play<C: Cabinet> {
    live: Live<C>,
    state: State,
    replay_taken: bool,
}

enum State {
    Invited(Menu),
    Running,
    Paused(Pause),
    Resuming(Since),
    Results(Box<Results>),
}

impl<C: Cabinet> Play<C> {
    pub fn new(run: Run<C::Game>, occasion: Occasion<C::Game>, save: &C::Save) -> Self {
        let state = match occasion {
            Occasion::TakeOver(_) => State::Resuming(Since::NOW),
            _ => State::Running,
        };
        Self { live: Live::new(run, occasion, Some(save)), state, replay_taken: false }
    }

    pub fn invited(self) -> Self {
        Self { state: State::Invited(Menu::default()), ..self }
    }

    pub fn occasion(&self) -> &Occasion<C::Game> {
        &self.live.heat.occasion
    }

    fn slowest(&self) -> Speed {
        self.live.heat.slowest
    }

    fn is_credited(&self) -> bool {
        self.live.heat.earns()
    }

    fn results(&self, save: &C::Save, venue: Venue) -> Results {
        let (mut summary, heat, score) =
            (self.live.summary(save), &self.live.heat, self.game().score());
        match self.occasion() {
            Occasion::Ordinary | Occasion::Daily(..) => {}
            Occasion::Challenge(challenge) => {
                let [own, theirs] = [score, challenge.score].map(|score| C::INFO.score(score));
                summary.celebrate = score > challenge.score;
                summary.headline =
                    if summary.celebrate { "Challenge won!" } else { "Not this time" }.into();
                (summary.caption, summary.again) =
                    (format!("Your {own} to your friend's {theirs}"), Some("Try again"));
            }
            Occasion::TakeOver(_) => {
                summary.caption = "Taken over from a replay, so it earns nothing".into();
                (summary.celebrate, summary.again) = (false, Some("Try from there again"));
            }
        }
        summary.headline = self.slowest().marking(summary.headline);
        // A link could not say that the run was helped.
        let is_unaided =
            self.slowest() == Speed::FULL && !matches!(self.occasion(), Occasion::TakeOver(_));
        let is_solo = heat.people() == 1 && heat.session.run().occupants[0].is_person();
        Results::new(summary, venue == Venue::Browser && is_unaided && is_solo && score > 0)
    }

    fn aside(&self) -> Option<String> {
        let target = match self.occasion() {
            Occasion::Ordinary | Occasion::Daily(_, None) => None,
            Occasion::Daily(_, Some(ghost)) => {
                let best = format!("Best today {}", C::INFO.score(ghost.score));
                let rules = ghost.replay.run().rules;
                Some(if rules == self.game().rules_version() {
                    best
                } else {
                    under_rules(best, rules)
                })
            }
            Occasion::Challenge(challenge) => {
                let so_far = self.live.heat.ghost().map_or(challenge.score, Game::score);
                Some(format!("Friend {} / {}", grouped(so_far), C::INFO.score(challenge.score)))
            }
            Occasion::TakeOver(_) => Some("Taken over".into()),
        };
        let speed =
            (self.slowest() != Speed::FULL).then(|| format!("{}% speed", self.slowest().percent()));
        let rules = older_rules(self.game().rules_version(), &C::Game::rules_versions());
        target
            .into_iter()
            .chain(speed)
            .chain(rules)
            .reduce(|first, second| format!("{first}  ·  {second}"))
    }

    pub fn paused(self) -> Self {
        Self { state: State::Paused(Pause::new(Interruption::Asked)), ..self }
    }

    pub fn played_out(mut self, save: &mut Saved<C::Save>) -> Self {
        while !self.live.has_played_its_ending()
            && self.live.heat.session.ticks() < MAX_REPLAY_LENGTH
        {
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
        self.live.heat.session.game()
    }

    /// The menu that its results lead to.
    pub fn next_screen(&self, save: &C::Save) -> &'static str {
        self.live.summary(save).change.unwrap_or(C::INFO.change).1
    }

    pub fn replay(&self) -> Replay<C::Game> {
        self.live.heat.session.replay()
    }

    /// The run, until its recording is taken.
    pub fn recover(&self) -> Option<Rc<dyn Recoverable>> {
        (!self.replay_taken).then(|| self.live.heat.session.recorder().clone() as _)
    }

    /// The run so far, the first time that it is asked for.
    pub fn take_recording(&mut self) -> Option<Recording> {
        (!std::mem::replace(&mut self.replay_taken, true)).then(|| Recording {
            file: self.replay().encode(),
            mark: self
                .is_credited()
                .then(|| Mark { score: self.game().score(), speed: self.slowest() }),
            rules: self.game().rules_version(),
            daily: self.occasion().day(),
        })
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        mut services: Services,
        save: &mut Saved<C::Save>,
    ) -> Option<RunChoice> {
        let showing = Showing {
            prompts: Some(ui.prompts),
            shake_and_flash: services.settings.shake_and_flash,
        };
        let mut interruption = services.devices.interruption();
        if matches!(self.state, State::Running | State::Resuming(_)) {
            // A remote has nothing to pause with but back, and a one-button game leaves that free.
            if C::INFO.actions.is_empty() && services.devices.was_pressed(Nav::Back) {
                interruption = Some(Interruption::Asked);
            }
            services.devices.forget_menu_presses();
        }
        let speed = services.settings.game_speed;
        if self.is_ticking() && interruption.is_none() {
            self.live.heat.slowest = self.slowest().min(speed);
            match self.live.clock.advance(services.elapsed * speed.percent().into() / 100) {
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
        self.live.animate(
            showing,
            if is_frozen { 0.0 } else { ui.seconds * speed.share() },
            ui.cues,
        );
        self.live.draw(showing, ui.canvas);
        if let Some(line) = self.aside().filter(|_| self.is_ticking()) {
            draw_aside(ui, &C::INFO, &line);
        }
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
                let target = C::INFO.score(self.live.heat.occasion.challenge()?.score);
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
        let company = if self.live.heat.people() > 1 { Company::Together } else { Company::Alone };
        services.devices.begin_tick();
        let controls = Seat::BOTH.map(|seat| services.controls::<C>(ui, seat, company));
        let ticked = self.live.tick(showing, ui.cues, |seat| controls[seat.index()].clone());
        if ticked && self.is_credited() {
            self.live.credit(save);
        }
    }
}
