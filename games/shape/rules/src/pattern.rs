//! The pieces that an endless course is built from. They are drawn as text in `patterns/`: a line
//! `: name`, then rows of [cells](crate::Cell) down to the ground, then an empty line.

use crate::dimensions::ROWS;
use crate::rules::Tier;
use crate::{Cell, Layout, Rules, Shape, WorldSet};

/// The files whose drawings a tier picks by name.
const NAMED_FILES: [&str; 4] = [
    include_str!("../patterns/gentle.txt"),
    include_str!("../patterns/steady.txt"),
    include_str!("../patterns/tricky.txt"),
    include_str!("../patterns/fierce.txt"),
];

/// The text of each pattern in a file. The first line of each is its name.
fn drawings_in(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.split(": ").skip(1)
}

pub(crate) fn named_drawings() -> impl Iterator<Item = &'static str> {
    NAMED_FILES.into_iter().flat_map(drawings_in)
}

#[derive(Debug)]
pub struct Pattern {
    pub name: &'static str,
    pub tier: &'static Tier,
    /// Positions count from the start of its run-up.
    pub layout: Layout,
    /// The worlds whose mechanics it uses.
    pub worlds: WorldSet,
    /// The shape whose gate it has, if it is a fork.
    pub fork: Option<Shape>,
}

impl Pattern {
    /// # Panics
    /// If the table names a pattern that is not drawn.
    pub(crate) fn all_of(rules: &Rules) -> Vec<Self> {
        let mut patterns = Vec::new();
        for tier in rules.tiers {
            for &name in tier.patterns {
                let drawing = named_drawings().find(|it| it.lines().next() == Some(name));
                patterns.push(Self::parse(rules, drawing.expect(name), tier));
            }
            for drawing in drawings_in(tier.file) {
                patterns.push(Self::parse(rules, drawing, tier));
            }
        }
        patterns
    }

    /// # Panics
    /// If a character is no cell, or the drawing is too tall.
    pub fn parse(rules: &Rules, drawing: &'static str, tier: &'static Tier) -> Self {
        let mut lines = drawing.lines().map(str::trim).filter(|line| !line.is_empty());
        let name = lines.next().unwrap_or_default();
        let mut columns = Vec::new();
        let mut worlds = WorldSet::default();
        let mut fork = None;
        for (row, line) in lines.rev().enumerate() {
            columns.resize(columns.len().max(line.len()), [Cell::Empty; ROWS]);
            for (column, character) in columns.iter_mut().zip(line.chars()) {
                let cell = Cell::from_character(character).expect(name);
                column[row] = cell;
                if let Some(world) = cell.world() {
                    worlds.insert(world);
                }
                if let Cell::Gate(shape) = cell {
                    fork = Some(shape);
                }
            }
        }
        Self { name, tier, layout: Layout::of(rules, &columns, tier.run_up), worlds, fork }
    }
}
