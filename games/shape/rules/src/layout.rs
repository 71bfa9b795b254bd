//! Turns a grid of cells into platforms, zones and pickups, and joins neighbouring cells of one
//! kind into one object.

use crate::dimensions::{ROWS, SIZE};
use crate::{Cell, Column, Mount, Obstacles, Platform, PlatformKind, Rules, Zone, ZoneKind};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub length: f32,
    pub obstacles: Obstacles,
    /// From left to right.
    pub spawns: Vec<PickupSpawn>,
}

/// A rectangle of cells of one kind.
#[derive(Clone, Copy)]
struct Group {
    cell: Cell,
    mount: Mount,
    columns: [usize; 2],
    rows: [usize; 2],
}

impl Layout {
    /// The first column begins at `start`.
    pub fn of(rules: &Rules, columns: &[Column], start: f32) -> Self {
        let edge = |column: usize| start + column as f32 * SIZE;
        let mut layout = Self { length: edge(columns.len()), ..Self::default() };
        for group in groups(columns) {
            layout.add(rules, group, group.columns.map(edge));
        }
        layout.spawns.sort_by(|a, b| a.x.total_cmp(&b.x));
        layout
    }

    fn add(&mut self, rules: &Rules, group: Group, [left, right]: [f32; 2]) {
        let [bottom, top] = group.rows.map(|row| row as f32 * SIZE);
        let x = left + SIZE / 2.0;
        let y = bottom + SIZE / 2.0;
        let Obstacles { platforms, zones } = &mut self.obstacles;
        let mut platform =
            |kind, bottom| platforms.push(Platform { left, right, bottom, top, kind });
        let mut zone = |kind| zones.push(Zone { left, right, bottom, top, kind });
        let mut spawn = |kind, x, y| self.spawns.push(PickupSpawn { kind, x, y });
        match group.cell {
            Cell::Empty => {}
            Cell::Block => platform(PlatformKind::Block, bottom),
            Cell::Ledge => platform(PlatformKind::Block, y),
            Cell::Crumbling => platform(PlatformKind::Crumbling, y),
            Cell::RisingLift => platform(PlatformKind::RisingLift, bottom),
            Cell::SinkingLift => platform(PlatformKind::SinkingLift, bottom),
            Cell::Spikes => platform(PlatformKind::Spikes(group.mount), bottom),
            Cell::Gate(shape) => platform(PlatformKind::Gate(shape), bottom),
            Cell::Spring => zone(ZoneKind::Spring(group.mount)),
            Cell::Updraught => zone(ZoneKind::Updraught),
            Cell::GravityUp => zone(ZoneKind::GravityUp),
            Cell::GravityDown => zone(ZoneKind::GravityDown),
            Cell::Orb => zone(ZoneKind::Orb),
            Cell::Coin => spawn(SpawnKind::Coin, x, y),
            Cell::Gem => spawn(SpawnKind::Gem, x, y),
            Cell::RightShape => spawn(SpawnKind::RightShape, x, y),
            Cell::WrongShape => spawn(SpawnKind::WrongShape, x, y),
            Cell::CoinArc => {
                for offset in rules.arc_coin_offsets {
                    let drop = rules.jump.gravity * offset * offset / 2.0;
                    spawn(SpawnKind::Coin, x + offset, y - drop);
                }
            }
        }
    }
}

/// The groups of a grid, in order of their first columns and then from the ground up.
fn groups(columns: &[Column]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    // For each row, the index of the last group that began in it.
    let mut last_in_row = [None::<usize>; ROWS];
    for (index, column) in columns.iter().enumerate() {
        let mut row = 0;
        for stack in column.chunk_by(|a, b| a == b && a.stacks()) {
            let new = Group {
                cell: stack[0],
                mount: mount_at(column, row),
                columns: [index, index + 1],
                rows: [row, row + stack.len()],
            };
            match last_in_row[row] {
                _ if new.cell == Cell::Empty => {}
                Some(last) if new.continues(&groups[last]) => groups[last].columns[1] += 1,
                _ => {
                    last_in_row[row] = Some(groups.len());
                    groups.push(new);
                }
            }
            row += stack.len();
        }
    }
    groups
}

impl Group {
    fn continues(&self, before: &Self) -> bool {
        let can_widen = match self.cell {
            Cell::Spikes => self.mount == before.mount,
            Cell::Ledge | Cell::Crumbling => true,
            cell => cell.stacks(),
        };
        can_widen
            && (self.cell, self.rows, self.columns[0])
                == (before.cell, before.rows, before.columns[1])
    }
}

/// Spikes and springs hang from a solid cell above them, unless they have something to stand on.
fn mount_at(column: &Column, row: usize) -> Mount {
    let has_floor = row == 0 || column[row - 1].is_solid();
    let has_ceiling = column.get(row + 1).is_some_and(|cell| cell.is_solid());
    if has_ceiling && !has_floor { Mount::Ceiling } else { Mount::Floor }
}
