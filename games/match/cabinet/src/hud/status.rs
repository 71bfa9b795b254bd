//! The panel with the score, the multiplier, the place in the run and the lives.

use match_rules::{Players, Section};
use quarters_cabinet::grouped;
use quarters_cabinet::theme::{
    ALARM, BODY, GOLD, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET,
};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::Ticks;
use quarters_text::text;

use crate::frame::Frame;
use crate::scene::Scene;
use crate::{art, names};

/// The clock turns red when less than this is left.
const LOW_TIME: Ticks = Ticks::seconds(10);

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
            let seconds = director.time_left().as_seconds().ceil() as u32;
            text!("match-hud-clock", place = place, seconds = seconds)
        }
        _ => place,
    };
    let is_late = matches!(director.section, Section::Phase(_)) && director.time_left() < LOW_TIME;
    (label, if is_late { ALARM } else { MUTED })
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, mut area: Rect) {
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
    let color = if is_record { GOLD } else { PAPER };
    let text = Text::new(&points, HEADING.min(1.05 * score.height())).color(color);
    canvas.text(score.at(0.0, 0.5), text.align(Align::Left).within(score.width()));

    let factor = format!("×{}", quarters_text::with_tenths(game.score.multiplier()));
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
