//! Works out where blocks and the player are drawn between two ticks.

use std::f32::consts::FRAC_PI_2;

use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use tower_rules::dimensions::BLOCK;
use tower_rules::{Board, Cell, Hold, RollKind};

use super::space::center_of;

/// A block's front face in ring space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub center: Vec3,
    /// Anticlockwise, in radians.
    pub angle: f32,
}

impl From<Vec3> for Placement {
    fn from(center: Vec3) -> Self {
        Self { center, angle: 0.0 }
    }
}

/// Gives the positions on one board, blended between the last two ticks.
#[derive(Clone, Copy)]
pub struct Positions<'a> {
    pub board: &'a Board,
    pub blend: f32,
    /// The rules stop with the round, so a roll that was under way is shown finished.
    pub round_is_over: bool,
}

impl Positions<'_> {
    /// The middle of a cell, allowing for a column that is still rising or dropping.
    pub fn cell(&self, cell: Cell) -> Vec3 {
        let tower = &self.board.tower;
        let lag = tower.sink.between(self.blend) - tower[cell.column].rise.between(self.blend);
        center_of(cell) + Vec3::Y * lag / BLOCK as f32
    }

    /// Where the block that the grid has in `cell` is, even if it is still rolling there.
    pub fn block(&self, cell: Cell) -> Placement {
        let Board { player, tower, .. } = self.board;
        let hold = player
            .hold()
            .filter(|hold| tower.block(cell).is_some_and(|block| block.id == hold.block));
        hold.and_then(|hold| self.held_block(hold)).unwrap_or(self.cell(cell).into())
    }

    /// The player's feet as the rules have them, which is a smooth path for a camera.
    pub fn camera_target(&self) -> Vec2 {
        let Board { player, tower, .. } = self.board;
        vec2(
            player.x.between(self.blend),
            player.y.between(self.blend) + tower.sink.between(self.blend),
        ) / BLOCK as f32
    }

    /// The player's feet, which go up and over a rolling block.
    pub fn feet(&self) -> Vec3 {
        let hold = self.board.player.hold().filter(|hold| hold.roll.is_some());
        let Some(Placement { center, angle }) = hold.and_then(|hold| self.held_block(hold)) else {
            return self.camera_target().extend(0.0);
        };
        center + Vec3::Y * (angle.sin().abs() + angle.cos().abs()) / 2.0
    }

    /// The grid already has a rolling block where it will land, and the right way up. This winds
    /// that back to how far the roll has got.
    fn held_block(&self, hold: Hold) -> Option<Placement> {
        let rest = self.cell(self.board.tower.top(hold.column)?.0);
        let roll = match hold.roll {
            Some(roll) if !self.round_is_over => roll,
            _ => return Some(rest.into()),
        };
        let rules = self.board.rules();
        let speed = self.board.player.modifiers.roll_speed(rules) as f32;
        let sign = roll.direction.sign() as f32;
        let elapsed = roll.elapsed.0 as f32 - speed * (1.0 - self.blend);
        let lift_ticks = roll.kind.lift_time(rules).0 as f32;
        let turn_ticks = roll.kind.turn_time(rules).0 as f32;
        let ticks = elapsed - lift_ticks;
        let unturned = 1.0 - (ticks / turn_ticks).clamp(0.0, 1.0);
        let angle = sign * unturned * roll.kind.quarter_turns() as f32 * FRAC_PI_2;
        let fall_ticks = (roll.kind.time(rules).0 as f32 - lift_ticks - turn_ticks).max(1.0);
        let unfallen =
            f32::from(roll.kind.depth()) * (1.0 - (ticks - turn_ticks).max(0.0) / fall_ticks);
        if let RollKind::Hoist { .. } = roll.kind {
            let unlifted = (-ticks).max(0.0) / rules.hoist_time.0 as f32;
            return Some((rest + vec3(-sign * unturned, unfallen - unlifted, 0.0)).into());
        }

        let from_pivot = vec2(0.5 * sign, 0.5);
        let swung = Vec2::from_angle(angle).rotate(from_pivot) - from_pivot;
        // A swing would cut through a tall column behind it, so it bows outward.
        let bow = if roll.kind == RollKind::Swing { 0.25 * angle.sin().abs() } else { 0.0 };
        Some(Placement { center: rest + vec3(swung.x, swung.y + unfallen, bow), angle })
    }
}
