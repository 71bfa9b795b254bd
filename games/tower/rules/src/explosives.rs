//! Bombs and rockets: planting them, defusing them, and setting them off.

use quarters_rules::Ticks;

use crate::event::SeatEvents;
use crate::{Block, BlockId, BlockKind, Board, Cause, Cell, ColumnId, SeatEvent, Side, Tower};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fuse {
    pub block: BlockId,
    pub left: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct Explosive {
    pub cell: Cell,
    pub block: Block,
    pub fuse: Ticks,
}

impl Tower {
    pub fn explosives(&self) -> impl Iterator<Item = Explosive> {
        self.fuses.iter().filter_map(|fuse| {
            let (cell, block) = self.find(fuse.block)?;
            Some(Explosive { cell, block, fuse: fuse.left })
        })
    }

    fn find(&self, id: BlockId) -> Option<(Cell, Block)> {
        ColumnId::all().find_map(|column| {
            let mut rows = self[column].blocks().iter().enumerate();
            rows.rfind(|(_, it)| it.id == id).map(|(row, &block)| (Cell { column, row }, block))
        })
    }

    /// Makes an explosive go off later in this tick.
    fn burn_out_fuse(&mut self, block: BlockId) {
        for fuse in &mut self.fuses {
            if fuse.block == block {
                fuse.left = Ticks::ZERO;
            }
        }
    }

    /// Leaves a plain block where a bomb or a rocket was.
    fn disarm(&mut self, cell: Cell) {
        let block = &mut self[cell.column].blocks[cell.row];
        let id = block.id;
        block.kind = BlockKind::Plain;
        self.fuses.retain(|fuse| fuse.block != id);
    }
}

impl Board {
    /// The top blocks that something thrown could replace.
    pub(crate) fn replaceable_tops(&self) -> impl Iterator<Item = (Cell, Block)> {
        let held = self.player.hold().map(|hold| hold.block);
        let tops = ColumnId::all().filter_map(|column| self.tower.top(column));
        tops.filter(move |(_, block)| block.kind == BlockKind::Plain && Some(block.id) != held)
    }

    pub(crate) fn pick_replaceable_top(&mut self) -> Option<(Cell, Block)> {
        let count = self.replaceable_tops().count() as u32;
        if count == 0 {
            return None;
        }
        let choice = self.explosive_rng.below(count) as usize;
        self.replaceable_tops().nth(choice)
    }

    /// Plants a thrown rocket, which smashes the tops beside it. It takes no column's last block.
    pub(crate) fn take_rocket(&mut self, events: &mut SeatEvents) {
        let Some(rocket) = self.plant(BlockKind::Rocket { nose: Side::Down }, 0, events) else {
            return;
        };
        let spread = self.rules().rocket_spread;
        let is_hit =
            |cell: &Cell| cell.row > 0 && rocket.column.distance_to(cell.column).abs() <= spread;
        let smashed = Vec::from_iter(self.replaceable_tops().map(|(cell, _)| cell).filter(is_hit));
        for cell in smashed {
            self.destroy(cell, Cause::Bomb, events);
        }
    }

    /// It first smashes up to `crater` blocks, but leaves the column high enough to grab from.
    /// Returns where it has landed.
    pub(crate) fn plant(
        &mut self,
        kind: BlockKind,
        crater: usize,
        events: &mut SeatEvents,
    ) -> Option<Cell> {
        let (mut cell, mut replaced) = self.pick_replaceable_top()?;
        for _ in 0..crater.min(cell.row.saturating_sub(1)) {
            let below = Cell { row: cell.row - 1, ..cell };
            let Some(block) = self.tower.block(below).filter(|it| !it.kind.is_explosive()) else {
                break;
            };
            self.destroy(cell, Cause::Bomb, events);
            (cell, replaced) = (below, block);
        }
        let id = self.tower.next_id();
        let plain = Block::random(id, self.tower.supply.colours, &mut self.explosive_rng);
        let block = Block { kind, ..plain };
        self.tower[cell.column].blocks[cell.row] = block;
        self.tower.remove_pairs_and_fuse(replaced.id);
        self.tower.fuses.push(Fuse { block: block.id, left: self.tower.rules.fuse_time });
        events.push(SeatEvent::Planted { cell, block, replaced: replaced.id });
        Some(cell)
    }

    pub(crate) fn defuse(&mut self, cell: Cell, events: &mut SeatEvents) {
        if self.tower.block(cell).is_some_and(|block| block.kind == BlockKind::Bomb) {
            self.tower.disarm(cell);
            self.tally.bombs_defused += 1;
            events.push(SeatEvent::Defused { cell });
        }
    }

    /// Runs the fuses for a tick. Returns how many rockets have been sent back.
    pub(crate) fn burn_fuses(&mut self, events: &mut SeatEvents) -> u32 {
        if self.tower.fuses.is_empty() {
            return 0;
        }
        for fuse in &mut self.tower.fuses {
            fuse.left.count_down();
        }
        let mut returned = 0;
        while let Some(Explosive { cell, block, .. }) = self.due_explosive() {
            self.tower.disarm(cell);
            match block.kind {
                BlockKind::Rocket { nose } => {
                    events.push(SeatEvent::RocketFired { cell, nose });
                    returned += u32::from(nose == Side::Up);
                    self.fire_rocket(cell, nose, events);
                }
                _ => self.explode(cell, events),
            }
            self.player.check_grip(&self.tower, events);
            self.player.follow_held_block(&self.tower);
        }
        returned
    }

    fn due_explosive(&self) -> Option<Explosive> {
        let is_any_due = self.tower.fuses.iter().any(|fuse| fuse.left.is_zero());
        if !is_any_due {
            return None;
        }
        self.tower.explosives().find(|it| it.fuse.is_zero())
    }

    fn explode(&mut self, cell: Cell, events: &mut SeatEvents) {
        events.push(SeatEvent::Exploded { cell });
        let rules = self.rules();
        for offset in -rules.bomb_reach..=rules.bomb_reach {
            let column = cell.column.offset(offset);
            for row in (0..self.tower[column].height()).rev().take(rules.bomb_depth) {
                let block = self.tower[column].blocks[row];
                if rules.bombs_chain && block.kind == BlockKind::Bomb {
                    self.tower.burn_out_fuse(block.id);
                } else {
                    self.destroy(Cell { column, row }, Cause::Bomb, events);
                }
            }
        }
    }

    /// Destroys the blocks in a rocket's path. The rocket stays behind as a plain block.
    fn fire_rocket(&mut self, cell: Cell, nose: Side, events: &mut SeatEvents) {
        let reach = match nose {
            Side::Up => 0,
            Side::Down => self.rules().rocket_depth,
            Side::Left | Side::Right => self.rules().rocket_reach,
        };
        for struck in std::iter::successors(cell.beside(nose), |it| it.beside(nose)).take(reach) {
            self.destroy(struck, Cause::Rocket, events);
        }
    }
}
