//! Shows the field to a player who is looking at the board: the ship's colour and its column, the
//! side that danger comes from, and the cells or the beat that a counter asks for.

use match_rules::board::{CellSet, Direction};
use match_rules::dimensions::FIELD_SIZE;
use match_rules::{BulletHell, Counter, CounterProgress};
use quarters_cabinet::theme::{self, GOLD};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::art::{self, BACKGROUND, DANGER};
use crate::directions::unit_vector;
use crate::effects::VisualEffects;
use crate::layout::{BOARD, CELL, centre_of};

/// How far outside the cells the border is.
pub const RIM: f32 = 5.0;

pub fn draw_under_gems(effects: &VisualEffects, game: &BulletHell, canvas: &mut Canvas) {
    let colour = game.field.ship.colour;
    let color = art::color_of(colour);
    let own_gems =
        game.board.cells_where(|gem| gem.is_resting() && gem.kind.colour() == Some(colour));
    fill_cells(canvas, own_gems, color.fade(0.3));
    let swell = effects.timers.recoloured.fading(0.4);
    canvas.stroke(BOARD.inset(-RIM).rounded(12.0), 10.0 + 10.0 * swell, color.fade(0.2));
    canvas.stroke(BOARD.inset(-RIM).rounded(12.0), 5.0, color);
    if let Some(progress) = game.director.counter.filter(|progress| !progress.is_made(game.rules)) {
        draw_counter(effects, game, canvas, progress);
    }
    for (out, danger) in dangers(effects) {
        let edge = BOARD.center() + out * (BOARD.width() / 2.0 + RIM);
        let ends = [edge, edge - out * 90.0 * danger];
        art::draw_stretched(canvas, art::FADE, ends, BOARD.width(), DANGER.fade(0.8 * danger));
    }
}

/// Colour is never the only sign: the corners have the ship's gem, and danger has arrows.
pub fn draw_over_gems(effects: &VisualEffects, game: &BulletHell, canvas: &mut Canvas) {
    let ship = &game.field.ship;
    for (out, danger) in dangers(effects) {
        let edge = BOARD.center() + out * (BOARD.width() / 2.0 + RIM);
        let half = out.perp() * BOARD.width() / 2.0;
        art::draw_beam(canvas, [edge - half, edge + half], 10.0 * danger, DANGER, danger);
        // The arrows lie between the cells, where they hide no gem.
        for cells in [-3.0, -1.0, 1.0, 3.0] {
            let root = edge + out.perp() * CELL * cells;
            let ends = [root + out * 6.0, root - out * (8.0 + 16.0 * danger)];
            art::draw_stretched(canvas, theme::CHEVRON, ends, 26.0, Color::WHITE.fade(danger));
        }
    }
    let size = 22.0 + 12.0 * effects.timers.recoloured.fading(0.4);
    for corner in BOARD.inset(-RIM / 2.0).corners() {
        canvas.fill(Shape::circle(corner, 0.55 * size), BACKGROUND);
        art::draw_sprite(canvas, art::gem(ship.colour), corner, size, Color::WHITE);
    }
    let across = ship.position.now.x / FIELD_SIZE.x;
    let marker = BOARD.at(across, 1.0) + vec2(0.0, RIM + 1.0);
    art::draw_hull(canvas, game.setup.ship, marker, 0.5, art::color_of(ship.colour));
}

/// Each side that has some danger, as a vector from the board's middle.
fn dangers(effects: &VisualEffects) -> impl Iterator<Item = (Vec2, f32)> {
    let sides = Direction::ALL.map(unit_vector).into_iter().zip(effects.danger);
    sides.filter(|&(_, danger)| danger > 0.02)
}

fn fill_cells(canvas: &mut Canvas, cells: CellSet, color: Color) {
    for cell in cells.iter() {
        canvas.fill(Rect::square(centre_of(cell), CELL - 2.0).rounded(7.0), color);
    }
}

fn draw_counter(
    effects: &VisualEffects,
    game: &BulletHell,
    canvas: &mut Canvas,
    progress: CounterProgress,
) {
    let light = Color::WHITE.mix(GOLD, 0.5).fade(0.6 + 0.4 * pulse(effects.time, 1.0));
    let cells = match progress.counter {
        Counter::Lit(region) => region.cells(),
        Counter::Colour(colour) => {
            game.board.cells_where(|gem| gem.is_resting() && gem.kind.colour() == Some(colour))
        }
        Counter::Lift(kind) => game.board.cursed_with(kind),
        Counter::OnTheBeat => {
            draw_beat(game, canvas, progress);
            return;
        }
        _ => return,
    };
    for cell in cells.iter() {
        canvas.stroke(Rect::square(centre_of(cell), CELL - 5.0).rounded(7.0), 2.5, light);
    }
}

/// A frame grows from the board's middle, and lights the board as it reaches the border.
fn draw_beat(game: &BulletHell, canvas: &mut Canvas, progress: CounterProgress) {
    let rules = &game.rules.counters;
    if progress.is_on_beat(game.rules) {
        canvas.fill(BOARD.rounded(8.0), GOLD.fade(0.16));
        canvas.stroke(BOARD.inset(-RIM).rounded(12.0), 9.0, GOLD);
    } else {
        let wait = rules.beat_interval.0 - rules.beat_window.0;
        let grown = (progress.clock.0 % rules.beat_interval.0) as f32 / wait as f32;
        let frame = Rect::square(BOARD.center(), BOARD.width() * (0.1 + 0.9 * grown));
        canvas.stroke(frame.rounded(12.0), 6.0, GOLD.fade(0.2 + 0.6 * grown));
    }
}
