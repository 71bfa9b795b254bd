//! The panels beside the field and the board: the score, multiplier, stage and lives, the slow
//! gauge, the shield, life and graze meters and, in co-op, the label that says who flies.

use match_rules::{BulletHell, Colour, Mode, Players, Section};
use quarters_cabinet::grouped;
use quarters_cabinet::theme::{
    BODY, GOLD, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET, sign,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::text;

use super::key_hints;
use super::meter::draw_meter;
use crate::art::{self, CYAN, DANGER, FLAME};
use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    draw_status(scene, frame.game, canvas, layout.status);
    canvas.faded(1.0 - key_hints::intro_opacity(frame), |canvas| {
        draw_meters(frame.game, canvas, layout.meters)
    });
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
    if frame.game.setup.players == Players::Two {
        draw_pilot_label(canvas, layout.field.at(0.0, 1.0) + vec2(SPACE, -2.0 * SPACE), frame);
    }
}

fn draw_pilot_label(canvas: &mut Canvas, position: Vec2, frame: Frame) {
    let seat = frame.game.pilot;
    let name = match frame.lone_person() {
        Some(own) if own == seat => text!("match-hud-you-fly").into(),
        Some(_) => text!("match-hud-you-match").into(),
        None => text!("match-hud-player-flies", player = seat.0 + 1),
    };
    canvas.text(position, sign(&name, SMALL).color(PLAYERS[seat.index()]).align(Align::Left));
}

fn stage_label(game: &BulletHell) -> String {
    let director = &game.director;
    let stage = director.stage.number();
    let round = director.round + 1;
    let waves = director.wave_count();
    match (game.setup.mode, director.section) {
        (Mode::Tutorial, _) => text!("match-mode-tutorial").into(),
        (Mode::Endless, Section::Wave { number, .. }) => {
            text!("match-hud-round-wave", round = round, wave = number + 1, waves = waves)
        }
        (Mode::Endless, Section::Warning | Section::Phase(_)) => {
            text!("match-hud-round-boss", round = round)
        }
        (Mode::Endless, _) => text!("match-hud-round", round = round),
        (_, Section::Wave { number, .. }) => {
            text!("match-hud-stage-wave", stage = stage, wave = number + 1, waves = waves)
        }
        (_, Section::Warning | Section::Phase(_)) => text!("match-hud-stage-boss", stage = stage),
        _ => text!("match-hud-stage", stage = stage),
    }
}

fn draw_status(scene: &Scene, game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
    let [score, multiplier, stage_area, lives] = if area.width() < 2.0 * area.height() {
        let line = area.height() / 4.0;
        [area.cut_top(line), area.cut_top(line), area.cut_top(line), area.cut_top(line)]
    } else {
        // Leave the corner free for the pause button.
        area.max.x = area.max.x.min(canvas.safe_area().max.x - TARGET - 3.0 * SPACE);
        let mut top = area.cut_top(0.58 * area.height());
        let multiplier = top.cut_right(0.3 * top.width());
        let lives = area.cut_right(0.5 * area.width());
        [top, multiplier, area, lives]
    };
    let align = if score.min.x == multiplier.min.x { Align::Left } else { Align::Right };

    let points = scene.effects.score.round() as u64;
    let is_record = scene.progress.is_record(points);
    let points = grouped(points);
    let text = Text::new(&points, HEADING).color(if is_record { GOLD } else { PAPER });
    canvas.text(score.at(0.0, 0.5), text.align(Align::Left).within(score.width()));

    let factor = format!("×{:.1}", game.score.multiplier());
    let color = MUTED.mix(GOLD, game.score.multiplier() - 1.0);
    canvas.placed(
        multiplier.at(align.fraction(), 0.5),
        1.0 + 0.25 * scene.effects.timers.matched.fading(0.3),
        |canvas| {
            canvas.text(Vec2::ZERO, Text::new(&factor, 1.25 * BODY).color(color).align(align));
        },
    );
    let stage_label = stage_label(game);
    let text = Text::new(&stage_label, SMALL).color(MUTED).align(Align::Left);
    canvas.text(stage_area.at(0.0, 0.5), text.within(stage_area.width()));

    let ship = &game.field.ship;
    let pitch = (lives.width() / f32::from(ship.lives.max(1))).min(32.0);
    let inward = if align == Align::Left { 1.0 } else { -1.0 };
    for life in 0..ship.lives {
        let position =
            lives.at(align.fraction(), 0.5) + Vec2::X * inward * pitch * (f32::from(life) + 0.5);
        art::draw_hull(canvas, position, 0.66, art::color_of(ship.colour));
    }
}

fn draw_meters(game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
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
    let third = area.size() / 3.0;
    let is_upright = area.is_portrait();
    for (icon, label, fraction, color) in meters {
        let slot = if is_upright { area.cut_top(third.y) } else { area.cut_left(third.x) };
        let mut slot = slot.at_most(vec2(slot.width() - SPACE, 40.0));
        canvas.sprite(icon, slot.cut_left(36.0).inset(3.0), Color::WHITE);
        slot.cut_left(SPACE / 2.0);
        let text = Text::new(label, SMALL).color(MUTED).align(Align::Left);
        canvas.text(slot.cut_top(24.0).at(0.0, 0.5), text.within(slot.width()));
        draw_meter(canvas, slot.at_most(vec2(slot.width(), 8.0)), fraction, color);
    }
}
