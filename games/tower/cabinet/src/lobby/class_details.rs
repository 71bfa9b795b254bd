//! Draws what sets a class apart: its figures, its talent and its abilities.

use quarters_cabinet::Ui;
use quarters_cabinet::theme::{GOLD, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::{Class, Rules, Strength};

use crate::art;
use crate::hud::buttons::draw_badge;
use crate::names::{ability_effect, ability_name, talent_effect, talent_name};

const FIGURES_HEIGHT: f32 = 4.0 * SPACE;
const ROW_HEIGHT: f32 = 6.0 * SPACE;

pub fn height(class: Class) -> f32 {
    let has_talent = Rules::newest().class(class).talent.is_some();
    FIGURES_HEIGHT + ROW_HEIGHT * (2.0 + f32::from(has_talent))
}

pub fn draw(ui: &mut Ui, mut area: Rect, class: Class, is_solo: bool) {
    let rules = Rules::newest();
    let class = rules.class(class);
    let Strength { attack, resistance } = class.strength;
    let figures = text!(
        "tower-characters-strength",
        attack = attack,
        resistance = resistance,
        meter = class.meter_gain
    );
    let figures = Text::new(&figures, SMALL).color(GOLD).within(area.width());
    ui.canvas.text(area.cut_top(FIGURES_HEIGHT).center(), figures);
    let time = ui.time;
    if let Some(talent) = class.talent {
        draw_row(
            ui.canvas,
            &mut area,
            talent_name(talent),
            &talent_effect(rules, talent),
            |canvas| {
                canvas.sprite(art::talent(talent), Rect::square(Vec2::ZERO, 56.0), Color::WHITE);
            },
        );
    }
    for ability in if is_solo { class.solo_abilities } else { class.abilities } {
        let effect = ability_effect(rules, ability);
        draw_row(ui.canvas, &mut area, ability_name(ability), &effect, |canvas| {
            draw_badge(canvas, rules, ability, 1.0, time)
        });
    }
}

fn draw_row(
    canvas: &mut Canvas,
    area: &mut Rect,
    name: &str,
    effect: &str,
    icon: impl FnOnce(&mut Canvas),
) {
    let mut row = area.cut_top(ROW_HEIGHT).at_most(vec2(420.0, ROW_HEIGHT));
    canvas.placed(row.cut_left(6.5 * SPACE).at(0.42, 0.45), 0.68, icon);
    for (words, color, down) in [(name, PAPER, 0.26), (effect, MUTED, 0.7)] {
        let text = Text::new(words, SMALL).color(color).align(Align::Left).within(row.width());
        canvas.text(row.at(0.0, down), text);
    }
}
