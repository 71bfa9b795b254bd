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

/// Each begins with its name.
pub(crate) fn drawings() -> impl Iterator<Item = &'static str> {
    FILES.into_iter().flat_map(|file| file.split(": ").skip(1))
}

/// A pickup before it comes into view. Which shape is right or wrong is settled only then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub role: Role,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Coin,
    Gem,
    RightShape,
    WrongShape,
}

/// Positions count from the start of its run-up, and both lists are in order of them.
#[derive(Debug)]
pub struct Pattern {
    pub name: &'static str,
    pub tier: &'static Tier,
    pub length: f32,
    pub platforms: Vec<Platform>,
    pub spots: Vec<Spot>,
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
    /// On a cell that means nothing.
    pub fn parse(rules: &Rules, drawing: &'static str, tier: &'static Tier) -> Self {
        let mut lines = drawing.lines().map(str::trim).filter(|line| !line.is_empty());
        let name = lines.next().unwrap_or_default();
        let rows: Vec<_> = lines.rev().map(str::as_bytes).collect();
        let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let edge = |column: usize| tier.run_up + column as f32 * SIZE;
        let mut pattern =
            Self { name, tier, length: edge(columns), platforms: Vec::new(), spots: Vec::new() };
        for column in 0..columns {
            let cells: Vec<_> = rows.iter().map(|row| *row.get(column).unwrap_or(&b'.')).collect();
            pattern.add_column(rules, &cells, edge(column), edge(column + 1));
        }
        pattern.spots.sort_by(|a, b| a.x.total_cmp(&b.x));
        pattern
    }

    fn add_column(&mut self, rules: &Rules, cells: &[u8], left: f32, right: f32) {
        let mut row = 0;
        for run in cells.chunk_by(|a, b| (*a, *b) == (b'#', b'#')) {
            let [bottom, top] = [row, row + run.len()].map(|row| row as f32 * SIZE);
            let (x, y) = (left + SIZE / 2.0, bottom + SIZE / 2.0);
            row += run.len();
            match run[0] {
                b'#' => self.add_platform(Platform { left, right, bottom, top }),
                b'=' => self.add_platform(Platform { left, right, bottom: y, top }),
                b'o' => self.spots.push(Spot { role: Role::Coin, x, y }),
                b'*' => self.spots.push(Spot { role: Role::Gem, x, y }),
                b'+' => self.spots.push(Spot { role: Role::RightShape, x, y }),
                b'x' => self.spots.push(Spot { role: Role::WrongShape, x, y }),
                b'^' => self.spots.extend(rules.arc_coins.iter().map(|along| Spot {
                    role: Role::Coin,
                    x: x + along,
                    y: y - rules.jump.gravity * along * along / 2.0,
                })),
                b'.' => {}
                cell => panic!("{:?} in pattern {:?}", char::from(cell), self.name),
            }
        }
    }

    /// Widens the platform that it continues, if there is one.
    fn add_platform(&mut self, new: Platform) {
        let continues = |old: &&mut Platform| {
            (old.right, old.bottom, old.top) == (new.left, new.bottom, new.top)
        };
        match self.platforms.iter_mut().find(continues) {
            Some(old) => old.right = new.right,
            None => self.platforms.push(new),
        }
    }
}
