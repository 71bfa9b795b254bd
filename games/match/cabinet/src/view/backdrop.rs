//! What lies under the field. It is kept dark, so that bullets stand out.

use match_rules::Stage;
use match_rules::dimensions::FIELD;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, scatter};
use quarters_canvas::{Canvas, Color, Paint, Rect, Sheet};

use crate::art::{self, NIGHT};

struct Look {
    /// It has a `far` and a `near` layer, each the size of the field, which join top to bottom.
    sheet: Sheet,
    sky: [Color; 2],
    neon: Color,
}

const fn look(svg: &'static str, top: u32, bottom: u32, neon: u32) -> Look {
    let sheet = Sheet { svg, finest: 1024.0 };
    Look { sheet, sky: [Color::hex(top), Color::hex(bottom)], neon: Color::hex(neon) }
}

static LOOKS: [Look; 5] = [
    look(include_str!("../../assets/stage-1.svg"), 0x170a30, 0x070516, 0xff5cb0),
    look(include_str!("../../assets/stage-2.svg"), 0x07203a, 0x040a18, 0x6ff0ff),
    look(include_str!("../../assets/stage-3.svg"), 0x06231d, 0x040c10, 0x6dffb0),
    look(include_str!("../../assets/stage-4.svg"), 0x231506, 0x0b0709, 0xffc45c),
    look(include_str!("../../assets/stage-5.svg"), 0x2e0612, 0x0c0309, 0xff4560),
];

const CROSSFADE_SECONDS: f32 = 1.2;
/// Each layer's name, and its speed in units a second.
const LAYERS: [(&str, f32); 2] = [("far", 26.0), ("near", 70.0)];

pub fn neon(stage: Stage) -> Color {
    LOOKS[stage.index()].neon
}

pub struct Scenery {
    stage: Stage,
    last: Stage,
    changed: Since,
    time: f32,
}

impl Scenery {
    pub fn of(stage: Stage) -> Self {
        Self { stage, last: stage, changed: Since::LONG_AGO, time: 0.0 }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn advance(&mut self, stage: Stage, seconds: f32) {
        if stage != self.stage {
            (self.last, self.stage, self.changed) = (self.stage, stage, Since::NOW);
        }
        self.changed.advance(seconds);
        self.time += seconds;
    }

    /// It fills `area`, whatever its shape.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let arrived = self.changed.rising(CROSSFADE_SECONDS);
        let time = if canvas.wants_still_scenery() { 0.0 } else { self.time };
        if arrived < 1.0 {
            draw_look(canvas, &LOOKS[self.last.index()], area, time);
        }
        canvas.faded(arrived, |canvas| draw_look(canvas, &LOOKS[self.stage.index()], area, time));
    }

    /// Specks that stream past even where the scenery stands still.
    pub fn draw_dust(&self, canvas: &mut Canvas, area: Rect) {
        for speck in 0..26 {
            let nearness = 0.3 + 0.7 * scatter(speck, 0);
            let down = (scatter(speck, 1) + 0.55 * nearness * self.time).fract() * 1.2 - 0.1;
            let tail = area.at(scatter(speck, 2), down);
            let tint = neon(self.stage).fade(0.28 * nearness).additive();
            art::stretch(canvas, art::STREAK, [tail, tail + Vec2::Y * 44.0 * nearness], 2.5, tint);
        }
    }
}

fn draw_look(canvas: &mut Canvas, look: &'static Look, area: Rect, time: f32) {
    canvas.fill(area, Paint::vertical(look.sky[0], look.sky[1]));
    let scale = area.width() / FIELD.x;
    let tile = FIELD * scale;
    canvas.clipped(area, |canvas| {
        for (layer, speed) in LAYERS {
            let top = area.min.y + ((time * speed / FIELD.y).fract() - 1.0) * tile.y;
            for row in 0..=(area.height() / tile.y.max(1.0)).ceil().min(8.0) as u32 {
                let place = Rect::of_size(tile).moved(vec2(area.min.x, top + row as f32 * tile.y));
                canvas.stretched_sprite(look.sheet.sprite(layer), place, Color::WHITE);
            }
        }
    });
}

/// All round the two halves.
pub fn draw_room(canvas: &mut Canvas, stage: Stage) {
    let bounds = canvas.bounds();
    canvas.fill(bounds, Paint::vertical(NIGHT, NIGHT.mix(neon(stage), 0.1)));
}
