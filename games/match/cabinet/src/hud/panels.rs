//! The panels beside the field and the board: the score, multiplier, stage and lives, the slow
//! gauge, the shield, life and graze meters, the kept chain and the relics.

use match_rules::rules::BoardRule;
use match_rules::{BulletHell, Colour, Players, Section};
use quarters_cabinet::grouped;
use quarters_cabinet::theme::{
    ALARM, BODY, GOLD, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Shape, Text};
use quarters_rules::Ticks;
use quarters_text::text;

use super::key_hints;
use super::meter::draw_meter;
use crate::art::{self, CYAN, DANGER, FLAME};
use crate::frame::Frame;
use crate::layout::Layout;
use crate::names;
use crate::scene::Scene;

/// The clock turns red when less than this is left.
const LOW_TIME: Ticks = Ticks::seconds(10);
/// Relics that would be smaller than this are not drawn.
const MIN_RELIC_SIZE: f32 = 20.0;

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    draw_status(scene, frame, canvas, layout.status);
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

/// In co-op, it says who flies while a stage begins.
fn stage_label(frame: Frame) -> (String, Color) {
    let game = frame.game;
    let director = &game.director;
    let place = names::place(game);
    let label = match director.section {
        _ if game.tutorial.is_some() => text!("match-mode-tutorial").into(),
        Section::Intro if game.setup.players == Players::Two => {
            let label = match frame.lone_person() {
                Some(own) if own == game.pilot => text!("match-hud-you-fly").into(),
                Some(_) => text!("match-hud-you-match").into(),
                None => text!("match-hud-player-flies", player = game.pilot.0 + 1),
            };
            return (label, PLAYERS[game.pilot.index()]);
        }
        Section::Wave { number, .. } => {
            text!("match-hud-wave", place = place, wave = number + 1, waves = director.plan.waves)
        }
        Section::Phase(_) if director.time_left().is_zero() => {
            text!("match-hud-overtime", place = place)
        }
        Section::Phase(_) => {
            text!(
                "match-hud-clock",
                place = place,
                seconds = director.time_left().as_seconds().ceil() as u32
            )
        }
        _ => place,
    };
    let is_late = matches!(director.section, Section::Phase(_)) && director.time_left() < LOW_TIME;
    (label, if is_late { ALARM } else { MUTED })
}

fn draw_status(scene: &Scene, frame: Frame, canvas: &mut Canvas, mut area: Rect) {
    let game = frame.game;
    let pause_button_left = canvas.safe_area().max.x - TARGET - 3.0 * SPACE;
    let [score, multiplier, stage_area, lives] = if area.width() < 2.0 * area.height() {
        let mut multiplier = area.cut_top(TARGET);
        multiplier.max.x = multiplier.max.x.min(pause_button_left);
        let line = area.height() / 3.0;
        [area.cut_top(line), multiplier, area.cut_top(line), area.cut_top(line)]
    } else {
        area.max.x = area.max.x.min(pause_button_left);
        let mut top = area.cut_top(0.58 * area.height());
        let multiplier = top.cut_right(0.3 * top.width());
        let lives = area.cut_right(0.5 * area.width());
        [top, multiplier, area, lives]
    };
    let align = if score.min.x == multiplier.min.x { Align::Left } else { Align::Right };

    let points = scene.effects.score.round() as u64;
    let is_record = scene.progress.is_record(points);
    let points = grouped(points);
    let text = Text::new(&points, HEADING.min(1.05 * score.height())).color(if is_record {
        GOLD
    } else {
        PAPER
    });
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
    let (stage_label, color) = stage_label(frame);
    let text = Text::new(&stage_label, SMALL).color(color).align(Align::Left);
    canvas.text(stage_area.at(0.0, 0.5), text.within(stage_area.width()));

    let ship = &game.field.ship;
    let pitch = (lives.width() / f32::from(ship.lives.max(1))).min(32.0);
    let inward = if align == Align::Left { 1.0 } else { -1.0 };
    for life in 0..ship.lives {
        let position =
            lives.at(align.fraction(), 0.5) + Vec2::X * inward * pitch * (f32::from(life) + 0.5);
        art::draw_hull(canvas, game.setup.ship, position, 0.66, art::color_of(ship.colour));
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
