//! The pieces that a course is built from. They are drawn as text in `patterns/`: a line
//! `: name`, then rows of cells down to the ground, then an empty line. A drawing is in a course
//! only if that version's table names it.
//!
//! | Cell | Is |
//! |---|---|
//! | `#` | A block |
//! | `=` | A ledge: the top half of a block |
//! | `o`, `*` | A coin, a gem |
//! | `^` | The top of five coins along a jump |
//! | `+`, `x` | The right shape, a wrong one |
//! | `.` | Nothing |

use crate::dimensions::SIZE;
use crate::rules::Tier;
use crate::{Platform, Rules};

const FILES: [&str; 4] = [
    include_str!("../patterns/gentle.txt"),
    include_str!("../patterns/steady.txt"),
    include_str!("../patterns/tricky.txt"),
    include_str!("../patterns/fierce.txt"),
];

/// The text of every pattern. The first line of each is its name.
pub(crate) fn drawings() -> impl Iterator<Item = &'static str> {
    FILES.into_iter().flat_map(|file| file.split(": ").skip(1))
}

/// Where a pickup will appear. The shape of a shape pickup is chosen only when it comes into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickupSpawn {
    pub kind: SpawnKind,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnKind {
    Coin,
    Gem,
    RightShape,
    WrongShape,
}

/// One parsed piece of course. Positions count from the start of its run-up, and both lists are
/// sorted from left to right.
#[derive(Debug)]
pub struct Pattern {
    pub name: &'static str,
    pub tier: &'static Tier,
    pub length: f32,
    pub platforms: Vec<Platform>,
    pub spawns: Vec<PickupSpawn>,
}

impl Pattern {
    /// # Panics
    /// If the table names a pattern that is not drawn.
    pub(crate) fn all_of(rules: &Rules) -> Vec<Self> {
        let mut patterns = Vec::new();
        for tier in rules.tiers {
            for &name in tier.patterns {
                let drawing = drawings().find(|drawing| drawing.lines().next() == Some(name));
                patterns.push(Self::parse(rules, drawing.expect(name), tier));
            }
        }
        patterns
    }

    /// # Panics
    /// If a cell is not in the legend.
    pub fn parse(rules: &Rules, drawing: &'static str, tier: &'static Tier) -> Self {
        let mut lines = drawing.lines().map(str::trim).filter(|line| !line.is_empty());
        let name = lines.next().unwrap_or_default();
        let rows: Vec<_> = lines.rev().map(str::as_bytes).collect();
        let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let edge = |column: usize| tier.run_up + column as f32 * SIZE;
        let mut pattern =
            Self { name, tier, length: edge(columns), platforms: Vec::new(), spawns: Vec::new() };
        for column in 0..columns {
            let cells: Vec<_> = rows.iter().map(|row| *row.get(column).unwrap_or(&b'.')).collect();
            pattern.add_column(rules, &cells, edge(column), edge(column + 1));
        }
        pattern.spawns.sort_by(|a, b| a.x.total_cmp(&b.x));
        pattern
    }

    fn add_column(&mut self, rules: &Rules, cells: &[u8], left: f32, right: f32) {
        let mut row = 0;
        for group in cells.chunk_by(|a, b| (*a, *b) == (b'#', b'#')) {
            let [bottom, top] = [row, row + group.len()].map(|row| row as f32 * SIZE);
            let x = left + SIZE / 2.0;
            let y = bottom + SIZE / 2.0;
            row += group.len();
            match group[0] {
                b'#' => self.add_platform(Platform { left, right, bottom, top }),
                b'=' => self.add_platform(Platform { left, right, bottom: y, top }),
                b'o' => self.spawns.push(PickupSpawn { kind: SpawnKind::Coin, x, y }),
                b'*' => self.spawns.push(PickupSpawn { kind: SpawnKind::Gem, x, y }),
                b'+' => self.spawns.push(PickupSpawn { kind: SpawnKind::RightShape, x, y }),
                b'x' => self.spawns.push(PickupSpawn { kind: SpawnKind::WrongShape, x, y }),
                b'^' => {
                    for offset in rules.arc_coin_offsets {
                        let drop = rules.jump.gravity * offset * offset / 2.0;
                        self.spawns.push(PickupSpawn {
                            kind: SpawnKind::Coin,
                            x: x + offset,
                            y: y - drop,
                        });
                    }
                }
                b'.' => {}
                cell => panic!("{:?} in pattern {:?}", char::from(cell), self.name),
            }
        }
    }

    /// Adds a platform, or widens the one that it continues.
    fn add_platform(&mut self, new: Platform) {
        let continues = |existing: &&mut Platform| {
            (existing.right, existing.bottom, existing.top) == (new.left, new.bottom, new.top)
        };
        match self.platforms.iter_mut().find(continues) {
            Some(existing) => existing.right = new.right,
            None => self.platforms.push(new),
        }
    }
}
