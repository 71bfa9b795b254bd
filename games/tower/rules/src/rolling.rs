//! Grabbing a block, and rolling it round the ring.
//!
//! A roll moves the block in the grid on its first tick, so a held block is always the top of
//! its column.

use quarters_rules::Ticks;
use serde::Serialize;

use crate::event::SeatEvents;
use crate::tuning::{
    BLOCK, COLUMN_CAPACITY, FALL_TIME, ROLL_REPEAT_DELAY, ROLL_TIME, SWING_TIME, WALK_TIME, speed,
};
use crate::{Block, BlockId, Cell, ColumnId, Direction, Motion, Player, SeatEvent, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hold {
    pub block: BlockId,
    pub column: ColumnId,
    pub has_rolled: bool,
    pub roll: Option<Roll>,
    next_roll: Option<Direction>,
    letting_go: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    pub direction: Direction,
    pub kind: RollKind,
    pub elapsed: Ticks,
    /// Where the player is when it ends.
    end_x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RollKind {
    /// Onto level ground.
    Over,
    /// Up a step.
    Swing,
    /// Over an edge, then down by so many blocks.
    Drop { depth: u8 },
}

impl RollKind {
    pub const fn quarter_turns(self) -> i32 {
        if matches!(self, Self::Swing) { 2 } else { 1 }
    }

    pub const fn turn_time(self) -> Ticks {
        if matches!(self, Self::Swing) { SWING_TIME } else { ROLL_TIME }
    }

    pub const fn depth(self) -> u8 {
        if let Self::Drop { depth } = self { depth } else { 0 }
    }

    pub const fn time(self) -> Ticks {
        Ticks(self.turn_time().0 + self.depth() as u32 * FALL_TIME.0)
    }
}

impl Roll {
    /// How far the block is above the place where it will come to rest.
    fn altitude(&self) -> i32 {
        let left = self.kind.time().saturating_sub(self.elapsed).0 as i32;
        match self.kind {
            RollKind::Over => 0,
            RollKind::Swing => -BLOCK * left / SWING_TIME.0 as i32,
            RollKind::Drop { depth } => (left * speed(FALL_TIME)).min(i32::from(depth) * BLOCK),
        }
    }
}

/// Where a roll would leave a block, and which way up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub cell: Cell,
    pub block: Block,
    pub kind: RollKind,
}

impl Tower {
    /// Where `block` would land if rolled from `from`, or `None` if it is blocked. The block may
    /// still be anywhere in the grid, so several rolls can be followed without making them.
    pub fn landing(&self, block: Block, from: Cell, direction: Direction) -> Option<Landing> {
        let column = from.column.next(direction);
        let is_on_top = self.top(column).is_some_and(|(_, top)| top.id == block.id);
        let row = self[column].height() - usize::from(is_on_top);
        let kind = match row as i32 - from.row as i32 {
            _ if row >= COLUMN_CAPACITY => return None,
            2.. => return None,
            1 => RollKind::Swing,
            0 => RollKind::Over,
            step => RollKind::Drop { depth: -step as u8 },
        };
        let block = block.turned(direction.sign() * kind.quarter_turns());
        Some(Landing { cell: Cell { column, row }, block, kind })
    }
}

impl Player {
    /// Takes the block underfoot if that is wanted and allowed.
    pub(crate) fn try_grab(&mut self, tower: &Tower, events: &mut SeatEvents) {
        let column = self.column();
        let on_ground = self.y.now <= tower[column].surface();
        let free = !matches!(self.motion, Motion::Holding(_) | Motion::Stumbling { .. });
        if !self.intent.wants_grab || !free || !on_ground || tower[column].is_locked() {
            return;
        }
        self.intent.wants_grab = false;
        let Some((_, block)) = tower.grabbable(column) else {
            return events.push(SeatEvent::GrabRefused);
        };
        self.intent.heading_held_for = Ticks::ZERO;
        self.motion = Motion::Holding(Hold {
            block: block.id,
            column,
            has_rolled: false,
            roll: None,
            next_roll: None,
            letting_go: false,
        });
        events.push(SeatEvent::Grabbed);
    }

    /// Moves the held block for one tick. Returns the hold if the block has now been let go.
    pub(crate) fn carry(
        &mut self,
        mut hold: Hold,
        tower: &mut Tower,
        events: &mut SeatEvents,
    ) -> Option<Hold> {
        if !hold.letting_go {
            hold.next_roll = self.intent.wants_roll.take().or(hold.next_roll);
            hold.letting_go = !self.intent.input.grab;
        }
        if let Some(roll) = hold.roll.take_if(|roll| roll.elapsed == roll.kind.time()) {
            events.push(SeatEvent::Settled { kind: roll.kind });
        }
        if hold.roll.is_none() {
            self.start_roll(&mut hold, tower, events);
        }
        if hold.roll.is_none() && hold.letting_go {
            self.motion = Motion::Standing;
            return Some(hold);
        }
        self.travel_with_block(&mut hold, tower);
        self.motion = Motion::Holding(hold);
        None
    }

    fn start_roll(&mut self, hold: &mut Hold, tower: &mut Tower, events: &mut SeatEvents) {
        let repeats = !hold.letting_go && self.intent.heading_held_for >= ROLL_REPEAT_DELAY;
        let repeated = self.intent.input.heading.filter(|_| repeats);
        let Some(direction) = hold.next_roll.take().or(repeated) else { return };
        let Some((from, block)) = tower.top(hold.column) else { return };
        self.facing = direction;
        let Some(landing) = tower.landing(block, from, direction) else {
            self.intent.heading_held_for = Ticks::ZERO;
            return events.push(SeatEvent::Bumped { direction });
        };
        if tower[from.column].is_locked() || tower[landing.cell.column].is_locked() {
            hold.next_roll = Some(direction);
            return;
        }

        tower[from.column].blocks.pop();
        tower[landing.cell.column].blocks.push(landing.block);
        let (kind, end_x) = (landing.kind, self.middle_of_column() + direction.sign() * BLOCK);
        hold.column = landing.cell.column;
        hold.has_rolled = true;
        hold.roll = Some(Roll { direction, kind, elapsed: Ticks::ZERO, end_x });
        events.push(SeatEvent::Rolled { direction, kind });
    }

    fn travel_with_block(&mut self, hold: &mut Hold, tower: &Tower) {
        self.y.now = tower[hold.column].surface();
        if let Some(roll) = &mut hold.roll {
            let ticks_left = roll.kind.turn_time().saturating_sub(roll.elapsed).0.max(1);
            roll.elapsed += Ticks::ONE;
            self.x.now += (roll.end_x - self.x.now) / ticks_left as i32;
            self.y.now += roll.altitude();
        } else {
            let step = speed(WALK_TIME);
            self.x.now += (self.middle_of_column() - self.x.now).clamp(-step, step);
        }
    }

    /// Ends the grab, with no score, if the block is gone or is now the last of its column.
    pub(crate) fn check_grip(&mut self, tower: &Tower, events: &mut SeatEvents) {
        let Some(hold) = self.hold() else { return };
        if tower.grabbable(hold.column).is_none_or(|(_, top)| top.id != hold.block) {
            self.motion = Motion::Falling;
            self.stay_on_top(tower);
            events.push(SeatEvent::GripLost);
        }
    }

    fn middle_of_column(&self) -> i32 {
        self.x.now - self.gap(Direction::Left) + BLOCK / 2
    }
}
