//! The 3D part of a view: the keep, the blocks, and the ghosts of where a roll would land.

use std::f32::consts::FRAC_PI_2;

use quarters_canvas::glam::{Affine3A, Quat, Vec3, vec3};
use quarters_canvas::motion::{progress, pulse, scatter};
use quarters_canvas::{Color, Lighting, MeshInstance, Quality, Scene3d};
use tower_rules::{Block, Cell, ColumnId, Contact, Contacts, Contender, Make, Side};

use super::meshes::{
    BACK, COVERED_WEDGE, LEDGE, LEDGE_HEIGHT, PAINTED_WEDGE, WALL, WALL_HEIGHT, WEDGE,
};
use super::placement::Placement;
use super::space::{Lens, VISIBLE_REACH, bend};
use super::{Sight, View};
use crate::art;

const DUSK: Lighting = Lighting {
    sun: vec3(-0.45, 0.6, 0.66),
    sunlight: Color::hex(0x6b5c4a),
    sky: Color::hex(0xc0bad0),
    bounce: Color::hex(0x94789c),
    rim: Color::hex(0x70405a),
    gloss: 0.9,
};
const HAZE: Color = Color::hex(0x261840);
const INSIDE: Color = Color::hex(0x8a78b8);
/// How many rows below the lowest near column the far side can still be seen.
const FAR_ROWS_SEEN: usize = 3;

/// How one block is dressed.
#[derive(Clone, Copy)]
struct Look {
    scale: f32,
    tint: Color,
    glow: Color,
    /// Which sides to light up, and which to dull.
    contacts: Option<Contacts>,
    lights_matches: bool,
    /// The sides that another block hides, in the order of [`Side::ALL`].
    covered: [bool; 4],
}

impl Look {
    const PLAIN: Self = Self {
        scale: 1.0,
        tint: Color::WHITE,
        glow: Color::CLEAR,
        contacts: None,
        lights_matches: false,
        covered: [false; 4],
    };
}

struct Props {
    lens: Lens,
    quality: Quality,
    list: Vec<MeshInstance>,
    /// The light on a side that would match.
    shimmer: Color,
}

impl View {
    pub(super) fn scene_3d(&self, sight: &Sight, lens: Lens, quality: Quality) -> Scene3d {
        let shimmer = Color::WHITE.fade(0.12 + 0.16 * pulse(self.time, 2.0));
        let mut instances = Props { lens, quality, list: Vec::new(), shimmer };
        match self.toppled {
            Some(since) => add_ruin(&mut instances, sight, since.0),
            None => self.add_tower(&mut instances, sight),
        }
        for piece in &self.effects.debris {
            let (placement, scale) = piece.flight();
            instances.block(
                piece.block,
                placement,
                Look {
                    scale,
                    glow: Color::WHITE.fade(piece.flash(sight.shake_and_flash)),
                    ..Look::PLAIN
                },
            );
        }
        instances.keep();
        for ghost in sight.ghosts() {
            let look = Look {
                scale: self.ghost_size(),
                tint: Color::WHITE.fade(0.66),
                contacts: Some(ghost.contacts),
                lights_matches: true,
                ..Look::PLAIN
            };
            instances.block(ghost.block, ghost.center.into(), look);
        }
        Scene3d { camera: lens.camera, lighting: DUSK, warp: bend, instances: instances.list }
    }

    fn add_tower(&self, instances: &mut Props, sight: &Sight) {
        let (moment, tower) = (sight.moment, &sight.moment.contender.tower);
        let hold = moment.contender.player.hold();
        let lens = instances.lens;
        let is_near = |column| {
            lens.relative(moment.cell(Cell { column, row: 0 })).x.abs() < VISIBLE_REACH + 1.0
        };
        let lowest_near = ColumnId::all()
            .filter(|&column| is_near(column))
            .map(|column| tower[column].surface())
            .min();
        let first_far_row = (lowest_near.unwrap_or(0) / tower_rules::dimensions::BLOCK) as usize;

        // Nearest first, so that what they hide is never shaded.
        let facing = ColumnId::wrapping(lens.turn.floor() as i32);
        for column in [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map(|offset| facing.offset(offset))
        {
            let blocks = tower[column].blocks();
            let hidden_rows =
                if is_near(column) { 0 } else { first_far_row.saturating_sub(FAR_ROWS_SEEN) };
            for (row, &block) in blocks.iter().enumerate().skip(hidden_rows).rev() {
                let cell = Cell { column, row };
                let held = hold.filter(|hold| hold.block == block.id);
                let placement = moment.block(cell);
                // Buried blocks are out of play, so they step back.
                let burial = progress((blocks.len() - row) as f32, 2.0, 6.0);
                let locked = if tower[column].miss_lock.is_zero() { 1.0 } else { 0.6 };
                let (pop, flash) = self.effects.highlight(block.id, sight.shake_and_flash);
                let look = Look {
                    scale: 1.0 + pop,
                    tint: Color::WHITE.shade((1.0 - 0.42 * burial) * locked),
                    glow: HAZE.fade(burial).mix(Color::WHITE, flash),
                    contacts: held
                        .is_none_or(|hold| hold.roll.is_none())
                        .then(|| tower.contacts(block, cell)),
                    lights_matches: held.is_some_and(|hold| hold.has_rolled),
                    covered: Side::ALL
                        .map(|side| held.is_none() && pop == 0.0 && is_covered(sight, cell, side)),
                };
                let lift = 0.1 * f32::from(held.is_some()) + pop.abs();
                let placement = Placement {
                    center: placement.center + Vec3::Y * self.effects.blasts.slump(cell),
                    ..placement
                };
                instances.block(
                    block,
                    Placement { center: placement.center + Vec3::Z * lift, ..placement },
                    look,
                );
            }
        }
    }
}

/// Whether a block that stays put lies against this side, even while columns rise.
fn is_covered(sight: &Sight, cell: Cell, side: Side) -> bool {
    let (moment, Contender { tower, player, .. }) = (sight.moment, sight.moment.contender);
    let Some(beside) = cell.beside(side).filter(|_| side != Side::Down) else { return true };
    let is_held = player.hold().is_some_and(|hold| hold.column == beside.column);
    let Some(row) = tower[beside.column].height().checked_sub(1 + usize::from(is_held)) else {
        return false;
    };
    let needed = moment.cell(cell).y + f32::from(side == Side::Up);
    moment.cell(Cell { row, ..beside }).y > needed - 0.01
}

/// A beaten tower comes apart from the bottom up, and falls into the clouds.
fn add_ruin(instances: &mut Props, sight: &Sight, seconds: f32) {
    for column in ColumnId::all() {
        for (row, &block) in sight.moment.contender.tower[column].blocks().iter().enumerate() {
            let [delay, push, spin] = [0, 1, 2].map(|salt| scatter(block.id.0.into(), salt));
            let time = (seconds - 0.35 - 0.3 * delay - 0.02 * row as f32).max(0.0);
            let flight = vec3(spin - 0.5, 2.0 * push - 7.0 * time, 1.2 + 1.8 * push) * time;
            let center = sight.moment.cell(Cell { column, row }) + flight;
            let scale = (1.0 - progress(time, 0.9, 1.7)) / (1.0 + 0.08 * flight.z);
            if scale > 0.0 {
                instances.block(
                    block,
                    Placement { center, angle: 7.0 * (spin - 0.5) * time },
                    Look { scale, ..Look::PLAIN },
                );
            }
        }
    }
}

impl Props {
    fn block(&mut self, block: Block, Placement { center, angle }: Placement, look: Look) {
        let (at, size) = self.lens.project(center);
        if !self.lens.camera.area.inset(-1.5 * size).contains(at) {
            return;
        }
        let center = self.lens.relative(center);
        let turned = |angle| {
            Affine3A::from_scale_rotation_translation(
                Vec3::splat(look.scale),
                Quat::from_rotation_z(angle),
                center,
            )
        };
        let faces_away = center.x.abs() > VISIBLE_REACH + 0.6;
        for side in
            Side::ALL.into_iter().filter(|&side| !(faces_away && look.covered[side as usize]))
        {
            let (tint, glow) = match look.contacts.map(|contacts| contacts.on(side)) {
                Some(Contact::Match) if look.lights_matches => (look.tint, self.shimmer),
                Some(Contact::Spent) => (look.tint.shade(0.55), look.glow),
                _ => (look.tint, look.glow),
            };
            let mesh = match (look.covered, self.quality) {
                ([true, true, true, true], Quality::Low) => &PAINTED_WEDGE,
                (covered, _) if covered[side as usize] => &COVERED_WEDGE,
                _ => &WEDGE,
            };
            let wedge = MeshInstance::new(mesh, turned(angle - f32::from(side as u8) * FRAC_PI_2));
            let skin =
                if block.make == Make::Stone { art::ROCK } else { art::skin(block.colour(side)) };
            self.list.push(MeshInstance { skin: Some(skin), tint, glow, ..wedge });
        }
        if center.x.abs() > 2.0 {
            self.list.push(MeshInstance {
                skin: Some(art::STONE),
                tint: INSIDE.fade(look.tint.rgba().w),
                ..MeshInstance::new(&BACK, turned(angle))
            });
        }
    }

    fn keep(&mut self) {
        for column in ColumnId::all() {
            let top = vec3(column.index() as f32 + 0.5, 0.0, 0.0);
            let lens = self.lens;
            let placed = |at: Vec3| Affine3A::from_translation(lens.relative(at));
            self.list.push(MeshInstance {
                skin: Some(art::STONE),
                ..MeshInstance::new(&LEDGE, placed(top))
            });
            let courses = (0..).map(|course| {
                (course, top - Vec3::Y * (LEDGE_HEIGHT + course as f32 * WALL_HEIGHT))
            });
            let in_view = |at| {
                lens.project_visible(at)
                    .is_some_and(|(at, size)| at.y < lens.camera.area.max.y + size)
            };
            for (course, at) in courses.take(12).take_while(|&(_, at)| in_view(at)) {
                let skin = if (column.index() + course).is_multiple_of(2) && course % 2 == 0 {
                    art::WINDOW
                } else {
                    art::BRICKS
                };
                self.list.push(MeshInstance {
                    skin: Some(skin),
                    ..MeshInstance::new(&WALL, placed(at))
                });
            }
        }
    }
}
