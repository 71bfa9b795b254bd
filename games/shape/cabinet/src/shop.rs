//! The items in the shop. An outfit's id is its name in [`shape_rules::Look`].

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{ItemKind, Rank, ShopCategory, ShopItem};
use quarters_rules::RulesTable;
use quarters_text::{message_id, text};
use shape_rules::Rules;

use crate::ranks;

pub const TRAIL: &str = "trail";
pub const FACE: &str = "face";
pub const PALETTE: &str = "palette";
pub const HAT: &str = "hat";
pub const COMPANION: &str = "companion";
/// The slot for the shape that a run starts as.
pub const START: &str = "start";

pub const MAGNET: ShopItem = ShopItem {
    id: "magnet",
    name: message_id!("shape-item-magnet"),
    description: Wording::Fixed(message_id!("shape-item-magnet-description")),
    kind: ItemKind::Upgrade { prices: &[100, 400, 1200] },
};
pub const SHIELD: ShopItem = ShopItem {
    id: "shield",
    name: message_id!("shape-item-shield"),
    description: Wording::Fixed(message_id!("shape-item-shield-description")),
    kind: ItemKind::Consumable { price: 70 },
};
pub const HEAD_START: ShopItem = ShopItem {
    id: "head_start",
    name: message_id!("shape-item-head-start"),
    description: Wording::FromRules(|| {
        let metres = Rules::newest().head_start.length.to_string();
        text!("shape-item-head-start-description", metres = metres)
    }),
    kind: ItemKind::Consumable { price: 90 },
};

pub const MOMENTUM: ShopItem = ShopItem {
    id: "momentum",
    name: message_id!("shape-item-momentum"),
    description: Wording::Fixed(message_id!("shape-item-momentum-description")),
    kind: ItemKind::Upgrade { prices: &[800, 4000, 16_000] },
};
pub const BOOSTER: ShopItem = ShopItem {
    id: "booster",
    name: message_id!("shape-item-booster"),
    description: Wording::FromRules(|| {
        let metres = Rules::newest().head_start.booster_length.to_string();
        text!("shape-item-booster-description", metres = metres)
    }),
    kind: ItemKind::Upgrade { prices: &[1500, 7000, 25_000] },
};

pub const SHOP_CATEGORIES: &[ShopCategory] = &[
    ShopCategory {
        title: message_id!("shape-category-power-ups"),
        items: &[MAGNET, SHIELD, HEAD_START, MOMENTUM, BOOSTER],
    },
    ShopCategory { title: message_id!("shape-category-faces"), items: FACES },
    ShopCategory { title: message_id!("shape-category-trails"), items: TRAILS },
    ShopCategory { title: message_id!("shape-category-palettes"), items: PALETTES },
    ShopCategory { title: message_id!("shape-category-hats"), items: HATS },
    ShopCategory { title: message_id!("shape-category-companions"), items: COMPANIONS },
    ShopCategory { title: message_id!("shape-category-starts"), items: STARTS },
];

const fn ranked(
    slot: &'static str,
    id: &'static str,
    rank: Rank,
    description: &'static str,
) -> ShopItem {
    let kind = ItemKind::RankPrize { slot, goals_done: rank.goals_done };
    ShopItem { id, name: rank.opens, description: Wording::Fixed(description), kind }
}

#[rustfmt::skip]
const FACES: &[ShopItem] = &[
    ShopItem::outfit(FACE, "eager", message_id!("shape-face-eager"), 0, message_id!("shape-face-eager-description")),
    ShopItem::outfit(FACE, "sleepy", message_id!("shape-face-sleepy"), 60, message_id!("shape-face-sleepy-description")),
    ShopItem::outfit(FACE, "cat", message_id!("shape-face-cat"), 180, message_id!("shape-face-cat-description")),
    ShopItem::outfit(FACE, "shades", message_id!("shape-face-shades"), 300, message_id!("shape-face-shades-description")),
    ShopItem::outfit(FACE, "cyclops", message_id!("shape-face-cyclops"), 500, message_id!("shape-face-cyclops-description")),
    ShopItem::outfit(FACE, "dapper", message_id!("shape-face-dapper"), 900, message_id!("shape-face-dapper-description")),
];

#[rustfmt::skip]
const TRAILS: &[ShopItem] = &[
    ShopItem::outfit(TRAIL, "plain", message_id!("shape-trail-plain"), 0, message_id!("shape-trail-plain-description")),
    ShopItem::outfit(TRAIL, "bubbles", message_id!("shape-trail-bubbles"), 120, message_id!("shape-trail-bubbles-description")),
    ShopItem::outfit(TRAIL, "leaves", message_id!("shape-trail-leaves"), 220, message_id!("shape-trail-leaves-description")),
    ShopItem::outfit(TRAIL, "notes", message_id!("shape-trail-notes"), 380, message_id!("shape-trail-notes-description")),
    ShopItem::outfit(TRAIL, "embers", message_id!("shape-trail-embers"), 600, message_id!("shape-trail-embers-description")),
    ShopItem::outfit(TRAIL, "rainbow", message_id!("shape-trail-rainbow"), 1000, message_id!("shape-trail-rainbow-description")),
];

#[rustfmt::skip]
const PALETTES: &[ShopItem] = &[
    ShopItem::outfit(PALETTE, "slate", message_id!("shape-palette-slate"), 0, message_id!("shape-palette-slate-description")),
    ShopItem::outfit(PALETTE, "forest", message_id!("shape-palette-forest"), 150, message_id!("shape-palette-forest-description")),
    ShopItem::outfit(PALETTE, "berry", message_id!("shape-palette-berry"), 260, message_id!("shape-palette-berry-description")),
    ShopItem::outfit(PALETTE, "desert", message_id!("shape-palette-desert"), 420, message_id!("shape-palette-desert-description")),
    ShopItem::outfit(PALETTE, "neon", message_id!("shape-palette-neon"), 700, message_id!("shape-palette-neon-description")),
    ShopItem::outfit(PALETTE, "gilded", message_id!("shape-palette-gilded"), 1500, message_id!("shape-palette-gilded-description")),
];

#[rustfmt::skip]
const HATS: &[ShopItem] = &[
    ShopItem::outfit(HAT, "bare", message_id!("shape-hat-bare"), 0, message_id!("shape-hat-bare-description")),
    ranked(HAT, "cap", ranks::CAP, message_id!("shape-hat-cap-description")),
    ranked(HAT, "propeller", ranks::PROPELLER, message_id!("shape-hat-propeller-description")),
    ranked(HAT, "feather", ranks::FEATHER, message_id!("shape-hat-feather-description")),
    ranked(HAT, "wizard", ranks::WIZARD, message_id!("shape-hat-wizard-description")),
    ranked(HAT, "crown", ranks::CROWN, message_id!("shape-hat-crown-description")),
];

#[rustfmt::skip]
const COMPANIONS: &[ShopItem] = &[
    ShopItem::outfit(COMPANION, "alone", message_id!("shape-companion-alone"), 0, message_id!("shape-companion-alone-description")),
    ShopItem::outfit(COMPANION, "bee", message_id!("shape-companion-bee"), 3000, message_id!("shape-companion-bee-description")),
    ShopItem::outfit(COMPANION, "koi", message_id!("shape-companion-koi"), 20_000, message_id!("shape-companion-koi-description")),
    ShopItem::outfit(COMPANION, "robot", message_id!("shape-companion-robot"), 60_000, message_id!("shape-companion-robot-description")),
    ranked(COMPANION, "chick", ranks::CHICK, message_id!("shape-companion-chick-description")),
    ranked(COMPANION, "comet", ranks::COMET, message_id!("shape-companion-comet-description")),
];

#[rustfmt::skip]
const STARTS: &[ShopItem] = &[
    ShopItem::outfit(START, "circle", message_id!("shape-start-circle"), 0, message_id!("shape-start-circle-description")),
    ranked(START, "square", ranks::SQUARE, message_id!("shape-start-square-description")),
    ranked(START, "triangle", ranks::TRIANGLE, message_id!("shape-start-triangle-description")),
    ranked(START, "star", ranks::STAR, message_id!("shape-start-star-description")),
];
