//! A room, with a clock and a recording for each match in it.

use std::rc::Rc;
use std::time::Duration;

use quarters_netplay::{AgreedMatch, Handshake, NetError, Progress, ReadyState, Room};
use quarters_rules::{Bot, Game, Occupant, RulesVersion, Seat, Seed, Ticks};
use quarters_session::{
    Clock, MAX_REPLAY_LENGTH, Recorder, Replay, Run, RunError, RunRequest, Step,
};

use super::Orders;

pub struct Party<G: Game> {
    pub room: Room<G>,
    /// Who plays on this side.
    occupant: Occupant,
    /// The match being played, or the last.
    bout: Option<Bout<G>>,
}

pub struct Bout<G: Game> {
    pub recorder: Rc<Recorder<G>>,
    /// What the player sees, which may be a guess.
    pub shown: Rc<G>,
    shown_tick: Ticks,
    is_held: bool,
    /// Where the reel has got to.
    settled: Rc<G>,
    seat: Seat,
    bot: Option<Box<dyn Bot<G>>>,
    clock: Clock,
}

impl<G: Game> Bout<G> {
    fn new(
        rules: RulesVersion,
        AgreedMatch { setup, seed, own_seat }: AgreedMatch<G>,
        occupant: Occupant,
    ) -> Self {
        let mut occupants = vec![Occupant::Remote; Seat::BOTH.len()];
        occupants[own_seat.index()] = occupant;
        let run = Run { rules, setup, seed, occupants };
        let game = Rc::new(run.start_game());
        Self {
            bot: run.bot(own_seat),
            recorder: Recorder::new(run),
            shown: game.clone(),
            shown_tick: Ticks::ZERO,
            is_held: true,
            settled: game,
            seat: own_seat,
            clock: Clock::default(),
        }
    }

    pub fn replay(&self) -> Replay<G> {
        self.recorder.replay(Some(&self.settled))
    }

    /// A game that is held up stands still, so it is not drawn between ticks.
    pub fn blend(&self) -> f32 {
        if self.is_held { 1.0 } else { self.clock.blend() }
    }
}

impl<G: Game> Party<G> {
    pub fn new(call: Handshake, rules: RulesVersion, wish: G::Setup, seed: Seed) -> Self {
        let stance = ReadyState {
            wish,
            is_ready: false,
            wants_second_seat: false,
            limit: MAX_REPLAY_LENGTH,
        };
        Self { room: Room::new(call, rules, stance, seed), occupant: Occupant::Person, bout: None }
    }

    /// `otherwise` plays if the orders name no bot.
    pub fn with_orders(
        call: Handshake,
        rules: RulesVersion,
        orders: &Orders,
        otherwise: Occupant,
    ) -> Result<Self, RunError> {
        let request = RunRequest { rules: Some(rules), ..orders.request.clone() };
        let Run { setup, seed, mut occupants, .. } = request.resolve::<G>(otherwise)?;
        let mut party = Self::new(call, rules, setup, seed);
        (party.room.own.is_ready, party.room.own.limit) = (orders.is_unattended(), orders.limit());
        Ok(Self { occupant: occupants.pop().unwrap_or(Occupant::Idle), ..party })
    }

    pub fn bout(&self) -> Option<&Bout<G>> {
        self.bout.as_ref()
    }

    /// Whether both players have agreed how the last match ended.
    pub fn has_finished(&self) -> bool {
        self.bout.is_some() && !self.room.is_playing()
    }

    pub fn can_leave(&self) -> bool {
        self.has_finished() && self.room.is_level()
    }

    /// True if a match has just started.
    pub fn poll(&mut self, elapsed: Duration) -> Result<bool, NetError> {
        let Some(fixture) = self.room.poll(elapsed)? else { return Ok(false) };
        self.bout = Some(Bout::new(self.room.rules(), fixture, self.occupant.clone()));
        Ok(true)
    }

    /// A stall is not made up for. The other player has waited.
    pub fn ticks_due(&mut self, elapsed: Duration) -> Ticks {
        let paced = elapsed.mul_f32(self.room.pace());
        match self.bout.as_mut().map(|bout| bout.clock.advance(paced)) {
            Some(Step::Run(ticks)) => ticks,
            Some(Step::Stalled) | None => Ticks::ZERO,
        }
    }

    pub fn tick(&mut self, person: impl FnOnce(&G, Seat) -> G::Input) -> Option<Progress<G>> {
        let bout = self.bout.as_mut()?;
        let progress = self.room.tick(|game| match &mut bout.bot {
            Some(bot) => bot.input(game, bout.seat),
            None => person(game, bout.seat),
        });
        bout.is_held = progress.as_ref().is_none_or(|it| it.tick == bout.shown_tick);
        let progress = progress?;
        (bout.shown, bout.shown_tick) = (progress.game.clone(), progress.tick);
        for moment in &progress.settled {
            bout.recorder.record(&moment.inputs, &moment.game);
            bout.settled = moment.game.clone();
        }
        Some(progress)
    }
}
