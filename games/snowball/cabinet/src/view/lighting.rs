//! The colours of the sky, fog and snow, and the weather, blended from one region to the next.

use quarters_canvas::motion::progress;
use quarters_canvas::{Color, Look};
use snowball_rules::{SlopePosition, Snowball};

use super::region_style::{RegionStyle, Weather};
use super::slope_view::visibility;

/// The segments over which one region's light becomes the next's.
const BLEND_SEGMENTS: f32 = 110.0;

#[derive(Clone, Copy)]
pub struct Lighting {
    pub sky: Color,
    pub fog: Color,
    pub snow: Color,
    pub shade: Color,
    /// Multiplies everything that stands on the snow.
    pub light: Color,
    /// How far it is night, from 0 to 1.
    pub night: f32,
    pub look: Look,
    pub weather: Weather,
}

impl Lighting {
    /// The light at a position near the ball.
    pub fn at(game: &Snowball, position: SlopePosition) -> Self {
        let to = RegionStyle::of(game.region());
        let Some((border, before)) = game.last_border() else { return Self::between(to, to, 0.0) };
        let changed = progress(-position.until(border), 0.0, BLEND_SEGMENTS);
        Self::between(RegionStyle::of(before), to, changed)
    }

    /// A colour of the ground, as it shows this many segments ahead.
    pub fn fogged(&self, color: Color, ahead: f32) -> Color {
        let fog = self.fog.fade(color.rgba().w);
        color.mix(fog, progress(ahead, 25.0, 190.0)).fade(visibility(ahead))
    }

    fn between(from: &RegionStyle, to: &RegionStyle, changed: f32) -> Self {
        let [sky, fog, snow, shade, light] = std::array::from_fn(|n| {
            Color::hex(from.colors[n]).mix(Color::hex(to.colors[n]), changed)
        });
        // One weather dies away before the next begins.
        let mut weather = if changed < 0.5 { from.weather } else { to.weather };
        weather.color = weather.color.fade((2.0 * changed - 1.0).abs());
        let night = from.night + (to.night - from.night) * changed;
        let look = from.look.mix(to.look, changed);
        Self { sky, fog, snow, shade, light, night, look, weather }
    }
}
