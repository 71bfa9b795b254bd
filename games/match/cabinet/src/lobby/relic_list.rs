//! The page that shows every relic, says what the one in focus does, and how to unlock the rest.

use match_rules::Rules;
use match_rules::rules::RelicRules;
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MUTED, PAPER, SPACE};
use quarters_cabinet::{Focus, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;

use crate::save::Save;
use crate::{art, names};

#[derive(Default)]
pub struct RelicList {
    focus: Focus,
}

impl RelicList {
    /// True once the player has gone back.
    pub fn show(&mut self, ui: &mut Ui, save: &Save) -> bool {
        let mut relics = Vec::from_iter(Rules::newest().relics());
        relics.sort_by_key(|rules| rules.set);
        let sets = save.expedition.relic_sets();
        let open = relics.iter().filter(|rules| rules.set <= sets).count();
        let mut page = ui.page().at_most(vec2(1100.0, 900.0));
        if ui.header(&mut page, &text!("match-relics-title", open = open, count = relics.len())) {
            return true;
        }
        let (columns, details) = if page.is_portrait() { (6, 150.0) } else { (11, 116.0) };
        let details = page.cut_bottom(details).at_most(vec2(720.0, details));
        let grid = vec2(columns as f32, relics.len().div_ceil(columns) as f32);
        let area = page.inset(SPACE / 2.0).fit(grid);
        let pitch = area.width() / grid.x;
        let tile = |index: usize| {
            let place = vec2((index % columns) as f32, (index / columns) as f32) + 0.5;
            Rect::square(area.min + pitch * place, pitch).inset(4.0)
        };
        let tiles = Vec::from_iter((0..relics.len()).map(tile));
        self.focus.update(ui, &tiles);
        for (index, (rules, &tile)) in relics.iter().zip(&tiles).enumerate() {
            ui.plate(tile, self.focus.on(index));
            let tint = if rules.set <= sets { Color::WHITE } else { Color::BLACK.fade(0.5) };
            ui.canvas.sprite(art::relic(rules.relic), tile.inset(0.08 * pitch), tint);
            ui.canvas.label(tile, names::relic(rules.relic));
            if rules.set > sets {
                ui.canvas.label(tile, text!("menu-locked"));
                ui.canvas.sprite(theme::LOCK, tile.inset(0.3 * pitch), MUTED);
            }
        }
        draw_details(ui, details, relics[self.focus.0], sets);
        false
    }
}

fn draw_details(ui: &mut Ui, area: Rect, rules: &RelicRules, sets: u8) {
    ui.panel(area);
    let mut inside = area.inset(1.5 * SPACE);
    ui.canvas.text(
        inside.cut_top(4.0 * SPACE).center(),
        Text::new(names::relic(rules.relic), BODY).color(GOLD),
    );
    if rules.set > sets {
        ui.note(
            &mut inside,
            &text!("match-relics-locked", wins = rules.set - sets),
            Align::Center,
            MUTED,
        );
        return;
    }
    ui.note(&mut inside, &names::relic_effect(rules), Align::Center, PAPER);
    if let Some(price) = names::relic_price(rules) {
        ui.note(&mut inside, &price, Align::Center, ALARM);
    }
}
