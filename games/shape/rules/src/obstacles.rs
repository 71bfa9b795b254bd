//! The platforms and zones of a stretch of course, and the part of them that is near the player.

use std::ops::Range;

use crate::{Platform, Zone};

/// Both lists are in order of their left edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Obstacles {
    pub platforms: Vec<Platform>,
    pub zones: Vec<Zone>,
}

impl Obstacles {
    /// Adds obstacles that lie beyond these, with their zero at `at`.
    pub fn append(&mut self, other: &Self, at: f32) {
        self.platforms.extend(other.platforms.iter().map(|platform| platform.moved(at)));
        self.zones.extend(other.zones.iter().map(|zone| zone.moved(at)));
    }

    /// Moves everything by `by`, and drops what then ends before `from`.
    pub fn scroll(&mut self, by: f32, from: f32) {
        self.platforms.retain_mut(|platform| {
            *platform = platform.moved(by);
            platform.right > from
        });
        self.zones.retain_mut(|zone| {
            *zone = zone.moved(by);
            zone.right > from
        });
    }
}

/// Follows a player forward along a fixed course. The game and the solver both see the course
/// through one of these, so they work with exactly the same numbers.
#[derive(Clone, Debug, Default)]
pub struct ObstacleCursor {
    /// What is in range, at its place on the course.
    in_range: Obstacles,
    next_platform: usize,
    next_zone: usize,
}

impl ObstacleCursor {
    /// Sets `near` to the obstacles within `range` of `distance`, measured from there.
    pub fn advance(
        &mut self,
        course: &Obstacles,
        distance: f64,
        range: Range<f32>,
        near: &mut Obstacles,
    ) {
        let ahead = |x: f32| (f64::from(x) - distance) as f32;
        while let Some(&platform) = course.platforms.get(self.next_platform)
            && ahead(platform.left) < range.end
        {
            self.in_range.platforms.push(platform);
            self.next_platform += 1;
        }
        while let Some(&zone) = course.zones.get(self.next_zone)
            && ahead(zone.left) < range.end
        {
            self.in_range.zones.push(zone);
            self.next_zone += 1;
        }
        self.in_range.platforms.retain(|platform| ahead(platform.right) > range.start);
        self.in_range.zones.retain(|zone| ahead(zone.right) > range.start);

        near.platforms.clear();
        for &it in &self.in_range.platforms {
            near.platforms.push(Platform { left: ahead(it.left), right: ahead(it.right), ..it });
        }
        near.zones.clear();
        for &it in &self.in_range.zones {
            near.zones.push(Zone { left: ahead(it.left), right: ahead(it.right), ..it });
        }
    }
}
