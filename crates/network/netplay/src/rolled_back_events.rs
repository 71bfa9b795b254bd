//! Remembers events that were shown and then rolled back, so that their effects never play twice.

use quarters_rules::{GameEvent, Ticks};

/// An event that has not happened again this long after it was shown is forgotten.
const MAX_AGE: Ticks = Ticks(30);

/// Events that the player has seen, in ticks that were then undone.
pub struct RolledBackEvents<E>(Vec<(Ticks, E)>);

impl<E> Default for RolledBackEvents<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: GameEvent> RolledBackEvents<E> {
    pub fn add(&mut self, tick: Ticks, events: Vec<E>) {
        self.0.extend(events.into_iter().map(|event| (tick, event)));
    }

    /// Takes out of `effects` those that were seen before, even if the rollback has moved them a
    /// little in time or place. Exact repeats go first, so that none is mistaken for its neighbour.
    pub fn remove_repeats<T>(&mut self, effects: &mut Vec<(T, E)>, now: Ticks) {
        for is_repeat in [E::eq, E::is_like] {
            for (game, event) in std::mem::take(effects) {
                if let Some(index) = self.0.iter().position(|(_, seen)| is_repeat(seen, &event)) {
                    self.0.remove(index);
                } else {
                    effects.push((game, event));
                }
            }
        }
        self.0.retain(|&(tick, _)| tick + MAX_AGE >= now);
    }
}
