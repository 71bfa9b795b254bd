//! Draws the field from back to front: its frame and tinted edges, the enemies with their shields
//! and health bars, the weapons and effects, a ghost's ship, the player's ship, lasers and bullets.

use match_rules::Section;
use match_rules::dimensions::FIELD_SIZE;
use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Color, Rect};

use super::enemies::EnemyFigure;
use super::{bullets, ship, weapons};
use crate::art::{self, CYAN, DANGER};
use crate::effects::VisualEffects;
use crate::frame::{Frame, step_fraction};
use crate::layout::Layout;
use crate::scene::Scene;
use crate::scenery;

const AREA: Rect = Rect::of_size(FIELD_SIZE);

/// Runs `draw` in the field's units, clipped to the field and shaken with it.
fn in_field_space(
    effects: &VisualEffects,
    frame: Frame,
    canvas: &mut Canvas,
    layout: &Layout,
    draw: impl FnOnce(&mut Canvas),
) {
    let transform = layout.field_transform() * Affine2::from_translation(effects.shake(frame));
    canvas.clipped(layout.field, |canvas| canvas.transformed(transform, draw));
}

pub fn draw_under_bullets(
    effects: &VisualEffects,
    frame: Frame,
    canvas: &mut Canvas,
    layout: &Layout,
) {
    let edge = scenery::accent_color(effects.scenery.stage()).mix(CYAN, effects.slowness);
    canvas.stroke(layout.field.inset(-3.0).rounded(5.0), 8.0, edge.fade(0.16));
    canvas.stroke(layout.field.inset(-1.5).rounded(4.0), 3.0, edge.fade(0.85));
    in_field_space(effects, frame, canvas, layout, |canvas| {
        effects.scenery.draw_dust(canvas, AREA);
        draw_vignette(canvas, CYAN.fade(0.22 * effects.slowness));
        draw_vignette(
            canvas,
            DANGER.fade(0.6 * effects.timers.hurt.fading(0.7) * f32::from(frame.shake_and_flash)),
        );
        draw_enemies(effects, frame, canvas);
        if frame.game.ending.is_none() {
            weapons::draw(effects, frame, canvas);
        }
        effects.field_layer.draw(canvas);
        if let Some(ghost) = frame.ghost {
            let position = ghost.field.ship.position;
            let position = position.before.lerp(position.now, frame.blend);
            canvas.faded(0.3, |canvas| {
                art::draw_hull(canvas, ghost.setup.ship, position, 1.0, Color::WHITE)
            });
        }
    });
}

/// The ship and whatever can hurt it are drawn over everything else.
pub fn draw_ship_and_bullets(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let field = &frame.game.field;
    let step_fraction = step_fraction(frame);
    in_field_space(&scene.effects, frame, canvas, layout, |canvas| {
        ship::draw(&scene.effects, scene.input.picker.pull, frame, canvas);
        bullets::draw(field, canvas, step_fraction, frame.shake_and_flash);
    });
}

fn draw_vignette(canvas: &mut Canvas, color: Color) {
    for side in [0.0, 1.0] {
        let edge = AREA.at(side, 0.5);
        let ends = [edge, edge + vec2(46.0 * (1.0 - 2.0 * side), 0.0)];
        art::draw_stretched(canvas, art::FADE, ends, FIELD_SIZE.y, color.additive());
    }
}

/// Draws each enemy, with a boss's opening shield or a heavy's health bar.
fn draw_enemies(effects: &VisualEffects, frame: Frame, canvas: &mut Canvas) {
    let game = frame.game;
    for enemy in game.field.enemies.iter() {
        let is_boss = enemy.kind.is_boss();
        let is_dying = is_boss && game.director.section == Section::BossDying;
        let age = (enemy.age.0 as f32 + step_fraction(frame)) / 60.0;
        let figure = EnemyFigure {
            kind: enemy.kind,
            colour: enemy.colour(),
            time: age,
            firing: if is_boss { effects.timers.volley.fading(0.3) } else { 0.0 },
            hurt_flash: if is_dying { 1.0 } else { (enemy.hurt_flash.0 as f32 / 10.0).min(1.0) },
            parts_lost: if is_boss { effects.boss_parts_lost } else { 0.0 },
        };
        let shudder = if is_dying && frame.shake_and_flash {
            vec2(3.0 * sway(age, 11.0), 0.0)
        } else {
            Vec2::ZERO
        };
        let position =
            enemy.position.before.lerp(enemy.position.now, 1.0 + step_fraction(frame)) + shudder;
        figure.draw(canvas, position, 1.0);
        if is_boss && matches!(game.director.section, Section::Phase(_)) {
            let clock = game.director.clock.0 as f32;
            let opening = game.rules.bosses.phase_opening.0 as f32;
            let shield =
                progress(clock, 0.0, 12.0) * (1.0 - progress(clock, opening - 12.0, opening));
            let tint = art::color_of(enemy.colour()).fade(0.8 * shield).additive();
            art::draw_sprite(
                canvas,
                art::RING,
                position,
                enemy.radius * (4.0 - 0.6 * shield),
                tint,
            );
        }
        if !is_boss && enemy.health < enemy.full_health && enemy.full_health > 100 {
            let mut bar = Rect::around(position - Vec2::Y * 42.0, vec2(48.0, 3.0));
            canvas.fill(bar, Color::WHITE.fade(0.2));
            let remaining = bar.width() * enemy.health as f32 / enemy.full_health as f32;
            canvas.fill(bar.cut_left(remaining), art::color_of(enemy.colour()));
        }
    }
}
