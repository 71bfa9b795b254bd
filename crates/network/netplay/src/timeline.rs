//! The ticks that are not yet settled, and which of them the player may see.

use std::collections::VecDeque;
use std::rc::Rc;

use quarters_rules::{Game, GameEvent, Seat, StateHash, TICKS_PER_SECOND, Ticks};

use crate::encores::Encores;

/// A player who sends inputs and no hashes is given up after this many ticks.
const MAX_UNSETTLED: usize = 600;

/// One tick.
pub struct PlayedTick<G: Game> {
    pub inputs: [G::Input; 2],
    pub events: Vec<G::Event>,
    /// As the tick left it.
    pub game: Rc<G>,
}

/// What one call of [`Room::tick`](crate::Room::tick) has changed.
pub struct Progress<G: Game> {
    /// The game to draw, which may be a guess, and its tick.
    pub game: Rc<G>,
    pub tick: Ticks,
    /// What to show and sound, each with the game that it happened in. Nothing comes twice.
    pub effects: Vec<(Rc<G>, G::Event)>,
    /// The ticks that can no longer change, in order: the ones to record and to credit.
    pub settled: Vec<PlayedTick<G>>,
}

/// How often a match has had to undo ticks that it had guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollbackStats {
    pub count: u32,
    /// The most ticks undone at once.
    pub deepest: Ticks,
}

/// Its counts of ticks never overtake each other: settled, then shown or confirmed, then newest.
pub struct Timeline<G: Game> {
    settled_game: Rc<G>,
    settled: Ticks,
    confirmed: Ticks,
    shown: Ticks,
    limit: Ticks,
    /// From the tick after the settled one. After the game's end they are empty, and never shown.
    moments: VecDeque<PlayedTick<G>>,
    encores: Encores<G::Event>,
    pub rollbacks: RollbackStats,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G, limit: Ticks) -> Self {
        let (settled, confirmed, shown) = Default::default();
        let (moments, encores) = (VecDeque::new(), Encores::default());
        Self {
            settled_game: Rc::new(game),
            settled,
            confirmed,
            shown,
            limit,
            moments,
            encores,
            rollbacks: RollbackStats::default(),
        }
    }

    pub fn newest(&self) -> Ticks {
        self.settled + Ticks(self.moments.len() as u32)
    }

    pub fn is_finished(&self) -> bool {
        self.has_ended_by(self.settled)
    }

    pub fn is_overdue(&self) -> bool {
        self.moments.len() > MAX_UNSETTLED
    }

    fn moment(&self, tick: Ticks) -> Option<&PlayedTick<G>> {
        self.moments.get(tick.0.checked_sub(self.settled.0 + 1)? as usize)
    }

    fn game_at(&self, tick: Ticks) -> &Rc<G> {
        self.moment(tick).map_or(&self.settled_game, |moment| &moment.game)
    }

    fn has_ended_by(&self, tick: Ticks) -> bool {
        tick >= self.limit || self.game_at(tick).status().is_over()
    }

    /// Whether it waits to be shown until both players have the same hash for it.
    fn is_decisive(&self, tick: Ticks) -> bool {
        let has_verdict = |moment: &PlayedTick<G>| moment.events.iter().any(GameEvent::is_verdict);
        self.has_ended_by(tick) || self.moment(tick).is_some_and(has_verdict)
    }

    pub fn play(&mut self, inputs: [G::Input; 2]) {
        let (mut game, mut events) = (self.game_at(self.newest()).clone(), Vec::new());
        if !self.has_ended_by(self.newest()) {
            Rc::make_mut(&mut game).tick(&inputs, &mut events);
        }
        self.moments.push_back(PlayedTick { inputs, events, game });
    }

    pub fn rewind(&mut self, to: Ticks) {
        self.rollbacks.count += 1;
        self.rollbacks.deepest = self.rollbacks.deepest.max(self.newest().saturating_sub(to));
        let undone = self.moments.drain((to.0 - self.settled.0) as usize..);
        for (tick, moment) in (to.0 + 1..=self.shown.0).zip(undone) {
            self.encores.retract(Ticks(tick), moment.events);
        }
        self.shown = self.shown.min(to);
    }

    /// The game after a seat's coming inputs, if the other keeps on as it is.
    pub fn outlook(&self, seat: Seat, coming: &VecDeque<G::Input>) -> G {
        let mut game = G::clone(self.game_at(self.newest()));
        let mut inputs =
            self.moments.back().map_or_else(Default::default, |it| it.inputs.map(G::predict));
        for &input in coming {
            if !game.status().is_over() {
                inputs[seat.index()] = input;
                game.tick(&inputs, &mut Vec::new());
            }
        }
        game
    }

    /// Takes it that both inputs are known up to this tick, and gives the hashes to compare.
    pub fn confirm(&mut self, known: Ticks) -> Vec<(Ticks, StateHash)> {
        let mut checkpoints = Vec::new();
        while self.confirmed < known.min(self.newest()) && !self.has_ended_by(self.confirmed) {
            self.confirmed += Ticks::ONE;
            if self.confirmed.0.is_multiple_of(TICKS_PER_SECOND) || self.is_decisive(self.confirmed)
            {
                checkpoints.push((self.confirmed, StateHash::of(&**self.game_at(self.confirmed))));
            }
        }
        checkpoints
    }

    pub fn progress(&mut self, agreed: Ticks) -> Progress<G> {
        let mut effects = Vec::new();
        while let next = self.shown + Ticks::ONE
            && let Some(moment) = self.moment(next)
            && !self.has_ended_by(self.shown)
            && (next <= agreed || !self.is_decisive(next))
        {
            effects.extend(moment.events.iter().map(|event| (moment.game.clone(), event.clone())));
            self.shown = next;
        }
        self.encores.silence(&mut effects, self.shown);

        let settling = self.confirmed.min(self.shown);
        self.settled_game = self.game_at(settling).clone();
        let settled = self.moments.drain(..(settling.0 - self.settled.0) as usize).collect();
        self.settled = settling;
        Progress { game: self.game_at(self.shown).clone(), tick: self.shown, effects, settled }
    }
}

/// Benchmarks what a wrong guess costs.
#[cfg(any(test, feature = "testing"))]
impl<G: Game> Timeline<G> {
    pub fn play_again(&mut self, inputs: &[[G::Input; 2]]) -> Progress<G> {
        self.rewind(self.settled);
        inputs.iter().for_each(|&inputs| self.play(inputs));
        self.progress(Ticks::ZERO)
    }
}
