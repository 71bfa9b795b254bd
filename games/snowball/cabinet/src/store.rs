//! The store. A skin's id is its name in [`snowball_rules::Skin`].

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{Shelf, Terms, Ware};
use quarters_rules::RulesTable;
use snowball_rules::Rules;

pub const SKIN: &str = "skin";

pub const REVIVE: Ware = Ware {
    id: "revive",
    name: "Revive",
    blurb: Wording::Fixed("When you melt, get your full size back and roll on. One a run."),
    terms: Terms::Supply { price: 220 },
};
pub const SHIELD: Ware = Ware {
    id: "shield",
    name: "Shield",
    blurb: Wording::FromRules(|| {
        let hits = Rules::newest().shield_hits;
        format!("A shell of ice that takes {hits} hits. Raise it when you like.")
    }),
    terms: Terms::Supply { price: 120 },
};
pub const SUPER: Ware = Ware {
    id: "super",
    name: "Super",
    blurb: Wording::FromRules(|| {
        let seconds = Rules::newest().super_time.as_seconds();
        format!("For {seconds} seconds, fly a second ball that destroys every hazard it touches.")
    }),
    terms: Terms::Supply { price: 180 },
};

const fn prize(id: &'static str, name: &'static str, blurb: &'static str) -> Ware {
    Ware { id, name, blurb: Wording::Fixed(blurb), terms: Terms::Prize { slot: SKIN } }
}

pub const FROSTY: Ware = prize("frosty", "Frosty", "Somewhere a snowman is missing a head.");
pub const LADYBIRD: Ware = prize("ladybird", "Ladybird", "Up early this year.");
pub const EYEBALL: Ware = prize("eyeball", "Eyeball", "Watches its own back.");
pub const MOON: Ware = prize("moon", "Moon", "Waxes and wanes.");
pub const GOLD: Ware = prize("gold", "Gold", "Proof that you have done it all.");

pub const SHELVES: &[Shelf] = &[
    Shelf { title: "Items", wares: &[SHIELD, SUPER, REVIVE] },
    Shelf {
        title: "Skins",
        wares: &[
            Ware::outfit(SKIN, "powder", "Powder", 0, "Fresh this morning."),
            Ware::outfit(SKIN, "sprinkles", "Sprinkles", 250, "One scoop, no cone."),
            Ware::outfit(SKIN, "football", "Football", 450, "A very long throw-in."),
            Ware::outfit(SKIN, "orange", "Orange", 700, "Fell out of a stocking."),
            Ware::outfit(SKIN, "disco", "Disco", 1500, "The party is downhill from here."),
        ],
    },
    Shelf { title: "Prize skins", wares: &[FROSTY, LADYBIRD, EYEBALL, MOON, GOLD] },
];
