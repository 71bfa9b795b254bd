//! Keeps a rollback from playing an effect twice.

use quarters_rules::{GameEvent, Ticks};

/// An event that has not come back this long after it was shown never happened.
const MEMORY: Ticks = Ticks(30);

/// Events that the player has seen, in ticks that were then undone.
pub struct Encores<E>(Vec<(Ticks, E)>);

impl<E> Default for Encores<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: GameEvent> Encores<E> {
    pub fn retract(&mut self, tick: Ticks, events: Vec<E>) {
        self.0.extend(events.into_iter().map(|event| (tick, event)));
    }

    /// Takes out of `effects` those that were seen before, even if the rollback has moved them a
    /// little in time or place. Exact repeats go first, so that none is mistaken for its neighbour.
    pub fn silence<T>(&mut self, effects: &mut Vec<(T, E)>, now: Ticks) {
        for is_repeat in [E::eq, E::is_like] {
            effects.retain(|(_, event)| {
                let seen = self.0.iter().position(|(_, seen)| is_repeat(seen, event));
                seen.map(|index| self.0.remove(index)).is_none()
            });
        }
        self.0.retain(|&(tick, _)| tick + MEMORY >= now);
    }
}
