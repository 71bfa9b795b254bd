//! One seat's half of a round.

use quarters_rules::Seed;
use serde::Serialize;

use crate::damage::Strength;
use crate::event::SeatEvents;
use crate::tuning::{BLOCK, COLUMNS, METER_SEGMENT, METER_SEGMENTS, MISS_LOCK};
use crate::{
    Cause, Cell, ColumnId, Combo, Damage, Hold, Input, LineTimer, Motion, Player, SeatEvent, Tower,
};

#[derive(Clone, Debug, Serialize)]
pub struct Contender {
    pub tower: Tower,
    pub player: Player,
    pub combo: Option<Combo>,
    pub line_timer: LineTimer,
    pub meter: u16,
    /// For the whole game, not just this round.
    pub tally: Tally,
    pub(crate) strength: Strength,
    /// The column that the next point of damage takes a block from.
    pub(crate) damage_cursor: ColumnId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub rounds_won: u32,
    pub matches: u32,
    pub misses: u32,
    pub best_combo: u32,
    pub damage: Damage,
}

impl Contender {
    pub(crate) fn new(seed: Seed, tally: Tally) -> Self {
        let tower = Tower::new(seed);
        Self {
            player: Player::standing_on(&tower, ColumnId::default()),
            tower,
            combo: None,
            line_timer: LineTimer::default(),
            meter: 0,
            tally,
            strength: Strength::STANDARD,
            damage_cursor: ColumnId::default(),
        }
    }

    /// Moves the tower and the player for a tick. Returns the hold of a block that was let go.
    pub(crate) fn act(&mut self, input: Input, events: &mut SeatEvents) -> Option<Hold> {
        let Self { tower, player, .. } = self;
        tower.settle();
        player.x.begin_tick();
        player.y.begin_tick();
        player.intent.update(input);
        player.try_grab(tower, events);
        match player.motion {
            Motion::Holding(hold) => return player.carry(hold, tower, events),
            Motion::Stumbling { mut left } => {
                let landed = player.fall(tower, events).unwrap_or(Motion::Standing);
                player.motion = if left.count_down() { landed } else { Motion::Stumbling { left } };
            }
            _ => player.roam(tower, events),
        }
        None
    }

    /// Compares a block that was let go with its neighbours, and returns the damage it deals.
    pub(crate) fn score(&mut self, hold: Hold, events: &mut SeatEvents) -> Option<Damage> {
        if !hold.has_rolled {
            events.push(SeatEvent::Released);
            return None;
        }
        let (cell, block) = self.tower.top(hold.column)?;
        let contacts = self.tower.contacts(block, cell);
        let Some(reward) = contacts.reward() else {
            self.miss(cell, events);
            return None;
        };

        let combo = *self.combo.insert(Combo::after(self.combo, cell.column));
        let damage = reward.damage.dealt(combo.step, self.strength);
        self.meter = (self.meter + reward.meter).min(METER_SEGMENT * METER_SEGMENTS);
        self.tally.matches += 1;
        self.tally.best_combo = self.tally.best_combo.max(combo.step);
        self.tally.damage.0 += damage.0;
        events.push(SeatEvent::Matched { cell, block, contacts, step: combo.step, damage });

        for side in contacts.matched() {
            if let Some(other) = self.tower.neighbour(cell, side) {
                self.tower.spend(block.id, other.id);
            }
        }
        self.raise(cell.column, reward.own, events);
        for direction in contacts.matched_neighbours() {
            self.raise(cell.column.next(direction), reward.neighbour, events);
        }
        Some(damage)
    }

    fn miss(&mut self, cell: Cell, events: &mut SeatEvents) {
        self.tower[cell.column].miss_lock = MISS_LOCK;
        self.player.motion = Motion::Stumbling { left: MISS_LOCK };
        self.tally.misses += 1;
        events.push(SeatEvent::Missed { cell });
    }

    fn raise(&mut self, column: ColumnId, wanted: usize, events: &mut SeatEvents) {
        let blocks = self.tower.raise(column, wanted);
        if blocks > 0 {
            events.push(SeatEvent::Raised { column, blocks });
        }
    }

    /// Runs the combo timer. True on the tick that the combo drops.
    pub(crate) fn run_combo_timer(&mut self, events: &mut SeatEvents) -> bool {
        let carried_by = (self.player.motion == Motion::Riding).then(|| self.player.column());
        let runs_out =
            |combo: &mut Combo| carried_by != Some(combo.raised) && combo.left.count_down();
        let dropped = self.combo.take_if(runs_out);
        dropped
            .inspect(|combo| events.push(SeatEvent::ComboDropped { steps: combo.step }))
            .is_some()
    }

    pub(crate) fn run_line_timer(&mut self, events: &mut SeatEvents) {
        if !self.line_timer.advance() {
            return;
        }
        events.push(SeatEvent::LineLost);
        for column in ColumnId::all() {
            self.destroy(Cell { column, row: 0 }, Cause::LineTimer, events);
        }
        self.tower.sink.shift(BLOCK);
        self.player.y.shift(-BLOCK);
        self.player.check_grip(&self.tower, events);
        if self.player.hold().is_none() {
            self.player.stay_on_top(&self.tower);
        }
    }

    /// The blocks that so many points of damage would destroy, in the order that they would go.
    pub(crate) fn targets(&self, blocks: u32) -> impl Iterator<Item = Cell> + use<> {
        let cursor = self.damage_cursor;
        let heights = self.tower.columns.each_ref().map(|column| column.height());
        (0..blocks as usize).filter_map(move |point| {
            let column = cursor.offset(point as i32);
            Some(Cell { column, row: heights[column.index()].checked_sub(1 + point / COLUMNS)? })
        })
    }

    pub(crate) fn take_damage(&mut self, blocks: u32, events: &mut SeatEvents) {
        events.push(SeatEvent::DamageLanded { blocks });
        for cell in self.targets(blocks) {
            self.destroy(cell, Cause::Damage, events);
        }
        self.damage_cursor = self.damage_cursor.offset(blocks as i32);
        self.player.check_grip(&self.tower, events);
    }

    fn destroy(&mut self, cell: Cell, cause: Cause, events: &mut SeatEvents) {
        if let Some(block) = self.tower.destroy(cell) {
            events.push(SeatEvent::Destroyed { cell, block, cause });
        }
    }
}
