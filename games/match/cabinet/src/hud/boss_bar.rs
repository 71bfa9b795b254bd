//! The strip over the field: the boss's health, its phases to come, and the bullet of each colour.

use match_rules::{BulletColour, BulletHell, Section};
use quarters_cabinet::theme::PAPER;
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use super::meter::draw_meter;
use crate::art;
use crate::effects::{VisualEffects, boss_health};
use crate::view::bullets;

pub fn draw(effects: &VisualEffects, game: &BulletHell, canvas: &mut Canvas, mut area: Rect) {
    let director = &game.director;
    let Section::Phase(phase) = director.section else { return };
    let attack = director.stage_rules().attack(phase);
    area.cut_bottom(6.0);

    // A pip for each phase still to come.
    for _ in
        std::iter::successors(director.phase_after(phase), |&earlier| director.phase_after(earlier))
    {
        canvas.fill(Shape::circle(area.cut_left(14.0).at(0.4, 0.5), 4.5), PAPER);
    }
    for (colour, shape) in attack.colours.into_iter().zip(attack.shapes) {
        let sprite = bullets::sprite(BulletColour::Of(colour), shape);
        art::draw_sprite(canvas, sprite, area.cut_right(22.0).at(0.6, 0.5), 19.0, Color::WHITE);
    }
    let bar = area.at_most(vec2(area.width(), 9.0));
    draw_meter(canvas, bar, effects.boss_health, art::color_of(attack.colours[0]));
    let lost = (effects.boss_health - boss_health(game)) * bar.width();
    if lost > 0.5 {
        let position = bar.at(boss_health(game), 0.0);
        canvas.fill(Rect::new(position.x, position.y, lost, bar.height()).pill(), Color::WHITE);
    }
}
