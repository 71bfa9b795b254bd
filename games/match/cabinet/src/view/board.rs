use std::f32::consts::PI;

use match_rules::Hand;
use match_rules::Rules;
use match_rules::board::{Cell, Curse, Gem, Motion, Swap, Way};
use quarters_cabinet::theme::{self, GOLD, PLAYERS};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress, pulse, scatter};
use quarters_canvas::{Canvas, Color, Paint, Rect, SPARK, Shape};

use crate::Frame;
use crate::art::{self, DANGER};
use crate::controls::direction;
use crate::layout::{BOARD, CELL, Layout, centre_of};
use crate::scene::Scene;

const RIM: f32 = 5.0;

pub fn draw_tray(canvas: &mut Canvas, layout: &Layout) {
    canvas.transformed(layout.onto_board(), |canvas| {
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
    let hint = game.tutorial.and_then(|it| it.hint(&game.board)).or_else(|| game.board.hint());
    let hint = hint.filter(|_| game.ending.is_none() && !matches!(game.hand, Hand::Holding(_)));
    canvas.transformed(layout.onto_board(), |canvas| {
        draw_border(scene, frame, canvas);
        if let Some(cell) = scene.hands.picker.hover {
            canvas.fill(
                Rect::square(centre_of(cell), CELL - 2.0).rounded(7.0),
                Color::WHITE.fade(0.12),
            );
        }
        canvas.clipped(BOARD.inset(-RIM), |canvas| {
            let is_lifted = |(cell, gem): &(Cell, Gem)| {
                game.hand == Hand::Holding(*cell)
                    || matches!(gem.motion, Motion::Swapping { leads: true, .. })
            };
            let gems = || game.board.gems();
            for (cell, gem) in gems().filter(|it| !is_lifted(it)).chain(gems().filter(is_lifted)) {
                draw_gem(scene, frame, canvas, (cell, gem), hint);
            }
            hint.into_iter().for_each(|swap| draw_hint(canvas, swap, scene.time));
            draw_cursor(scene, frame, canvas);
            scene.board_effects.draw(canvas, BOARD);
        });
    });
}

/// It has the ship's colour, and glows on the side from which danger nears the ship.
fn draw_border(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let color = art::paint(frame.game.field.ship.colour);
    canvas.stroke(BOARD.inset(-RIM).rounded(12.0), 8.0, color.fade(0.16));
    canvas.stroke(BOARD.inset(-RIM).rounded(12.0), 3.0, color.fade(0.85));
    for (way, danger) in Way::ALL.into_iter().zip(scene.danger).filter(|(_, it)| *it > 0.02) {
        let (out, length) = (direction(way), BOARD.width());
        let edge = BOARD.center() + out * (length / 2.0 + RIM);
        art::stretch(
            canvas,
            art::FADE,
            [edge, edge - out * 70.0 * danger],
            length,
            DANGER.fade(0.8 * danger),
        );
        let half = out.perp() * length / 2.0;
        art::beam(canvas, [edge - half, edge + half], 10.0 * danger, DANGER, danger);
    }
}

/// Where a gem is drawn, and how large.
pub fn placement(rules: &Rules, cell: Cell, gem: Gem, blend: f32) -> (Vec2, f32) {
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
    (cell, gem): (Cell, Gem),
    hint: Option<Swap>,
) {
    let game = frame.game;
    let (mut at, mut scale) =
        placement(game.rules, cell, gem, if game.question.is_some() { 1.0 } else { frame.blend });
    if game.hand == Hand::Holding(cell) && gem.can_swap() {
        at += scene.hands.picker.pull * CELL * 0.5;
        scale *= 1.14;
    } else if let Some(swap) = hint.filter(|swap| swap.from == cell) {
        at += direction(swap.way) * 7.0 * pulse(scene.time, 1.5);
    }
    let bounce = 0.16 * scene.moments.bounced[cell.index()].wobble(0.32, 4.5);
    let squash = vec2(1.0 + bounce, 1.0 - bounce) * scale;
    canvas.turned(at + Vec2::Y * 22.0 * bounce, squash, 0.0, |canvas| {
        art::draw_gem(canvas, gem.kind, Vec2::ZERO, CELL, scene.time + cell.index() as f32 * 0.37);
        match gem.curse {
            Some(Curse::Ice) => canvas.part(art::ICE, Color::WHITE),
            Some(Curse::Fuse(left)) => draw_fuse(canvas, game.rules, left.as_seconds()),
            None => draw_glint(canvas, cell, scene.time),
        }
    });
}

fn draw_glint(canvas: &mut Canvas, cell: Cell, time: f32) {
    let phase = (time / 14.0 + scatter(cell.index() as i64, 0)).fract() * 24.0;
    if phase < 1.0 {
        art::stamp(canvas, SPARK, vec2(-8.0, -9.0), 30.0 * (phase * PI).sin(), Color::WHITE);
    }
}

pub fn draw_fuse(canvas: &mut Canvas, rules: &Rules, seconds: f32) {
    let beat = 1.0 + 0.25 * seconds.fract().powi(4) * f32::from(seconds < 4.0);
    canvas.part(art::DIAL, Color::WHITE);
    let turns = 0.0..seconds / rules.fuse_time.as_seconds();
    canvas.stroke(Shape::Arc { center: Vec2::ZERO, radius: 28.0, turns }, 4.0, DANGER);
    let count = format!("{}", seconds.ceil());
    canvas.placed(Vec2::ZERO, beat, |canvas| canvas.text(Vec2::ZERO, theme::sign(&count, 28.0)));
}

fn draw_hint(canvas: &mut Canvas, swap: Swap, time: f32) {
    let (way, glow) = (direction(swap.way), pulse(time, 1.5));
    let between = centre_of(swap.from) + way * CELL / 2.0;
    let pair = Rect::around(between, CELL * (Vec2::ONE + way.abs()) - 3.0);
    canvas.stroke(pair.rounded(12.0), 3.0, GOLD.fade(0.5 + 0.5 * glow));
    let ends = [between - way * 9.0, between + way * 9.0].map(|end| end + way * 4.0 * glow);
    art::stretch(canvas, theme::ARROW, ends, 18.0, GOLD);
}

fn draw_cursor(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let color = if frame.occupants.len() > 1 {
        PLAYERS[frame.game.matcher().index()]
    } else {
        Color::WHITE
    };
    match frame.game.hand {
        Hand::Away => {}
        Hand::Over(_) => art::stamp(
            canvas,
            art::BRACKETS,
            scene.cursor,
            CELL + 4.0 * pulse(scene.time, 1.2),
            color,
        ),
        Hand::Holding(cell) => {
            art::stamp(canvas, art::BRACKETS, centre_of(cell), CELL + 6.0, GOLD);
            for way in Way::ALL.into_iter().filter(|&way| cell.neighbour(way).is_some()) {
                let ends = [0.5, 0.68].map(|reach| centre_of(cell) + direction(way) * CELL * reach);
                art::stretch(canvas, theme::CHEVRON, ends, 17.0, GOLD);
            }
        }
    }
}
