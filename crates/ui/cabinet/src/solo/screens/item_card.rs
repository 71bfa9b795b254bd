//! The shop's card about one item: its picture, its description and its button.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Rect, Text};
use quarters_text::{lookup, text};

use crate::Ui;
use crate::solo::{Career, HasCareer, ItemKind, ItemStatus, ShopItem, Solo};
use crate::theme::{BODY, GOLD, MUTED, PAPER, SPACE, TARGET};

/// Returns true if the card's button was tapped.
pub fn show<C: Solo>(
    ui: &mut Ui,
    area: Rect,
    item: &ShopItem,
    save: &C::Save,
    since_purchase: Since,
) -> bool {
    ui.panel(area);
    let mut text_area = area.inset(2.0 * SPACE);
    let button = text_area.cut_bottom(TARGET);
    let (picture, align) = if area.is_portrait() {
        (text_area.cut_top(text_area.height() - 18.0 * SPACE), Align::Center)
    } else {
        (text_area.cut_left(text_area.height().min(0.3 * text_area.width())), Align::Left)
    };
    let square = Rect::around(Vec2::ZERO, picture.inset(SPACE).fit(Vec2::ONE).size());
    let time = ui.time;
    ui.canvas.placed(picture.center(), 1.0 + 0.2 * since_purchase.wobble(0.5, 3.0), |canvas| {
        C::draw_shop_item(canvas, square, item, save, time);
    });

    let name = Text::new(lookup(item.name), 1.25 * BODY)
        .color(GOLD)
        .align(align)
        .within(text_area.width());
    ui.canvas.text(text_area.cut_top(5.0 * SPACE).at(align.fraction(), 0.5), name);
    ui.note(&mut text_area, &item.description.text(), align, PAPER);
    let career = save.career();
    if let Some(line) = ownership_note::<C>(item, career) {
        text_area.cut_top(SPACE / 2.0);
        ui.note(&mut text_area, &line, align, MUTED);
    }

    let is_open = career.can_afford(item) || career.item_status(item) == ItemStatus::Wear;
    // A screen reader buys from the item's tile, so this button is only for a pointer.
    ui.draw_button(button, &button_label(item, career), f32::from(is_open));
    if is_open {
        ui.prompts.alone.accept.draw(ui.canvas, button.at(1.0, 0.0) - vec2(4.0 * SPACE, 0.0));
    }
    ui.input.tap_in(button).is_some()
}

pub fn button_label(item: &ShopItem, career: &Career) -> String {
    match career.item_status(item) {
        ItemStatus::Buy { price } if price <= career.coins => text!("solo-item-buy", price = price),
        ItemStatus::Buy { price } => text!("solo-item-coins-short", coins = price - career.coins),
        ItemStatus::Wear => text!("solo-item-wear").into(),
        ItemStatus::Worn => text!("solo-item-worn").into(),
        ItemStatus::Maxed => text!("solo-item-maxed").into(),
        ItemStatus::Locked => text!("solo-item-locked").into(),
    }
}

/// Says how much of the item the player has, or how to win it.
fn ownership_note<C: Solo>(item: &ShopItem, career: &Career) -> Option<String> {
    let count = career.count(item);
    match item.kind {
        ItemKind::Upgrade { prices } => {
            let level = prices.len().min(count as usize);
            Some(text!("solo-item-level", level = level, levels = prices.len()))
        }
        ItemKind::Consumable { .. } => Some(text!("solo-item-count", count = count)),
        ItemKind::Prize { .. } if count == 0 => {
            let mut prizes = C::GOALS.list.iter().map(|goal| goal.prize.map(|prize| prize.id));
            let number = prizes.position(|prize| prize == Some(item.id))? + 1;
            Some((C::GOALS.prize_hint)(number))
        }
        ItemKind::RankPrize { goals_done, .. } if career.goals_done.len() < goals_done => {
            let index = C::GOALS.ranks.iter().position(|rank| rank.goals_done == goals_done)?;
            Some(text!("solo-item-needs-rank", rank = index + 2))
        }
        ItemKind::Prize { .. } | ItemKind::RankPrize { .. } | ItemKind::Outfit { .. } => None,
    }
}
