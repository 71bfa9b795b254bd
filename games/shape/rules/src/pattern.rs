//! The pieces that a course is built from. They are drawn as text in `patterns/`: a line
//! `: name`, then rows of cells down to the ground, then an empty line.
//!
//! | Cell | Is |
//! |---|---|
//! | `#` | A block |
//! | `=` | A ledge: the top half of a block |
//! | `o`, `*` | A coin, a gem |
//! | `^` | The top of five coins along a jump |
//! | `+`, `x` | The right shape, a wrong one |
//! | `.` | Nothing |

use std::sync::LazyLock;

use quarters_rules::Ticks;
use serde::Serialize;

use crate::Platform;
use crate::tuning::{GRAVITY, SIZE};

pub static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let patterns_of = |tier: &'static Tier| {
        tier.drawings.split(": ").skip(1).map(move |drawing| Pattern::parse(drawing, tier))
    };
    TIERS.iter().flat_map(patterns_of).collect()
});

/// The patterns of one difficulty.
#[derive(Debug)]
pub struct Tier {
    /// The distance from which they appear.
    pub from: f32,
    /// How likely each is, once the run is twice that far.
    pub weight: u32,
    /// The least time in which each needed press can be made, at top speed.
    pub window: Ticks,
    /// Level ground before each.
    run_up: f32,
    drawings: &'static str,
}

/// The last begins further off than a minute at top speed.
pub static TIERS: [Tier; 4] = [
    Tier {
        from: 0.0,
        weight: 10,
        window: Ticks(9),
        run_up: 8.8,
        drawings: include_str!("../patterns/gentle.txt"),
    },
    Tier {
        from: 80.0,
        weight: 30,
        window: Ticks(9),
        run_up: 8.0,
        drawings: include_str!("../patterns/steady.txt"),
    },
    Tier {
        from: 250.0,
        weight: 70,
        window: Ticks(7),
        run_up: 7.2,
        drawings: include_str!("../patterns/tricky.txt"),
    },
    Tier {
        from: 850.0,
        weight: 150,
        window: Ticks(4),
        run_up: 7.2,
        drawings: include_str!("../patterns/fierce.txt"),
    },
];

impl Tier {
    /// A tier comes in gradually, so that the course has no cliff in it.
    pub fn weight_at(&self, distance: f32) -> u32 {
        let risen = (distance - self.from) / self.from.max(1.0);
        (self.weight as f32 * risen.clamp(0.0, 1.0)) as u32
    }
}

/// A pickup before it comes into view. Which shape is right or wrong is settled only then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spot {
    pub role: Role,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// On a cell that means nothing.
    pub fn parse(drawing: &'static str, tier: &'static Tier) -> Self {
        let mut lines = drawing.lines().map(str::trim).filter(|line| !line.is_empty());
        let name = lines.next().unwrap_or_default();
        let rows: Vec<_> = lines.rev().map(str::as_bytes).collect();
        let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let edge = |column: usize| tier.run_up + column as f32 * SIZE;
        let mut pattern =
            Self { name, tier, length: edge(columns), platforms: Vec::new(), spots: Vec::new() };
        for column in 0..columns {
            let cells: Vec<_> = rows.iter().map(|row| *row.get(column).unwrap_or(&b'.')).collect();
            pattern.add_column(&cells, edge(column), edge(column + 1));
        }
        pattern.spots.sort_by(|a, b| a.x.total_cmp(&b.x));
        pattern
    }

    fn add_column(&mut self, cells: &[u8], left: f32, right: f32) {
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
                b'^' => self.spots.extend([-1.8, -0.95, 0.0, 0.95, 1.8].map(|along| Spot {
                    role: Role::Coin,
                    x: x + along,
                    y: y - GRAVITY * along * along / 2.0,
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
