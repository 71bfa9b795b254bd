//! The grid of blocks: raising columns, destroying blocks, and keeping locks, fuses and the pairs
//! that have scored. The grid changes at once and never has a gap; `rise` and `sink` say how far
//! the drawn tower lags behind it.

use arrayvec::ArrayVec;
use quarters_rules::{Rng, Seed, Ticks, Tracked};

use crate::dimensions::{BLOCK, COLUMN_CAPACITY, COLUMNS, speed};
use crate::explosives::Fuse;
use crate::puzzle::Position;
use crate::{Block, BlockId, BlockKind, Cell, Colour, ColumnId, Rules};

#[derive(Clone, Debug, Default)]
pub struct Column {
    pub(crate) blocks: ArrayVec<Block, COLUMN_CAPACITY>,
    /// How far the column has yet to rise to stand where the grid has it.
    pub rise: Tracked<i32>,
    /// What is left of the lock that a miss put on it.
    pub miss_lock: Ticks,
}

impl Column {
    /// From the bottom up.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn height(&self) -> usize {
        self.blocks.len()
    }

    /// The level that a player stands at.
    pub fn surface(&self) -> i32 {
        self.height() as i32 * BLOCK - self.rise.now
    }

    pub fn is_rising(&self) -> bool {
        self.rise.now > 0
    }

    pub fn is_locked(&self) -> bool {
        self.is_rising() || !self.miss_lock.is_zero()
    }
}

#[derive(Clone, Debug)]
pub struct Tower {
    pub rules: &'static Rules,
    pub(crate) columns: [Column; COLUMNS],
    /// How far the whole tower has yet to drop after losing its bottom row.
    pub sink: Tracked<i32>,
    /// Pairs of blocks that have scored against each other, the older block first.
    pub(crate) scored_pairs: Vec<[BlockId; 2]>,
    pub(crate) fuses: Vec<Fuse>,
    /// The block that matches every colour.
    pub wildcard: Option<BlockId>,
    pub(crate) blocks_made: u32,
    /// Colours new blocks. With `None`, new blocks are stone.
    pub(crate) block_rng: Option<Rng>,
    pub(crate) supply: Supply,
}

/// What a tower's new blocks are like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supply {
    pub colours: usize,
    pub stone_percent: u32,
}

impl Supply {
    pub const STANDARD: Self = Self { colours: Colour::ALL.len(), stone_percent: 0 };

    fn make(self, id: BlockId, rng: &mut Rng) -> Block {
        // A standard supply draws no number for this, as released rules draw none.
        if self.stone_percent > 0 && rng.percent(self.stone_percent) {
            return Block::stone(id);
        }
        Block::random(id, self.colours, rng)
    }
}

impl std::ops::Index<ColumnId> for Tower {
    type Output = Column;

    fn index(&self, column: ColumnId) -> &Column {
        &self.columns[column.index()]
    }
}

impl std::ops::IndexMut<ColumnId> for Tower {
    fn index_mut(&mut self, column: ColumnId) -> &mut Column {
        &mut self.columns[column.index()]
    }
}

impl Tower {
    fn empty(rules: &'static Rules, block_rng: Option<Seed>) -> Self {
        Self {
            rules,
            columns: Default::default(),
            sink: Tracked::default(),
            scored_pairs: Vec::new(),
            fuses: Vec::new(),
            wildcard: None,
            blocks_made: 0,
            block_rng: block_rng.map(|seed| seed.stream("blocks")),
            supply: Supply::STANDARD,
        }
    }

    pub(crate) fn from_position(
        rules: &'static Rules,
        position: &Position,
        block_rng: Option<Seed>,
    ) -> Self {
        let mut tower = Self::empty(rules, block_rng);
        for (column, blocks) in tower.columns.iter_mut().zip(&position.columns) {
            column.blocks.extend(blocks.iter().copied());
        }
        for block in position.columns.iter().flatten() {
            if block.kind.is_explosive() {
                tower.fuses.push(Fuse { block: block.id, left: rules.fuse_time });
            }
        }
        Self { blocks_made: tower.block_count() as u32, ..tower }
    }

    pub(crate) fn new(rules: &'static Rules, seed: Seed) -> Self {
        Self::built(rules, seed, Supply::STANDARD, [rules.starting_height; COLUMNS])
    }

    /// A tower at rest, with these heights. Only its later blocks may be stone.
    pub(crate) fn built(
        rules: &'static Rules,
        seed: Seed,
        supply: Supply,
        heights: [usize; COLUMNS],
    ) -> Self {
        let mut tower = Self::empty(rules, Some(seed));
        tower.supply = Supply { stone_percent: 0, ..supply };
        for (column, height) in ColumnId::all().zip(heights) {
            tower.raise(column, height);
            tower[column].rise = Tracked::default();
        }
        Self { supply, ..tower }
    }

    /// The height of the lowest column. Zero is a hole.
    pub fn lines(&self) -> usize {
        self.columns.iter().map(Column::height).min().unwrap_or(0)
    }

    pub fn block_count(&self) -> usize {
        self.columns.iter().map(Column::height).sum()
    }

    pub fn block(&self, cell: Cell) -> Option<Block> {
        self[cell.column].blocks.get(cell.row).copied()
    }

    pub fn top(&self, column: ColumnId) -> Option<(Cell, Block)> {
        let blocks = &self[column].blocks;
        blocks.last().map(|&block| (Cell { column, row: blocks.len() - 1 }, block))
    }

    /// The top block, unless it is stone or the last of its column.
    pub fn grabbable(&self, column: ColumnId) -> Option<(Cell, Block)> {
        self.top(column).filter(|(cell, block)| cell.row > 0 && block.kind != BlockKind::Stone)
    }

    pub fn have_scored(&self, one: BlockId, other: BlockId) -> bool {
        self.scored_pairs.contains(&pair(one, other))
    }

    /// The blocks that this one has scored against, the latest last.
    pub fn partners(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> {
        let pairs = self.scored_pairs.iter().filter(move |pair| pair.contains(&block));
        pairs.flatten().copied().filter(move |&other| other != block)
    }

    pub(crate) fn mark_scored(&mut self, one: BlockId, other: BlockId) {
        self.scored_pairs.push(pair(one, other));
    }

    /// Pushes new blocks in at the bottom, and returns how many there was room for.
    pub(crate) fn raise(&mut self, column: ColumnId, blocks: usize) -> usize {
        let entering = blocks.min(self[column].blocks.remaining_capacity());
        for _ in 0..entering {
            let id = self.next_id();
            let block = match &mut self.block_rng {
                Some(rng) => self.supply.make(id, rng),
                None => Block::stone(id),
            };
            self[column].blocks.insert(0, block);
        }
        self[column].rise.shift(entering as i32 * BLOCK);
        entering
    }

    pub(crate) fn destroy(&mut self, cell: Cell) -> Option<Block> {
        let column = &mut self[cell.column];
        let block = column.blocks.pop_at(cell.row)?;
        // The rest of a rising column may still be below the base, where a player must not stand.
        column.rise.shift(column.surface().min(0));
        self.remove_pairs_and_fuse(block.id);
        Some(block)
    }

    pub(crate) fn next_id(&mut self) -> BlockId {
        self.blocks_made += 1;
        BlockId(self.blocks_made - 1)
    }

    /// Removes the scored pairs and the fuse of a block that has gone.
    pub(crate) fn remove_pairs_and_fuse(&mut self, block: BlockId) {
        self.scored_pairs.retain(|pair| !pair.contains(&block));
        self.fuses.retain(|fuse| fuse.block != block);
    }

    /// Moves rising and sinking columns toward their places, and counts the locks down.
    pub(crate) fn tick(&mut self) {
        let sink_speed = speed(self.rules.sink_time);
        let rise_speed = speed(self.rules.rise_time);
        close_gap(&mut self.sink, sink_speed);
        for column in &mut self.columns {
            close_gap(&mut column.rise, rise_speed);
            column.miss_lock.count_down();
        }
    }
}

fn close_gap(gap: &mut Tracked<i32>, speed: i32) {
    gap.begin_tick();
    gap.now = (gap.now - speed).max(0);
}

fn pair(one: BlockId, other: BlockId) -> [BlockId; 2] {
    [one.min(other), one.max(other)]
}
