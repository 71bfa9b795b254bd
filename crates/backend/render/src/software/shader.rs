//! Works out the colours of a triangle's pixels, as `canvas.wgsl` does on a graphics card.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u32x16};
use glam::Vec2;

use super::blender::{Blender, Fragment};
use super::block::{Block, LANES};
use super::colors::Colors;
use super::texture::Texture;
use super::triangle::Triangle;
use crate::geometry::Material;

/// The texture that triangles read.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub texture: &'a Texture,
    /// Texture coordinates at which it is white, so that it need not be read.
    pub white: Vec2,
}

/// A number that differs between a triangle's corners.
#[derive(Clone, Copy)]
struct Varying {
    first: f32,
    to_second: f32,
    to_third: f32,
}

/// How much the second and third corners count at each pixel: its barycentric coordinates.
#[derive(Clone, Copy)]
struct Weights<S: Simd> {
    second: f32x16<S>,
    third: f32x16<S>,
}

impl Varying {
    #[inline(always)]
    fn new([first, second, third]: [f32; 3]) -> Self {
        Self { first, to_second: second - first, to_third: third - first }
    }

    #[inline(always)]
    fn at<S: Simd>(self, weights: Weights<S>) -> f32x16<S> {
        weights.third.mul_add(self.to_third, weights.second.mul_add(self.to_second, self.first))
    }
}

#[derive(Clone, Copy)]
enum VaryingColor {
    Uniform(u32),
    Gradient([Varying; 4]),
}

impl VaryingColor {
    #[inline(always)]
    fn new(colors: [[u8; 4]; 3]) -> Self {
        if colors[0] == colors[1] && colors[0] == colors[2] {
            return Self::Uniform(u32::from_le_bytes(colors[0]));
        }
        // The half rounds to the nearest level.
        let channel = |index: usize| Varying::new(colors.map(|it| f32::from(it[index]) + 0.5));
        Self::Gradient([channel(0), channel(1), channel(2), channel(3)])
    }

    #[inline(always)]
    fn at<S: Simd>(&self, weights: Weights<S>) -> Colors<S> {
        match self {
            Self::Uniform(color) => Colors::unpack(u32x16::splat(weights.second.simd, *color)),
            Self::Gradient([red, green, blue, alpha]) => Colors::from_channels([
                red.at(weights),
                green.at(weights),
                blue.at(weights),
                alpha.at(weights),
            ]),
        }
    }
}

/// What a triangle of a 3D scene has besides.
struct Depth {
    depth: Varying,
    nearness: [f32; 3],
    highlight: VaryingColor,
    is_opaque: bool,
}

pub struct Shader<'a> {
    texture: &'a Texture,
    first_corner: Vec2,
    /// How much the second corner's weight grows for a pixel across and down.
    second_gradient: Vec2,
    third_gradient: Vec2,
    tint: VaryingColor,
    /// Places in the texture. `None` if the triangle samples only white.
    texels: Option<[Varying; 2]>,
    depth: Option<Depth>,
}

impl<'a> Shader<'a> {
    #[inline(always)]
    pub fn new(triangle: &Triangle, material: Material, source: Source<'a>) -> Self {
        let Source { texture, white } = source;
        let corners = triangle.corners;
        let to_second = corners[1].at - corners[0].at;
        let to_third = corners[2].at - corners[0].at;
        let per_area = to_second.perp_dot(to_third).recip();
        let is_textured = corners.iter().any(|corner| corner.uv != white);
        let texels = is_textured.then(|| {
            let places = corners.map(|corner| texture.position(corner.uv));
            [Varying::new(places.map(|at| at.x)), Varying::new(places.map(|at| at.y))]
        });
        let depth = material.is_3d().then(|| Depth {
            depth: Varying::new(corners.map(|corner| corner.depth)),
            nearness: corners.map(|corner| corner.nearness),
            highlight: VaryingColor::new(corners.map(|corner| corner.highlight)),
            is_opaque: material == Material::Opaque,
        });
        Self {
            texture,
            first_corner: corners[0].at,
            second_gradient: -to_third.perp() * per_area,
            third_gradient: to_second.perp() * per_area,
            tint: VaryingColor::new(corners.map(|corner| corner.tint)),
            texels,
            depth,
        }
    }

    /// Shades the covered pixels of the block that has this index.
    #[inline(always)]
    pub fn shade<S: Simd>(
        &self,
        [x, y]: [f32x16<S>; 2],
        mut covered: mask32x16<S>,
        block: usize,
        depths: &mut [Block<f32>],
        blender: &mut Blender<S>,
    ) {
        let across = x - self.first_corner.x;
        let down = y - self.first_corner.y;
        let mut weights = Weights {
            second: across.mul_add(self.second_gradient.x, down * self.second_gradient.y),
            third: across.mul_add(self.third_gradient.x, down * self.third_gradient.y),
        };
        let mut highlight = Colors::unpack(u32x16::splat(x.simd, 0));
        if let Some(depth) = &self.depth {
            covered = depth.test(weights, covered, &mut depths[block].0);
            if covered.all_false() {
                return;
            }
            weights = depth.in_perspective(weights);
            highlight = depth.highlight.at(weights).only(covered);
        }
        let tint = self.tint.at(weights).only(covered);
        let Some([x, y]) = &self.texels else { return blender.draw(tint.plus(highlight), block) };
        let location = self.texture.locate(x.at(weights), y.at(weights));
        blender.draw_textured(Fragment {
            block,
            location,
            tint,
            highlight,
            is_lit: self.depth.is_some(),
        });
    }
}

impl Depth {
    /// Returns the covered pixels that nothing nearer hides. An opaque triangle takes their depths.
    #[inline(always)]
    fn test<S: Simd>(
        &self,
        weights: Weights<S>,
        covered: mask32x16<S>,
        depths: &mut [f32; LANES],
    ) -> mask32x16<S> {
        let own = self.depth.at(weights);
        let nearest = f32x16::load_array_ref(own.simd, depths);
        let seen = covered & own.simd_le(nearest);
        if self.is_opaque {
            seen.select(own, nearest).store_array(depths);
        }
        seen
    }

    /// A nearer corner counts for more than its place on the screen says.
    #[inline(always)]
    fn in_perspective<S: Simd>(&self, weights: Weights<S>) -> Weights<S> {
        let distance = Varying::new(self.nearness).at(weights).recip();
        Weights {
            second: weights.second * self.nearness[1] * distance,
            third: weights.third * self.nearness[2] * distance,
        }
    }
}
