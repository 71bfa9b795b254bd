use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Sheet, Sprite};
use snowball_rules::{Fire, Hazard};

/// The slope's half-width, in the units of its sheet.
pub const HALF_WIDTH: f32 = 500.0;

static SLOPE: Sheet = Sheet::fleeting(include_str!("../assets/slope.svg"));
static DISTANCE: Sheet = Sheet::new(include_str!("../assets/distance.svg"));
pub static BALL: Sheet = Sheet::new(include_str!("../assets/ball.svg"));

/// A sprite that stands on its bottom centre.
#[derive(Clone, Copy, Debug)]
pub struct Standee {
    pub sprite: Sprite,
    pub size: Vec2,
}

const fn standee(id: &'static str, width: f32, height: f32) -> Standee {
    Standee { sprite: SLOPE.sprite(id), size: vec2(width, height) }
}

/// Its size takes in its flames.
pub const PIT: Standee = standee("pit", 200.0, 170.0);
pub const PIT_OUT: Standee = standee("pit-out", 200.0, 76.0);
pub const ROCK: Standee = standee("rock", 170.0, 126.0);

pub const TREE: Standee = standee("tree", 176.0, 270.0);
pub const CABIN: Standee = standee("cabin", 328.0, 258.0);
/// One of the four pieces of a trap.
pub const TRAP: Standee = standee("trap", 250.0, 134.0);
pub const COIN: Standee = standee("coin", 74.0, 76.0);
pub const HOARD: Standee = standee("hoard", 146.0, 130.0);
pub const CRYSTAL: Standee = standee("crystal", 86.0, 140.0);
pub const SNOWMAN: Standee = standee("snowman", 150.0, 252.0);
pub const POLE: Standee = standee("pole", 110.0, 130.0);
pub const SIGN: Standee = standee("sign", 156.0, 270.0);
pub const FIR: Standee = standee("fir", 202.0, 348.0);
pub const BIRCH: Standee = standee("birch", 196.0, 326.0);
pub const MOUND: Standee = standee("mound", 260.0, 98.0);
pub const TUFT: Standee = standee("tuft", 92.0, 17.0);
pub const HOUSE: Standee = standee("house", 278.0, 314.0);
pub const BELFRY: Standee = standee("belfry", 144.0, 474.0);
pub const LAMP: Standee = standee("lamp", 60.0, 262.0);
pub const SERAC: Standee = standee("serac", 292.0, 330.0);

pub const FLAME: Sprite = SLOPE.sprite("flame");
pub const ARM: Sprite = SLOPE.sprite("arm");
pub const PEAKS: Sprite = DISTANCE.sprite("peaks");
pub const FOOTHILLS: Sprite = DISTANCE.sprite("foothills");
/// The width of either, on its sheet.
pub const RANGE_WIDTH: f32 = 1200.0;
pub const SPOT: Sprite = BALL.sprite("spot");
pub const SHARD: Sprite = BALL.sprite("patch");
pub const SPLINTER: Sprite = BALL.sprite("sprinkle");
pub const HEART: Sprite = BALL.sprite("heart");
pub const LEAP: Sprite = BALL.sprite("leap");

pub fn of_hazard(hazard: Hazard) -> Standee {
    match hazard {
        Hazard::Pit(Fire::Out) => PIT_OUT,
        Hazard::Pit(_) => PIT,

        Hazard::Rock => ROCK,
        Hazard::Tree => TREE,
        Hazard::Cabin => CABIN,
        Hazard::Trap => Standee { size: vec2(2.0 * HALF_WIDTH, TRAP.size.y), ..TRAP },
    }
}
