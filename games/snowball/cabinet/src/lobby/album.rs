//! The album: everything that can be rolled up, with where it is found and how many the player has.

use quarters_cabinet::solo::{ExtraPage, PageExit};
use quarters_cabinet::theme::{self, BODY, GOLD, INK, MUTED, SMALL, SPACE};
use quarters_cabinet::{Focus, Saved, Ui, tile_grid};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};
use snowball_rules::{Hazard, Rules, Snowball};

use super::draw_page_background;
use crate::save::Save;
use crate::{SnowballEffect, art};

const MAX_PAGE_SIZE: Vec2 = vec2(980.0, 1000.0);

#[derive(Default)]
pub struct AlbumPage {
    focus: Focus,
}

/// Each thing with the size that rolls it up, from the smallest.
pub fn entries() -> Vec<(Hazard, u8)> {
    let sized = |hazard| Some((hazard, Rules::newest().crushing_size(hazard)?.max(1.0) as u8));
    let mut entries: Vec<_> = Hazard::all().filter_map(sized).collect();
    entries.sort_by_key(|&(_, size)| size);
    entries
}

impl ExtraPage<SnowballEffect> for AlbumPage {
    fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<PageExit<Snowball>> {
        draw_page_background(ui);
        let entries = entries();
        let found = entries.iter().filter(|&&(hazard, _)| save.rolled_up(hazard) > 0).count();
        let mut page = ui.page().at_most(MAX_PAGE_SIZE);
        if ui
            .header(&mut page, &text!("snowball-album-heading", found = found, all = entries.len()))
        {
            return Some(PageExit::Back);
        }
        let caption = page.cut_bottom(if page.is_portrait() { 15.0 * SPACE } else { 11.0 * SPACE });
        page.cut_bottom(1.5 * SPACE);
        let columns = match page.width() / page.height() {
            ..1.0 => 4,
            ..2.6 => 7,
            _ => 10,
        };
        let tiles = tile_grid(page, entries.len(), columns, SPACE);
        self.focus.update(ui, &tiles);
        for (index, (&(hazard, _), &tile)) in entries.iter().zip(&tiles).enumerate() {
            let count = save.rolled_up(hazard);
            ui.plate(tile, self.focus.on(index));
            ui.canvas.label(tile, text_for!("snowball-thing", hazard.name()));
            let picture = tile.inset(0.75 * SPACE);
            if count > 0 {
                ui.canvas.fill(picture.rounded(theme::RADIUS - 4.0), Color::hex(0xdcebff));
            }
            let tint = if count > 0 { Color::WHITE } else { Color::hex(0).fade(0.55) };
            ui.canvas.sprite(art::of_hazard(hazard).sprite, picture.inset(SPACE), tint);
        }
        let (hazard, size) = entries[self.focus.0];
        draw_caption(ui, caption, hazard, size, save.rolled_up(hazard));
        None
    }
}

fn draw_caption(ui: &mut Ui, area: Rect, hazard: Hazard, size: u8, count: u32) {
    ui.canvas.fill(area.rounded(theme::RADIUS), INK.fade(0.88));
    let mut inside = area.inset(1.5 * SPACE);
    let heading = inside.cut_top(4.0 * SPACE);
    let name = Text::new(text_for!("snowball-thing", hazard.name()), BODY);
    ui.canvas.text(heading.at(0.0, 0.5), name.color(GOLD).align(Align::Left));
    let tally = text!("snowball-album-count", count = count, size = u32::from(size));
    ui.canvas.text(heading.at(1.0, 0.5), Text::new(&tally, SMALL).align(Align::Right));
    ui.note(&mut inside, text_for!("snowball-about", hazard.name()), Align::Left, MUTED);
}
