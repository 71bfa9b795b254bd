//! The types of the rules table's entries for the expedition: its fights, its ranks and its relics.

use quarters_rules::Ticks;

use crate::board::{CurseKind, Special};
use crate::expedition::ACTS;
use crate::{Colour, Relic, Stage, Stat, Stats};

pub struct ExpeditionRules {
    /// The two stages that each act's fights are drawn from.
    pub act_stages: [[Stage; 2]; ACTS],
    pub patrol_waves: u8,
    /// The waves before a duel's mid-boss.
    pub duel_waves: u8,
    pub boss_waves: u8,
    /// A boss fights with this many of its last phases.
    pub boss_phases: usize,
    /// Enemies gain health with each row of the map, to keep up with relics.
    pub health_percent_per_row: u32,
    /// The fraction by which each row raises the speed and the rate of enemy fire.
    pub pace_per_row: f32,
    /// How fast chains and relics fill the shield in each act. Many relics add to it.
    pub act_shield_percents: [u32; ACTS],
    /// How many difficulties up each act's fire is. A duel's is one more.
    pub act_harder_steps: [usize; ACTS],
    /// The share of a shield that a duel pays.
    pub duel_shield_percent: u32,
    /// From rank 1 up.
    pub ranks: &'static [ExpeditionRank],
    pub relics: &'static [RelicRules],
    /// How many sets the relics are unlocked in.
    pub relic_sets: u8,
    /// After this long, the first relic or lane is chosen.
    pub choice_time: Ticks,
}

#[derive(Clone, Copy)]
pub struct ExpeditionRank {
    pub health_percent: u32,
    /// More gems take the stage's curse in each barrage.
    pub extra_curses: u8,
    /// How many difficulties up the fire is.
    pub harder_steps: usize,
    /// The ship starts with this many fewer lives.
    pub lives_lost: u8,
}

pub struct RelicRules {
    pub relic: Relic,
    /// The set that unlocks it. Set 1 is open from the start.
    pub set: u8,
    pub action: Option<RelicAction>,
    pub stats: &'static [(Stat, u32)],
    /// The lives that it gives or takes as it is picked. It never takes the last.
    pub lives: i8,
    pub has_price: bool,
}

impl RelicRules {
    /// Whether it can do anything for a ship. One that absorbs nothing has no use for some.
    pub fn suits(&self, ship: Stats) -> bool {
        let needs_absorbing = self.action.is_some_and(|action| {
            action.trigger == Trigger::Absorb
                || matches!(action.effects, [Effect::RecolourBullets(_)])
        });
        let keeps_old_colours = self.stats.iter().any(|&(stat, _)| stat == Stat::OldColourTime);
        ship.percent(Stat::Absorbing) > 0 || !(needs_absorbing || keeps_old_colours)
    }
}

/// Every `every`th time that the trigger happens, so do the effects.
#[derive(Clone, Copy)]
pub struct RelicAction {
    pub trigger: Trigger,
    pub every: u16,
    pub effects: &'static [Effect],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Graze,
    Absorb,
    Erase,
    /// A swap that matches.
    Swap,
    /// A swap that matches the colour that the ship already has.
    SameColour,
    Recolour,
    Chain(Colour),
    ChainAcross,
    ChainDown,
    /// A chain with a gem in the top two rows.
    ChainAtTop,
    Cascade,
    /// A chain leaves a flame gem or a prism.
    LongLine,
    /// A chain leaves a star.
    Corner,
    Detonation,
    Kill,
    CurseLifted,
    Counter,
    /// The ship or its shield is hit.
    Hit,
    /// A fight or a phase begins.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Gives the ship's colour to a gem beside one that has it.
    RecolourGem,
    /// Makes a chain of the ship's colour in the column under the ship.
    FillColumn,
    GiveGem(Special),
    /// Sets off a random gem as if it were a flame gem.
    Blast,
    LiftCurses,
    Curse(CurseKind),
    /// Fires a colour's weapon with this power.
    Fire(Colour, u32),
    FireOwnColour(u32),
    FreezeBullets(Ticks),
    /// Gives the ship's colour to the bullets within this distance.
    RecolourBullets(f32),
    EraseNear(f32),
    /// Erases the bullets in the ship's own lane, this far to each side.
    EraseLane(f32),
    /// Erases the bullets right across the field, up to this far above the ship and all below it.
    EraseBelow(f32),
    Safety(Ticks),
    /// Adds to the slow gauge.
    Gauge(u32),
    ShieldPower(u32),
}
