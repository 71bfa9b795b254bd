//! Two players at different machines: their room, each match, and its results.

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::{Cabinet, Controls, Frame, Menu, Saved, Summary, Ui};
use quarters_canvas::motion::Since;
use quarters_netplay::{NetError, Progress};
use quarters_rules::{Game, Outcome, Status};
use quarters_session::{Recoverable, Replay};

use super::live::Showing;
use super::{Doing, Recording, Services};
use crate::input::{Company, Interruption};
use crate::online::Party;
use crate::screens::online::{self, PauseChoice};
use crate::screens::{Results, RunChoice, draw_aside, pause_button, show_pause_button};

pub struct Meeting<C: Cabinet> {
    party: Party<C::Game>,
    /// `None` in the room.
    stage: Option<Stage<C>>,
    room_menu: Menu,
    error: Option<NetError>,
    is_unattended: bool,
    is_recorded: bool,
}

/// A match on the screen.
struct Stage<C: Cabinet> {
    scene: C::Scene,
    state: State,
}

enum State {
    Playing,
    /// The match goes on behind it.
    Menu(Menu),
    Ending(Since),
    Results(Box<Results>),
}

pub enum Exit<G: Game> {
    Leave,
    Failed(NetError),
    Watch(Replay<G>),
    /// Its orders are carried out.
    Done,
}

impl<C: Cabinet> Meeting<C> {
    pub fn new(party: Party<C::Game>, is_unattended: bool) -> Self {
        let room_menu = Menu::default();
        Self { party, stage: None, room_menu, error: None, is_unattended, is_recorded: true }
    }

    /// To be called on every frame, whatever is on the screen. True if a match has just started.
    pub fn keep_in_touch(&mut self, elapsed: Duration, save: &C::Save) -> bool {
        let has_started = self.error.is_none()
            && self.party.poll(elapsed).map_err(|error| self.error = Some(error)) == Ok(true);
        if let Some(frame) = frame(&self.party, Showing::default()).filter(|_| has_started) {
            let scene = C::scene(frame, frame.lone_person().map(|_| save));
            (self.stage, self.is_recorded) = (Some(Stage { scene, state: State::Playing }), false);
        }
        has_started
    }

    pub fn doing(&self) -> Doing {
        match &self.stage {
            None => Doing::Menus,
            Some(Stage { state: State::Playing, .. }) => Doing::Playing,
            Some(_) => Doing::Waiting,
        }
    }

    pub fn is_over(&self) -> bool {
        self.party.has_finished()
    }

    pub fn recover(&self) -> Option<Rc<dyn Recoverable>> {
        Some(self.party.bout().filter(|_| !self.is_recorded)?.recorder.clone())
    }

    /// The match so far, the first time that it is asked for.
    pub fn take_recording(&mut self) -> Option<Recording> {
        let bout = self.party.bout().filter(|_| !std::mem::replace(&mut self.is_recorded, true))?;
        Some(Recording {
            file: bout.replay().encode(),
            mark: None,
            rules: bout.recorder.run().rules,
            daily: None,
        })
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        mut services: Services,
        save: &mut Saved<C::Save>,
    ) -> Option<Exit<C::Game>> {
        if self.stage.is_none() {
            let leaves = online::show_room::<C>(ui, &mut self.room_menu, &mut self.party.room);
            return self.error.clone().map(Exit::Failed).or(leaves.then_some(Exit::Leave));
        }
        // Results that were agreed stay up, even if the other player has gone.
        if let Some(error) = self.error.clone().filter(|_| !self.is_over()) {
            return Some(Exit::Failed(error));
        }
        let showing = Showing {
            prompts: Some(ui.prompts),
            shake_and_flash: services.settings.shake_and_flash,
        };
        for _ in 0..self.party.ticks_due(services.elapsed).0 {
            self.tick(ui, showing, &mut services, save);
        }
        let (stage, frame) = (self.stage.as_mut()?, frame(&self.party, showing)?);
        C::animate(&mut stage.scene, frame, ui.seconds, ui.cues);
        C::draw(&stage.scene, frame, ui.canvas);
        if self.is_over() {
            self.show_end(ui, &services, save)
        } else {
            self.show_play(ui, &mut services)
        }
    }

    fn tick(
        &mut self,
        ui: &mut Ui,
        showing: Showing,
        services: &mut Services,
        save: &mut Saved<C::Save>,
    ) -> Option<()> {
        let Stage { scene, state } = self.stage.as_mut()?;
        let Progress { effects, settled, .. } = self.party.tick(|game, seat| {
            let controls = if matches!(state, State::Playing) {
                services.devices.begin_tick();
                services.controls::<C>(ui, seat, Company::Alone)
            } else {
                Controls { viewport: ui.canvas.viewport(), ..Controls::default() }
            };
            C::input(scene, game, seat, &controls)
        })?;
        let run = self.party.bout()?.recorder.run();
        for (game, event) in &effects {
            C::react(scene, showing.frame(game, run, 1.0), event, ui.cues);
        }
        for moment in &settled {
            let frame = showing.frame(&*moment.game, run, 1.0);
            for event in moment.events.iter().filter(|_| frame.lone_person().is_some()) {
                C::credit(scene, save, frame, event);
            }
        }
        Some(())
    }

    fn show_play(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Exit<C::Game>> {
        let (state, room) = (&mut self.stage.as_mut()?.state, &self.party.room);
        let mut is_asked = services.devices.interruption() == Some(Interruption::Asked);
        draw_aside(ui, &C::INFO, &online::ping(room));
        online::show_silence(ui, room);
        if let State::Menu(menu) = state {
            match online::show_pause(ui, menu, is_asked)? {
                PauseChoice::Resume => *state = State::Playing,
                PauseChoice::Leave => return Some(Exit::Leave),
            }
        } else {
            services.devices.forget_menu_presses();
            is_asked |= services.devices.pointer_in_use()
                && show_pause_button(ui, pause_button(ui, &C::INFO));
            if is_asked {
                *state = State::Menu(Menu::default());
            }
        }
        None
    }

    fn show_end(
        &mut self,
        ui: &mut Ui,
        services: &Services,
        save: &C::Save,
    ) -> Option<Exit<C::Game>> {
        let (Stage { scene, state }, party) = (self.stage.as_mut()?, &mut self.party);
        let frame = frame(party, Showing::default())?;
        match state {
            State::Playing | State::Menu(_) => *state = State::Ending(Since::NOW),
            State::Ending(since) if since.0 < C::INFO.ending && frame.game.status().is_over() => {
                since.advance(ui.seconds);
            }
            State::Ending(_) if self.is_unattended => {
                return (party.can_leave() || self.error.is_some()).then_some(Exit::Done);
            }
            State::Ending(_) => {
                let summary = for_the_room(
                    C::summary(scene, save, frame),
                    frame.game.status(),
                    party.room.wins(),
                );
                *state = State::Results(Box::new(Results::new(summary, false)));
            }
            State::Results(results) => {
                if self.error.is_some() {
                    results.set_caption("Your friend has left");
                } else if party.room.is_level() && party.room.theirs().is_some_and(|it| it.is_ready)
                {
                    results.set_caption("Your friend is ready for another");
                }
                match results.show(ui, &C::INFO, services.devices.was_spare_button_pressed())? {
                    RunChoice::Watch => return Some(Exit::Watch(party.bout()?.replay())),
                    RunChoice::Leave => return Some(Exit::Leave),
                    choice => party.room.own.is_ready = choice == RunChoice::Again,
                }
                (self.stage, self.room_menu) = (None, Menu::default());
            }
        }
        None
    }
}

fn frame<'a, G: Game>(party: &'a Party<G>, showing: Showing<'a>) -> Option<Frame<'a, G>> {
    party.bout().map(|bout| showing.frame(&*bout.shown, bout.recorder.run(), bout.blend()))
}

fn for_the_room(summary: Summary, status: Status, [own, theirs]: [u32; 2]) -> Summary {
    let (headline, caption) = match status.outcome() {
        None => ("Stopped".into(), "The match has reached its limit".into()),
        Some(Outcome::Finished) => (summary.headline, summary.caption),
        Some(_) => (summary.headline, format!("You {own}, your friend {theirs}")),
    };
    Summary { headline, caption, again: None, change: Some(("Back to the room", "")), ..summary }
}
