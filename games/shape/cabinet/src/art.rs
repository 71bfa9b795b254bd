//! The game's sprites, by their ids in the SVG sheets.

use quarters_canvas::{Color, Sheet, Sprite};
use shape_rules::{Companion, Face, Hat};

/// The dark half of every outline.
pub const OUTLINE: Color = Color::hex(0x191633);

static FACES: Sheet = Sheet::new(include_str!("../assets/faces.svg"));
pub static SCENERY: Sheet = Sheet::new(include_str!("../assets/scenery.svg"));
static OBJECTS: Sheet = Sheet::new(include_str!("../assets/things.svg"));

pub const GEM: Sprite = OBJECTS.sprite("gem");
pub const MAGNET: Sprite = OBJECTS.sprite("magnet");
pub const SHIELD: Sprite = OBJECTS.sprite("shield");
pub const FLAME: Sprite = OBJECTS.sprite("flame");
pub const FASTER: Sprite = OBJECTS.sprite("faster");
pub const SHARD: Sprite = OBJECTS.sprite("shard");
pub const DOT: Sprite = OBJECTS.sprite("dot");
pub const CHIP: Sprite = OBJECTS.sprite("chip");
pub const DART: Sprite = OBJECTS.sprite("dart");
pub const BUBBLE: Sprite = OBJECTS.sprite("bubble");
pub const LEAF: Sprite = OBJECTS.sprite("leaf");
pub const NOTE: Sprite = OBJECTS.sprite("note");
pub const PENNANT: Sprite = OBJECTS.sprite("pennant");
pub const SPIKE: Sprite = OBJECTS.sprite("spike");
pub const SPRING_COIL: Sprite = OBJECTS.sprite("spring-coil");
pub const SPRING_PAD: Sprite = OBJECTS.sprite("spring-pad");
pub const LANTERN: Sprite = OBJECTS.sprite("lantern");
pub const ARROW_UP: Sprite = OBJECTS.sprite("arrow-up");
pub const PLANK: Sprite = OBJECTS.sprite("plank");
pub const RIVET: Sprite = OBJECTS.sprite("rivet");
pub const FLAG: Sprite = OBJECTS.sprite("flag");
pub const PETAL: Sprite = OBJECTS.sprite("petal");
pub const UNDO: Sprite = OBJECTS.sprite("undo");
pub const REDO: Sprite = OBJECTS.sprite("redo");
pub const COPY: Sprite = OBJECTS.sprite("copy");
pub const PASTE: Sprite = OBJECTS.sprite("paste");
pub const MORE: Sprite = OBJECTS.sprite("more");
pub const ERASER: Sprite = OBJECTS.sprite("eraser");
pub const DAZED: Sprite = FACES.sprite("dazed");

/// A face's two sprites: the eyes, which blink, and the rest.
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

/// A hat's brim rests on the origin of its sheet.
pub fn hat(hat: Hat) -> Option<Sprite> {
    (hat != Hat::Bare).then(|| OBJECTS.sprite(hat.into()))
}

pub fn companion(companion: Companion) -> Option<Sprite> {
    (companion != Companion::Alone).then(|| OBJECTS.sprite(companion.into()))
}
