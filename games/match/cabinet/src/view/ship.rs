use match_rules::board::Way;
use match_rules::dimensions::FIELD;
use match_rules::{BulletHell, Colour, Ending, Hand};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::Frame;
use crate::art::{self, CYAN};
use crate::scene::Scene;

/// About where a bullet of the ship's colour is absorbed.
fn aura_radius(game: &BulletHell) -> f32 {
    game.rules.graze_reach + 6.0
}

pub fn place(frame: Frame) -> Vec2 {
    let at = frame.game.field.ship.at;
    at.before.lerp(at.now, frame.blend)
}

/// The colour that the held gem would make the ship, moved the way that it is being pulled.
pub fn preview(game: &BulletHell, pull: Vec2) -> Option<Colour> {
    let Hand::Holding(from) = game.hand else { return None };
    let pulled = Way::ALL.into_iter().find(|&way| crate::controls::direction(way).dot(pull) > 0.1);
    let prospect =
        pulled.and_then(|way| game.board.prospect(match_rules::board::Swap { from, way }));
    prospect.map_or(game.board[from]?.kind.colour(), |prospect| prospect.colour)
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let (game, moments) = (frame.game, &scene.moments);
    let ship = &game.field.ship;
    if ship.lives == 0 {
        return;
    }
    let departure = moments.ended.filter(|_| game.ending == Some(Ending::Victory));
    let climb = departure.map_or(0.0, |since| ease::back_in(since.rising(1.6)));
    let at = place(frame) - Vec2::Y * climb * (FIELD.y + 80.0);
    let color = art::paint(ship.colour);
    let opacity = if ship.safety.is_zero() { 1.0 } else { 0.45 + 0.4 * pulse(scene.time, 2.5) };

    draw_aura(scene, frame, canvas, at);
    let swell = 1.0 + 0.35 * moments.recoloured.wobble(0.4, 3.0).abs();
    let recoil = Vec2::Y * 4.0 * moments.fired.fading(0.2);
    let banked = vec2(1.0 - 0.22 * scene.bank.abs(), 1.0) * swell;
    canvas.faded(opacity, |canvas| {
        canvas.turned(at + recoil, banked, 0.025 * scene.bank, |canvas| {
            let thrust = vec2(
                1.0,
                0.9 + 0.15 * sway(scene.time, 9.0) - 0.35 * scene.focus + 2.0 * climb.max(0.0),
            );
            canvas
                .turned(vec2(0.0, 13.0), thrust, 0.0, |it| it.part(art::EXHAUST, color.additive()));
            art::draw_hull(canvas, Vec2::ZERO, 1.0, color);
        });
    });
    if ship.shield.is_full() {
        canvas.turned(at, Vec2::ONE, 0.1 * scene.time, |canvas| canvas.part(art::SHIELD, CYAN));
    }
    canvas.turned(at, Vec2::splat(1.6 - 0.6 * scene.focus), 0.2 * scene.time, |canvas| {
        canvas.part(art::RETICLE, Color::WHITE.fade(scene.focus));
    });
    art::stamp(
        canvas,
        art::gem(ship.colour),
        at + Vec2::Y * aura_radius(frame.game),
        13.0,
        Color::WHITE,
    );
    canvas.placed(at, 1.15 + 0.25 * scene.focus, |canvas| canvas.part(art::HITBOX, Color::WHITE));
}

/// The reach within which its colour is absorbed, the colours that are still safe, and the next.
fn draw_aura(scene: &Scene, frame: Frame, canvas: &mut Canvas, at: Vec2) {
    let ship = &frame.game.field.ship;
    let aura = aura_radius(frame.game);
    let (color, fed) = (art::paint(ship.colour), scene.moments.absorbed.fading(0.25));

    canvas.glow(Rect::square(at, 4.0 * aura), color.fade(0.3 + 0.2 * fed));
    canvas.stroke(Shape::circle(at, aura + 2.0 * fed), 1.6, color.fade(0.8));

    let old = Colour::ALL.into_iter().zip(ship.old_colours).filter(|(_, left)| !left.is_zero());
    for (ring, (colour, left)) in (1..).zip(old) {
        let half = left.fraction_of(ship.rules.old_colour_time) / 2.0;
        let arc = Shape::Arc { center: at, radius: aura + 4.0 * ring as f32, turns: -half..half };
        canvas.stroke(arc, 2.5, art::paint(colour));
    }
    if let Some(next) = preview(frame.game, scene.hands.picker.pull).filter(|&it| it != ship.colour)
    {
        for dash in 0..8 {
            let from = dash as f32 / 8.0 + 0.25 * scene.time;
            let arc = Shape::Arc { center: at, radius: aura + 13.0, turns: from..from + 0.07 };
            canvas.stroke(arc, 2.5, art::paint(next));
        }
        art::stamp(canvas, art::gem(next), at + Vec2::Y * (aura + 17.0), 19.0, Color::WHITE);
    }
}
