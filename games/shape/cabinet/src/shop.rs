//! The items in the shop. An outfit's id is its name in [`shape_rules::Look`].

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{ItemKind, ShopCategory, ShopItem};
use quarters_rules::RulesTable;
use quarters_text::{message_id, text};
use shape_rules::Rules;

pub const TRAIL: &str = "trail";
pub const FACE: &str = "face";
pub const PALETTE: &str = "palette";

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

pub const SHOP_CATEGORIES: &[ShopCategory] = &[
    ShopCategory {
        title: message_id!("shape-category-power-ups"),
        items: &[MAGNET, SHIELD, HEAD_START],
    },
    ShopCategory {
        title: message_id!("shape-category-faces"),
        items: &[
            ShopItem::outfit(
                FACE,
                "eager",
                message_id!("shape-face-eager"),
                0,
                message_id!("shape-face-eager-description"),
            ),
            ShopItem::outfit(
                FACE,
                "sleepy",
                message_id!("shape-face-sleepy"),
                60,
                message_id!("shape-face-sleepy-description"),
            ),
            ShopItem::outfit(
                FACE,
                "cat",
                message_id!("shape-face-cat"),
                180,
                message_id!("shape-face-cat-description"),
            ),
            ShopItem::outfit(
                FACE,
                "shades",
                message_id!("shape-face-shades"),
                300,
                message_id!("shape-face-shades-description"),
            ),
            ShopItem::outfit(
                FACE,
                "cyclops",
                message_id!("shape-face-cyclops"),
                500,
                message_id!("shape-face-cyclops-description"),
            ),
            ShopItem::outfit(
                FACE,
                "dapper",
                message_id!("shape-face-dapper"),
                900,
                message_id!("shape-face-dapper-description"),
            ),
        ],
    },
    ShopCategory {
        title: message_id!("shape-category-trails"),
        items: &[
            ShopItem::outfit(
                TRAIL,
                "plain",
                message_id!("shape-trail-plain"),
                0,
                message_id!("shape-trail-plain-description"),
            ),
            ShopItem::outfit(
                TRAIL,
                "bubbles",
                message_id!("shape-trail-bubbles"),
                120,
                message_id!("shape-trail-bubbles-description"),
            ),
            ShopItem::outfit(
                TRAIL,
                "leaves",
                message_id!("shape-trail-leaves"),
                220,
                message_id!("shape-trail-leaves-description"),
            ),
            ShopItem::outfit(
                TRAIL,
                "notes",
                message_id!("shape-trail-notes"),
                380,
                message_id!("shape-trail-notes-description"),
            ),
            ShopItem::outfit(
                TRAIL,
                "embers",
                message_id!("shape-trail-embers"),
                600,
                message_id!("shape-trail-embers-description"),
            ),
            ShopItem::outfit(
                TRAIL,
                "rainbow",
                message_id!("shape-trail-rainbow"),
                1000,
                message_id!("shape-trail-rainbow-description"),
            ),
        ],
    },
    ShopCategory {
        title: message_id!("shape-category-palettes"),
        items: &[
            ShopItem::outfit(
                PALETTE,
                "slate",
                message_id!("shape-palette-slate"),
                0,
                message_id!("shape-palette-slate-description"),
            ),
            ShopItem::outfit(
                PALETTE,
                "forest",
                message_id!("shape-palette-forest"),
                150,
                message_id!("shape-palette-forest-description"),
            ),
            ShopItem::outfit(
                PALETTE,
                "berry",
                message_id!("shape-palette-berry"),
                260,
                message_id!("shape-palette-berry-description"),
            ),
            ShopItem::outfit(
                PALETTE,
                "desert",
                message_id!("shape-palette-desert"),
                420,
                message_id!("shape-palette-desert-description"),
            ),
            ShopItem::outfit(
                PALETTE,
                "neon",
                message_id!("shape-palette-neon"),
                700,
                message_id!("shape-palette-neon-description"),
            ),
            ShopItem::outfit(
                PALETTE,
                "gilded",
                message_id!("shape-palette-gilded"),
                1500,
                message_id!("shape-palette-gilded-description"),
            ),
        ],
    },
];
