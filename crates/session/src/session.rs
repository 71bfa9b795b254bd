use quarters_rules::{Bot, Game, Occupant, Seat, StateHash, TICKS_PER_SECOND, Ticks};

use crate::replay::Tape;
use crate::{LONGEST_REPLAY, Replay, Run};

/// A run in progress, recorded as it goes.
pub struct Session<G: Game> {
    run: Run<G>,
    game: G,
    bots: Vec<Option<Box<dyn Bot<G>>>>,
    inputs: Vec<G::Input>,
    events: Vec<G::Event>,
    tape: Tape<G::Input>,
    ticks: Ticks,
    /// Stays set if a tick panics, which leaves `game` half changed.
    inside_tick: bool,
}

impl<G: Game> Session<G> {
    pub fn start(run: Run<G>) -> Self {
        let seats = run.occupants.len();
        Self {
            game: G::start(&run.setup, run.seed),
            bots: Seat::all().take(seats).map(|seat| run.bot(seat)).collect(),
            inputs: Vec::with_capacity(seats),
            events: Vec::new(),
            tape: Tape::blank(seats),
            ticks: Ticks::ZERO,
            inside_tick: false,
            run,
        }
    }

    /// Plays one tick, asking `person` for the input of each seat that a person fills.
    pub fn tick(&mut self, mut person: impl FnMut(&G, Seat) -> G::Input) {
        self.inputs.clear();
        for ((seat, occupant), bot) in Seat::all().zip(&self.run.occupants).zip(&mut self.bots) {
            self.inputs.push(match (bot, occupant) {
                (Some(bot), _) => bot.input(&self.game, seat),
                (None, Occupant::Person) => person(&self.game, seat),
                (None, _) => G::Input::default(),
            });
        }

        self.events.clear();
        self.inside_tick = true;
        self.game.tick(&self.inputs, &mut self.events);
        self.inside_tick = false;
        self.ticks += Ticks::ONE;

        if self.ticks <= LONGEST_REPLAY {
            self.tape.record(&self.inputs);
            if self.ticks.0.is_multiple_of(TICKS_PER_SECOND) {
                self.tape.hashes.push(StateHash::of(&self.game));
            }
        }
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The run so far. After a panic it ends with the last whole tick.
    pub fn replay(&self) -> Replay<G> {
        let tape_ends_here = !self.inside_tick && self.ticks <= LONGEST_REPLAY;
        let last_hash = tape_ends_here.then(|| StateHash::of(&self.game));
        Replay { run: self.run.clone(), tape: Tape { last_hash, ..self.tape.clone() } }
    }
}
