//! Palettes for colour-blind players. Each is a matrix that the renderer applies to every colour.

use glam::Mat3;

/// A change to every colour but grey, for eyes that lack one kind of cone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    #[default]
    Standard,
    Protan,
    Deutan,
    Tritan,
}

impl Palette {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Protan, Self::Deutan, Self::Tritan];

    /// The palette's matrix. Each came from a search for the mix that keeps the blocks' and the
    /// gems' colours furthest apart for that colour blindness, with none of them dark.
    pub fn mix(self) -> Mat3 {
        let rows = match self {
            Self::Standard => return Mat3::IDENTITY,
            Self::Protan => [[0.68, 0.22, 0.1], [0.29, 0.69, 0.02], [-0.14, 0.26, 0.88]],
            Self::Deutan => [[0.69, 0.41, -0.1], [-0.17, 0.96, 0.21], [-0.17, -0.08, 1.25]],
            Self::Tritan => [[0.71, 0.36, -0.07], [0.05, 0.99, -0.04], [0.19, -0.09, 0.9]],
        };
        Mat3::from_cols_array_2d(&rows).transpose()
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::Color;

    /// What each kind of eye sees, in linear light, by Machado, Oliveira and Fernandes (2009).
    const EYES: [(Palette, [[f32; 3]; 3]); 3] = [
        (Palette::Protan, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        (Palette::Deutan, [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        (Palette::Tritan, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ];
    const BLOCKS: &[u32] = &[0xff5468, 0xffd23f, 0x46d98a, 0x4a9dff];
    const GEMS: &[u32] = &[0xff3b5c, 0xff9a2e, 0xfff04d, 0x4dff88, 0x2f8aff, 0xb45cff];

    #[test]
    fn each_palette_separates_the_closest_colours_for_its_eye_and_keeps_white() {
        for (palette, eye) in EYES {
            let closest = |palette: Palette| {
                let seen = |hex: u32| {
                    let shown =
                        (palette.mix() * Color::hex(hex).rgb()).clamp(Vec3::ZERO, Vec3::ONE);
                    let light = Mat3::from_cols_array_2d(&eye).transpose() * shown.powf(2.2);
                    light.clamp(Vec3::ZERO, Vec3::ONE).powf(1.0 / 2.2)
                };
                let mut min_distance = f32::MAX;
                for colors in [BLOCKS, GEMS] {
                    for (index, &a) in colors.iter().enumerate() {
                        for &b in &colors[..index] {
                            min_distance = min_distance.min(seen(a).distance(seen(b)));
                        }
                    }
                }
                min_distance
            };
            assert!(closest(palette) > 0.35 && closest(Palette::Standard) < 0.35, "{palette:?}");
            assert!((palette.mix() * Vec3::ONE).abs_diff_eq(Vec3::ONE, 0.001));
        }
    }
}
