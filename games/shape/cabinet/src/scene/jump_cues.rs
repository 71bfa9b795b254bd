//! The jump cues, by which the game can be played by ear: a sound for what is coming, and then two
//! even clicks, the second of them on the jump. A ring marks the same place on the course.

use quarters_cabinet::theme::{GOLD, INK};
use quarters_canvas::sound::Filter::{Band, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Cue, Cues, Layer, Patch};
use quarters_canvas::{Canvas, Shape};
use quarters_rules::Ticks;
use shape_rules::dimensions::SIZE;
use shape_rules::guide::{Guide, Reason};
use shape_rules::{Event, Runner};

use crate::world::View;

/// The music is this much quieter, so that the cues stand clear of it.
const MUSIC_GAIN: f32 = 0.4;

/// A knock.
static WALL: Patch = Patch::new(
    55,
    &[
        Layer::new(Square, 0.2, 0.11).filter(Low(2400.0, 900.0)),
        Layer::new(Noise, 0.2, 0.04).filter(Band(1500.0, 900.0)),
    ],
);
/// A falling whistle.
static EDGE: Patch = Patch::new(86, &[Layer::new(Sine, 0.3, 0.2).glide(-12.0)]);
/// A bright chord.
static OWN_SHAPE: Patch = Patch::new(
    84,
    &[Layer::new(Sine, 0.17, 0.2), Layer::new(Sine, 0.15, 0.2).pitch(7.0).delay(0.03)],
);
/// A buzz.
static OTHER_SHAPE: Patch = Patch::new(
    62,
    &[
        Layer::new(Saw, 0.13, 0.16).filter(Low(2600.0, 1800.0)),
        Layer::new(Saw, 0.13, 0.16).pitch(1.0).filter(Low(2600.0, 1800.0)),
    ],
);
static CLICK: Patch = Patch::new(91, &[Layer::new(Sine, 0.32, 0.05)]);

pub const fn announcement(reason: Reason) -> Cue {
    match reason {
        Reason::Wall => WALL.tuned(0),
        Reason::Edge => EDGE.tuned(0),
        Reason::OwnShape => OWN_SHAPE.tuned(0),
        Reason::OtherShape => OTHER_SHAPE.tuned(0),
    }
}

#[derive(Default)]
pub struct JumpCues {
    guide: Guide,
    /// The age of the run up to which cues have been sounded.
    sounded: Ticks,
}

impl JumpCues {
    pub fn react(&mut self, game: &Runner, event: &Event) {
        if matches!(event, Event::Jumped | Event::OrbUsed) {
            self.guide.jumped(game);
        }
    }

    pub fn animate(&mut self, game: &Runner, cues: &mut Cues) {
        self.guide.update(game);
        for call in self.guide.calls() {
            for (before, cue) in [
                (Guide::LEAD, announcement(call.reason)),
                (Ticks(Guide::LEAD.0 / 2), CLICK.tuned(0)),
                (Ticks::ZERO, CLICK.tuned(5)),
            ] {
                if self.sounded + before < call.due && call.due <= game.age + before {
                    cues.play(cue);
                }
            }
        }
        self.sounded = game.age;
        if let Some(music) = &mut cues.music {
            music.gain *= MUSIC_GAIN;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        for call in self.guide.calls() {
            let x = (call.distance - view.distance) as f32;
            let unit = view.unit_at(x);
            let ring = Shape::circle(view.point(x, call.height + SIZE / 2.0), 0.45 * SIZE * unit);
            canvas.stroke(ring.clone(), 0.2 * unit, INK);
            canvas.stroke(ring, 0.1 * unit, GOLD);
        }
    }
}
