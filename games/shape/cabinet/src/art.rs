use quarters_canvas::{Color, Sheet, Sprite};
use shape_rules::Face;

/// The dark half of every outline.
pub const OUTLINE: Color = Color::hex(0x191633);

static FACES: Sheet = Sheet::new(include_str!("../assets/faces.svg"));
pub static SCENERY: Sheet = Sheet::new(include_str!("../assets/scenery.svg"));
static THINGS: Sheet = Sheet::new(include_str!("../assets/things.svg"));

pub const GEM: Sprite = THINGS.sprite("gem");
pub const MAGNET: Sprite = THINGS.sprite("magnet");
pub const SHIELD: Sprite = THINGS.sprite("shield");
pub const FLAME: Sprite = THINGS.sprite("flame");
pub const FASTER: Sprite = THINGS.sprite("faster");
pub const SHARD: Sprite = THINGS.sprite("shard");
pub const DOT: Sprite = THINGS.sprite("dot");
pub const CHIP: Sprite = THINGS.sprite("chip");
pub const DART: Sprite = THINGS.sprite("dart");
pub const BUBBLE: Sprite = THINGS.sprite("bubble");
pub const LEAF: Sprite = THINGS.sprite("leaf");
pub const NOTE: Sprite = THINGS.sprite("note");
pub const PENNANT: Sprite = THINGS.sprite("pennant");
pub const DAZED: Sprite = FACES.sprite("dazed");

/// Its eyes, and the rest of it.
pub fn face(face: Face) -> [Sprite; 2] {
    let ids = match face {
        Face::Eager => ["eager-eyes", "eager"],
        Face::Sleepy => ["sleepy-eyes", "sleepy"],
        Face::Cat => ["cat-eyes", "cat"],
        Face::Shades => ["shades-eyes", "shades"],
        Face::Cyclops => ["cyclops-eyes", "cyclops"],
        Face::Dapper => ["dapper-eyes", "dapper"],
    };
    ids.map(|id| FACES.sprite(id))
}
