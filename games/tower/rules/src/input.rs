//! One tick's input, and the buffer that keeps presses until they can be acted on.

use quarters_rules::Ticks;
use serde::{Deserialize, Serialize};

use crate::stored_input::InputV1;
use crate::{Direction, Slot};

/// What one player holds down during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV1", into = "InputV1")]
pub struct Input {
    pub heading: Option<Direction>,
    pub grab: bool,
    /// The ability button that was pressed on this tick.
    pub ability: Option<Slot>,
}

/// The input, with the presses that are being kept until they can be acted on.
#[derive(Clone, Debug, Default)]
pub(crate) struct InputBuffer {
    pub input: Input,
    /// Grab is down, and has not yet taken a block.
    pub wants_grab: bool,
    /// A direction pressed while grab was down.
    pub wants_roll: Option<Direction>,
    pub heading_held_for: Ticks,
}

impl InputBuffer {
    /// The same keys held, with no press kept.
    pub fn without_presses(&self) -> Self {
        Self { input: self.input, ..Self::default() }
    }

    pub fn update(&mut self, input: Input) {
        let last = std::mem::replace(&mut self.input, input);
        self.wants_grab = input.grab && (self.wants_grab || !last.grab);
        self.heading_held_for += Ticks::ONE;
        if input.heading != last.heading {
            self.heading_held_for = Ticks::ZERO;
            self.wants_roll = input.heading.or(self.wants_roll);
        }
        if !input.grab && !last.grab {
            self.wants_roll = None;
        }
    }
}
