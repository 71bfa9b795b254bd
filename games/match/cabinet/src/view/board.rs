//! Draws the board: its tray, the moving gems with their curses, the hint and the cursor.

use std::f32::consts::PI;

use match_rules::board::{Cell, Curse, CurseKind, Gem, Motion, Swap};
use match_rules::{BulletHell, Rules, Selection};
use quarters_cabinet::theme::{self, GOLD, PLAYERS};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress, pulse, scatter};
use quarters_canvas::{Canvas, Color, Paint, Rect, SPARK, Shape};

use super::board_border::{self, RIM};
use crate::art::{self, DANGER};
use crate::directions::{step_vector, unit_vector};
use crate::frame::{Frame, board_blend};
use crate::layout::{BOARD, CELL, Layout, centre_of};
use crate::scene::Scene;

pub fn draw_tray(canvas: &mut Canvas, layout: &Layout) {
    canvas.transformed(layout.board_transform(), |canvas| {
        let ground = Paint::vertical(Color::hex(0x120d28), Color::hex(0x0b0819));
        canvas.fill(BOARD.inset(-RIM).rounded(12.0), ground);
        for cell in Cell::all().filter(|cell| (cell.column() + cell.row()) % 2 == 0) {
            canvas
                .fill(Rect::square(centre_of(cell), CELL - 2.0).rounded(7.0), Color::hex(0x1b1538));
        }
    });
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let game = frame.game;
    let hint = visible_hint(game);
    canvas.transformed(layout.board_transform(), |canvas| {
        board_border::draw_under_gems(&scene.effects, game, canvas);
        if let Some(cell) = scene.input.picker.hover {
            canvas.fill(
                Rect::square(centre_of(cell), CELL - 2.0).rounded(7.0),
                Color::WHITE.fade(0.12),
            );
        }
        canvas.clipped(BOARD.inset(-RIM), |canvas| {
            // A gem that the player is moving is drawn over the others.
            for lifted_pass in [false, true] {
                for (cell, gem) in game.board.gems() {
                    let is_lifted = game.selection == Selection::Holding(cell)
                        || matches!(gem.motion, Motion::Swapping { leads: true, .. });
                    if is_lifted == lifted_pass {
                        draw_gem(scene, frame, canvas, cell, gem, hint);
                    }
                }
            }
            if let Some(swap) = hint {
                draw_hint(canvas, swap, scene.effects.time);
            }
            draw_cursor(scene, frame, canvas);
            scene.effects.board_layer.draw(canvas);
        });
        board_border::draw_over_gems(&scene.effects, game, canvas);
    });
}

fn visible_hint(game: &BulletHell) -> Option<Swap> {
    if game.ending.is_some() || matches!(game.selection, Selection::Holding(_)) {
        return None;
    }
    game.tutorial.and_then(|tutorial| tutorial.hint(&game.board)).or_else(|| game.board.hint())
}

/// Where a gem is drawn, and how large.
fn placement(rules: &Rules, cell: Cell, gem: Gem, blend: f32) -> (Vec2, f32) {
    let home = centre_of(cell);
    let done =
        progress(gem.elapsed.0 as f32 + blend, 0.0, gem.motion.length(rules).0.max(1) as f32);
    let from = |cell| centre_of(cell).lerp(home, ease::sine_in_out(done));
    let arch = (done * PI).sin();
    match gem.motion {
        Motion::Resting => (home, 1.0),
        Motion::Swapping { from: cell, leads } => {
            (from(cell), 1.0 + arch * if leads { 0.2 } else { -0.2 })
        }
        Motion::SlidingBack { from: cell } => (from(cell), 1.0 - 0.1 * arch),
        Motion::Clearing => (home, 1.0 - ease::back_in(done)),
        Motion::Falling { rows } => {
            (home - Vec2::Y * CELL * f32::from(rows) * (1.0 - ease::quad_in(done)), 1.0)
        }
        Motion::Shuffling { from: cell } => (from(cell), 1.0 - 0.4 * arch),
    }
}

fn draw_gem(
    scene: &Scene,
    frame: Frame,
    canvas: &mut Canvas,
    cell: Cell,
    gem: Gem,
    hint: Option<Swap>,
) {
    let game = frame.game;
    let (mut position, mut scale) = placement(game.rules, cell, gem, board_blend(frame));
    if game.selection == Selection::Holding(cell) && gem.can_swap() {
        position += scene.input.picker.pull * CELL * 0.5;
        scale *= 1.14;
    } else if let Some(swap) = hint.filter(|swap| swap.from == cell) {
        position += unit_vector(swap.direction) * 7.0 * pulse(scene.effects.time, 1.5);
    }
    let bounce = 0.16 * scene.effects.timers.bounced[cell.index()].wobble(0.32, 4.5);
    let squash = vec2(1.0 + bounce, 1.0 - bounce) * scale;
    canvas.turned(position + Vec2::Y * 22.0 * bounce, squash, 0.0, |canvas| {
        art::draw_gem(
            canvas,
            gem.kind,
            Vec2::ZERO,
            CELL,
            scene.effects.time + cell.index() as f32 * 0.37,
        );
        match gem.curse {
            Some(Curse::Fuse(remaining)) => draw_fuse(canvas, game.rules, remaining.as_seconds()),
            Some(curse) => canvas.part(art::curse(curse.kind()), Color::WHITE),
            None => draw_glint(canvas, cell, scene.effects.time),
        }
    });
}

fn draw_glint(canvas: &mut Canvas, cell: Cell, time: f32) {
    let phase = (time / 14.0 + scatter(cell.index() as i64, 0)).fract() * 24.0;
    if phase < 1.0 {
        art::draw_sprite(canvas, SPARK, vec2(-8.0, -9.0), 30.0 * (phase * PI).sin(), Color::WHITE);
    }
}

pub fn draw_fuse(canvas: &mut Canvas, rules: &Rules, seconds: f32) {
    let beat = 1.0 + 0.25 * seconds.fract().powi(4) * f32::from(seconds < 4.0);
    canvas.part(art::curse(CurseKind::Fuse), Color::WHITE);
    let turns = 0.0..seconds / rules.fuse_time.as_seconds();
    canvas.stroke(Shape::Arc { center: Vec2::ZERO, radius: 28.0, turns }, 4.0, DANGER);
    let count = seconds.ceil().to_string();
    canvas.placed(Vec2::ZERO, beat, |canvas| canvas.text(Vec2::ZERO, theme::sign(&count, 28.0)));
}

fn draw_hint(canvas: &mut Canvas, swap: Swap, time: f32) {
    let along = unit_vector(swap.direction);
    let glow = pulse(time, 1.5);
    let step = step_vector(swap.direction);
    let between = centre_of(swap.from) + step * CELL / 2.0;
    let pair = Rect::around(between, CELL * (Vec2::ONE + step.abs()) - 3.0);
    canvas.stroke(pair.rounded(12.0), 3.0, GOLD.fade(0.5 + 0.5 * glow));
    let ends = [between - along * 9.0, between + along * 9.0].map(|end| end + along * 4.0 * glow);
    art::draw_stretched(canvas, theme::ARROW, ends, 18.0, GOLD);
}

fn draw_cursor(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let color = if frame.occupants.len() > 1 {
        PLAYERS[frame.game.matcher().index()]
    } else {
        Color::WHITE
    };
    match frame.game.selection {
        Selection::None => {}
        Selection::Hovering(_) => art::draw_sprite(
            canvas,
            art::BRACKETS,
            scene.effects.cursor,
            CELL + 4.0 * pulse(scene.effects.time, 1.2),
            color,
        ),
        Selection::Holding(cell) => {
            art::draw_sprite(canvas, art::BRACKETS, centre_of(cell), CELL + 6.0, GOLD);
            let directions = frame.game.board.directions().iter().copied();
            for direction in directions.filter(|&direction| cell.neighbour(direction).is_some()) {
                let ends = [0.5, 0.68]
                    .map(|reach| centre_of(cell) + step_vector(direction) * CELL * reach);
                art::draw_stretched(canvas, theme::CHEVRON, ends, 17.0, GOLD);
            }
        }
    }
}
