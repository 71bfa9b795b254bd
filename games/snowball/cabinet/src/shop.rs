//! The items in the store. A skin's id is its name in [`snowball_rules::Skin`].

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{ItemKind, ShopCategory, ShopItem};
use quarters_rules::{RulesTable, TICKS_PER_SECOND};
use quarters_text::{message_id, text};
use snowball_rules::Rules;

pub const SKIN: &str = "skin";

pub const REVIVE: ShopItem = ShopItem {
    id: "revive",
    name: message_id!("snowball-item-revive"),
    description: Wording::Fixed(message_id!("snowball-item-revive-description")),
    kind: ItemKind::Consumable { price: 220 },
};
pub const SHIELD: ShopItem = ShopItem {
    id: "shield",
    name: message_id!("snowball-item-shield"),
    description: Wording::FromRules(|| {
        let hits = Rules::newest().shield_hits;
        text!("snowball-item-shield-description", hits = hits)
    }),
    kind: ItemKind::Consumable { price: 120 },
};
pub const SUPER: ShopItem = ShopItem {
    id: "super",
    name: message_id!("snowball-item-super"),
    description: Wording::FromRules(|| {
        let seconds = Rules::newest().super_time.0 / TICKS_PER_SECOND;
        text!("snowball-item-super-description", seconds = seconds)
    }),
    kind: ItemKind::Consumable { price: 180 },
};

pub const FLASK: ShopItem = ShopItem {
    id: "flask",
    name: message_id!("snowball-item-flask"),
    description: Wording::Fixed(message_id!("snowball-item-flask-description")),
    kind: ItemKind::Upgrade { prices: &[200, 1500, 8000] },
};
pub const MAGNET: ShopItem = ShopItem {
    id: "magnet",
    name: message_id!("snowball-item-magnet"),
    description: Wording::Fixed(message_id!("snowball-item-magnet-description")),
    kind: ItemKind::Upgrade { prices: &[350, 2500, 12_000] },
};
pub const RHYTHM: ShopItem = ShopItem {
    id: "rhythm",
    name: message_id!("snowball-item-rhythm"),
    description: Wording::Fixed(message_id!("snowball-item-rhythm-description")),
    kind: ItemKind::Upgrade { prices: &[500, 4000, 18_000] },
};
pub const PACKING: ShopItem = ShopItem {
    id: "packing",
    name: message_id!("snowball-item-packing"),
    description: Wording::Fixed(message_id!("snowball-item-packing-description")),
    kind: ItemKind::Upgrade { prices: &[700, 6000, 25_000] },
};

const fn prize(id: &'static str, name: &'static str, description: &'static str) -> ShopItem {
    ShopItem {
        id,
        name,
        description: Wording::Fixed(description),
        kind: ItemKind::Prize { slot: SKIN },
    }
}

pub const FROSTY: ShopItem = prize(
    "frosty",
    message_id!("snowball-skin-frosty"),
    message_id!("snowball-skin-frosty-description"),
);
pub const LADYBIRD: ShopItem = prize(
    "ladybird",
    message_id!("snowball-skin-ladybird"),
    message_id!("snowball-skin-ladybird-description"),
);
pub const EYEBALL: ShopItem = prize(
    "eyeball",
    message_id!("snowball-skin-eyeball"),
    message_id!("snowball-skin-eyeball-description"),
);
pub const MOON: ShopItem =
    prize("moon", message_id!("snowball-skin-moon"), message_id!("snowball-skin-moon-description"));
pub const GOLD: ShopItem =
    prize("gold", message_id!("snowball-skin-gold"), message_id!("snowball-skin-gold-description"));

pub const SHOP_CATEGORIES: &[ShopCategory] = &[
    ShopCategory { title: message_id!("snowball-category-items"), items: &[SHIELD, SUPER, REVIVE] },
    ShopCategory {
        title: message_id!("snowball-category-upgrades"),
        items: &[FLASK, MAGNET, RHYTHM, PACKING],
    },
    ShopCategory {
        title: message_id!("snowball-category-skins"),
        items: &[
            ShopItem::outfit(
                SKIN,
                "powder",
                message_id!("snowball-skin-powder"),
                0,
                message_id!("snowball-skin-powder-description"),
            ),
            ShopItem::outfit(
                SKIN,
                "sprinkles",
                message_id!("snowball-skin-sprinkles"),
                250,
                message_id!("snowball-skin-sprinkles-description"),
            ),
            ShopItem::outfit(
                SKIN,
                "football",
                message_id!("snowball-skin-football"),
                450,
                message_id!("snowball-skin-football-description"),
            ),
            ShopItem::outfit(
                SKIN,
                "orange",
                message_id!("snowball-skin-orange"),
                700,
                message_id!("snowball-skin-orange-description"),
            ),
            ShopItem::outfit(
                SKIN,
                "disco",
                message_id!("snowball-skin-disco"),
                1500,
                message_id!("snowball-skin-disco-description"),
            ),
        ],
    },
    ShopCategory {
        title: message_id!("snowball-category-prize-skins"),
        items: &[FROSTY, LADYBIRD, EYEBALL, MOON, GOLD],
    },
];
