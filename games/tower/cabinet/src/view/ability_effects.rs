//! Draws the abilities that last: the crane's hook, the auras of overdrive and a strike, and the
//! prism. Also what a talent is asking for.

use quarters_cabinet::theme::{self, GOLD, INK, PAPER};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Canvas, Color, Rect, Shape};
use quarters_text::text;
use tower_rules::{Ability, Talent};

use super::snapshot::SeatSnapshot;
use super::space::{FIGURE_HEIGHT, Projection};
use crate::art;

/// `crane` is how far the hook has come down, from 0 to 1.
pub fn draw_ability_effects(
    canvas: &mut Canvas,
    snapshot: &SeatSnapshot,
    projection: Projection,
    crane: f32,
    time: f32,
) {
    let player = &snapshot.positions.board.player;
    let (feet, block) = projection.project(snapshot.positions.feet());
    let head = feet - Vec2::Y * FIGURE_HEIGHT * block;
    if crane > 0.01 {
        let lowered = (if player.hold().is_some() { 0.9 } else { -0.25 }) * block;
        let hook = head + vec2(-0.5 * block, lowered - 8.0 * block * (1.0 - crane));
        let rope = Shape::Line(vec![vec2(hook.x, canvas.bounds().min.y), hook]);
        canvas.stroke(rope.clone(), 0.09 * block, INK);
        canvas.stroke(rope, 0.04 * block, PAPER);
        canvas.sprite(
            art::ability(Ability::Crane),
            Rect::square(hook + Vec2::Y * 0.25 * block, 0.8 * block),
            Color::WHITE,
        );
    }
    if !player.modifiers.overdrive.is_zero() {
        let aura = Rect::square(feet.midpoint(head), (3.0 + 0.4 * pulse(time, 2.0)) * block);
        canvas.glow(aura, art::YELLOW.fade(0.8));
    }
    if player.modifiers.strike_rolls > 0 {
        let aura = Rect::square(feet, (3.0 + 0.4 * pulse(time, 2.0)) * block);
        canvas.glow(aura, art::BLUE.fade(0.9));
    }
    draw_talent(canvas, snapshot, head, block);
    if player.modifiers.has_prism {
        let held = player.hold().and_then(|hold| snapshot.positions.board.tower.top(hold.column));
        let at = held.map_or(head - Vec2::Y * 0.4 * block, |(cell, _)| {
            projection.project(snapshot.positions.block(cell).center).0
        });
        canvas.glow(Rect::square(at, 2.2 * block), Color::WHITE.fade(0.6));
        canvas.turned(at, Vec2::splat(block), 0.4 * time, |canvas| {
            canvas.sprite(
                art::ability(Ability::Prism),
                Rect::square(Vec2::ZERO, 0.8),
                Color::WHITE,
            );
        });
    }
}

/// It stands by the character's head, where the player is already looking.
fn draw_talent(canvas: &mut Canvas, snapshot: &SeatSnapshot, head: Vec2, block: f32) {
    let board = snapshot.positions.board;
    let beside = head + vec2(-0.72, 0.05) * block;
    match (board.talent, board.player.hold()) {
        (Some(Talent::WantedColour), _) => {
            canvas.fill(Shape::circle(beside, 0.3 * block), PAPER);
            canvas.fill(Shape::circle(beside + vec2(0.3, 0.28) * block, 0.06 * block), PAPER);
            art::draw_colour(canvas, beside, 0.52 * block, board.wanted_colour);
        }
        (Some(Talent::RunUp), Some(hold)) if board.run_up_bonus(hold.travel) > 0 => {
            let bonus = text!("tower-bonus", percent = board.run_up_bonus(hold.travel));
            canvas.text(beside - Vec2::X * 0.2 * block, theme::sign(&bonus, 28.0).color(GOLD));
        }
        _ => {}
    }
}
