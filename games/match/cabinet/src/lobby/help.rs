//! The three pages of "How to play": basics, weapons and gems.

use match_rules::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use match_rules::board::GemKind;
use match_rules::{BulletColour, Rules};
use quarters_cabinet::theme::{BODY, GOLD, INK, PAPER, SMALL, SPACE};
use quarters_cabinet::{HelpExit, HelpFooter, HelpPager, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;

use crate::hud::key_hints::{draw_board_keys, draw_ship_keys};
use crate::view::board::draw_fuse;
use crate::{art, names};

pub const BASICS_PAGE: usize = 0;
pub const WEAPONS_PAGE: usize = 1;
pub const GEMS_PAGE: usize = 2;

#[derive(Clone, Copy)]
enum Picture {
    Ship,
    Bullet(BulletColour),
    Gem(GemKind),
    Ice,
    Fuse,
}

struct Entry {
    picture: Picture,
    title: String,
    text: String,
}

pub fn show(pager: &mut HelpPager, ui: &mut Ui) -> Option<HelpExit> {
    let area = ui.page().at_most(vec2(1120.0, 900.0));
    let tabs = [text!("match-help-basics"), text!("match-help-weapons"), text!("match-help-gems")];
    pager.show(ui, area, HelpFooter::Tabs(&tabs), draw_page)
}

fn entry(picture: Picture, title: impl Into<String>, text: impl Into<String>) -> Entry {
    Entry { picture, title: title.into(), text: text.into() }
}

fn basics_entries(rules: &Rules) -> Vec<Entry> {
    vec![
        entry(Picture::Ship, text!("match-help-fire-title"), text!("match-help-fire")),
        entry(
            Picture::Bullet(BulletColour::Of(Blue)),
            text!("match-help-absorb-title"),
            text!("match-help-absorb"),
        ),
        entry(
            Picture::Gem(GemKind::Plain(Red)),
            text!("match-help-damage-title"),
            text!("match-help-damage", factor = rules.other_colour_factor),
        ),
        entry(
            Picture::Bullet(BulletColour::White),
            text!("match-help-graze-title"),
            text!("match-help-graze", count = rules.grazes_per_flame),
        ),
    ]
}

fn weapon_entries() -> Vec<Entry> {
    let weapon =
        |colour, text| entry(Picture::Gem(GemKind::Plain(colour)), names::weapon(colour), text);
    vec![
        weapon(Red, text!("match-help-missiles")),
        weapon(Orange, text!("match-help-spread")),
        weapon(Yellow, text!("match-help-laser")),
        weapon(Green, text!("match-help-drone")),
        weapon(Blue, text!("match-help-lightning")),
        weapon(Purple, text!("match-help-ring")),
    ]
}

fn gem_entries(rules: &Rules) -> Vec<Entry> {
    vec![
        entry(
            Picture::Gem(GemKind::Flame(Green)),
            text!("match-help-flame-title", count = rules.flame_run),
            text!("match-help-flame"),
        ),
        entry(
            Picture::Gem(GemKind::Star(Blue)),
            text!("match-help-star-title"),
            text!("match-help-star"),
        ),
        entry(
            Picture::Gem(GemKind::Prism),
            text!("match-help-prism-title", count = rules.prism_run),
            text!("match-help-prism"),
        ),
        entry(
            Picture::Gem(GemKind::Flame(Purple)),
            text!("match-help-combination-title"),
            text!("match-help-combination"),
        ),
        entry(Picture::Ice, text!("match-help-ice-title"), text!("match-help-ice")),
        entry(Picture::Fuse, text!("match-help-fuse-title"), text!("match-help-fuse")),
    ]
}

fn draw_page(ui: &mut Ui, mut area: Rect, page: usize) {
    area.cut_bottom(1.5 * SPACE);
    let is_wide = area.width() > 700.0;
    let mut panel = area.at_most(vec2(area.width(), if is_wide { 500.0 } else { 720.0 }));
    ui.panel(panel);
    if page == BASICS_PAGE {
        let height = if is_wide { 7.0 } else { 13.0 } * SPACE;
        draw_keys(ui, panel.cut_bottom(height).inset(SPACE / 2.0), is_wide);
    }
    let entries = match page {
        BASICS_PAGE => basics_entries(Rules::newest()),
        WEAPONS_PAGE => weapon_entries(),
        _ => gem_entries(Rules::newest()),
    };
    let grid = panel.inset(1.5 * SPACE);
    let columns = if is_wide { 2 } else { 1 };
    let size = grid.size() / vec2(columns as f32, (entries.len() / columns) as f32);
    for (index, entry) in entries.iter().enumerate() {
        let corner = grid.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        draw_entry(ui.canvas, Rect::of_size(size).moved(corner), entry, ui.time);
    }
}

fn draw_keys(ui: &mut Ui, mut area: Rect, is_wide: bool) {
    let ship_area =
        if is_wide { area.cut_left(area.width() / 2.0) } else { area.cut_top(area.height() / 2.0) };
    draw_ship_keys(ui.canvas, ship_area, &ui.prompts.alone);
    draw_board_keys(ui.canvas, area, ui.prompts, None);
}

fn draw_entry(canvas: &mut Canvas, mut area: Rect, entry: &Entry, time: f32) {
    let Entry { picture, title, text } = entry;
    let is_roomy = area.width() > 480.0 && area.height() > 120.0;
    let (scale, size) = if is_roomy { (1.4, BODY) } else { (1.0, SMALL) };
    if is_roomy {
        area = area.inset(0.75 * SPACE);
        canvas.fill(area.rounded(1.5 * SPACE), INK.shade(0.7).fade(0.6));
        area.cut_left(SPACE);
    }
    canvas.placed(area.cut_left(88.0 * scale).center(), scale, |canvas| match *picture {
        Picture::Ship => art::draw_hull(canvas, Vec2::ZERO, 1.4, art::color_of(Blue)),
        Picture::Bullet(colour) => {
            art::draw_sprite(canvas, art::bullet(colour), Vec2::ZERO, 48.0, Color::WHITE)
        }
        Picture::Gem(kind) => art::draw_gem(canvas, kind, Vec2::ZERO, 64.0, time),
        Picture::Ice => {
            canvas.part(art::gem(Orange), Color::WHITE);
            canvas.part(art::ICE, Color::WHITE);
        }
        Picture::Fuse => {
            canvas.part(art::gem(Yellow), Color::WHITE);
            draw_fuse(canvas, Rules::newest(), 9.0 - time % 9.0);
        }
    });
    let text = Text::new(text, size).color(PAPER).align(Align::Left).wrapped(area.width() - SPACE);
    let mut words = area.at_most(vec2(area.width(), canvas.measure(text).y + 4.0 * SPACE));
    let title = Text::new(title, BODY).color(GOLD).align(Align::Left).within(area.width());
    canvas.text(words.cut_top(4.0 * SPACE).at(0.0, 0.5), title);
    canvas.text(words.at(0.0, 0.5), text);
}
