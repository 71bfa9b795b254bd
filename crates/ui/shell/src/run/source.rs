//! The `TickSource` trait, which plays a run's ticks and reports their events, and the
//! `PersonInput` trait, which gives a source the input of the people at this computer.

use std::time::Duration;

use quarters_cabinet::Frame;
use quarters_rules::{Game, Seat};
use quarters_session::Step;

use crate::debug_panel::RunStats;

/// Owns a game and moves it on. It knows nothing of pictures, sounds or saves.
pub trait TickSource<G: Game> {
    /// The source's name in logs.
    const NAME: &str;

    /// How many ticks to play, now that this much time has passed.
    fn ticks_due(&mut self, elapsed: Duration) -> Step;

    /// Plays one tick. False if there was none to play.
    fn tick(&mut self, people: &mut impl PersonInput<G>) -> bool;

    /// The last tick's events to show and sound, each with the game that it happened in.
    fn events_to_show(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)>;

    /// The last tick's events that can no longer be undone, and so may earn something.
    fn events_to_credit(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        self.events_to_show()
    }

    /// The game as it should be drawn now.
    fn frame(&self) -> Frame<'_, G>;

    /// Whether the run counts towards the player's progress.
    fn earns_progress(&self) -> bool;

    fn is_over(&self) -> bool;

    fn stats(&self) -> RunStats;
}

/// Gives a source the input of the people at this computer.
pub trait PersonInput<G: Game> {
    /// Takes in the next tick's presses. A source that has to wait does not call this, so that the
    /// presses wait too.
    fn begin_tick(&mut self);

    fn input(&mut self, game: &G, seat: Seat) -> G::Input;
}
