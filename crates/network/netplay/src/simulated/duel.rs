use std::time::Duration;

use quarters_rules::{Bot, Game, RulesVersion, Seat, Seed, StateHash, Ticks};

use super::{Conditions, Link};
use crate::{GameVersion, Handshake, NetError, ReadyState, Room};

const FRAME: Duration = Duration::from_nanos(16_666_667);

pub type Verdict = Result<StateHash, NetError>;

/// Two bots in a room, each with a clock of its own.
pub struct Duel<G: Game> {
    pub link: Link,
    pub sides: [Side<G>; 2],
}

pub struct Side<G: Game> {
    pub room: Room<G>,
    bot: Box<dyn Bot<G>>,
    seat: Seat,
    /// In ticks.
    unspent: f32,
    /// Its clock's speed against the link's.
    pub drift: f32,
    /// Every event that it showed, and every one that really happened.
    pub effects: Vec<G::Event>,
    pub events: Vec<G::Event>,
    pub inputs: Vec<[G::Input; 2]>,
    /// How many ticks it could not play for want of the other's input.
    pub stalls: u32,
    /// From its first input until it sees the end coming.
    is_in_play: bool,
    pub has_shown_the_end: bool,
    pub verdict: Option<Verdict>,
}

impl<G: Game> Duel<G> {
    /// # Panics
    /// If the game has no such bot.
    pub fn new(
        conditions: Conditions,
        wish: &G::Setup,
        bots: [&str; 2],
        seed: Seed,
        limit: Ticks,
    ) -> Self {
        Self::against(RulesVersion::newest::<G>(), conditions, wish, bots, seed, limit)
    }

    /// A duel against a guest who has no version newer than `guests_newest`.
    pub fn against(
        guests_newest: RulesVersion,
        conditions: Conditions,
        wish: &G::Setup,
        bots: [&str; 2],
        seed: Seed,
        limit: Ticks,
    ) -> Self {
        let link = Link::new(conditions, seed);
        let mut guests = GameVersion::all_of::<G>();
        guests.retain(|version| version.rules <= guests_newest);
        let mut calls = [
            Handshake::host(link.end(0), GameVersion::all_of::<G>()),
            Handshake::join(link.end(1), guests),
        ];
        let mut agreed = [None; 2];
        while agreed.contains(&None) {
            link.advance(FRAME);
            for (call, agreed) in calls.iter_mut().zip(&mut agreed).filter(|it| it.1.is_none()) {
                *agreed = call.poll(FRAME).expect("a common version");
            }
        }
        let rules = agreed.map(|version| version.expect("both have agreed").rules);
        let kind =
            |name| G::BOTS.iter().find(|kind| kind.name == name).expect("a bot of that name");
        let stance =
            ReadyState { wish: wish.clone(), is_ready: true, wants_second_seat: false, limit };
        let sides = calls.map(|call| Side {
            bot: (kind(bots[call.role as usize]).create)(seed.stream(&format!("{:?}", call.role))),
            room: {
                let rules = rules[call.role as usize];
                Room::new(call, rules, stance.clone(), seed)
            },
            seat: Seat::FIRST,
            unspent: 0.0,
            drift: 1.0,
            effects: Vec::new(),
            events: Vec::new(),
            inputs: Vec::new(),
            stalls: 0,
            is_in_play: false,
            has_shown_the_end: false,
            verdict: None,
        });
        Self { link, sides }
    }

    /// Moves on by a sixtieth of a second, in which only these sides get a frame.
    pub fn frame(&mut self, awake: &[usize]) {
        self.link.advance(FRAME);
        awake.iter().for_each(|&side| self.sides[side].frame());
    }

    pub fn finish(&mut self) -> [Verdict; 2] {
        loop {
            if let [Some(host), Some(guest)] = self.sides.each_ref().map(|it| it.verdict.clone()) {
                return [host, guest];
            }
            self.frame(&[0, 1]);
        }
    }
}

impl<G: Game> Side<G> {
    fn frame(&mut self) {
        match self.room.poll(FRAME) {
            Ok(fixture) => self.seat = fixture.map_or(self.seat, |it| it.own_seat),
            Err(error) => {
                self.verdict.get_or_insert(Err(error));
                return;
            }
        }
        self.unspent += self.drift * self.room.pace();
        while self.unspent >= 1.0 {
            self.unspent -= 1.0;
            self.tick();
        }
    }

    fn tick(&mut self) {
        let mut was_asked = false;
        let Some(progress) = self.room.tick(|game| {
            (was_asked, self.is_in_play) = (true, !game.status().is_over());
            self.bot.input(game, self.seat)
        }) else {
            return;
        };
        self.stalls += u32::from(self.is_in_play && !was_asked);
        self.has_shown_the_end |= progress.game.status().is_over();
        self.effects.extend(progress.effects.into_iter().map(|(_, event)| event));
        for moment in progress.settled {
            self.events.extend(moment.events);
            self.inputs.push(moment.inputs);
        }
        if !self.room.is_playing() {
            self.verdict = Some(Ok(StateHash::of(&*progress.game)));
        }
    }
}
