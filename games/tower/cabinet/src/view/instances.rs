//! Builds the 3D scene as a list of lit meshes: the base, the blocks, debris, previews of where a
//! roll would land, and a beaten tower's blocks. It leaves out faces that are hidden.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use quarters_canvas::glam::{Affine3A, Quat, Vec3, vec3};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Color, Lighting, MeshInstance, Quality, Scene3d};
use tower_rules::{
    Block, BlockKind, Board, Cell, ColumnId, Contact, Contacts, Direction, Side, Tower,
};

use super::effects::Effects;
use super::meshes::{
    BACK, COVERED_WEDGE, LEDGE, LEDGE_HEIGHT, PAINTED_COVERED_WEDGE, PAINTED_WEDGE, WALL,
    WALL_HEIGHT, WEDGE,
};
use super::placement::Placement;
use super::snapshot::SeatSnapshot;
use super::space::{Projection, VISIBLE_REACH, bend};
use super::toppling::{FALLING_WALL_ROWS, Toppling};
use crate::art;

const DUSK: Lighting = Lighting {
    sun: vec3(-0.45, 0.6, 0.66),
    sunlight: Color::hex(0x6b5c4a),
    sky: Color::hex(0xcfcadc),
    bounce: Color::hex(0xac98b4),
    rim: Color::hex(0x70405a),
    gloss: 0.9,
};
const HAZE: Color = Color::hex(0x2e2250);
/// How far a block recedes into the haze, by how many blocks cover it.
const DIMMING: [f32; 4] = [0.0, 0.55, 0.9, 1.0];
const INSIDE: Color = Color::hex(0x8a78b8);
/// How many rows below the lowest near column the far side can still be seen.
const FAR_ROWS_SEEN: usize = 3;
/// The most rows of wall that are drawn under the tower.
const MAX_WALL_ROWS: usize = 12;

/// How one block is drawn.
#[derive(Clone, Copy)]
struct BlockStyle {
    scale: f32,
    tint: Color,
    glow: Color,
    /// Which sides to light up, and which to dull.
    contacts: Option<Contacts>,
    lights_matches: bool,
    /// The sides that another block hides, in the order of [`Side::ALL`].
    covered: [bool; 4],
    /// False far down the inside of the ring, which the near columns hide.
    shows_back: bool,
}

impl BlockStyle {
    const PLAIN: Self = Self {
        scale: 1.0,
        tint: Color::WHITE,
        glow: Color::CLEAR,
        contacts: None,
        lights_matches: false,
        covered: [false; 4],
        shows_back: true,
    };
}

struct InstanceList {
    projection: Projection,
    quality: Quality,
    list: Vec<MeshInstance>,
    /// The light on a side that would match.
    match_glow: Color,
}

/// The animation values that the 3D tower is built with.
pub struct TowerModel<'a> {
    pub effects: &'a Effects,
    /// Whether the blocks have a scene of their own, which leaves only a stump to this one.
    pub is_falling: bool,
    /// The size of a landing preview, in blocks.
    pub preview_size: f32,
    pub time: f32,
}

impl TowerModel<'_> {
    /// The blocks of a tower that is going over, and the top of its base.
    pub fn falling_scene(
        snapshot: &SeatSnapshot,
        toppling: Toppling,
        projection: Projection,
        quality: Quality,
    ) -> Scene3d {
        let projection = toppling.tipped(projection);
        let mut instances =
            InstanceList { projection, quality, list: Vec::new(), match_glow: Color::CLEAR };
        instances.add_base(0..FALLING_WALL_ROWS);
        for column in ColumnId::all() {
            for (row, &block) in snapshot.positions.board.tower[column].blocks().iter().enumerate()
            {
                let cell = Cell { column, row };
                let placement = toppling.placement(block, cell, snapshot.positions.cell(cell));
                let is_in_place = placement.angle == 0.0;
                let covered = Side::ALL.map(|side| is_in_place && is_covered(snapshot, cell, side));
                instances.add_block(block, placement, BlockStyle { covered, ..BlockStyle::PLAIN });
            }
        }
        Scene3d { camera: projection.camera, lighting: DUSK, warp: bend, instances: instances.list }
    }

    pub fn scene_3d(
        &self,
        snapshot: &SeatSnapshot,
        projection: Projection,
        quality: Quality,
    ) -> Scene3d {
        let match_glow = Color::WHITE.fade(0.12 + 0.16 * pulse(self.time, 2.0));
        let mut instances = InstanceList { projection, quality, list: Vec::new(), match_glow };
        if !self.is_falling {
            self.add_tower(&mut instances, snapshot);
        }
        for piece in &self.effects.debris {
            let (placement, scale) = piece.flight();
            instances.add_block(
                piece.block,
                placement,
                BlockStyle {
                    scale,
                    glow: Color::WHITE.fade(piece.flash(snapshot.shake_and_flash)),
                    ..BlockStyle::PLAIN
                },
            );
        }
        instances.add_base(if self.is_falling { FALLING_WALL_ROWS } else { 0 }..MAX_WALL_ROWS);
        for preview in snapshot.landing_previews() {
            // A preview never lights up, or a player would take it for a match and let go.
            let style = BlockStyle {
                scale: self.preview_size,
                tint: Color::WHITE.fade(0.6),
                contacts: Some(preview.contacts),
                ..BlockStyle::PLAIN
            };
            instances.add_block(preview.block, preview.center.into(), style);
        }
        Scene3d { camera: projection.camera, lighting: DUSK, warp: bend, instances: instances.list }
    }

    fn add_tower(&self, instances: &mut InstanceList, snapshot: &SeatSnapshot) {
        let positions = snapshot.positions;
        let tower = &snapshot.positions.board.tower;
        let hold = positions.board.player.hold();
        let projection = instances.projection;
        let is_near = |column| {
            projection.relative(positions.cell(Cell { column, row: 0 })).x.abs()
                < VISIBLE_REACH + 1.0
        };
        let lowest_near = ColumnId::all()
            .filter(|&column| is_near(column))
            .map(|column| tower[column].surface())
            .min();
        let lowest_row = (lowest_near.unwrap_or(0) / tower_rules::dimensions::BLOCK) as usize;
        let first_far_row = lowest_row.saturating_sub(FAR_ROWS_SEEN);

        // The nearest columns are drawn first, so that the GPU skips the pixels that they hide.
        let facing = ColumnId::wrapping(projection.turn.floor() as i32);
        for column in [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map(|offset| facing.offset(offset))
        {
            let blocks = tower[column].blocks();
            let hidden_rows = if is_near(column) { 0 } else { first_far_row };
            for (row, &block) in blocks.iter().enumerate().skip(hidden_rows).rev() {
                let cell = Cell { column, row };
                let held = hold.filter(|hold| hold.block == block.id);
                let placement = positions.block(cell);
                let is_arriving = row == 0 && tower[column].is_rising();
                let dimming = if is_arriving {
                    0.0
                } else {
                    DIMMING[cover(tower, cell).min(DIMMING.len() - 1)]
                };
                let locked = if tower[column].miss_lock.is_zero() { 1.0 } else { 0.6 };
                let (pop, flash) = self.effects.highlight(block.id, snapshot.shake_and_flash);
                let style = BlockStyle {
                    scale: 1.0 + pop,
                    tint: Color::WHITE.shade((1.0 - 0.66 * dimming) * locked),
                    glow: HAZE.fade(dimming).mix(Color::WHITE, flash),
                    contacts: held
                        .is_none_or(|hold| hold.roll.is_none())
                        .then(|| tower.contacts(block, cell)),
                    lights_matches: held.is_some_and(|hold| hold.has_rolled),
                    covered: Side::ALL.map(|side| {
                        held.is_none() && pop == 0.0 && is_covered(snapshot, cell, side)
                    }),
                    shows_back: row >= first_far_row,
                };
                let lift = 0.1 * f32::from(held.is_some()) + pop.abs();
                let center = placement.center
                    + Vec3::Y * self.effects.blasts.drop_height(cell)
                    + Vec3::Z * lift;
                instances.add_block(block, Placement { center, ..placement }, style);
            }
        }
    }
}

/// Whether a block that stays put lies against this side, even while columns rise.
fn is_covered(snapshot: &SeatSnapshot, cell: Cell, side: Side) -> bool {
    let positions = snapshot.positions;
    let Board { tower, player, .. } = snapshot.positions.board;
    if side == Side::Down {
        return true;
    }
    let Some(beside) = cell.beside(side) else { return true };
    let is_held = player.hold().is_some_and(|hold| hold.column == beside.column);
    let Some(row) = tower[beside.column].height().checked_sub(1 + usize::from(is_held)) else {
        return false;
    };
    let needed = positions.cell(cell).y + f32::from(side == Side::Up);
    positions.cell(Cell { row, ..beside }).y > needed - 0.01
}

/// How many blocks lie between a block and the open air: above it, or beside it at its own level.
/// The side of a column that stands above its neighbour counts as one, as few rolls can reach it.
pub fn cover(tower: &Tower, cell: Cell) -> usize {
    let mut cover = tower[cell.column].height() - 1 - cell.row;
    for direction in Direction::BOTH {
        let beside = tower[cell.column.next(direction)].height();
        cover = cover.min(beside.checked_sub(cell.row).unwrap_or(1));
    }
    cover
}

impl InstanceList {
    fn add_block(
        &mut self,
        block: Block,
        Placement { center, angle }: Placement,
        style: BlockStyle,
    ) {
        let (at, size) = self.projection.project(center);
        if !self.projection.camera.area.inset(-1.5 * size).contains(at) {
            return;
        }
        let center = self.projection.relative(center);
        let turned = |angle| {
            Affine3A::from_scale_rotation_translation(
                Vec3::splat(style.scale),
                Quat::from_rotation_z(angle),
                center,
            )
        };
        let faces_away = center.x.abs() > VISIBLE_REACH + 0.6;
        for side in Side::ALL {
            if faces_away && style.covered[side as usize] {
                continue;
            }
            let (tint, glow) = match style.contacts.map(|contacts| contacts.on(side)) {
                Some(Contact::Match) if style.lights_matches => (style.tint, self.match_glow),
                Some(Contact::AlreadyScored) => (style.tint.shade(0.55), style.glow),
                _ => (style.tint, style.glow),
            };
            let mesh = match (self.quality, style.covered[side as usize]) {
                (Quality::Low, true) => &PAINTED_COVERED_WEDGE,
                (Quality::Low, false) => &PAINTED_WEDGE,
                (_, true) => &COVERED_WEDGE,
                (_, false) => &WEDGE,
            };
            let wedge = MeshInstance::new(mesh, turned(angle - f32::from(side as u8) * FRAC_PI_2));
            let texture = if block.kind == BlockKind::Stone {
                art::ROCK
            } else {
                art::texture(block.colour(side))
            };
            self.list.push(MeshInstance { texture: Some(texture), tint, glow, ..wedge });
        }
        if center.x.abs() > 2.0 && style.shows_back {
            self.list.push(MeshInstance {
                texture: Some(art::STONE),
                tint: INSIDE.fade(style.tint.rgba().w),
                ..MeshInstance::new(&BACK, turned(angle))
            });
        }
    }

    /// Adds these rows of the base's wall, under a ledge.
    fn add_base(&mut self, rows: Range<usize>) {
        let projection = self.projection;
        let placed = |at: Vec3| Affine3A::from_translation(projection.relative(at));
        for column in ColumnId::all() {
            let top_of =
                |row: usize| vec3(column.index() as f32 + 0.5, -WALL_HEIGHT * row as f32, 0.0);
            let ledge = MeshInstance::new(&LEDGE, placed(top_of(rows.start)));
            self.list.push(MeshInstance { texture: Some(art::STONE), ..ledge });
            for row in rows.clone() {
                let at = top_of(row) - Vec3::Y * LEDGE_HEIGHT;
                let is_in_view = projection
                    .project_visible(at)
                    .is_some_and(|(at, size)| at.y < projection.camera.area.max.y + size);
                if is_in_view {
                    let has_window = column.index().is_multiple_of(2) && row.is_multiple_of(2);
                    let texture = Some(if has_window { art::WINDOW } else { art::BRICKS });
                    self.list
                        .push(MeshInstance { texture, ..MeshInstance::new(&WALL, placed(at)) });
                }
            }
        }
    }
}
