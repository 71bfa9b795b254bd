//! The sprites and colours that several parts of the game share, and the drawing of a flat block
//! for menus and maps.

use std::f32::consts::FRAC_PI_2;

use quarters_canvas::glam::{Affine2, Vec2};
use quarters_canvas::{Canvas, Color, Rect, Sheet, Sprite};
use tower_rules::puzzle::Medal;
use tower_rules::{Ability, Block, BlockKind, Colour, Side, Talent};

use crate::view::draw_explosive;

static BLOCKS: Sheet = Sheet::new(include_str!("../assets/blocks.svg"));
static SIGNS: Sheet = Sheet::new(include_str!("../assets/signs.svg"));

static GADGETS: Sheet = Sheet::new(include_str!("../assets/gadgets.svg"));

pub const FLAG: Sprite = GADGETS.sprite("flag");
pub const ERASER: Sprite = GADGETS.sprite("eraser");
pub const TURN: Sprite = GADGETS.sprite("turn");
pub const STONE: Sprite = BLOCKS.sprite("stone");
/// A stone block's side, laid out like a [`texture`].
pub const ROCK: Sprite = GADGETS.sprite("rock");
pub const BRICKS: Sprite = BLOCKS.sprite("bricks");
pub const WINDOW: Sprite = BLOCKS.sprite("window");

pub const TARGET: Sprite = SIGNS.sprite("target");
pub const RIVET: Sprite = SIGNS.sprite("rivet");
pub const PADLOCK: Sprite = SIGNS.sprite("padlock");
pub const WARNING: Sprite = SIGNS.sprite("warning");
pub const PUFF: Sprite = SIGNS.sprite("puff");
pub const CHIP: Sprite = SIGNS.sprite("chip");
pub const STAR: Sprite = SIGNS.sprite("star");

pub const RED: Color = Color::hex(0xff5468);
pub const YELLOW: Color = Color::hex(0xffd23f);
pub const GREEN: Color = Color::hex(0x46d98a);
pub const BLUE: Color = Color::hex(0x4a9dff);
pub const FLAT_STONE: Color = Color::hex(0x6f6594);
pub const PURPLE: Color = Color::hex(0xb266ff);

pub const fn damage_icon(id: &'static str) -> Sprite {
    SIGNS.sprite(id)
}

pub fn sides(block: Block) -> [Colour; 4] {
    Side::ALL.map(|side| block.colour(side))
}

pub fn ability(ability: Ability) -> Sprite {
    GADGETS.sprite(ability.into())
}

pub fn talent(talent: Talent) -> Sprite {
    GADGETS.sprite(talent.into())
}

pub const fn medal(medal: Medal) -> Sprite {
    GADGETS.sprite(["gold", "silver", "bronze"][medal as usize])
}

pub const fn paint(colour: Colour) -> Color {
    [RED, YELLOW, GREEN, BLUE][colour as usize]
}

/// One side of a block unfolded: its square face, and below that its triangle on the front.
pub const fn texture(colour: Colour) -> Sprite {
    BLOCKS.sprite(["red", "yellow", "green", "blue"][colour as usize])
}

/// Draws a disc of one colour, with its symbol.
pub fn draw_colour(canvas: &mut Canvas, center: Vec2, size: f32, colour: Colour) {
    let disc = ["red-disc", "yellow-disc", "green-disc", "blue-disc"][colour as usize];
    canvas.sprite(BLOCKS.sprite(disc), Rect::square(center, size), Color::WHITE);
}

/// Draws any kind of block flat on, for maps.
pub fn draw_map_block(canvas: &mut Canvas, center: Vec2, size: f32, block: Block) {
    match block.kind {
        BlockKind::Stone => {
            canvas.fill(Rect::square(center, 0.94 * size).rounded(0.1 * size), FLAT_STONE);
        }
        _ => draw_flat_block(canvas, center, size, 0.0, sides(block)),
    }
    if block.kind.is_explosive() {
        canvas.placed(center, size / 2.0, |it| draw_explosive(it, block.kind, None, 0.0, 0.0));
    }
}

/// Draws a row of stars about `center`, each lit or not.
pub fn draw_stars(canvas: &mut Canvas, center: Vec2, size: f32, stars: &[bool]) {
    for (index, &is_won) in stars.iter().enumerate() {
        let across = index as f32 - (stars.len() - 1) as f32 / 2.0;
        let (scale, color) = if is_won { (1.0, YELLOW) } else { (0.7, FLAT_STONE) };
        canvas.sprite(STAR, Rect::square(center + Vec2::X * across * size, scale * size), color);
    }
}

/// Draws a block flat on, for pictures in menus. `turn` is in quarters, clockwise.
pub fn draw_flat_block(
    canvas: &mut Canvas,
    center: Vec2,
    size: f32,
    turn: f32,
    sides: [Colour; 4],
) {
    let turned = |quarters: f32| {
        Affine2::from_scale_angle_translation(Vec2::splat(size), quarters * FRAC_PI_2, center)
    };
    let edge = Rect::square(Vec2::ZERO, 1.0).rounded(0.12);
    canvas.transformed(turned(turn), |canvas| canvas.fill(edge.clone(), Color::hex(0x2b1a4d)));
    for (side, colour) in Side::ALL.into_iter().zip(sides) {
        let triangle =
            BLOCKS.sprite(["red-tip", "yellow-tip", "green-tip", "blue-tip"][colour as usize]);
        canvas.transformed(turned(turn + side as u8 as f32), |canvas| {
            canvas.stretched_sprite(triangle, Rect::new(-0.46, -0.46, 0.92, 0.46), Color::WHITE);
        });
    }
    canvas.transformed(turned(turn), |canvas| {
        canvas.stroke(edge, 0.05, quarters_cabinet::theme::INK)
    });
}
