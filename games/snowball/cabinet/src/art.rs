//! The game's sprites, by their ids in the SVG sheets, with the sizes of those that stand on the
//! slope.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Sheet, Sprite};
use snowball_rules::{Fire, Hazard, Region, Thing};

/// The slope's half-width, in the units of its sheet.
pub const HALF_WIDTH: f32 = 500.0;

static SLOPE: Sheet = Sheet::medium_resolution(include_str!("../assets/slope.svg"));
static THINGS: Sheet = Sheet::medium_resolution(include_str!("../assets/things.svg"));
static SCENERY: Sheet = Sheet::medium_resolution(include_str!("../assets/scenery.svg"));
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

const fn scenery(id: &'static str, width: f32, height: f32) -> Billboard {
    Billboard { sprite: SCENERY.sprite(id), size: vec2(width, height) }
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
pub const PYLON: Billboard = scenery("pylon", 256.0, 408.0);
pub const PARASOL: Billboard = scenery("parasol", 204.0, 202.0);
pub const BANNER: Billboard = scenery("banner", 104.0, 218.0);
pub const TERRACE: Billboard = scenery("terrace", 320.0, 286.0);
pub const PLUM_TREE: Billboard = scenery("plum", 240.0, 302.0);
pub const STONE_LAMP: Billboard = scenery("stone-lamp", 92.0, 150.0);
pub const TELEGRAPH_POLE: Billboard = scenery("telegraph", 100.0, 280.0);
pub const SHED: Billboard = scenery("shed", 342.0, 490.0);
pub const SIGNAL: Billboard = scenery("signal", 224.0, 338.0);
pub const BASALT: Billboard = scenery("basalt", 240.0, 308.0);
pub const DEAD_TREE: Billboard = scenery("snag", 186.0, 262.0);
pub const TORCH: Billboard = scenery("torch", 44.0, 188.0);
/// A signpost that points right, with room for an emblem.
pub const BOARD: Billboard = scenery("board", 354.0, 358.0);
pub const RAMP: Billboard = Billboard { sprite: THINGS.sprite("ramp"), size: vec2(286.0, 112.0) };

pub const SPOUT: Sprite = THINGS.sprite("spout");
/// An arrow over a tunnel or a bridge that the ball fits.
pub const WAY_IN: Sprite = THINGS.sprite("way-in");
/// Lies under whatever the ball can roll up. It is 200 wide.
pub const RING: Sprite = THINGS.sprite("ring");
pub const YETI_BACK: Sprite = THINGS.sprite("yeti-back");
pub const YETI_ARM: Sprite = THINGS.sprite("yeti-arm");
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
        Hazard::Other(thing) => {
            Billboard { sprite: THINGS.sprite(hazard.name()), size: size_of(thing) }
        }
    }
}

/// The geyser's size includes its spout.
fn size_of(thing: Thing) -> Vec2 {
    match thing {
        Thing::Pinecone => vec2(64.0, 96.0),
        Thing::Mitten => vec2(76.0, 96.0),
        Thing::Present => vec2(88.0, 92.0),
        Thing::Sledge => vec2(124.0, 76.0),
        Thing::Fish => vec2(116.0, 78.0),
        Thing::Lantern => vec2(64.0, 104.0),
        Thing::Skis => vec2(100.0, 122.0),
        Thing::Duck => vec2(114.0, 82.0),
        Thing::Suitcase => vec2(100.0, 84.0),
        Thing::Marshmallow => vec2(56.0, 116.0),
        Thing::Skier => vec2(128.0, 158.0),
        Thing::Penguin => vec2(110.0, 112.0),
        Thing::Fence => vec2(208.0, 124.0),
        Thing::Barrel => vec2(126.0, 144.0),
        Thing::Log => vec2(246.0, 124.0),
        Thing::Tent => vec2(212.0, 178.0),
        Thing::IceBlock => vec2(174.0, 170.0),
        Thing::Snowcat => vec2(276.0, 214.0),
        Thing::Wagon => vec2(298.0, 200.0),
        Thing::Carriage => vec2(310.0, 216.0),
        Thing::Engine => vec2(320.0, 298.0),
        Thing::Tower => vec2(208.0, 380.0),
        Thing::Yeti => vec2(302.0, 326.0),
        Thing::Hotel => vec2(414.0, 396.0),
        Thing::Crag => vec2(268.0, 334.0),
        Thing::Geyser => vec2(162.0, 260.0),
        Thing::Lava => vec2(282.0, 84.0),
        Thing::Chasm => vec2(268.0, 90.0),
        Thing::Tunnel => vec2(268.0, 262.0),
        Thing::Bridge => vec2(252.0, 142.0),
    }
}

/// The building at a region's set piece, which is also its emblem on signs and on the map.
pub fn landmark(region: Region) -> Billboard {
    scenery(region.name(), 392.0, 392.0)
}
