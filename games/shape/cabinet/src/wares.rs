//! The shop. An outfit's id is its name in [`shape_rules::Look`].

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{Shelf, Terms, Ware};
use quarters_rules::RulesTable;
use shape_rules::Rules;

pub const TRAIL: &str = "trail";
pub const FACE: &str = "face";
pub const PALETTE: &str = "palette";

pub const MAGNET: Ware = Ware {
    id: "magnet",
    name: "Magnet",
    blurb: Wording::Fixed("Pulls in nearby coins, on every run. Each level reaches further."),
    terms: Terms::Upgrade { prices: &[100, 400, 1200] },
};
pub const SHIELD: Ware = Ware {
    id: "shield",
    name: "Shield",
    blurb: Wording::Fixed(
        "Smashes through one crash. You wear one a run, and keep it until it breaks.",
    ),
    terms: Terms::Supply { price: 70 },
};
pub const HEAD_START: Ware = Ware {
    id: "head_start",
    name: "Head start",
    blurb: Wording::FromRules(|| {
        let metres = Rules::newest().head_start.length;
        format!("Rockets you over the first {metres} m of your next run.")
    }),
    terms: Terms::Supply { price: 90 },
};

pub const SHELVES: &[Shelf] = &[
    Shelf { title: "Power-ups", wares: &[MAGNET, SHIELD, HEAD_START] },
    Shelf {
        title: "Faces",
        wares: &[
            Ware::outfit(FACE, "eager", "Eager", 0, "Glad to be here."),
            Ware::outfit(FACE, "sleepy", "Sleepy", 60, "Could do this with both eyes shut."),
            Ware::outfit(FACE, "cat", "Cat", 180, "Lands on its feet. Has no feet."),
            Ware::outfit(FACE, "shades", "Shades", 300, "Stay on through the night."),
            Ware::outfit(FACE, "cyclops", "Cyclops", 500, "Keeps an eye on the road."),
            Ware::outfit(FACE, "dapper", "Dapper", 900, "The hat never comes off."),
        ],
    },
    Shelf {
        title: "Trails",
        wares: &[
            Ware::outfit(TRAIL, "plain", "Plain", 0, "Each shape's own wake, and no more."),
            Ware::outfit(TRAIL, "bubbles", "Bubbles", 120, "Freshly washed."),
            Ware::outfit(TRAIL, "leaves", "Leaves", 220, "Autumn follows you about."),
            Ware::outfit(TRAIL, "notes", "Notes", 380, "Hum along."),
            Ware::outfit(TRAIL, "embers", "Embers", 600, "Best after dark."),
            Ware::outfit(TRAIL, "rainbow", "Rainbow", 1000, "Draws every jump in five colours."),
        ],
    },
    Shelf {
        title: "Palettes",
        wares: &[
            Ware::outfit(PALETTE, "slate", "Slate", 0, "Blue stone and chalk."),
            Ware::outfit(PALETTE, "forest", "Forest", 150, "Moss on every ledge."),
            Ware::outfit(PALETTE, "berry", "Berry", 260, "Plum with pink icing."),
            Ware::outfit(PALETTE, "desert", "Desert", 420, "Red rock and sand."),
            Ware::outfit(PALETTE, "neon", "Neon", 700, "Lit tubes on black glass."),
            Ware::outfit(PALETTE, "gilded", "Gilded", 1500, "Lacquer and gold leaf."),
        ],
    },
];
