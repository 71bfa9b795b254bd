//! Holds the states of the ticks that a rollback may still undo: plays, rewinds and predicts them,
//! and picks the ones to hash. It decides which ticks the player may see and which are settled, and
//! reports that as `Progress`. It also counts rollbacks in `RollbackStats`.

use std::collections::VecDeque;
use std::rc::Rc;

use quarters_rules::{Game, GameEvent, Seat, StateHash, TICKS_PER_SECOND, Ticks};

use crate::rolled_back_events::RolledBackEvents;

/// A player who sends inputs and no hashes is disconnected after this many ticks.
const MAX_UNSETTLED: usize = 600;

/// A tick's inputs, and what came of them.
pub struct PlayedTick<G: Game> {
    pub inputs: [G::Input; 2],
    pub events: Vec<G::Event>,
    /// The state after the tick.
    pub game: Rc<G>,
}

/// What one call of [`Room::tick`](crate::Room::tick) has changed.
pub struct Progress<G: Game> {
    /// The game to draw, which may be a prediction.
    pub game: Rc<G>,
    /// The tick that `game` is at.
    pub tick: Ticks,
    /// What to show and sound, each with the game that it happened in. Nothing comes twice.
    pub effects: Vec<(Rc<G>, G::Event)>,
    /// The ticks that can no longer change, in order: the ones to record and to credit.
    pub settled: Vec<PlayedTick<G>>,
}

/// How often a match has had to undo ticks that it had predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollbackStats {
    pub count: u32,
    /// The most ticks undone at once.
    pub deepest: Ticks,
}

/// `settled` is never past `shown` or `confirmed`, and neither of those is past the newest tick.
pub struct Timeline<G: Game> {
    /// The state at the settled tick.
    settled_game: Rc<G>,
    /// The last tick that is both confirmed and shown, and so can no longer change.
    settled: Ticks,
    /// The last tick for which both players' inputs are known.
    confirmed: Ticks,
    /// The last tick that the player has seen.
    shown: Ticks,
    /// The tick at which the match stops, if it has not ended.
    limit: Ticks,
    /// The ticks after the settled one. Those after the game's end are empty, and never shown.
    unsettled: VecDeque<PlayedTick<G>>,
    rolled_back: RolledBackEvents<G::Event>,
    pub rollbacks: RollbackStats,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G, limit: Ticks) -> Self {
        Self {
            settled_game: Rc::new(game),
            settled: Ticks::ZERO,
            confirmed: Ticks::ZERO,
            shown: Ticks::ZERO,
            limit,
            unsettled: VecDeque::new(),
            rolled_back: RolledBackEvents::default(),
            rollbacks: RollbackStats::default(),
        }
    }

    pub fn newest(&self) -> Ticks {
        self.settled + Ticks(self.unsettled.len() as u32)
    }

    pub fn is_finished(&self) -> bool {
        self.has_ended_by(self.settled)
    }

    pub fn has_too_many_unsettled(&self) -> bool {
        self.unsettled.len() > MAX_UNSETTLED
    }

    fn played_tick(&self, tick: Ticks) -> Option<&PlayedTick<G>> {
        self.unsettled.get(tick.0.checked_sub(self.settled.0 + 1)? as usize)
    }

    fn game_at(&self, tick: Ticks) -> &Rc<G> {
        self.played_tick(tick).map_or(&self.settled_game, |played| &played.game)
    }

    fn has_ended_by(&self, tick: Ticks) -> bool {
        tick >= self.limit || self.game_at(tick).status().is_over()
    }

    /// Whether a tick waits to be shown until both players have the same hash for it.
    fn is_decisive(&self, tick: Ticks) -> bool {
        let has_verdict =
            |played: &PlayedTick<G>| played.events.iter().any(GameEvent::needs_confirmation);
        self.has_ended_by(tick) || self.played_tick(tick).is_some_and(has_verdict)
    }

    pub fn play(&mut self, inputs: [G::Input; 2]) {
        let mut game = self.game_at(self.newest()).clone();
        let mut events = Vec::new();
        if !self.has_ended_by(self.newest()) {
            Rc::make_mut(&mut game).tick(&inputs, &mut events);
        }
        self.unsettled.push_back(PlayedTick { inputs, events, game });
    }

    pub fn rewind(&mut self, to: Ticks) {
        self.rollbacks.count += 1;
        self.rollbacks.deepest = self.rollbacks.deepest.max(self.newest().saturating_sub(to));
        let undone = self.unsettled.drain((to.0 - self.settled.0) as usize..);
        for (tick, played) in (to.0 + 1..=self.shown.0).zip(undone) {
            self.rolled_back.add(Ticks(tick), played.events);
        }
        self.shown = self.shown.min(to);
    }

    /// The game after a seat's coming inputs, if the other seat's inputs are as predicted.
    pub fn predict(&self, seat: Seat, coming: &VecDeque<G::Input>) -> G {
        let mut game = G::clone(self.game_at(self.newest()));
        let mut inputs =
            self.unsettled.back().map_or_else(Default::default, |last| last.inputs.map(G::predict));
        for &input in coming {
            if !game.status().is_over() {
                inputs[seat.index()] = input;
                game.tick(&inputs, &mut Vec::new());
            }
        }
        game
    }

    /// Records that both inputs are known up to this tick, and returns the hashes to compare.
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

    /// Shows and settles as many ticks as it can. The hashes have matched up to `agreed`.
    pub fn progress(&mut self, agreed: Ticks) -> Progress<G> {
        let mut effects = Vec::new();
        while !self.has_ended_by(self.shown) {
            let next = self.shown + Ticks::ONE;
            let Some(played) = self.played_tick(next) else { break };
            if next > agreed && self.is_decisive(next) {
                break;
            }
            for event in &played.events {
                effects.push((played.game.clone(), event.clone()));
            }
            self.shown = next;
        }
        self.rolled_back.remove_repeats(&mut effects, self.shown);

        let settling = self.confirmed.min(self.shown);
        self.settled_game = self.game_at(settling).clone();
        let settled = self.unsettled.drain(..(settling.0 - self.settled.0) as usize).collect();
        self.settled = settling;
        Progress { game: self.game_at(self.shown).clone(), tick: self.shown, effects, settled }
    }
}

/// Benchmarks what a wrong prediction costs.
#[cfg(any(test, feature = "testing"))]
impl<G: Game> Timeline<G> {
    pub fn play_again(&mut self, inputs: &[[G::Input; 2]]) -> Progress<G> {
        self.rewind(self.settled);
        for &tick_inputs in inputs {
            self.play(tick_inputs);
        }
        self.progress(Ticks::ZERO)
    }
}
