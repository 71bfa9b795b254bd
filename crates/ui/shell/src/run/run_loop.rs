//! `RunLoop` takes ticks from a source, has the cabinet react, credit, animate and draw, and times
//! the run's ending. `View` says how a run is shown, and `TickIo` holds its input, sound and save.

use std::time::Duration;

use quarters_cabinet::prompts::Prompts;
use quarters_cabinet::{Cabinet, Frame, Saved, Summary, Ui};
use quarters_canvas::Canvas;
use quarters_canvas::motion::Since;
use quarters_canvas::sound::Cues;
use quarters_rules::{Game, Ticks};
use quarters_session::Step;

use super::controls::CabinetInput;
use super::time_scale::TimeScale;
use super::{Controller, Helper, TickSource};
use crate::context::Context;
use crate::game_slot::GameSlot;
use crate::input::Sharing;

/// How a run is shown. The default is for a run that nobody is playing.
#[derive(Clone, Copy, Default)]
pub struct View<'a> {
    pub prompts: Option<&'a Prompts>,
    pub shake_and_flash: bool,
}

impl<'a> View<'a> {
    pub fn for_player(prompts: &'a Prompts, context: &Context) -> Self {
        Self { prompts: Some(prompts), ..Self::for_spectator(context) }
    }

    pub fn for_spectator(context: &Context) -> Self {
        Self { prompts: None, shake_and_flash: context.data.settings.shake_and_flash }
    }

    fn apply<G: Game>(self, frame: Frame<'a, G>) -> Frame<'a, G> {
        // A game that has ended stands still, so it is not drawn between ticks.
        let blend = if frame.game.status().is_over() { 1.0 } else { frame.blend };
        Frame { blend, prompts: self.prompts, shake_and_flash: self.shake_and_flash, ..frame }
    }
}

/// What ticks read and write, apart from the run itself.
pub struct TickIo<'a, C: Cabinet> {
    pub controller: Controller<'a>,
    view: View<'a>,
    cues: &'a mut Cues,
    save: Option<&'a mut Saved<C::Save>>,
}

impl<'a, C: Cabinet> TickIo<'a, C> {
    /// For people at the devices, whose save is credited.
    pub fn live(ui: &'a mut Ui, context: &'a mut Context, sharing: Sharing) -> Self {
        let view = View::for_player(ui.prompts, context);
        let data = &mut context.data;
        Self {
            controller: Controller::devices::<C>(ui, &mut context.devices, &data.settings, sharing),
            view,
            cues: ui.cues,
            save: Some(&mut GameSlot::<C>::find(&mut data.slots).save),
        }
    }

    /// For a run that is only watched.
    pub fn unattended(view: View<'a>, cues: &'a mut Cues) -> Self {
        Self { controller: Controller::nobody(), view, cues, save: None }
    }
}

pub struct RunLoop<C: Cabinet, S> {
    pub source: S,
    scene: C::Scene,
    /// How long the ending has played.
    ending: Since,
    /// A screen that plays in real time passes its time through this.
    pub time_scale: TimeScale,
    /// The bot of an assist that is on.
    pub helper: Option<Helper<C>>,
}

impl<C: Cabinet, S: TickSource<C::Game>> RunLoop<C, S> {
    pub fn new(source: S, save: Option<&C::Save>) -> Self {
        let scene = Self::new_scene(&source, save);
        Self { source, scene, ending: Since::NOW, time_scale: TimeScale::default(), helper: None }
    }

    fn new_scene(source: &S, save: Option<&C::Save>) -> C::Scene {
        let frame = View::default().apply(Frame { blend: 1.0, ..source.frame() });
        let save = if source.earns_progress() { save } else { None };
        C::scene(frame, save)
    }

    /// Starts the scene afresh, after the source has jumped to another tick.
    pub fn reset_scene(&mut self) {
        self.scene = Self::new_scene(&self.source, None);
    }

    pub fn log_start(&self) {
        let frame = self.source.frame();
        let rules = frame.game.rules_version().0;
        let occupants = frame.occupants;
        tracing::info!(game = C::Game::ID, source = S::NAME, rules, ?occupants, "run started");
    }

    pub fn log_end(&self) {
        let tick = self.source.stats().tick.0;
        let score = self.source.frame().game.score();
        let finished = self.source.is_over();
        tracing::info!(game = C::Game::ID, source = S::NAME, tick, score, finished, "run ended");
    }

    /// Plays the ticks that are due, and says how many that was.
    pub fn advance(&mut self, elapsed: Duration, io: &mut TickIo<C>) -> Step {
        let step = self.source.ticks_due(elapsed);
        if let Step::Run(ticks) = step {
            for _ in 0..ticks.0 {
                self.tick(io);
            }
        }
        step
    }

    /// False if the source had no tick to play.
    pub fn tick(&mut self, io: &mut TickIo<C>) -> bool {
        if !self.tick_source(&mut io.controller) {
            return false;
        }
        self.react(io.view, io.cues);
        self.rumble(&mut io.controller);
        self.start_time_effects();
        self.credit(io.save.as_deref_mut());
        true
    }

    /// Plays and animates one tick, with nobody at the controls and nothing heard.
    pub fn skip_tick(&mut self, save: Option<&mut Saved<C::Save>>) {
        let unheard = &mut Cues::default();
        let has_ticked = self.tick_source(&mut Controller::nobody());
        if has_ticked {
            self.react(View::default(), unheard);
        }
        self.animate(View::default(), Ticks::ONE.as_seconds(), unheard);
        self.advance_ending(Ticks::ONE.as_seconds());
        if has_ticked {
            self.credit(save);
        }
    }

    fn tick_source(&mut self, controller: &mut Controller) -> bool {
        let Self { scene, helper, .. } = self;
        self.source.tick(&mut CabinetInput::<C> { scene, controller, helper: helper.as_mut() })
    }

    fn react(&mut self, view: View, cues: &mut Cues) {
        for (frame, event) in self.source.events_to_show() {
            C::react(&mut self.scene, view.apply(frame), event, cues);
        }
    }

    fn rumble(&self, controller: &mut Controller) {
        for (frame, event) in self.source.events_to_show() {
            if let Some(rumble) = C::rumble(frame.game, event)
                && frame.occupants[rumble.seat.index()].is_person()
            {
                controller.rumble(rumble);
            }
        }
    }

    fn start_time_effects(&mut self) {
        for (frame, event) in self.source.events_to_show() {
            if let Some(effect) = C::time_effect(frame, event) {
                self.time_scale.start(effect);
            }
        }
    }

    /// Credits a run that stops before its end, for now or for good.
    pub fn credit_so_far(&mut self, save: &mut Saved<C::Save>) {
        if self.source.earns_progress() && !self.source.is_over() {
            C::credit_so_far(&mut self.scene, save, View::default().apply(self.source.frame()));
        }
    }

    fn credit(&mut self, save: Option<&mut Saved<C::Save>>) {
        if let Some(save) = save
            && self.source.earns_progress()
        {
            for (frame, event) in self.source.events_to_credit() {
                C::credit(&mut self.scene, save, View::default().apply(frame), event);
            }
        }
    }

    pub fn animate(&mut self, view: View, seconds: f32, cues: &mut Cues) {
        C::animate(&mut self.scene, view.apply(self.source.frame()), seconds, cues);
    }

    pub fn draw(&self, view: View, canvas: &mut Canvas) {
        // A HUD changes too fast to be read out. A game describes by itself what should be.
        canvas.undescribed(|canvas| C::draw(&self.scene, view.apply(self.source.frame()), canvas));
    }

    /// Draws the run that fills the window, which is the one that the debug panel describes.
    pub fn draw_with_debug(&self, view: View, canvas: &mut Canvas, context: &mut Context) {
        self.draw(view, canvas);
        if context.debug.is_open() {
            C::draw_hitboxes(&self.scene, view.apply(self.source.frame()), canvas);
            context.debug.report_run(self.source.stats());
        }
    }

    /// Counts time towards the results, once the run is over.
    pub fn advance_ending(&mut self, seconds: f32) {
        if self.source.is_over() {
            self.ending.advance(seconds);
        }
    }

    pub fn has_played_ending(&self) -> bool {
        self.source.is_over() && self.ending.0 >= C::INFO.ending
    }

    /// What the results screen says about the run.
    pub fn summary(&self, save: &C::Save) -> Summary {
        C::summary(&self.scene, save, View::default().apply(self.source.frame()))
    }
}
