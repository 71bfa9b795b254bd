//! A counter: the thing to do on the board that answers a boss's phase. It can be made once in each
//! barrage, and it stops the phase's white fire until the next.

use quarters_rules::Ticks;

use crate::board::{Board, CellSet, Clear, CurseKind, Region};
use crate::{Colour, Event, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// Clear a chain of this colour.
    Colour(Colour),
    /// Change the ship's colour while the beat is lit.
    OnTheBeat,
    /// Thaw gems of the column that the boss freezes.
    ThawColumn,
    /// Lift a curse of this kind, which the boss lays as the barrage starts.
    Lift(CurseKind),
    /// Clear gems in the lit cells.
    Lit(Region),
    /// Clear four gems or more at once.
    LongChain,
    Cascade,
    /// Make matches that lie along a row.
    Across,
    /// Make matches that lie down a column.
    Down,
    /// Match the colour that the ship already has.
    SameColour,
    /// Clear chains of different colours.
    ManyColours,
    /// Clear many gems of any kind.
    ManyGems,
    /// Set off a special gem.
    Detonate,
}

impl Counter {
    /// The matches, gems or colours that it takes.
    pub fn goal(self, rules: &Rules) -> u32 {
        let rules = &rules.counters;
        match self {
            Self::ThawColumn => rules.thawed_gems,
            Self::Lit(_) => rules.lit_gems,
            Self::Across | Self::Down => rules.lines,
            Self::ManyColours => rules.colours,
            Self::ManyGems => rules.gems,
            _ => 1,
        }
    }

    /// Puts on the board what the counter needs. `ship_column` is the column under the ship.
    pub(crate) fn prepare(self, board: &mut Board, ship_column: i32, events: &mut Vec<Event>) {
        match self {
            Self::ThawColumn => {
                for _ in 0..board.rules.counters.frozen_gems {
                    board.freeze_among(
                        CellSet::filtered(|cell| cell.column() == ship_column),
                        events,
                    );
                }
            }
            Self::Lift(kind) => board.lay_curse(kind, events),
            _ => {}
        }
    }
}

/// How far the player is toward this barrage's counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterProgress {
    pub counter: Counter,
    pub count: u32,
    /// Steps since the barrage began.
    pub clock: Ticks,
    /// Which colours have been cleared.
    pub(crate) colours: [bool; Colour::ALL.len()],
}

impl CounterProgress {
    pub(crate) fn new(counter: Counter) -> Self {
        Self { counter, count: 0, clock: Ticks::ZERO, colours: [false; Colour::ALL.len()] }
    }

    pub fn is_made(self, rules: &Rules) -> bool {
        self.count >= self.counter.goal(rules)
    }

    /// The beat is lit at the end of each of its intervals, so that it can be seen coming.
    pub fn is_on_beat(self, rules: &Rules) -> bool {
        let rules = &rules.counters;
        self.clock.0 % rules.beat_interval.0 >= rules.beat_interval.0 - rules.beat_window.0
    }

    /// `ship_colour` is the ship's colour before the event.
    pub(crate) fn observe(&mut self, rules: &Rules, event: Event, ship_colour: Colour) {
        self.count += match (self.counter, event) {
            (_, Event::Matched(clear)) => {
                let gain = self.gain_from(rules, clear);
                self.colours[clear.colour as usize] = true;
                gain
            }
            (Counter::OnTheBeat, Event::Recoloured(_)) => self.is_on_beat(rules).into(),
            (Counter::SameColour, Event::Swapped { colour, .. }) => {
                (colour == Some(ship_colour)).into()
            }
            (Counter::ThawColumn, Event::Thawed(_))
            | (Counter::Detonate, Event::Detonated { .. }) => 1,
            (Counter::Lift(wanted), _) => (event.lifted_curse() == Some(wanted)).into(),
            _ => 0,
        };
    }

    /// How much a clear adds to the count.
    pub(crate) fn gain_from(self, rules: &Rules, clear: Clear) -> u32 {
        match self.counter {
            Counter::Colour(colour) => (clear.colour == colour).into(),
            Counter::Lit(region) => (clear.cells & region.cells()).len() as u32,
            Counter::LongChain => (clear.cells.len() >= rules.flame_run).into(),
            Counter::Cascade => (clear.depth > 0).into(),
            Counter::Across => clear.runs_across().into(),
            Counter::Down => clear.runs_down().into(),
            Counter::ManyColours => (!self.colours[clear.colour as usize]).into(),
            Counter::ManyGems => clear.cells.len() as u32,
            _ => 0,
        }
    }
}
