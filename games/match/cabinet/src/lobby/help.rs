//! The pages of "How to play": basics, the chosen ship's weapons, special gems and curses.

use match_rules::Colour::{Blue, Green, Purple, Red};
use match_rules::board::{CurseKind, GemKind};
use match_rules::{BulletColour, Colour, Rules, ShipModel};
use quarters_cabinet::theme::{BODY, GOLD, INK, PAPER, SMALL, SPACE};
use quarters_cabinet::{HelpExit, HelpFooter, HelpPager, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;
use strum::VariantArray;

use crate::art;
use crate::explanations::Explanation;
use crate::hud::key_hints::{draw_board_keys, draw_ship_keys};
use crate::pictures::Picture;
use crate::tips::Tip;

pub const BASICS_PAGE: usize = 0;
pub const WEAPONS_PAGE: usize = 1;
pub const GEMS_PAGE: usize = 2;
pub const CURSES_PAGE: usize = 3;

pub fn show(pager: &mut HelpPager, ui: &mut Ui, ship: ShipModel) -> Option<HelpExit> {
    let area = ui.page().at_most(vec2(1120.0, 900.0));
    let tabs = [
        text!("match-help-basics"),
        text!("match-help-weapons"),
        text!("match-help-gems"),
        text!("match-help-curses"),
    ];
    pager.show(ui, area, HelpFooter::Tabs(&tabs), |ui, area, page| draw_page(ui, area, page, ship))
}

fn entries(page: usize, ship: ShipModel) -> Vec<Explanation> {
    let rules = Rules::newest();
    let explain = |tip| Explanation::of(tip, rules);
    let bullet = |colour| Picture::Sprite(art::bullet(colour));
    match page {
        BASICS_PAGE => vec![
            Explanation::new(
                Picture::Ship(ship),
                text!("match-help-fire-title"),
                text!("match-help-fire"),
            ),
            Explanation::new(
                bullet(BulletColour::Of(Blue)),
                text!("match-help-absorb-title"),
                text!("match-help-absorb"),
            ),
            Explanation::new(
                Picture::Gem(GemKind::Plain(Red)),
                text!("match-help-damage-title"),
                text!("match-help-damage", factor = rules.other_colour_factor),
            ),
            Explanation::new(
                bullet(BulletColour::White),
                text!("match-help-graze-title"),
                text!("match-help-graze", count = rules.grazes_per_flame),
            ),
        ],
        WEAPONS_PAGE => Colour::ALL
            .map(|colour| explain(Tip::Weapon(colour, rules.ship(ship).weapon(colour))))
            .into(),
        GEMS_PAGE => vec![
            explain(Tip::SpecialGem(GemKind::Flame(Green))),
            explain(Tip::SpecialGem(GemKind::Star(Blue))),
            explain(Tip::SpecialGem(GemKind::Prism)),
            Explanation::new(
                Picture::Gem(GemKind::Flame(Purple)),
                text!("match-help-combination-title"),
                text!("match-help-combination"),
            ),
            explain(Tip::Gauge),
            explain(Tip::Counter),
        ],
        _ => CurseKind::VARIANTS.iter().map(|&kind| explain(Tip::Curse(kind))).collect(),
    }
}

fn draw_page(ui: &mut Ui, mut area: Rect, page: usize, ship: ShipModel) {
    area.cut_bottom(1.5 * SPACE);
    let is_wide = area.width() > 700.0;
    let mut panel = area.at_most(vec2(area.width(), if is_wide { 500.0 } else { 720.0 }));
    ui.panel(panel);
    if page == BASICS_PAGE {
        let height = if is_wide { 7.0 } else { 13.0 } * SPACE;
        draw_keys(ui, panel.cut_bottom(height).inset(SPACE / 2.0), is_wide);
    }
    let entries = entries(page, ship);
    let grid = panel.inset(1.5 * SPACE);
    let columns = if is_wide { 2 } else { 1 };
    let size = grid.size() / vec2(columns as f32, entries.len().div_ceil(columns) as f32);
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

fn draw_entry(canvas: &mut Canvas, mut area: Rect, entry: &Explanation, time: f32) {
    let Explanation { picture, title, text } = entry;
    let is_roomy = area.width() > 480.0 && area.height() > 120.0;
    let (scale, size) = if is_roomy { (1.4, BODY) } else { (1.0, SMALL) };
    if is_roomy {
        area = area.inset(0.75 * SPACE);
        canvas.fill(area.rounded(1.5 * SPACE), INK.shade(0.7).fade(0.6));
        area.cut_left(SPACE);
    }
    let square = area.cut_left(84.0 * scale).at_most(scale * vec2(60.0, 60.0));
    canvas.undescribed(|canvas| picture.draw(canvas, square, time));
    let text = Text::new(text, size).color(PAPER).align(Align::Left).wrapped(area.width() - SPACE);
    let mut words = area.at_most(vec2(area.width(), canvas.measure(text).y + 4.0 * SPACE));
    let title = Text::new(title, BODY).color(GOLD).align(Align::Left).within(area.width());
    canvas.text(words.cut_top(4.0 * SPACE).at(0.0, 0.5), title);
    canvas.text(words.at(0.0, 0.5), text);
}
