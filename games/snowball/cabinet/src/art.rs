//! The game's sprites, by their ids in the SVG sheets, with the sizes of those that stand on the
//! slope.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Sheet, Sprite};
use snowball_rules::{Fire, Hazard};

/// The slope's half-width, in the units of its sheet.
pub const HALF_WIDTH: f32 = 500.0;

static SLOPE: Sheet = Sheet::medium_resolution(include_str!("../assets/slope.svg"));
static DISTANCE: Sheet = Sheet::new(include_str!("../assets/distance.svg"));
pub static BALL: Sheet = Sheet::new(include_str!("../assets/ball.svg"));

/// A sprite that stands on its bottom centre.
#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub sprite: Sprite,
    pub size: Vec2,
}

const fn billboard(id: &'static str, width: f32, height: f32) -> Billboard {
    Billboard { sprite: SLOPE.sprite(id), size: vec2(width, height) }
}

/// The pit's size includes its flames.
pub const PIT: Billboard = billboard("pit", 200.0, 170.0);
pub const PIT_OUT: Billboard = billboard("pit-out", 200.0, 76.0);
pub const ROCK: Billboard = billboard("rock", 170.0, 126.0);

pub const TREE: Billboard = billboard("tree", 176.0, 270.0);
pub const CABIN: Billboard = billboard("cabin", 328.0, 258.0);
/// One of the four pieces of a trap.
pub const TRAP: Billboard = billboard("trap", 250.0, 134.0);
pub const COIN: Billboard = billboard("coin", 74.0, 76.0);
pub const COIN_PILE: Billboard = billboard("hoard", 146.0, 130.0);
pub const CRYSTAL: Billboard = billboard("crystal", 86.0, 140.0);
pub const SNOWMAN: Billboard = billboard("snowman", 150.0, 252.0);
pub const POLE: Billboard = billboard("pole", 110.0, 130.0);
pub const SIGN: Billboard = billboard("sign", 156.0, 270.0);
pub const FIR: Billboard = billboard("fir", 202.0, 348.0);
pub const BIRCH: Billboard = billboard("birch", 196.0, 326.0);
pub const MOUND: Billboard = billboard("mound", 260.0, 98.0);
pub const TUFT: Billboard = billboard("tuft", 92.0, 17.0);
pub const HOUSE: Billboard = billboard("house", 278.0, 314.0);
pub const BELFRY: Billboard = billboard("belfry", 144.0, 474.0);
pub const LAMP: Billboard = billboard("lamp", 60.0, 262.0);
pub const ICE_TOWER: Billboard = billboard("serac", 292.0, 330.0);

pub const FLAME: Sprite = SLOPE.sprite("flame");
pub const ARM: Sprite = SLOPE.sprite("arm");
pub const PEAKS: Sprite = DISTANCE.sprite("peaks");
pub const FOOTHILLS: Sprite = DISTANCE.sprite("foothills");
/// The width of a mountain range on its sheet.
pub const RANGE_WIDTH: f32 = 1200.0;
pub const SPOT: Sprite = BALL.sprite("spot");
pub const SHARD: Sprite = BALL.sprite("patch");
pub const SPLINTER: Sprite = BALL.sprite("sprinkle");
pub const HEART: Sprite = BALL.sprite("heart");
pub const LEAP: Sprite = BALL.sprite("leap");

pub fn of_hazard(hazard: Hazard) -> Billboard {
    match hazard {
        Hazard::Pit(Fire::Out) => PIT_OUT,
        Hazard::Pit(_) => PIT,
        Hazard::Rock => ROCK,
        Hazard::Tree => TREE,
        Hazard::Cabin => CABIN,
        Hazard::Trap => Billboard { size: vec2(2.0 * HALF_WIDTH, TRAP.size.y), ..TRAP },
    }
}
