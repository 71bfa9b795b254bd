//! The boss's health bar, with the attack's name, colours and time limit under it.

use match_rules::{BulletHell, Section};
use quarters_cabinet::theme::{ALARM, PAPER, SMALL, SPACE, sign};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Color, Rect, Shape};
use quarters_rules::Ticks;
use quarters_text::text;

use super::meter::draw_meter;
use crate::effects::{VisualEffects, boss_health};
use crate::{art, names};

/// The clock turns red when less than this is left.
const LOW_TIME: Ticks = Ticks::seconds(10);

pub fn draw(effects: &VisualEffects, game: &BulletHell, canvas: &mut Canvas, field: Rect) {
    let director = &game.director;
    let Section::Phase(phase) = director.section else { return };
    let attack = director.stage_rules().attack(phase);
    let color = art::color_of(attack.colours[0]);
    let mut area = field.inset(1.5 * SPACE);
    let mut bar = area.cut_top(9.0);

    // A pip for each phase still to come.
    for _ in
        std::iter::successors(director.phase_after(phase), |&earlier| director.phase_after(earlier))
    {
        canvas.fill(Shape::circle(bar.cut_left(16.0).at(0.3, 0.5), 5.0), PAPER);
    }
    draw_meter(canvas, bar, effects.boss_health, color);
    let lost = (effects.boss_health - boss_health(game)) * bar.width();
    if lost > 0.5 {
        let position = bar.at(boss_health(game), 0.0);
        canvas.fill(Rect::new(position.x, position.y, lost, bar.height()).pill(), Color::WHITE);
    }

    let mut line = area.cut_top(4.0 * SPACE);
    let remaining = director.time_left();
    let clock = if remaining.is_zero() {
        text!("match-hud-overtime").into()
    } else {
        remaining.as_seconds().ceil().to_string()
    };
    let clock = sign(&clock, SMALL).color(if remaining < LOW_TIME { ALARM } else { PAPER });
    canvas.text(line.cut_right(70.0).at(1.0, 0.5), clock.align(Align::Right));
    for colour in attack.colours {
        canvas.sprite(
            art::gem(colour),
            line.cut_left(22.0).at_most(vec2(18.0, 18.0)),
            Color::WHITE,
        );
    }
    line.cut_left(SPACE / 2.0);
    canvas.text(
        line.at(0.0, 0.5),
        sign(names::attack(attack), SMALL).align(Align::Left).within(line.width()),
    );
}
