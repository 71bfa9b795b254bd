//! The gauges beside the field and the board: the slow gauge, the shield, life and graze meters,
//! the kept chain and the relics.

use match_rules::rules::BoardRule;
use match_rules::{BulletHell, Colour};
use quarters_cabinet::theme::{GOLD, MUTED, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Shape, Text};
use quarters_text::text;

use super::key_hints;
use super::meter::draw_meter;
use crate::art::{self, CYAN, DANGER, FLAME};
use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;

/// Relics that would be smaller than this are not drawn.
const MIN_RELIC_SIZE: f32 = 20.0;

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let hints = if layout.has_wide_meters() { key_hints::intro_opacity(frame) } else { 0.0 };
    canvas.faded(1.0 - hints, |canvas| draw_meters(frame.game, canvas, layout));
    draw_relics(scene, frame.game, canvas, layout.relics);
    let gauge = frame.game.gauge;
    let color = if gauge.is_spent {
        DANGER
    } else {
        CYAN.shade(0.75).mix(Color::WHITE, 0.8 * scene.effects.slowness)
    };
    let mut bar = layout.gauge;
    let icon = if bar.is_portrait() { bar.cut_bottom(30.0) } else { bar.cut_left(30.0) };
    art::draw_sprite(canvas, art::HOURGLASS, icon.center(), 20.0, color);
    draw_meter(canvas, bar.inset(-2.0 * scene.effects.slowness), gauge.fraction(), color);
}

fn draw_relics(scene: &Scene, game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
    let pitch = area.width().min(area.height() / game.relics.iter().count().max(1) as f32);
    if pitch < MIN_RELIC_SIZE {
        return;
    }
    for relic in game.relics.iter() {
        let slot = area.cut_top(pitch);
        let lit = scene.effects.timers.relics[relic as usize].fading(0.5);
        canvas.glow(Rect::square(slot.center(), 1.8 * pitch), GOLD.fade(lit));
        art::draw_sprite(
            canvas,
            art::relic(relic),
            slot.center(),
            pitch * (0.85 + 0.25 * lit),
            Color::WHITE,
        );
    }
}

fn draw_meters(game: &BulletHell, canvas: &mut Canvas, layout: &Layout) {
    let ship = &game.field.ship;
    let shield = if ship.shield.is_full() {
        text!("match-hud-shield-full")
    } else {
        text!("match-hud-shield")
    };
    let life = if ship.extra_life.is_full() {
        text!("match-hud-life-full")
    } else {
        text!("match-hud-life")
    };
    let meters = [
        (art::gem(Colour::Blue), shield, ship.shield.fraction(), art::color_of(Colour::Blue)),
        (art::gem(Colour::Green), life, ship.extra_life.fraction(), art::color_of(Colour::Green)),
        (
            art::FIRE,
            text!("match-hud-graze"),
            game.grazes_toward_flame as f32 / game.rules.grazes_per_flame as f32,
            FLAME,
        ),
    ];
    let mut area = layout.meters;
    let is_upright = area.is_portrait();
    let keeps_chains = matches!(game.board.bent_rule, BoardRule::KeepsChain { .. });
    if keeps_chains {
        let slot = if is_upright { area.cut_bottom(44.0) } else { area.cut_left(44.0) };
        draw_kept_chain(game, canvas, slot.center());
    }
    let third = area.size() / 3.0;
    for (icon, label, fraction, color) in meters {
        let mut slot = if is_upright { area.cut_top(third.y) } else { area.cut_left(third.x) };
        let bar = if is_upright {
            canvas.sprite(icon, slot.cut_top(32.0).inset(3.0), Color::WHITE);
            slot.at_most(vec2(8.0, slot.height() - 2.0 * SPACE))
        } else if layout.has_wide_meters() {
            slot = slot.at_most(vec2(slot.width() - SPACE, 40.0));
            canvas.sprite(icon, slot.cut_left(36.0).inset(3.0), Color::WHITE);
            slot.cut_left(SPACE / 2.0);
            let text = Text::new(label, SMALL).color(MUTED).align(Align::Left);
            canvas.text(slot.cut_top(24.0).at(0.0, 0.5), text.within(slot.width()));
            slot.at_most(vec2(slot.width(), 8.0))
        } else {
            canvas.sprite(icon, slot.cut_top(32.0).inset(3.0), Color::WHITE);
            slot.at_most(vec2(slot.width() - SPACE, 8.0))
        };
        draw_meter(canvas, bar, fraction, color);
    }
}

fn draw_kept_chain(game: &BulletHell, canvas: &mut Canvas, centre: Vec2) {
    canvas.stroke(Shape::circle(centre, 19.0), 2.5, GOLD);
    if let Some(kept) = game.kept_chain {
        canvas.glow(Rect::square(centre, 70.0), art::color_of(kept.colour).fade(0.7));
        art::draw_sprite(canvas, art::gem(kept.colour), centre, 32.0, Color::WHITE);
    }
}
