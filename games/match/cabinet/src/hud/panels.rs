//! Score, lives, and the four gauges.

use match_rules::{Act, BulletHell, Colour, Mode, Players};
use quarters_cabinet::theme::{
    BODY, GOLD, HEADING, MUTED, PAPER, PLAYERS, SMALL, SPACE, TARGET, sign,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};

use super::{coach, draw_meter};
use crate::art::{self, CYAN, DANGER, FLAME};
use crate::layout::Layout;
use crate::scene::Scene;
use crate::{Frame, names};

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    draw_status(scene, frame.game, canvas, layout.status);
    canvas.faded(1.0 - coach::opening(frame), |canvas| {
        draw_stores(frame.game, canvas, layout.stores)
    });
    let gauge = frame.game.gauge;
    let color = if gauge.is_spent {
        DANGER
    } else {
        CYAN.shade(0.75).mix(Color::WHITE, 0.8 * scene.slowness)
    };
    let mut bar = layout.gauge;
    let icon = if bar.is_portrait() { bar.cut_bottom(30.0) } else { bar.cut_left(30.0) };
    art::stamp(canvas, art::HOURGLASS, icon.center(), 20.0, color);
    draw_meter(canvas, bar.inset(-2.0 * scene.slowness), gauge.fraction(), color);
    if frame.game.setup.players == Players::Two {
        draw_owner(canvas, layout.field.at(0.0, 1.0) + vec2(SPACE, -2.0 * SPACE), frame);
    }
}

fn draw_owner(canvas: &mut Canvas, at: Vec2, frame: Frame) {
    let seat = frame.game.pilot;
    let name = match frame.lone_person() {
        Some(own) if own == seat => "You fly".into(),
        Some(_) => "You match".into(),
        None => format!("Player {} flies", seat.0 + 1),
    };
    canvas.text(at, sign(&name, SMALL).color(PLAYERS[seat.index()]).align(Align::Left));
}

fn whereabouts(game: &BulletHell) -> String {
    let director = &game.director;
    let stage = match game.setup.mode {
        Mode::Tutorial => return "Tutorial".into(),
        Mode::Endless => format!("Round {}", director.round + 1),
        Mode::Story | Mode::Practice => format!("Stage {}", director.stage.number()),
    };
    match director.act {
        Act::Wave { number, .. } => format!("{stage} · {}/{}", number + 1, director.waves()),
        Act::Warning | Act::Phase(_) => format!("{stage} · Boss"),
        Act::Intro | Act::BossFalls | Act::Done => stage,
    }
}

fn draw_status(scene: &Scene, game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
    let [score, multiplier, place, lives] = if area.width() < 2.0 * area.height() {
        let line = area.height() / 4.0;
        [(); 4].map(|()| area.cut_top(line))
    } else {
        // The pause button may have the corner.
        area.max.x = area.max.x.min(canvas.safe_area().max.x - TARGET - 3.0 * SPACE);
        let mut top = area.cut_top(0.58 * area.height());
        let (multiplier, lives) =
            (top.cut_right(0.3 * top.width()), area.cut_right(0.5 * area.width()));
        [top, multiplier, area, lives]
    };
    let align = if score.min.x == multiplier.min.x { Align::Left } else { Align::Right };

    let points = scene.score.round() as u64;
    let is_record = scene.best.is_some_and(|best| best > 0 && points > best);
    let points = names::number(points);
    let text = Text::new(&points, HEADING).color(if is_record { GOLD } else { PAPER });
    canvas.text(score.at(0.0, 0.5), text.align(Align::Left).within(score.width()));

    let factor = format!("×{:.1}", game.score.multiplier());
    let color = MUTED.mix(GOLD, game.score.multiplier() - 1.0);
    canvas.placed(
        multiplier.at(align.fraction(), 0.5),
        1.0 + 0.25 * scene.moments.matched.fading(0.3),
        |canvas| {
            canvas.text(Vec2::ZERO, Text::new(&factor, 1.25 * BODY).color(color).align(align));
        },
    );
    let whereabouts = whereabouts(game);
    let text = Text::new(&whereabouts, SMALL).color(MUTED).align(Align::Left);
    canvas.text(place.at(0.0, 0.5), text.within(place.width()));

    let ship = &game.field.ship;
    let pitch = (lives.width() / f32::from(ship.lives.max(1))).min(32.0);
    let inward = if align == Align::Left { 1.0 } else { -1.0 };
    for life in 0..ship.lives {
        let at =
            lives.at(align.fraction(), 0.5) + Vec2::X * inward * pitch * (f32::from(life) + 0.5);
        art::draw_hull(canvas, at, 0.66, art::paint(ship.colour));
    }
}

fn draw_stores(game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
    let ship = &game.field.ship;
    let shield = if ship.shield.is_full() { "Shield up" } else { "Shield" };
    let life = if ship.life.is_full() { "Life won" } else { "Life" };
    let stores = [
        (art::gem(Colour::Blue), shield, ship.shield.fraction(), art::paint(Colour::Blue)),
        (art::gem(Colour::Green), life, ship.life.fraction(), art::paint(Colour::Green)),
        (art::FIRE, "Graze", game.embers as f32 / game.rules.grazes_per_flame as f32, FLAME),
    ];
    let (third, is_upright) = (area.size() / 3.0, area.is_portrait());
    for (icon, label, fraction, color) in stores {
        let slot = if is_upright { area.cut_top(third.y) } else { area.cut_left(third.x) };
        let mut slot = slot.at_most(vec2(slot.width() - SPACE, 40.0));
        canvas.sprite(icon, slot.cut_left(36.0).inset(3.0), Color::WHITE);
        slot.cut_left(SPACE / 2.0);
        let text = Text::new(label, SMALL).color(MUTED).align(Align::Left);
        canvas.text(slot.cut_top(24.0).at(0.0, 0.5), text.within(slot.width()));
        draw_meter(canvas, slot.at_most(vec2(slot.width(), 8.0)), fraction, color);
    }
}
