//! The colours of each palette. Whatever the player must see has a dark part and a light part, so
//! that one of them stands out against any sky.

use quarters_canvas::Color;
use shape_rules::{Palette, Shape};

#[derive(Clone, Copy)]
pub struct PaletteColors {
    /// The dark body of the platforms and the ground.
    pub stone: Color,
    /// Their light edge.
    pub rim: Color,
    shapes: [Color; 4],
}

impl PaletteColors {
    pub fn of(palette: Palette) -> Self {
        let (stone, rim, shapes) = match palette {
            Palette::Slate => (0x1f2346, 0xeaf4ff, [0xff8a8a, 0x5fd4ff, 0x7ce89a, 0xd0a2ff]),
            Palette::Forest => (0x0f2e28, 0xc4f78f, [0xff9d66, 0x8fe0d4, 0xd6ef6e, 0xffb0cf]),
            Palette::Berry => (0x3a1238, 0xffcfe8, [0xff7fb0, 0xa9b4ff, 0x9af0d6, 0xffc09a]),
            Palette::Desert => (0x3d1c15, 0xffdca8, [0xff9468, 0x6fdcd2, 0xc6dd84, 0xf6b6d2]),
            Palette::Neon => (0x0a0818, 0x5cffe8, [0xff5ec8, 0x38e1ff, 0x8dff4d, 0xc58bff]),
            Palette::Gilded => (0x1b1612, 0xffd866, [0xfff4dc, 0xbfd0e6, 0xf2ab7c, 0x8fe3c0]),
        };
        Self { stone: Color::hex(stone), rim: Color::hex(rim), shapes: shapes.map(Color::hex) }
    }

    pub fn shape(&self, shape: Shape) -> Color {
        self.shapes[shape as usize]
    }
}
