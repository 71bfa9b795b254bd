//! Draws flat markers on the tower: damage targets, the cursor, landing outlines, match lights,
//! rivets between blocks that have scored, locks and the tutorial's flag.

use std::f32::consts::FRAC_PI_2;

use quarters_cabinet::theme::{self, GOLD, INK, MINT};
use quarters_canvas::glam::{Affine2, Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, ease, pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};
use tower_rules::{Cell, ColumnId, Contact, Contacts, Direction, Motion, Side};

use super::snapshot::SeatSnapshot;
use super::space::Projection;
use crate::art;

fn on_face(
    canvas: &mut Canvas,
    projection: Projection,
    center: Vec3,
    draw: impl FnOnce(&mut Canvas),
) {
    if let Some(face) = projection.face(center) {
        canvas.transformed(face, draw);
    }
}

/// Draws with the middle of one edge of a face at the origin, and that edge along `x`.
fn on_edge(canvas: &mut Canvas, side: Side, draw: impl FnOnce(&mut Canvas)) {
    let edge = Affine2::from_angle(f32::from(side as u8) * FRAC_PI_2)
        * Affine2::from_translation(vec2(0.0, -0.5));
    canvas.transformed(edge, draw);
}

/// The animation values that the decals are drawn with.
pub struct Decals {
    /// How long blocks have been marked for damage.
    pub marked_for: Since,
    /// The size of a landing preview, in blocks.
    pub preview_size: f32,
    pub time: f32,
}

impl Decals {
    pub fn draw(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        if snapshot.has_flag {
            self.draw_flag(canvas, snapshot, projection);
        }

        draw_rivets_and_locks(canvas, snapshot, projection);
        self.draw_marks(canvas, snapshot, projection);
        self.draw_cursor(canvas, snapshot, projection);
        for preview in snapshot.landing_previews() {
            on_face(canvas, projection, preview.center, |canvas| {
                let outline = Rect::square(Vec2::ZERO, 0.04 + self.preview_size).rounded(0.1);
                let would_match = preview.contacts.matched().next().is_some();
                canvas.stroke(
                    outline,
                    0.025,
                    if would_match { MINT } else { Color::WHITE.fade(0.4) },
                );
                for side in preview.contacts.matched() {
                    on_edge(canvas, side, draw_tick);
                }
                if would_match {
                    self.draw_roll_arrow(canvas, preview.direction);
                }
            });
        }
    }

    /// Says that a match is one roll away. Only a real match has stars and light.
    fn draw_roll_arrow(&self, canvas: &mut Canvas, direction: Direction) {
        let sign = direction.sign() as f32;
        let center = vec2(sign * (0.08 * pulse(self.time, 1.5) - 0.1), -0.68);
        canvas.fill(Shape::circle(center, 0.21), INK);
        canvas.placed(center, sign, |canvas| {
            canvas.sprite(theme::ARROW, Rect::square(Vec2::ZERO, 0.28), MINT);
        });
    }

    fn draw_flag(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        let board = snapshot.positions.board;
        let column = board.rules().tutorial.flag;
        let foot =
            Vec3::new(column.index() as f32 + 0.5, board.tower[column].height() as f32, -0.4);
        let Some((at, block)) = projection.project_visible(foot) else { return };
        canvas.turned(at, Vec2::splat(block), 0.006 * sway(self.time, 0.8), |canvas| {
            canvas.sprite(art::FLAG, Rect::new(-0.15, -1.3, 1.0, 1.3), Color::WHITE);
        });
    }

    fn draw_marks(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        let size =
            (0.88 + 0.08 * pulse(self.time, 1.5)) * ease::back_out(self.marked_for.rising(0.25));
        for &cell in &snapshot.marked {
            on_face(canvas, projection, snapshot.positions.block(cell).center, |canvas| {
                // A target keeps to the middle of a block, so that its sides can still be read.
                canvas.sprite(art::TARGET, Rect::square(Vec2::ZERO, 0.42 * size), Color::WHITE);
            });
        }
    }

    /// Frames the block that a grab would take, or has taken.
    fn draw_cursor(&self, canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
        let player = &snapshot.positions.board.player;
        let tower = &snapshot.positions.board.tower;
        let (column, hold) = match player.motion {
            Motion::Standing | Motion::Walking => (player.column(), None),
            Motion::Holding(hold) if hold.roll.is_none() => (hold.column, Some(hold)),
            _ => return,
        };
        let Some((cell, block)) = tower.grabbable(column) else { return };
        let lift = Vec3::Z * 0.1 * f32::from(hold.is_some());
        on_face(canvas, projection, snapshot.positions.cell(cell) + lift, |canvas| {
            let frame = Rect::square(Vec2::ZERO, 1.0).rounded(0.12);
            canvas.stroke(frame.clone(), 0.11, INK.fade(0.7));
            canvas.stroke(frame, 0.06, if hold.is_some() { GOLD } else { Color::WHITE });
            if hold.is_some_and(|hold| hold.has_rolled) {
                self.light_matches(canvas, tower.contacts(block, cell));
            }
        });
    }

    fn light_matches(&self, canvas: &mut Canvas, contacts: Contacts) {
        let beat = pulse(self.time, 2.0);
        for side in Side::ALL {
            on_edge(canvas, side, |canvas| match contacts.on(side) {
                Contact::Match => {
                    canvas.glow(
                        Rect::around(Vec2::ZERO, vec2(1.7, 0.9)),
                        Color::WHITE.fade(0.55 + 0.25 * beat),
                    );
                    canvas.fill(Rect::around(Vec2::ZERO, vec2(0.86, 0.1)).pill(), Color::WHITE);
                    canvas.sprite(
                        art::STAR,
                        Rect::square(Vec2::ZERO, 0.36 + 0.08 * beat),
                        Color::WHITE,
                    );
                }
                Contact::AlreadyScored => draw_rivet(canvas),
                Contact::Nothing => {}
            });
        }
    }
}

fn draw_rivets_and_locks(canvas: &mut Canvas, snapshot: &SeatSnapshot, projection: Projection) {
    let tower = &snapshot.positions.board.tower;
    let rolling = snapshot.positions.board.player.hold().filter(|hold| hold.roll.is_some());
    for column in ColumnId::all() {
        for (row, &block) in tower[column].blocks().iter().enumerate() {
            let cell = Cell { column, row };
            let contacts = tower.contacts(block, cell);
            let is_at_rest = rolling.is_none_or(|hold| hold.block != block.id);
            for side in [Side::Down, Side::Right] {
                if is_at_rest && contacts.on(side) == Contact::AlreadyScored {
                    on_face(canvas, projection, snapshot.positions.cell(cell), |canvas| {
                        on_edge(canvas, side, draw_rivet)
                    });
                }
            }
        }
        if !tower[column].miss_lock.is_zero()
            && let Some((cell, _)) = tower.top(column)
        {
            let size = 0.6 * (tower[column].miss_lock.0 as f32 / 6.0).min(1.0);
            on_face(canvas, projection, snapshot.positions.cell(cell), |canvas| {
                canvas.sprite(art::PADLOCK, Rect::square(Vec2::ZERO, size), Color::WHITE);
            });
        }
    }
}

/// Marks the side of a preview that would match.
fn draw_tick(canvas: &mut Canvas) {
    let bar = Rect::around(vec2(0.0, 0.07), vec2(0.5, 0.07));
    canvas.fill(bar.inset(-0.025).pill(), INK);
    canvas.fill(bar.pill(), MINT);
}

fn draw_rivet(canvas: &mut Canvas) {
    canvas.sprite(art::RIVET, Rect::square(Vec2::ZERO, 0.42), Color::WHITE);
}
