use std::time::Duration;

use quarters_cabinet::prompts::Prompts;
use quarters_cabinet::{Cabinet, Controls, Frame, Launch, Saved, Speed, Summary};
use quarters_canvas::Canvas;
use quarters_canvas::motion::Since;
use quarters_canvas::sound::Cues;
use quarters_rules::{Game, RulesVersion, Seat, Seed, Ticks};
use quarters_session::{Clock, Playback, Run, Session, Step};

use super::occasion::Occasion;

/// How a run is shown, apart from the run itself.
#[derive(Clone, Copy, Default)]
pub struct Showing<'a> {
    pub prompts: Option<&'a Prompts>,
    pub shake_and_flash: bool,
}

impl<'a> Showing<'a> {
    /// A game that has ended stands still, so it is not drawn between ticks.
    pub fn frame<G: Game>(self, game: &'a G, run: &'a Run<G>, blend: f32) -> Frame<'a, G> {
        let blend = if game.status().is_over() { 1.0 } else { blend };
        Frame {
            blend,
            prompts: self.prompts,
            shake_and_flash: self.shake_and_flash,
            ..Frame::of(game, &run.occupants)
        }
    }
}

/// A session, and what is played beside it.
pub struct Heat<G: Game> {
    pub session: Session<G>,
    pub occasion: Occasion<G>,
    pub slowest: Speed,
    /// Until it ends.
    ghost: Option<Playback<G>>,
}

impl<G: Game> Heat<G> {
    pub fn people(&self) -> usize {
        self.session.run().occupants.iter().filter(|who| who.is_person()).count()
    }

    pub fn earns(&self) -> bool {
        self.occasion.earns() && self.people() > 0
    }

    pub fn ghost(&self) -> Option<&G> {
        self.ghost.as_ref().map(Playback::game)
    }

    fn frame<'a>(&'a self, showing: Showing<'a>, blend: f32) -> Frame<'a, G> {
        let frame = showing.frame(self.session.game(), self.session.run(), blend);
        Frame { daily: self.occasion.day(), ghost: self.ghost(), speed: self.slowest, ..frame }
    }
}

/// A heat with its clock and its scene.
pub struct Live<C: Cabinet> {
    pub heat: Heat<C::Game>,
    pub clock: Clock,
    scene: C::Scene,
    /// Since the game ended, if it has.
    ended: Option<Since>,
}

impl<C: Cabinet> Live<C> {
    pub fn new(run: Run<C::Game>, occasion: Occasion<C::Game>, save: Option<&C::Save>) -> Self {
        let ghost = occasion.ghost().cloned().map(Playback::new);
        let heat = Heat { session: occasion.session(run), occasion, slowest: Speed::FULL, ghost };
        let save = save.filter(|_| heat.earns());
        let scene = C::scene(heat.frame(Showing::default(), 1.0), save);
        Self { scene, heat, clock: Clock::default(), ended: None }
    }

    fn frame<'a>(&'a self, showing: Showing<'a>) -> Frame<'a, C::Game> {
        self.heat.frame(showing, self.clock.blend())
    }

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    pub fn has_played_its_ending(&self) -> bool {
        self.ended.is_some_and(|ended| ended.0 >= C::INFO.ending)
    }

    /// False if the game was already over.
    pub fn tick(
        &mut self,
        showing: Showing,
        cues: &mut Cues,
        controls: impl Fn(Seat) -> Controls,
    ) -> bool {
        if self.is_over() {
            return false;
        }
        let Self { heat, scene, .. } = self;
        heat.ghost.take_if(|ghost| ghost.at_end() || ghost.tick().is_err());
        heat.session.tick(|game, seat| C::input(scene, game, seat, &controls(seat)));
        let frame = heat.frame(showing, 1.0);
        heat.session.events().iter().for_each(|event| C::react(scene, frame, event, cues));
        self.ended = frame.game.status().is_over().then_some(Since::NOW);
        true
    }

    /// Credits the last tick's events.
    pub fn credit(&mut self, save: &mut Saved<C::Save>) {
        let frame = self.heat.frame(Showing::default(), 1.0);
        self.heat
            .session
            .events()
            .iter()
            .for_each(|event| C::credit(&mut self.scene, save, frame, event));
    }

    pub fn summary(&self, save: &C::Save) -> Summary {
        C::summary(&self.scene, save, self.frame(Showing::default()))
    }

    pub fn animate(&mut self, showing: Showing, seconds: f32, cues: &mut Cues) {
        let frame = self.heat.frame(showing, self.clock.blend());
        C::animate(&mut self.scene, frame, seconds, cues);
        self.ended.iter_mut().for_each(|ended| ended.advance(seconds));
    }

    pub fn draw(&self, showing: Showing, canvas: &mut Canvas) {
        C::draw(&self.scene, self.frame(showing), canvas);
    }

    /// Plays on with nobody at the controls, and nothing heard.
    pub fn skip(&mut self, ticks: Ticks) {
        for _ in 0..ticks.0 {
            let unheard = &mut Cues::default();
            self.tick(Showing::default(), unheard, |_| Controls::default());
            self.animate(Showing::default(), Ticks::ONE.as_seconds(), unheard);
        }
    }
}

/// Bots playing on the cabinet's screen, one run after another.
pub struct Demo<C: Cabinet> {
    live: Option<Live<C>>,
    seed: Seed,
}

impl<C: Cabinet> Demo<C> {
    /// A demo starts in the thick of play.
    const HEAD_START: Ticks = Ticks::seconds(8);

    pub fn new(seed: Seed) -> Self {
        Self { live: None, seed }
    }

    pub fn show(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        self.live.take_if(|live| live.has_played_its_ending());
        let live = self.live.get_or_insert_with(|| {
            self.seed = self.seed.stream("demo").seed();
            let Launch { setup, occupants, .. } = C::demo();
            let rules = RulesVersion::newest::<C::Game>();
            let mut live = Live::new(
                Run { rules, setup, seed: self.seed, occupants },
                Occasion::Ordinary,
                None,
            );
            live.skip(Self::HEAD_START);
            live
        });
        if let Step::Run(ticks) = live.clock.advance(elapsed) {
            let unheard = &mut Cues::default();
            for _ in 0..ticks.0 {
                live.tick(Showing::default(), unheard, |_| Controls::default());
            }
            live.animate(Showing::default(), elapsed.as_secs_f32(), unheard);
        }
        live.draw(Showing::default(), canvas);
    }
}
