//! The combo: the moves that chain into it, its points, and the pace that it gives a descent.

use quarters_rules::Ticks;

use crate::{Event, Mode, Snowball};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    NearMiss,
    /// The ball rolled up something that could never hurt it.
    Litter,
    Crush,
    PutOut,
    /// The ball cleared a hazard, or came down from a ramp or a cliff.
    Air,
    /// The ball took a tunnel or a bridge.
    Passage,
    Berm,
}

impl Move {
    pub const ALL: [Self; 7] = [
        Self::NearMiss,
        Self::Litter,
        Self::Crush,
        Self::PutOut,
        Self::Air,
        Self::Passage,
        Self::Berm,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Combo {
    /// The run's second score.
    pub points: u32,
    pub moves: u32,
    pub left: Ticks,
}

impl Snowball {
    pub fn multiplier(&self) -> u32 {
        let Some(mountain) = self.rules.mountain else { return 1 };
        (1 + self.combo.moves / mountain.combo.moves_per_multiplier)
            .min(mountain.combo.top_multiplier)
    }

    /// How long a combo lasts with no move.
    pub fn combo_time(&self) -> Ticks {
        let Some(mountain) = self.rules.mountain else { return Ticks::ZERO };
        let extra = mountain.upgrades.combo_time.0 * u32::from(self.setup.upgrades.rhythm.get());
        mountain.combo.time + Ticks(extra)
    }

    pub(crate) fn add_to_combo(&mut self, made: Move, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        self.combo.moves += 1;
        self.combo.left = self.combo_time();
        self.combo.points += mountain.combo.points[made as usize] * self.multiplier();
        self.stats.moves[made as usize] += 1;
        self.stats.best_combo = self.stats.best_combo.max(self.combo.moves);
        events.push(Event::Moved(made));
    }

    /// A combo pays a coin for each step that its multiplier has risen, or would have.
    pub(crate) fn end_combo(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = self.rules.mountain else { return };
        let moves = std::mem::take(&mut self.combo.moves);
        self.combo.left = Ticks::ZERO;
        let coins = moves / mountain.combo.moves_per_multiplier;
        if coins > 0 {
            self.stats.coins += coins;
            events.push(Event::ComboEnded { moves, coins });
        }
    }

    /// The clock stops in the air, and on the empty slope round a fork.
    pub(crate) fn run_combo(&mut self, events: &mut Vec<Event>) {
        let Some(mountain) = &self.mountain else { return };
        let rules = mountain.rules;
        let is_at_fork = self.seconds_until(mountain.leg.end) < rules.seconds_clear_before_fork
            || -self.seconds_until(mountain.leg.start) < rules.seconds_clear_after_fork;
        if self.jump.in_air.is_zero() && !is_at_fork && self.combo.left.count_down() {
            self.end_combo(events);
        }
        if self.setup.mode == Mode::Descent {
            let risen = (self.multiplier() - 1) as f32 / (rules.combo.top_multiplier - 1) as f32;
            let resting = rules.descent.resting_pace;
            let step = rules.descent.pace_change * Ticks::ONE.as_seconds();
            self.pace += (resting + (1.0 - resting) * risen - self.pace).clamp(-step, step);
        }
    }
}
