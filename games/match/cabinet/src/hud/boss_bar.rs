use match_rules::{Act, BulletHell};
use quarters_cabinet::theme::{ALARM, PAPER, SMALL, SPACE, sign};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Color, Rect, Shape};
use quarters_rules::Ticks;

use super::draw_meter;
use crate::art;
use crate::scene::Scene;

const HURRY: Ticks = Ticks::seconds(10);

/// What is left of the phase, from 0 to 1.
pub fn health(game: &BulletHell) -> f32 {
    let boss = game.field.boss().filter(|_| matches!(game.director.act, Act::Phase(_)));
    boss.map_or(0.0, |boss| boss.health as f32 / boss.full_health as f32)
}

pub fn draw(scene: &Scene, game: &BulletHell, canvas: &mut Canvas, field: Rect) {
    let director = &game.director;
    let Act::Phase(phase) = director.act else { return };
    let attack = director.plan().attack(phase);
    let color = art::paint(attack.colours[0]);
    let mut area = field.inset(1.5 * SPACE);
    let mut bar = area.cut_top(9.0);

    // A pip for each phase still to come.
    for _ in std::iter::successors(director.phase_after(phase), |&it| director.phase_after(it)) {
        canvas.fill(Shape::circle(bar.cut_left(16.0).at(0.3, 0.5), 5.0), PAPER);
    }
    draw_meter(canvas, bar, scene.boss_health, color);
    let lost = (scene.boss_health - health(game)) * bar.width();
    if lost > 0.5 {
        let at = bar.at(health(game), 0.0);
        canvas.fill(Rect::new(at.x, at.y, lost, bar.height()).pill(), Color::WHITE);
    }

    let mut line = area.cut_top(4.0 * SPACE);
    let left = director.time_left();
    let clock =
        if left.is_zero() { "Furious".into() } else { format!("{}", left.as_seconds().ceil()) };
    let clock = sign(&clock, SMALL).color(if left < HURRY { ALARM } else { PAPER });
    canvas.text(line.cut_right(70.0).at(1.0, 0.5), clock.align(Align::Right));
    for colour in attack.colours {
        canvas.sprite(
            art::gem(colour),
            line.cut_left(22.0).at_most(vec2(18.0, 18.0)),
            Color::WHITE,
        );
    }
    line.cut_left(SPACE / 2.0);
    canvas
        .text(line.at(0.0, 0.5), sign(attack.name, SMALL).align(Align::Left).within(line.width()));
}
