//! Draws the ship with its exhaust, shield and hitbox, and the rings round it that show which
//! colours are safe and which colour the held gem would give it.

use match_rules::board::Swap;
use match_rules::dimensions::FIELD_SIZE;
use match_rules::{BulletHell, Colour, Ending, Selection};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::art::{self, CYAN};
use crate::directions::nearest_direction;
use crate::effects::VisualEffects;
use crate::frame::{Frame, ship_position};

/// About where a bullet of the ship's colour is absorbed.
fn aura_radius(game: &BulletHell) -> f32 {
    game.field.ship.graze_radius() + 6.0
}

/// The colour that the ship would take if the held gem were swapped the way it is pulled.
pub fn next_colour(game: &BulletHell, pull: Vec2) -> Option<Colour> {
    let Selection::Holding(from) = game.selection else { return None };
    let held = game.board[from]?;
    let pulled = (pull.length() > 0.1).then(|| nearest_direction(pull, game.board.directions()));
    match pulled.and_then(|direction| game.board.preview(Swap { from, direction })) {
        Some(preview) => preview.colour,
        None => held.kind.colour(),
    }
}

/// `pull` is how far the pointer has pulled the held gem, in cells.
pub fn draw(effects: &VisualEffects, pull: Vec2, frame: Frame, canvas: &mut Canvas) {
    let game = frame.game;
    let timers = &effects.timers;
    let ship = &game.field.ship;
    if ship.lives == 0 {
        return;
    }
    // After a victory the ship flies off the top of the field.
    let climb = match (game.ending, timers.ended) {
        (Some(Ending::Victory), Some(since)) => ease::back_in(since.rising(1.6)),
        _ => 0.0,
    };
    let position = ship_position(frame) - Vec2::Y * climb * (FIELD_SIZE.y + 80.0);
    let color = art::color_of(ship.colour);
    let opacity =
        if ship.invulnerability.is_zero() { 1.0 } else { 0.45 + 0.4 * pulse(effects.time, 2.5) };

    draw_colour_rings(effects, pull, frame, canvas, position);
    let swell = 1.0 + 0.35 * timers.recoloured.wobble(0.4, 3.0).abs();
    let recoil = Vec2::Y * 4.0 * timers.fired.fading(0.2);
    let banked = vec2(1.0 - 0.22 * effects.bank.abs(), 1.0) * swell;
    canvas.faded(opacity, |canvas| {
        canvas.turned(position + recoil, banked, 0.025 * effects.bank, |canvas| {
            let thrust = vec2(
                1.0,
                0.9 + 0.15 * sway(effects.time, 9.0) - 0.35 * effects.focus + 2.0 * climb.max(0.0),
            );
            canvas.turned(vec2(0.0, 13.0), thrust, 0.0, |canvas| {
                canvas.part(art::EXHAUST, color.additive())
            });
            art::draw_hull(canvas, game.setup.ship, Vec2::ZERO, 1.0, color);
        });
    });
    if ship.shield.is_full() {
        canvas.turned(position, Vec2::ONE, 0.1 * effects.time, |canvas| {
            canvas.part(art::SHIELD, CYAN)
        });
    }
    canvas.turned(position, Vec2::splat(1.6 - 0.6 * effects.focus), 0.2 * effects.time, |canvas| {
        canvas.part(art::RETICLE, Color::WHITE.fade(effects.focus));
    });
    art::draw_sprite(
        canvas,
        art::gem(ship.colour),
        position + Vec2::Y * aura_radius(frame.game),
        13.0,
        Color::WHITE,
    );
    canvas.placed(position, 1.15 + 0.25 * effects.focus, |canvas| {
        canvas.part(art::HITBOX, Color::WHITE)
    });
}

/// Draws the absorb radius, an arc for each old colour that is still safe, and the next colour.
fn draw_colour_rings(
    effects: &VisualEffects,
    pull: Vec2,
    frame: Frame,
    canvas: &mut Canvas,
    position: Vec2,
) {
    let ship = &frame.game.field.ship;
    let aura = aura_radius(frame.game);
    let color = art::color_of(ship.colour);
    let absorb_flash = effects.timers.absorbed.fading(0.25);

    canvas.glow(Rect::square(position, 4.0 * aura), color.fade(0.3 + 0.2 * absorb_flash));
    if ship.can_absorb() {
        canvas.stroke(Shape::circle(position, aura + 2.0 * absorb_flash), 1.6, color.fade(0.8));
    }

    let old = Colour::ALL
        .into_iter()
        .zip(ship.old_colours)
        .filter(|(_, remaining)| ship.can_absorb() && !remaining.is_zero());
    for (ring, (colour, remaining)) in (1..).zip(old) {
        let half = remaining.fraction_of(ship.old_colour_time()) / 2.0;
        let arc =
            Shape::Arc { center: position, radius: aura + 4.0 * ring as f32, turns: -half..half };
        canvas.stroke(arc, 2.5, art::color_of(colour));
    }
    if let Some(next) = next_colour(frame.game, pull)
        && next != ship.colour
    {
        for dash in 0..8 {
            let from = dash as f32 / 8.0 + 0.25 * effects.time;
            let arc =
                Shape::Arc { center: position, radius: aura + 13.0, turns: from..from + 0.07 };
            canvas.stroke(arc, 2.5, art::color_of(next));
        }
        art::draw_sprite(
            canvas,
            art::gem(next),
            position + Vec2::Y * (aura + 17.0),
            19.0,
            Color::WHITE,
        );
    }
}
