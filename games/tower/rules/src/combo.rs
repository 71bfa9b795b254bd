use quarters_rules::Ticks;
use serde::Serialize;

use crate::ColumnId;
use crate::tuning::{COMBO_TIME_LOST_A_STEP, FIRST_COMBO_TIME, SHORTEST_COMBO_TIME};

/// Matches in a row, each made before the last one's timer ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Combo {
    /// From 1.
    pub step: u32,
    pub left: Ticks,
    /// The column that the last match raised.
    pub(crate) raised: ColumnId,
}

impl Combo {
    pub(crate) fn after(last: Option<Self>, raised: ColumnId) -> Self {
        let step = last.map_or(1, |combo| combo.step + 1);
        Self { step, left: time_at(step), raised }
    }

    /// The time that this step began with.
    pub fn time(&self) -> Ticks {
        time_at(self.step)
    }
}

fn time_at(step: u32) -> Ticks {
    let lost = Ticks(COMBO_TIME_LOST_A_STEP.0 * (step - 1));
    FIRST_COMBO_TIME.saturating_sub(lost).max(SHORTEST_COMBO_TIME)
}
