//! A combo: its count of matches, and its timer.

use quarters_rules::Ticks;

use crate::{ColumnId, Rules};

/// Matches in a row, each made before the last one's timer ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combo {
    /// How many matches the combo has.
    pub step: u32,
    /// The time left for the next match.
    pub left: Ticks,
    /// The column that the last match raised.
    pub(crate) raised: ColumnId,
}

impl Combo {
    pub(crate) fn after(rules: &Rules, last: Option<Self>, raised: ColumnId) -> Self {
        let step = last.map_or(1, |combo| combo.step + 1);
        Self { step, left: rules.combo_time(step), raised }
    }
}
