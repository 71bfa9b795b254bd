//! A run with people at the controls, from its first tick to its results.

use quarters_cabinet::{Cabinet, Saved, Ui, sounds};
use quarters_canvas::motion::Since;
use quarters_rules::{Game, Ticks};
use quarters_session::{LONGEST_REPLAY, Replay, Run, Step};

use super::Services;
use super::live::{Live, Showing};
use crate::input::{Company, Interruption};
use crate::screens::{Pause, PauseChoice, Results, RunChoice, pause_button};

/// After a pause the picture clears for this many seconds, so that hands can find their keys.
const RESUME_TIME: f32 = 0.6;
const PAUSED_MUSIC: f32 = 0.35;

pub struct Play<C: Cabinet> {
    live: Live<C>,
    state: State,
    replay_taken: bool,
}

enum State {
    Running,
    Paused(Pause),
    Resuming(Since),
    Results(Box<Results>),
}

impl<C: Cabinet> Play<C> {
    pub fn new(run: Run<C::Game>) -> Self {
        Self { live: Live::new(run), state: State::Running, replay_taken: false }
    }

    pub fn paused(self) -> Self {
        Self { state: State::Paused(Pause::new(Interruption::Asked)), ..self }
    }

    pub fn played_out(mut self) -> Self {
        while !self.live.has_played_its_ending() && self.live.session.ticks() < LONGEST_REPLAY {
            self.live.skip(Ticks::ONE);
        }
        self
    }

    pub fn skip(&mut self, ticks: Ticks) {
        self.live.skip(ticks);
    }

    pub fn is_over(&self) -> bool {
        self.live.is_over()
    }

    pub fn is_ticking(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    pub fn replay(&self) -> Replay<C::Game> {
        self.live.session.replay()
    }

    /// The replay's file, the first time that it is asked for.
    pub fn take_replay(&mut self) -> Option<Vec<u8>> {
        (!std::mem::replace(&mut self.replay_taken, true)).then(|| self.replay().encode())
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
            State::Paused(_) | State::Resuming(_) => true,
            // An ending that was skipped plays out behind the results, or its banner would stay.
            State::Results(_) => {
                ui.canvas.wants_still_scenery() && self.live.has_played_its_ending()
            }
        };
        self.live.animate(showing, if is_frozen { 0.0 } else { ui.seconds }, ui.cues);
        self.live.draw(showing, ui.canvas);
        if self.is_ticking() && services.devices.pointer_in_use() && pause_button(ui) {
            interruption = Some(Interruption::Asked);
        }

        match (&mut self.state, interruption) {
            (State::Running, _) if self.live.is_over() => {
                if self.live.has_played_its_ending() || interruption == Some(Interruption::Asked) {
                    let summary = C::summary(save, self.live.frame(showing));
                    self.state = State::Results(Box::new(Results::new(summary)));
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
            (State::Paused(pause), _) => {
                ui.cues.music.iter_mut().for_each(|music| music.gain *= PAUSED_MUSIC);
                match pause.show(ui, interruption)? {
                    PauseChoice::Resume => self.state = State::Resuming(Since::NOW),
                    PauseChoice::Other(choice) => return Some(choice),
                }
            }
            (State::Results(results), _) => return results.show(ui, &C::INFO),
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
        let people = self.live.session.run().occupants.iter().filter(|who| who.is_person()).count();
        let company = if people > 1 { Company::Together } else { Company::Alone };
        let bindings = services.settings.bindings(C::Game::ID, C::INFO.actions);
        services.devices.begin_tick();
        let ticked = self
            .live
            .tick(showing, ui.cues, |seat| services.devices.controls(seat, company, bindings));
        if ticked && people > 0 {
            let frame = self.live.frame(showing);
            self.live.session.events().iter().for_each(|event| C::credit(save, frame, event));
        }
    }
}
