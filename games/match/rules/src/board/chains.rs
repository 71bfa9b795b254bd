//! Finds chains: runs of three or more gems of one colour, joined where they share a gem. It works
//! on a board of any size, in time linear in the number of gems.

use std::ops::Range;

use crate::Colour;
use crate::reserved_vec::ReservedVec;

pub const MIN_RUN_LENGTH: usize = 3;

/// Runs of one colour that share gems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain<'a> {
    pub colour: Colour,
    /// Indices into the board.
    pub gems: &'a [usize],
    pub longest_run: usize,
    /// A gem where a row meets a column, in an L, a T or a +.
    pub corner: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The lengths of the runs that the gem is in, or 0: along its row, and down its column.
    runs: [u16; 2],
    is_taken: bool,
}

/// Finds chains. It keeps its buffers between searches, so that a tick does not allocate.
#[derive(Clone)]
pub struct ChainFinder {
    marks: ReservedVec<Mark>,
    gems: ReservedVec<usize>,
    chains: ReservedVec<(Colour, Range<usize>)>,
}

impl ChainFinder {
    pub fn for_cells(cells: usize) -> Self {
        Self {
            marks: ReservedVec::with_capacity(cells),
            gems: ReservedVec::with_capacity(cells),
            chains: ReservedVec::with_capacity(cells / MIN_RUN_LENGTH),
        }
    }

    /// `board` lists its rows from the top. `None` matches nothing.
    pub fn find<'a>(
        &'a mut self,
        board: &[Option<Colour>],
        width: usize,
    ) -> impl Iterator<Item = Chain<'a>> + use<'a> {
        self.mark_runs(board, width);
        self.gems.clear();
        self.chains.clear();
        for (gem, &colour) in board.iter().enumerate() {
            let mark = self.marks[gem];
            if let Some(colour) = colour
                && mark.runs != [0; 2]
                && !mark.is_taken
            {
                let gems = self.flood_fill(gem, board, width);
                self.chains.push((colour, gems));
            }
        }
        let finder = &*self;
        finder.chains.iter().map(|(colour, gems)| finder.chain(*colour, &finder.gems[gems.clone()]))
    }

    /// Marks each gem with its runs. Rows and columns are marked separately, so a gem in a row can
    /// still start a column. Both are read in memory order, for the cache.
    fn mark_runs(&mut self, board: &[Option<Colour>], width: usize) {
        self.marks.clear();
        self.marks.resize(board.len(), Mark::default());
        for (row, gems) in board.chunks(width).enumerate() {
            for (column, &colour) in gems.iter().enumerate() {
                let gem = row * width + column;
                let lines = [(1, column, width), (width, row, board.len() / width)];
                for (axis, (stride, index_in_line, line_length)) in lines.into_iter().enumerate() {
                    let starts_here = index_in_line == 0 || board[gem - stride] != colour;
                    if colour.is_none() || !starts_here {
                        continue;
                    }
                    let line = (0..line_length - index_in_line).map(|step| gem + step * stride);
                    let length = line.clone().take_while(|&next| board[next] == colour).count();
                    if length >= MIN_RUN_LENGTH {
                        for member in line.take(length) {
                            self.marks[member].runs[axis] = length as u16;
                        }
                    }
                }
            }
        }
    }

    /// Collects the chain of `first`. It spreads along runs only, so two runs that lie side by side
    /// stay two chains.
    fn flood_fill(&mut self, first: usize, board: &[Option<Colour>], width: usize) -> Range<usize> {
        let start = self.gems.len();
        self.take(first);
        let mut next = start;
        while let Some(&gem) = self.gems.get(next) {
            let [in_row, in_column] = self.marks[gem].runs.map(|length| length > 0);
            let column = gem % width;
            let along_runs = [
                (in_row && column > 0).then(|| gem - 1),
                (in_row && column + 1 < width).then_some(gem + 1),
                (in_column && gem >= width).then(|| gem - width),
                (in_column && gem + width < board.len()).then_some(gem + width),
            ];
            for other in along_runs.into_iter().flatten() {
                if board[other] == board[gem] && !self.marks[other].is_taken {
                    self.take(other);
                }
            }
            next += 1;
        }
        start..next
    }

    fn take(&mut self, gem: usize) {
        self.marks[gem].is_taken = true;
        self.gems.push(gem);
    }

    fn chain<'a>(&self, colour: Colour, gems: &'a [usize]) -> Chain<'a> {
        let runs = |gem: &usize| self.marks[*gem].runs;
        Chain {
            colour,
            gems,
            longest_run: gems.iter().flat_map(runs).max().unwrap_or(0).into(),
            corner: gems.iter().find(|gem| !runs(gem).contains(&0)).copied(),
        }
    }
}
