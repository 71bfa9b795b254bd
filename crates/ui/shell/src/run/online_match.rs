//! The tick source for one match against a player at another computer. It shows the predicted game,
//! and records and credits only the ticks that are final.

use std::rc::Rc;
use std::time::Duration;

use quarters_cabinet::Frame;
use quarters_netplay::{AgreedMatch, PlayedTick};
use quarters_rules::{Bot, Game, Occupant, Seat, Ticks};
use quarters_session::{Clock, Recorder, Replay, Run, Step};

use super::{PersonInput, TickSource};
use crate::debug_panel::RunStats;
use crate::online::SharedRoom;

pub struct OnlineMatch<G: Game> {
    pub room: SharedRoom<G>,
    pub recorder: Rc<Recorder<G>>,
    own_seat: Seat,
    /// Plays this computer's seat, if a person does not.
    bot: Option<Box<dyn Bot<G>>>,
    clock: Clock,
    /// The game that the player sees, which may rest on predicted input.
    shown: Rc<G>,
    shown_tick: Ticks,
    /// Whether the last tick had to wait for the other player.
    is_waiting: bool,
    /// The game after the last recorded tick.
    recorded: Rc<G>,
    /// The last tick's events to show, each with the game that it happened in.
    effects: Vec<(Rc<G>, G::Event)>,
    /// The ticks that the last tick made final.
    settled: Vec<PlayedTick<G>>,
}

impl<G: Game> OnlineMatch<G> {
    pub fn new(room: SharedRoom<G>, agreed: AgreedMatch<G>) -> Self {
        let AgreedMatch { setup, seed, own_seat } = agreed;
        let mut occupants = vec![Occupant::Remote; Seat::BOTH.len()];
        occupants[own_seat.index()] = room.own_occupant();
        let run = Run { rules: room.get().rules(), setup, seed, occupants };
        let game = Rc::new(run.start_game());
        let bot = run.bot(own_seat);
        let recorder = Recorder::new(run);
        room.broadcast(recorder.clone());
        Self {
            room,
            own_seat,
            bot,
            recorder,
            clock: Clock::default(),
            shown: game.clone(),
            shown_tick: Ticks::ZERO,
            is_waiting: true,
            recorded: game,
            effects: Vec::new(),
            settled: Vec::new(),
        }
    }

    pub fn replay(&self) -> Replay<G> {
        self.recorder.replay(Some(&self.recorded))
    }

    /// Whether the other player has seen the end too, so that leaving costs them nothing.
    pub fn can_leave(&self) -> bool {
        self.is_over() && self.room.get().has_peer_caught_up()
    }

    fn frame_of<'a>(&'a self, game: &'a G) -> Frame<'a, G> {
        Frame::of(game, &self.recorder.run().occupants)
    }
}

impl<G: Game> TickSource<G> for OnlineMatch<G> {
    const NAME: &str = "online";

    fn ticks_due(&mut self, elapsed: Duration) -> Step {
        self.clock.advance(elapsed.mul_f32(self.room.get().pace()))
    }

    fn tick(&mut self, people: &mut impl PersonInput<G>) -> bool {
        let progress = self.room.get_mut().tick(|game| match &mut self.bot {
            Some(bot) => bot.input(game, self.own_seat),
            None => {
                people.begin_tick();
                people.input(game, self.own_seat)
            }
        });
        let Some(progress) = progress else {
            self.is_waiting = true;
            return false;
        };
        self.is_waiting = progress.tick == self.shown_tick;
        self.shown = progress.game;
        self.shown_tick = progress.tick;
        self.effects = progress.effects;
        self.settled = progress.settled;
        for tick in &self.settled {
            self.recorder.record(&tick.inputs, &tick.game);
            self.recorded = tick.game.clone();
        }
        true
    }

    fn events_to_show(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        self.effects.iter().map(|(game, event)| (self.frame_of(game), event))
    }

    fn events_to_credit(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        self.settled.iter().flat_map(|tick| {
            let frame = self.frame_of(&tick.game);
            tick.events.iter().map(move |event| (frame, event))
        })
    }

    fn frame(&self) -> Frame<'_, G> {
        let blend = if self.is_waiting { 1.0 } else { self.clock.blend() };
        Frame { blend, ..self.frame_of(&self.shown) }
    }

    fn earns_progress(&self) -> bool {
        self.frame().lone_person().is_some()
    }

    /// A match is over once both players agree how it ended.
    fn is_over(&self) -> bool {
        !self.room.get().is_playing()
    }

    fn stats(&self) -> RunStats {
        RunStats { tick: self.shown_tick, rollbacks: self.room.get().rollbacks() }
    }
}
