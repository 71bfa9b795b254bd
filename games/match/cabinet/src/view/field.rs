//! The field, from back to front.

use match_rules::Rules;
use match_rules::dimensions::FIELD;
use match_rules::field::geometry::heading;
use match_rules::field::{Bullet, Calibre, Laser, Ship};
use match_rules::{Act, Ink};
use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Color, Rect};

use super::cast::Figure;
use super::{backdrop, ship, weapons};
use crate::Frame;
use crate::art::{self, CYAN, DANGER};
use crate::layout::Layout;
use crate::scene::Scene;

pub const AREA: Rect = Rect::of_size(FIELD);
/// A bullet that the ship would absorb is drawn this faintly.
const SAFE_OPACITY: f32 = 0.45;

/// How far past its last step the field is to be shown, in steps.
pub fn lead(frame: Frame) -> f32 {
    frame.game.pace.lead.between(frame.blend)
}

fn within(
    scene: &Scene,
    frame: Frame,
    canvas: &mut Canvas,
    layout: &Layout,
    draw: impl FnOnce(&mut Canvas),
) {
    let transform = layout.onto_field() * Affine2::from_translation(scene.shake(frame));
    canvas.clipped(layout.field, |canvas| canvas.transformed(transform, draw));
}

pub fn draw_under_bullets(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let edge = backdrop::neon(scene.scenery.stage()).mix(CYAN, scene.slowness);
    canvas.stroke(layout.field.inset(-3.0).rounded(5.0), 8.0, edge.fade(0.16));
    canvas.stroke(layout.field.inset(-1.5).rounded(4.0), 3.0, edge.fade(0.85));
    within(scene, frame, canvas, layout, |canvas| {
        scene.scenery.draw_dust(canvas, AREA);
        draw_vignette(canvas, CYAN.fade(0.22 * scene.slowness));
        draw_vignette(
            canvas,
            DANGER.fade(0.6 * scene.moments.hurt.fading(0.7) * f32::from(frame.shake_and_flash)),
        );
        draw_enemies(scene, frame, canvas);
        if frame.game.ending.is_none() {
            weapons::draw(scene, frame, canvas);
        }
        scene.field_effects.draw(canvas, AREA);
        if let Some(ghost) = frame.ghost.map(|ghost| &ghost.field.ship) {
            let at = ghost.at.before.lerp(ghost.at.now, frame.blend);
            canvas.faded(0.3, |canvas| art::draw_hull(canvas, at, 1.0, Color::WHITE));
        }
    });
}

/// The ship and what can hurt it go over all else.
pub fn draw_bullets(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let (field, lead) = (&frame.game.field, lead(frame));
    within(scene, frame, canvas, layout, |canvas| {
        ship::draw(scene, frame, canvas);
        field.lasers.iter().for_each(|laser| draw_laser(canvas, field.rules, laser, lead));
        // Those that can hurt are never hidden by those that cannot, nor small ones by large.
        for is_safe in [true, false] {
            for calibre in [Calibre::Large, Calibre::Small] {
                let is_now =
                    |it: &&Bullet| it.calibre == calibre && field.ship.absorbs(it.ink) == is_safe;
                field
                    .bullets
                    .iter()
                    .filter(is_now)
                    .for_each(|it| draw_bullet(canvas, it, &field.ship, lead));
            }
        }
    });
}

fn draw_vignette(canvas: &mut Canvas, color: Color) {
    for side in [0.0, 1.0] {
        let edge = AREA.at(side, 0.5);
        let ends = [edge, edge + vec2(46.0 * (1.0 - 2.0 * side), 0.0)];
        art::stretch(canvas, art::FADE, ends, FIELD.y, color.additive());
    }
}

fn draw_enemies(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let game = frame.game;
    for enemy in game.field.enemies.iter() {
        let is_boss = enemy.species.is_boss();
        let is_dying = is_boss && game.director.act == Act::BossFalls;
        let age = (enemy.age.0 as f32 + lead(frame)) / 60.0;
        let figure = Figure {
            species: enemy.species,
            colour: enemy.colour(),
            time: age,
            effort: if is_boss { scene.moments.volley.fading(0.3) } else { 0.0 },
            smarting: if is_dying { 1.0 } else { (enemy.smarting.0 as f32 / 10.0).min(1.0) },
        };
        let shudder = if is_dying && frame.shake_and_flash {
            vec2(3.0 * sway(age, 11.0), 0.0)
        } else {
            Vec2::ZERO
        };
        let at = enemy.at.before.lerp(enemy.at.now, 1.0 + lead(frame)) + shudder;
        figure.draw(canvas, at, 1.0);
        if is_boss && matches!(game.director.act, Act::Phase(_)) {
            let (clock, opening) =
                (game.director.clock.0 as f32, game.rules.bosses.phase_opening.0 as f32);
            let shield =
                progress(clock, 0.0, 12.0) * (1.0 - progress(clock, opening - 12.0, opening));
            let tint = art::paint(enemy.colour()).fade(0.8 * shield).additive();
            art::stamp(canvas, art::HOOP, at, 260.0 - 40.0 * shield, tint);
        }
        if !is_boss && enemy.health < enemy.full_health && enemy.full_health > 100 {
            let mut bar = Rect::around(at - Vec2::Y * 42.0, vec2(48.0, 3.0));
            canvas.fill(bar, Color::WHITE.fade(0.2));
            let left = bar.width() * enemy.health as f32 / enemy.full_health as f32;
            canvas.fill(bar.cut_left(left), art::paint(enemy.colour()));
        }
    }
}

fn draw_bullet(canvas: &mut Canvas, bullet: &Bullet, ship: &Ship, lead: f32) {
    // An old colour comes back to full strength as its safety runs out.
    let safety = match bullet.ink {
        Ink::Of(colour) if colour == ship.colour => 1.0,
        Ink::Of(colour) => progress(ship.old_colours[colour as usize].0 as f32, 15.0, 60.0),
        Ink::White => 0.0,
    };
    let grown = 0.4 + 0.6 * progress(f32::from(bullet.age) + lead, 0.0, 7.0);
    let size = if bullet.calibre == Calibre::Large { 38.0 } else { 22.0 } * grown;
    let tint = Color::WHITE.fade(1.0 - (1.0 - SAFE_OPACITY) * safety);
    art::stamp(canvas, art::bullet(bullet.ink), bullet.at + bullet.velocity * lead, size, tint);
}

fn draw_laser(canvas: &mut Canvas, rules: &Rules, laser: &Laser, lead: f32) {
    let (age, warning) = (laser.age.0 as f32 + lead, rules.laser_warning.0 as f32);
    let ray = |angle| [laser.from, laser.from + heading(angle) * FIELD.length()];
    let ends = ray(laser.angle_at(rules, age));
    if age < warning {
        let nearness = progress(age, 0.0, warning);
        if laser.sweep != 0.0 {
            let swept = [ends[0], ends[1], ray(laser.angle + laser.sweep)[1]];
            canvas
                .fill(quarters_canvas::Shape::Polygon(swept.into()), DANGER.fade(0.16 * nearness));
        }
        art::beam(canvas, ends, 16.0 - 12.0 * nearness, DANGER, 0.12 + 0.5 * nearness);
    } else {
        let left = progress(laser.end(rules).0 as f32 - age, 0.0, 5.0);
        let width =
            2.0 * rules.laser_half_width * progress(age, warning - 2.0, warning + 2.0) * left;
        art::beam(canvas, ends, 1.3 * width, DANGER, 0.9);
        canvas.stroke(quarters_canvas::Shape::Line(ends.into()), 0.8 * width, Color::WHITE);
    }
    canvas
        .glow(Rect::square(laser.from, 70.0 * progress(age, 0.0, warning)), Color::WHITE.fade(0.8));
}
