//! A live run: gathers each seat's input, ticks the game, and records the tick.

use std::rc::Rc;

use quarters_rules::{Bot, Game, Occupant, Seat, Ticks, input_as_stored};

use crate::{Recorder, Replay, Run};

/// A run in progress, recorded as it goes.
pub struct Session<G: Game> {
    game: G,
    /// One entry per seat.
    bots: Vec<Option<Box<dyn Bot<G>>>>,
    inputs: Vec<G::Input>,
    events: Vec<G::Event>,
    recorder: Rc<Recorder<G>>,
    /// Stays set if a tick panics, which leaves `game` half changed.
    is_mid_tick: bool,
}

impl<G: Game> Session<G> {
    pub fn start(run: Run<G>) -> Self {
        Self::resume(run.start_game(), Recorder::new(run))
    }

    pub(crate) fn resume(game: G, recorder: Rc<Recorder<G>>) -> Self {
        let run = recorder.run();
        let seats = run.occupants.len();
        Self {
            game,
            bots: Seat::all().take(seats).map(|seat| run.bot(seat)).collect(),
            inputs: Vec::with_capacity(seats),
            events: Vec::new(),
            recorder,
            is_mid_tick: false,
        }
    }

    /// Plays one tick, asking `person` for the input of each seat that a person fills.
    pub fn tick(&mut self, mut person: impl FnMut(&G, Seat) -> G::Input) {
        self.inputs.clear();
        let Run { rules, occupants, .. } = self.recorder.run();
        for ((seat, occupant), bot) in Seat::all().zip(occupants).zip(&mut self.bots) {
            let input = match (bot, occupant) {
                (Some(bot), _) => bot.input(&self.game, seat),
                (None, Occupant::Person) => person(&self.game, seat),
                (None, _) => G::Input::default(),
            };
            self.inputs.push(input_as_stored::<G>(*rules, input));
        }

        self.events.clear();
        self.is_mid_tick = true;
        self.game.tick(&self.inputs, &mut self.events);
        self.is_mid_tick = false;
        self.recorder.record(&self.inputs, &self.game);
    }

    pub fn run(&self) -> &Run<G> {
        self.recorder.run()
    }

    pub fn recorder(&self) -> &Rc<Recorder<G>> {
        &self.recorder
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn ticks(&self) -> Ticks {
        self.recorder.ticks()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The run so far. After a panic it ends with the last whole tick.
    pub fn replay(&self) -> Replay<G> {
        let last = if self.is_mid_tick { None } else { Some(&self.game) };
        self.recorder.replay(last)
    }
}
