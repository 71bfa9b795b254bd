//! Each stage's accent colour and scrolling scenery, under the field and the menus, and the
//! screen's background. The scenery is dark, so that bullets stand out.

use match_rules::Stage;
use match_rules::dimensions::FIELD_SIZE;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, scatter};
use quarters_canvas::{Canvas, Color, Look, Paint, Rect, Sheet};

use crate::art::{self, BACKGROUND};

struct StageArt {
    /// The sheet has a `far` and a `near` layer, each the size of the field, which tile vertically.
    sheet: Sheet,
    sky: [Color; 2],
    accent_color: Color,
}

const fn stage_art(svg: &'static str, top: u32, bottom: u32, accent_color: u32) -> StageArt {
    let sheet = Sheet { max_pixels: 1024.0, ..Sheet::new(svg) };
    StageArt {
        sheet,
        sky: [Color::hex(top), Color::hex(bottom)],
        accent_color: Color::hex(accent_color),
    }
}

static STAGE_ART: [StageArt; 7] = [
    stage_art(include_str!("../assets/stage-1.svg"), 0x170a30, 0x070516, 0xff5cb0),
    stage_art(include_str!("../assets/stage-2.svg"), 0x07203a, 0x040a18, 0x6ff0ff),
    stage_art(include_str!("../assets/stage-3.svg"), 0x06231d, 0x040c10, 0x6dffb0),
    stage_art(include_str!("../assets/stage-4.svg"), 0x231506, 0x0b0709, 0xffc45c),
    stage_art(include_str!("../assets/stage-5.svg"), 0x2e0612, 0x0c0309, 0xff4560),
    stage_art(include_str!("../assets/stage-6.svg"), 0x1a0f33, 0x090614, 0xc9a6ff),
    stage_art(include_str!("../assets/stage-7.svg"), 0x0a1438, 0x040614, 0x8fb4ff),
];

const CROSSFADE_SECONDS: f32 = 1.2;
/// The next stage's art waits until the busy frames of a change are over.
const PRELOAD_DELAY_SECONDS: f32 = 3.0;
/// Each layer's name, and its speed in units per second.
const LAYERS: [(&str, f32); 2] = [("far", 26.0), ("near", 70.0)];

pub fn accent_color(stage: Stage) -> Color {
    STAGE_ART[stage.index()].accent_color
}

/// Neon that blooms, in the stage's colour. `slowness` drains the colour as the field slows.
pub fn look(stage: Stage, slowness: f32) -> Look {
    Look {
        bloom: 1.1,
        bloom_threshold: 0.35,
        shadows: accent_color(stage).shade(0.02),
        saturation: 1.12 - 0.4 * slowness,
        contrast: 1.03,
        vignette: 0.2,
        ..Look::NEUTRAL
    }
}

pub struct Scenery {
    stage: Stage,
    previous_stage: Stage,
    changed: Since,
    time: f32,
}

impl Scenery {
    pub fn of(stage: Stage) -> Self {
        Self { stage, previous_stage: stage, changed: Since::LONG_AGO, time: 0.0 }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn advance(&mut self, stage: Stage, seconds: f32) {
        if stage != self.stage {
            self.previous_stage = self.stage;
            self.stage = stage;
            self.changed = Since::NOW;
        }
        self.changed.advance(seconds);
        self.time += seconds;
    }

    /// Fills `area`, whatever its shape, and ends the backdrop.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let crossfade = self.changed.rising(CROSSFADE_SECONDS);
        let time = if canvas.wants_still_scenery() { 0.0 } else { self.time };
        let is_changing = crossfade < 1.0;
        let settled = if is_changing { self.previous_stage } else { self.stage };
        draw_stage_art(canvas, &STAGE_ART[settled.index()], area, time);
        canvas.end_backdrop();
        if is_changing {
            canvas.faded(crossfade, |canvas| {
                draw_stage_art(canvas, &STAGE_ART[self.stage.index()], area, time)
            });
        } else if self.changed.rising(PRELOAD_DELAY_SECONDS) == 1.0 {
            // A layer takes many frames to rasterise, and the next stage should open sharp.
            let next = &STAGE_ART[(self.stage.index() + 1) % STAGE_ART.len()];
            for (layer, _) in LAYERS {
                canvas.preload(next.sheet.sprite(layer), tile_size(area));
            }
        }
    }

    /// Draws specks that stream past, even at low quality, where the scenery stands still.
    pub fn draw_dust(&self, canvas: &mut Canvas, area: Rect) {
        for speck in 0..26 {
            let nearness = 0.3 + 0.7 * scatter(speck, 0);
            let down = (scatter(speck, 1) + 0.55 * nearness * self.time).fract() * 1.2 - 0.1;
            let tail = area.at(scatter(speck, 2), down);
            let tint = accent_color(self.stage).fade(0.28 * nearness).additive();
            art::draw_stretched(
                canvas,
                art::STREAK,
                [tail, tail + Vec2::Y * 44.0 * nearness],
                2.5,
                tint,
            );
        }
    }
}

fn tile_size(area: Rect) -> Vec2 {
    FIELD_SIZE * (area.width() / FIELD_SIZE.x)
}

fn draw_stage_art(canvas: &mut Canvas, stage_art: &'static StageArt, area: Rect, time: f32) {
    canvas.fill(area, Paint::vertical(stage_art.sky[0], stage_art.sky[1]));
    let tile = tile_size(area);
    canvas.clipped(area, |canvas| {
        for (layer, speed) in LAYERS {
            let top = area.min.y + ((time * speed / FIELD_SIZE.y).fract() - 1.0) * tile.y;
            for row in 0..=(area.height() / tile.y.max(1.0)).ceil().min(8.0) as u32 {
                let place = Rect::of_size(tile).moved(vec2(area.min.x, top + row as f32 * tile.y));
                canvas.stretched_sprite(stage_art.sheet.sprite(layer), place, Color::WHITE);
            }
        }
    });
}

/// Fills the screen behind the two halves.
pub fn draw_background(canvas: &mut Canvas, stage: Stage) {
    let bounds = canvas.bounds();
    canvas.fill(bounds, Paint::vertical(BACKGROUND, BACKGROUND.mix(accent_color(stage), 0.1)));
}
