//! Draws what lies flat on the snow: ice, powder, pools and banked turns, a fork's lanes and the
//! snow between its branches, rails, the lip of a cliff, and the finish line.

use std::ops::RangeInclusive;

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{progress, scatter, sway};
use quarters_canvas::{Canvas, Color};
use snowball_rules::{Entity, EntityKind, Hazard, Patch, Side, Snowball, Surface, Thing};

use super::fork::Fork;
use super::lighting::Lighting;
use super::region_style::RegionStyle;
use super::slope_view::SlopeView;

/// How long the coloured lanes before a fork are.
const LANE_SEGMENTS: i64 = 80;

pub struct Markings<'a> {
    pub view: &'a SlopeView,
    pub lighting: &'a Lighting,
    pub time: f32,
}

impl Markings<'_> {
    pub fn draw(&self, canvas: &mut Canvas, game: &Snowball) {
        if let Some(fork) = self.view.fork {
            self.draw_island(canvas, fork);
            self.draw_lanes(canvas, fork);
        }
        if let Some(mountain) = game.mountain.as_ref().filter(|it| it.leg.choices.is_none()) {
            self.draw_finish_line(canvas, mountain.leg.end);
        }
        canvas.faded(self.view.arrival(game.position.segment + 1), |canvas| {
            for patch in &game.patches {
                self.draw_patch(canvas, patch);
            }
            for entity in game.entities.all() {
                self.draw_under(canvas, entity);
            }
        });
    }

    /// Draws a band along the slope. `across` gives its points on a segment's near edge, as `x` and
    /// a colour. What a crest hides is pressed flat against the crest.
    fn draw_band<const N: usize>(
        &self,
        canvas: &mut Canvas,
        segments: RangeInclusive<i64>,
        across: impl Fn(i64) -> [(f32, Color); N],
    ) {
        let mut rows = Vec::new();
        let mut last_y = f32::INFINITY;
        for edge in self.view.edges.iter().filter(|edge| segments.contains(&edge.segment)) {
            // Thin triangles are slow on a software adapter.
            if last_y - edge.crest_y < 1.5 && edge.segment != *segments.end() {
                continue;
            }
            last_y = edge.crest_y;
            let ahead = self.view.position.until(edge.segment);
            rows.push(across(edge.segment).map(|(x, color)| {
                let at = vec2(edge.screen.at.x + x * edge.screen.half_width, edge.crest_y);
                (at, self.lighting.fogged(color, ahead))
            }));
        }
        canvas.grid(&rows);
    }

    fn draw_patch(&self, canvas: &mut Canvas, patch: &Patch) {
        let (rim, body, shine) = match patch.surface {
            Surface::Ice => (0x3f9fdc, 0x8fd8f8, 0xe6fbff),
            Surface::Powder => (0x3fd0a0, 0xd6fbec, 0xffffff),
            Surface::Pool => (0xc98b52, 0x2fc8c8, 0x9ff0e6),
            Surface::Berm => (0xf0683c, 0xffc93c, 0xfff8ee),
        };
        let [rim, body, shine] = [rim, body, shine].map(Color::hex);
        self.draw_band(canvas, patch.from..=patch.to, |segment| {
            let from_an_end = (segment - patch.from).min(patch.to - segment) as f32;
            let half_width =
                patch.half_width * (0.55 + 0.45 * progress(from_an_end, 0.0, 4.0).sqrt());
            let color = |column: u8| {
                let shining = match patch.surface {
                    _ if from_an_end == 0.0 => return rim,
                    Surface::Ice => scatter(segment / 3 + i64::from(column), 1).powi(3),
                    Surface::Powder => scatter(segment, column),
                    Surface::Pool => 0.5 + 0.5 * sway(0.2 * (segment % 5) as f32 + self.time, 1.0),
                    Surface::Berm => f32::from((segment + i64::from(column)) % 6 < 3),
                };
                body.mix(shine, shining)
            };
            [
                (-half_width - 0.035, Color::CLEAR),
                (-half_width - 0.015, rim),
                (-half_width + 0.02, color(0)),
                (-half_width / 3.0, color(1)),
                (half_width / 3.0, color(2)),
                (half_width - 0.02, color(3)),
                (half_width + 0.015, rim),
                (half_width + 0.035, Color::CLEAR),
            ]
            .map(|(x, color)| (patch.x + x, color))
        });
    }

    /// The two inner banks, and the field that opens between them.
    fn draw_island(&self, canvas: &mut Canvas, fork: Fork) {
        let Lighting { snow, shade, .. } = *self.lighting;
        let last = self.view.edges[self.view.edges.len() - 1].segment;
        self.draw_band(canvas, fork.segment..=last, |segment| {
            let [left, right] = fork.branches_at(segment);
            let middle = (left + right) / 2.0;
            let half_width = (middle - left - 1.0).max(0.0);
            let point = |side: f32, inward: f32, color: Color| {
                let outward = if half_width > 0.0 { (half_width - inward).max(0.0) } else { 0.0 };
                (middle + side * outward, color)
            };
            let bank =
                [(-0.07, Color::CLEAR), (0.0, shade), (0.2, snow), (0.5, snow.mix(shade, 0.5))];
            std::array::from_fn::<_, 8, _>(|column| {
                let (inward, color) = bank[column.min(7 - column)];
                point(if column < 4 { -1.0 } else { 1.0 }, inward, color)
            })
        });
    }

    /// Each half of the slope takes the colour of the region that it leads to.
    fn draw_lanes(&self, canvas: &mut Canvas, fork: Fork) {
        let first = fork.segment - LANE_SEGMENTS;
        for side in [Side::Left, Side::Right] {
            let accent = RegionStyle::of(fork.choices[side as usize]).accent;
            self.draw_band(canvas, first..=fork.segment, |segment| {
                let color = accent.fade(progress((segment - first) as f32, 0.0, 40.0));
                [(0.0, 0.0), (0.01, 0.9), (0.06, 0.9), (0.07, 0.4), (0.95, 0.06)]
                    .map(|(x, opacity)| (side.sign() * x, color.fade(opacity)))
            });
        }
    }

    fn draw_finish_line(&self, canvas: &mut Canvas, segment: i64) {
        const SQUARES: u8 = 12;
        for (row, segment) in [segment, segment + 2].into_iter().enumerate() {
            for square in (row as u8..SQUARES).step_by(2) {
                let x = |square: u8| 2.0 * f32::from(square) / f32::from(SQUARES) - 1.0;
                let ends = [square, square + 1].map(|end| (x(end), Color::hex(0x2c2f55)));
                self.draw_band(canvas, segment..=segment + 2, |_| ends);
            }
        }
    }

    /// A train has one engine, so its rails are drawn with that.
    fn draw_under(&self, canvas: &mut Canvas, entity: &Entity) {
        let mut draw_across = |from: i64, to: i64, reach: f32, color: Color| {
            let ends = [(-reach, color), (reach, color)];
            self.draw_band(canvas, entity.segment + from..=entity.segment + to, |_| ends);
        };
        match entity.kind {
            EntityKind::Hazard(Hazard::Other(Thing::Engine)) => {
                draw_across(-2, 3, 30.0, Color::hex(0xb09a90));
                draw_across(-1, 0, 30.0, Color::hex(0x4a4f70));
                draw_across(1, 2, 30.0, Color::hex(0x4a4f70));
            }
            EntityKind::Cliff => {
                draw_across(-6, -4, 1.0, Color::hex(0x1fb88a).fade(0.3));
                draw_across(-3, 0, 1.0, Color::hex(0x1fb88a).fade(0.8));
            }
            _ => {}
        }
    }
}
