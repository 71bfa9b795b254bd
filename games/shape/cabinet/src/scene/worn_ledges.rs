//! Remembers which stretches of crumbling ledge the player has stood on, so that they can be drawn
//! falling. The rules need no such memory, because nobody runs back.

use std::ops::Range;

use shape_rules::dimensions::{SIZE, VIEW_WIDTH};
use shape_rules::{Footing, PlatformKind, Runner};

use crate::world::obstacles::WornLedge;

/// Each is a range of distances from the start of the run, and the height of its top.
#[derive(Default)]
pub struct WornLedges(Vec<(Range<f64>, f32)>);

impl WornLedges {
    pub fn follow(&mut self, game: &Runner) {
        self.0.retain(|(across, _)| across.end > game.distance - f64::from(VIEW_WIDTH));
        let is_touched =
            |bottom: f32, top: f32| game.body.y <= top && bottom <= game.body.y + SIZE + 0.01;
        let ledge = game.platforms().iter().find(|platform| {
            platform.kind == PlatformKind::Crumbling
                && platform.spans(0.0)
                && is_touched(platform.bottom, platform.top)
        });
        let Some(ledge) = ledge.filter(|_| game.body.footing != Footing::Firm) else { return };
        let half = f64::from(SIZE / 2.0);
        let here = game.distance - half..game.distance + half;
        match self.0.last_mut() {
            Some((across, top)) if *top == ledge.top && across.end >= here.start => {
                across.end = here.end
            }
            _ => self.0.push((here, ledge.top)),
        }
    }

    pub fn seen_from(&self, distance: f64) -> Vec<WornLedge> {
        let ahead = |at: f64| (at - distance) as f32;
        let seen = |(across, top): &(Range<f64>, f32)| WornLedge {
            across: ahead(across.start)..ahead(across.end),
            top: *top,
        };
        self.0.iter().map(seen).collect()
    }
}
