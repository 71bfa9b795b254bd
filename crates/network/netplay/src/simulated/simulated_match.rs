//! Plays an online match between two bots over a simulated link, from the handshake on. Each `Side`
//! has its own clock, and records its inputs, events, stalls and result.

use std::time::Duration;

use quarters_rules::{Bot, Game, RulesVersion, Seat, Seed, StateHash, Ticks};

use super::{Conditions, Link};
use crate::{GameVersion, Handshake, NetError, ReadyState, Room};

const FRAME: Duration = Duration::from_nanos(16_666_667);

/// The hash of the final state, or why the match did not finish.
pub type MatchResult = Result<StateHash, NetError>;

/// Two bots in a room, each with a clock of its own.
pub struct SimulatedMatch<G: Game> {
    pub link: Link,
    pub sides: [Side<G>; 2],
}

pub struct Side<G: Game> {
    pub room: Room<G>,
    bot: Box<dyn Bot<G>>,
    seat: Seat,
    /// Time that has passed and has not been played yet, in ticks.
    accumulator: f32,
    /// Its clock's speed against the link's.
    pub drift: f32,
    /// Every event that it showed, including those that were rolled back.
    pub effects: Vec<G::Event>,
    /// Every event that really happened.
    pub events: Vec<G::Event>,
    pub inputs: Vec<[G::Input; 2]>,
    /// How many ticks it could not play because the other's input was late.
    pub stalls: u32,
    /// True from its first input until it predicts the end of the match.
    is_in_play: bool,
    pub has_shown_the_end: bool,
    pub result: Option<MatchResult>,
}

impl<G: Game> SimulatedMatch<G> {
    /// # Panics
    /// If the game has no such bot.
    pub fn new(
        conditions: Conditions,
        setup: &G::Setup,
        bots: [&str; 2],
        seed: Seed,
        limit: Ticks,
    ) -> Self {
        Self::against(RulesVersion::newest::<G>(), conditions, setup, bots, seed, limit)
    }

    /// A match against a guest who has no version newer than `guests_newest`.
    pub fn against(
        guests_newest: RulesVersion,
        conditions: Conditions,
        setup: &G::Setup,
        bots: [&str; 2],
        seed: Seed,
        limit: Ticks,
    ) -> Self {
        let link = Link::new(conditions, seed);
        let mut guests = GameVersion::all_of::<G>();
        guests.retain(|version| version.rules <= guests_newest);
        let mut handshakes = [
            Handshake::host(link.end(0), GameVersion::all_of::<G>()),
            Handshake::join(link.end(1), guests),
        ];
        let mut agreed = [None; 2];
        while agreed.contains(&None) {
            link.advance(FRAME);
            for (handshake, agreed) in handshakes.iter_mut().zip(&mut agreed) {
                if agreed.is_none() {
                    *agreed = handshake.poll(FRAME).expect("a common version");
                }
            }
        }
        let ready =
            ReadyState { setup: setup.clone(), is_ready: true, wants_second_seat: false, limit };
        let sides = handshakes.map(|handshake| {
            let index = handshake.role as usize;
            let kind =
                G::BOTS.iter().find(|kind| kind.name == bots[index]).expect("a bot of that name");
            let bot = (kind.create)(seed.stream(&format!("{:?}", handshake.role)));
            let rules = agreed[index].expect("both have agreed").rules;
            Side::new(Room::new(handshake, rules, ready.clone(), seed), bot)
        });
        Self { link, sides }
    }

    /// Moves on by a sixtieth of a second, in which only these sides get a frame.
    pub fn frame(&mut self, awake: &[usize]) {
        self.link.advance(FRAME);
        for &side in awake {
            self.sides[side].frame();
        }
    }

    pub fn finish(&mut self) -> [MatchResult; 2] {
        loop {
            if let [Some(host), Some(guest)] = self.sides.each_ref().map(|side| side.result.clone())
            {
                return [host, guest];
            }
            self.frame(&[0, 1]);
        }
    }
}

impl<G: Game> Side<G> {
    fn new(room: Room<G>, bot: Box<dyn Bot<G>>) -> Self {
        Self {
            room,
            bot,
            seat: Seat::FIRST,
            accumulator: 0.0,
            drift: 1.0,
            effects: Vec::new(),
            events: Vec::new(),
            inputs: Vec::new(),
            stalls: 0,
            is_in_play: false,
            has_shown_the_end: false,
            result: None,
        }
    }

    fn frame(&mut self) {
        match self.room.poll(FRAME) {
            Ok(Some(started)) => self.seat = started.own_seat,
            Ok(None) => {}
            Err(error) => {
                self.result.get_or_insert(Err(error));
                return;
            }
        }
        self.accumulator += self.drift * self.room.pace();
        while self.accumulator >= 1.0 {
            self.accumulator -= 1.0;
            self.tick();
        }
    }

    fn tick(&mut self) {
        let mut was_asked = false;
        let Some(progress) = self.room.tick(|game| {
            was_asked = true;
            self.is_in_play = !game.status().is_over();
            self.bot.input(game, self.seat)
        }) else {
            return;
        };
        if self.is_in_play && !was_asked {
            self.stalls += 1;
        }
        self.has_shown_the_end |= progress.game.status().is_over();
        self.effects.extend(progress.effects.into_iter().map(|(_, event)| event));
        for played in progress.settled {
            self.events.extend(played.events);
            self.inputs.push(played.inputs);
        }
        if !self.room.is_playing() {
            self.result = Some(Ok(StateHash::of(&*progress.game)));
        }
    }
}
