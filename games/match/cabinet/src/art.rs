//! The sprites and colours that several parts of the game share, and the functions that draw a
//! sprite, a beam of light, a gem and the ship's hull.

use match_rules::board::{CurseKind, GemKind};
use match_rules::expedition::NodeKind;
use match_rules::{BulletColour, Colour, Relic, ShipModel};
use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::motion::{pulse, sway};
use quarters_canvas::{Canvas, Color, Rect, Sheet, Sprite};

static GEMS: Sheet = Sheet::new(include_str!("../assets/gems.svg"));
static BULLETS: Sheet = Sheet::new(include_str!("../assets/bullets.svg"));
static RELICS: Sheet = Sheet::new(include_str!("../assets/relics.svg"));
pub static SHIP: Sheet = Sheet::new(include_str!("../assets/ship.svg"));
static LIGHT: Sheet = Sheet::soft(include_str!("../assets/light.svg"));

pub const BACKGROUND: Color = Color::hex(0x07050f);
pub const PINK: Color = Color::hex(0xff5cb0);
pub const CYAN: Color = Color::hex(0x6ff0ff);
pub const FLAME: Color = Color::hex(0xffb347);
pub const DANGER: Color = Color::hex(0xff4560);

pub const FIRE: Sprite = GEMS.sprite("fire");
pub const SHARD: Sprite = GEMS.sprite("shard");
pub const HOURGLASS: Sprite = GEMS.sprite("hourglass");
pub const BRACKETS: Sprite = GEMS.sprite("brackets");
pub const HITBOX: Sprite = SHIP.sprite("hitbox");
pub const EXHAUST: Sprite = SHIP.sprite("exhaust");
pub const MISSILE: Sprite = SHIP.sprite("missile");
pub const DRONE: Sprite = SHIP.sprite("drone");
pub const SHIELD: Sprite = SHIP.sprite("shield");
pub const RETICLE: Sprite = SHIP.sprite("reticle");
/// A strip that is bright along its middle, and clear at its top and bottom.
const BAND: Sprite = LIGHT.sprite("band");
/// A strip that is bright at its left, and clear at its right.
pub const FADE: Sprite = LIGHT.sprite("fade");
pub const STREAK: Sprite = LIGHT.sprite("streak");
pub const RING: Sprite = LIGHT.sprite("hoop");

const SPRITE_IDS: [&str; 6] = ["red", "orange", "yellow", "green", "blue", "purple"];

pub const fn color_of(colour: Colour) -> Color {
    Color::hex([0xff3b5c, 0xff9a2e, 0xfff04d, 0x4dff88, 0x2f8aff, 0xb45cff][colour as usize])
}

pub const fn bullet_color(colour: BulletColour) -> Color {
    match colour {
        BulletColour::White => Color::WHITE,
        BulletColour::Of(colour) => color_of(colour),
    }
}

pub const fn gem(colour: Colour) -> Sprite {
    GEMS.sprite(SPRITE_IDS[colour as usize])
}

pub const fn bullet(colour: BulletColour) -> Sprite {
    BULLETS.sprite(match colour {
        BulletColour::White => "white",
        BulletColour::Of(colour) => SPRITE_IDS[colour as usize],
    })
}

/// What is drawn over a gem that has this curse.
pub fn curse(kind: CurseKind) -> Sprite {
    GEMS.sprite(if kind == CurseKind::Fuse { "dial" } else { kind.into() })
}

pub fn relic(relic: Relic) -> Sprite {
    RELICS.sprite(relic.into())
}

pub fn map_node(kind: NodeKind) -> Sprite {
    RELICS.sprite(match kind {
        NodeKind::Patrol => "map-patrol",
        NodeKind::Duel => "map-duel",
        NodeKind::Haven => "map-haven",
        NodeKind::Boss => "map-boss",
    })
}

pub fn draw_sprite(canvas: &mut Canvas, sprite: Sprite, position: Vec2, size: f32, tint: Color) {
    canvas.sprite(sprite, Rect::square(position, size), tint);
}

/// Draws a sprite stretched and turned to lie between two points.
pub fn draw_stretched(
    canvas: &mut Canvas,
    sprite: Sprite,
    [from, to]: [Vec2; 2],
    width: f32,
    tint: Color,
) {
    let along = (to - from).normalize_or(Vec2::X);
    canvas.transformed(Affine2::from_cols(along, along.perp(), from), |canvas| {
        canvas.stretched_sprite(
            sprite,
            Rect::new(0.0, -width / 2.0, from.distance(to), width),
            tint,
        );
    });
}

/// Draws a line of light with a white core.
pub fn draw_beam(canvas: &mut Canvas, ends: [Vec2; 2], width: f32, color: Color, strength: f32) {
    draw_stretched(canvas, BAND, ends, 2.6 * width, color.fade(strength).additive());
    draw_stretched(canvas, BAND, ends, width, Color::WHITE.fade(strength).additive());
}

/// Draws a gem of any kind, in a cell `size` wide.
pub fn draw_gem(canvas: &mut Canvas, kind: GemKind, position: Vec2, size: f32, time: f32) {
    canvas.placed(position, size / 64.0, |canvas| match kind {
        GemKind::Plain(colour) => canvas.part(gem(colour), Color::WHITE),
        GemKind::Flame(colour) => {
            canvas.glow(Rect::square(Vec2::ZERO, 104.0), FLAME.fade(0.45 + 0.2 * pulse(time, 1.3)));
            let flicker = vec2(1.0 + 0.04 * sway(time, 1.7), 1.0 + 0.07 * sway(time, 2.3));
            canvas.turned(Vec2::ZERO, flicker, 0.008 * sway(time, 1.1), |canvas| {
                canvas.part(FIRE, Color::WHITE)
            });
            canvas.placed(vec2(0.0, 4.0), 0.78, |canvas| canvas.part(gem(colour), Color::WHITE));
        }
        GemKind::Star(colour) => {
            canvas.glow(Rect::square(Vec2::ZERO, 104.0), color_of(colour).fade(0.7));

            let reach = 0.92 + 0.12 * pulse(time, 1.2);
            canvas
                .placed(Vec2::ZERO, reach, |canvas| canvas.part(GEMS.sprite("star"), Color::WHITE));
            canvas.placed(Vec2::ZERO, 0.76, |canvas| canvas.part(gem(colour), Color::WHITE));
        }
        GemKind::Prism => {
            canvas.glow(Rect::square(Vec2::ZERO, 104.0), Color::WHITE.fade(0.5));
            canvas.turned(Vec2::ZERO, Vec2::ONE, 0.2 * time, |canvas| {
                canvas.part(GEMS.sprite("prism"), Color::WHITE);
            });
        }
    });
}

/// Draws a ship at rest, about 40 units across at a `scale` of 1. Its trim takes the colour.
pub fn draw_hull(canvas: &mut Canvas, model: ShipModel, position: Vec2, scale: f32, color: Color) {
    let (hull, trim) = match model {
        ShipModel::Darling => ("hull", "trim"),
        ShipModel::Locket => ("locket-hull", "locket-trim"),
        ShipModel::Rascal => ("rascal-hull", "rascal-trim"),
    };
    canvas.placed(position, scale, |canvas| {
        canvas.part(SHIP.sprite(hull), Color::WHITE);
        canvas.part(SHIP.sprite(trim), color);
    });
}
