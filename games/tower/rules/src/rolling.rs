//! Grabbing a block, and rolling it round the ring.
//!
//! A roll moves the block in the grid on its first tick, so a held block is always the top of
//! its column.

use quarters_rules::Ticks;

use crate::dimensions::{BLOCK, COLUMN_CAPACITY, speed};
use crate::event::SeatEvents;
use crate::{Block, BlockId, Cell, ColumnId, Direction, Motion, Player, Rules, SeatEvent, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub block: BlockId,
    pub column: ColumnId,
    /// Whether letting go would be scored, as a match or a miss.
    pub has_rolled: bool,
    /// How many columns the block is from where it was grabbed. Negative is to the left.
    pub travel: i32,
    pub roll: Option<Roll>,
    /// A roll that was asked for and has not started.
    pub(crate) next_roll: Option<Direction>,
    /// Grab is up, so the block is released once it stops.
    pub(crate) is_releasing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub direction: Direction,
    pub kind: RollKind,
    pub elapsed: Ticks,
    /// Where the player is when the roll ends.
    pub(crate) end_x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    /// Onto level ground.
    Over,
    /// Up a step.
    Swing,
    /// Over an edge, then down by `depth` blocks.
    Drop { depth: u8 },
    /// By crane: up if need be, across, and down if need be, without turning.
    Hoist { rise: i8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollMode {
    Rolling,
    Crane,
}

impl Hold {
    /// A roll has been asked for, and a lock is holding it up.
    pub(crate) fn is_waiting(self) -> bool {
        self.next_roll.is_some()
    }
}

impl RollKind {
    pub const fn quarter_turns(self) -> i32 {
        match self {
            Self::Hoist { .. } => 0,
            Self::Over | Self::Drop { .. } => 1,
            Self::Swing => 2,
        }
    }

    /// How long the crane lifts the block before it starts across.
    pub fn lift_time(self, rules: &Rules) -> Ticks {
        match self {
            Self::Hoist { rise: rise @ 1.. } => Ticks(rise as u32 * rules.hoist_time.0),
            _ => Ticks::ZERO,
        }
    }

    pub fn turn_time(self, rules: &Rules) -> Ticks {
        if matches!(self, Self::Swing) { rules.swing_time } else { rules.roll_time }
    }

    pub const fn depth(self) -> u8 {
        match self {
            Self::Drop { depth } => depth,
            Self::Hoist { rise: rise @ ..0 } => rise.unsigned_abs(),
            _ => 0,
        }
    }

    pub fn time(self, rules: &Rules) -> Ticks {
        Ticks(
            self.lift_time(rules).0
                + self.turn_time(rules).0
                + self.depth() as u32 * rules.fall_time.0,
        )
    }
}

impl Roll {
    /// How far the block is above the place where it will come to rest.
    fn altitude(&self, rules: &Rules) -> i32 {
        let left = self.kind.time(rules).saturating_sub(self.elapsed).0 as i32;
        match self.kind {
            RollKind::Swing => -BLOCK * left / rules.swing_time.0 as i32,
            RollKind::Hoist { rise: 1.. } => {
                -(self.kind.lift_time(rules).saturating_sub(self.elapsed).0 as i32)
                    * speed(rules.hoist_time)
            }
            kind => (left * speed(rules.fall_time)).min(i32::from(kind.depth()) * BLOCK),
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
    pub fn landing(
        &self,
        block: Block,
        from: Cell,
        direction: Direction,
        roll_mode: RollMode,
    ) -> Option<Landing> {
        let column = from.column.next(direction);
        let is_on_top = self.top(column).is_some_and(|(_, top)| top.id == block.id);
        let row = self[column].height() - usize::from(is_on_top);
        let kind = match row as i32 - from.row as i32 {
            _ if row >= COLUMN_CAPACITY => return None,
            rise if roll_mode == RollMode::Crane => RollKind::Hoist { rise: rise as i8 },
            2.. => return None,
            1 => RollKind::Swing,
            0 => RollKind::Over,
            step => RollKind::Drop { depth: -step as u8 },
        };
        let block = block.turned(direction.sign() * kind.quarter_turns());
        Some(Landing { cell: Cell { column, row }, block, kind })
    }

    pub(crate) fn apply_roll(&mut self, from: Cell, landing: Landing) {
        self[from.column].blocks.pop();
        self[landing.cell.column].blocks.push(landing.block);
    }
}

impl Player {
    /// Takes the block underfoot if that is wanted and allowed.
    pub(crate) fn try_grab(&mut self, tower: &Tower, events: &mut SeatEvents) {
        if !self.input_buffer.wants_grab {
            return;
        }
        let column = self.column();
        let on_ground = self.y.now <= tower[column].surface();
        let free = !matches!(self.motion, Motion::Holding(_) | Motion::Stumbling { .. });
        if !free || !on_ground || tower[column].is_locked() {
            return;
        }
        self.input_buffer.wants_grab = false;
        let Some((_, block)) = tower.grabbable(column) else {
            events.push(SeatEvent::GrabRefused);
            return;
        };
        self.input_buffer.heading_held_for = Ticks::ZERO;
        self.motion = Motion::Holding(Hold {
            block: block.id,
            column,
            has_rolled: false,
            travel: 0,
            roll: None,
            next_roll: None,
            is_releasing: false,
        });
        events.push(SeatEvent::Grabbed);
    }

    /// Moves the held block for one tick. Returns the hold if the block is now to be scored.
    pub(crate) fn update_hold(
        &mut self,
        mut hold: Hold,
        tower: &mut Tower,
        events: &mut SeatEvents,
    ) -> Option<Hold> {
        let rules = tower.rules;
        if !hold.is_releasing {
            hold.next_roll = self.input_buffer.wants_roll.take().or(hold.next_roll);
            hold.is_releasing = !self.input_buffer.input.grab;
        }
        if let Some(roll) = hold.roll
            && roll.elapsed == roll.kind.time(rules)
        {
            hold.roll = None;
            events.push(SeatEvent::Settled { kind: roll.kind });
            if self.is_strike_match(hold, tower) {
                self.motion = Motion::Holding(Hold { has_rolled: false, ..hold });
                self.follow_held_block(tower);
                return Some(hold);
            }
        }
        if hold.roll.is_none() {
            self.start_roll(&mut hold, tower, events);
        }
        if hold.roll.is_none() && hold.is_releasing {
            self.motion = Motion::Standing;
            self.stay_on_top(tower);
            return Some(hold);
        }
        for _ in 0..self.modifiers.roll_speed(rules) {
            self.travel_with_block(&mut hold, tower);
        }
        self.motion = Motion::Holding(hold);
        None
    }

    /// Spends a roll of a strike, if one is under way. True if the block has landed on a match.
    fn is_strike_match(&mut self, hold: Hold, tower: &Tower) -> bool {
        if self.modifiers.strike_rolls == 0 {
            return false;
        }
        self.modifiers.strike_rolls -= 1;
        let Some((cell, block)) = tower.top(hold.column) else { return false };
        tower.contacts(block, cell).reward(tower.rules).is_some()
    }

    fn start_roll(&mut self, hold: &mut Hold, tower: &mut Tower, events: &mut SeatEvents) {
        let repeats = !hold.is_releasing
            && self.input_buffer.heading_held_for >= tower.rules.roll_repeat_delay;
        let repeated = if repeats { self.input_buffer.input.heading } else { None };
        let Some(direction) = hold.next_roll.take().or(repeated) else { return };
        let Some((from, block)) = tower.top(hold.column) else { return };
        self.facing = direction;
        let landing = tower.landing(block, from, direction, self.modifiers.roll_mode(0));
        let landing = match landing {
            Some(landing) if !self.modifiers.is_out_of_moves => landing,
            _ => {
                self.input_buffer.heading_held_for = Ticks::ZERO;
                events.push(SeatEvent::Bumped { direction });
                return;
            }
        };
        if tower[from.column].is_locked() || tower[landing.cell.column].is_locked() {
            hold.next_roll = Some(direction);
            return;
        }

        tower.apply_roll(from, landing);
        self.modifiers.crane_moves = self.modifiers.crane_moves.saturating_sub(1);
        let kind = landing.kind;
        let end_x = self.middle_of_column() + direction.sign() * BLOCK;
        hold.column = landing.cell.column;
        hold.has_rolled = true;
        hold.travel += direction.sign();
        hold.roll = Some(Roll { direction, kind, elapsed: Ticks::ZERO, end_x });
        events.push(SeatEvent::Rolled { direction, kind });
    }

    fn travel_with_block(&mut self, hold: &mut Hold, tower: &Tower) {
        let rules = tower.rules;
        self.y.now = tower[hold.column].surface();
        if let Some(roll) = &mut hold.roll {
            let across = roll.kind.lift_time(rules) + roll.kind.turn_time(rules);
            if roll.elapsed >= roll.kind.lift_time(rules) {
                let ticks_left = across.saturating_sub(roll.elapsed).0.max(1);
                self.x.now += (roll.end_x - self.x.now) / ticks_left as i32;
            }
            roll.elapsed = (roll.elapsed + Ticks::ONE).min(roll.kind.time(rules));
            self.y.now += roll.altitude(rules);
            if rules.rolls_stay_on_top && self.column() != hold.column {
                self.stay_on_top(tower);
            }
        } else {
            let step = speed(rules.walk_time);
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

    /// Drops with a held block whose column has lost blocks from under it.
    pub(crate) fn follow_held_block(&mut self, tower: &Tower) {
        if let Some(hold) = self.hold().filter(|hold| hold.roll.is_none()) {
            self.y.now = tower[hold.column].surface();
        }
    }

    fn middle_of_column(&self) -> i32 {
        self.x.now - self.gap(Direction::Left) + BLOCK / 2
    }
}
