//! The formations that waves fly in. Each stage fills them with its own enemies.

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::field::{Rank, Route};

/// Enemies that follow one another. Times are in steps from the start of the wave.
#[derive(Clone, Copy)]
pub struct Squad {
    pub rank: Rank,
    pub route: Route,
    pub count: u32,
    /// When the first member appears.
    pub start: u32,
    /// The time between members.
    pub gap: u32,
    /// The offset from each member's route to the next member's.
    pub shift: Vec2,
    pub is_mirrored: bool,
}

const fn scouts(count: u32, route: Route, start: u32) -> Squad {
    Squad { rank: Rank::Scout, route, count, start, gap: 28, shift: Vec2::ZERO, is_mirrored: false }
}

const fn heavy(route: Route, start: u32) -> Squad {
    Squad { rank: Rank::Heavy, ..scouts(1, route, start) }
}

impl Squad {
    const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    const fn abreast(self, spacing: f32) -> Self {
        Self { shift: vec2(spacing, 0.0), gap: 12, ..self }
    }
}

const fn curve(from: Vec2, via: Vec2, to: Vec2, steps: u32) -> Route {
    Route::Curve { points: [from, via, to], length: Ticks(steps) }
}

const fn hover(x: f32, y: f32, stay: u32) -> Route {
    Route::Hover { position: vec2(x, y), stay: Ticks(stay) }
}

const ACROSS: Route = curve(vec2(-30.0, 50.0), vec2(240.0, 220.0), vec2(510.0, 70.0), 290);
const HOOK: Route = curve(vec2(90.0, -30.0), vec2(70.0, 330.0), vec2(510.0, 190.0), 270);
const DIP: Route = curve(vec2(40.0, -30.0), vec2(240.0, 480.0), vec2(400.0, -30.0), 280);
const CRUISE: Route = curve(vec2(-44.0, 80.0), vec2(240.0, 190.0), vec2(524.0, 80.0), 500);

pub const SCOUTS_ACROSS: &[Squad] = &[scouts(6, ACROSS, 0), scouts(6, ACROSS, 240).mirrored()];

pub const SWOOP: &[Squad] =
    &[scouts(5, HOOK, 0), scouts(5, HOOK, 140).mirrored(), scouts(4, DIP, 300)];

pub const CROSSING: &[Squad] = &[
    scouts(4, DIP, 0),
    scouts(4, DIP, 14).mirrored(),
    scouts(4, ACROSS, 260),
    scouts(4, ACROSS, 274).mirrored(),
];

pub const HOVERING_ROWS: &[Squad] = &[
    scouts(5, hover(70.0, 100.0, 130), 0).abreast(85.0),
    scouts(4, hover(112.0, 170.0, 130), 180).abreast(85.0).mirrored(),
    scouts(5, hover(70.0, 90.0, 100), 340).abreast(85.0),
];

pub const LONE_HEAVY: &[Squad] = &[heavy(hover(240.0, 130.0, 470), 0), scouts(5, ACROSS, 250)];

pub const PAIR: &[Squad] =
    &[heavy(hover(130.0, 120.0, 470), 0), heavy(hover(350.0, 120.0, 380), 90)];

pub const ESCORT: &[Squad] =
    &[heavy(hover(240.0, 110.0, 470), 0), scouts(4, HOOK, 80), scouts(4, HOOK, 280).mirrored()];

pub const CONVOY: &[Squad] =
    &[heavy(CRUISE, 0), heavy(CRUISE, 130).mirrored(), scouts(4, DIP, 300)];

pub const THREE_HEAVIES: &[Squad] = &[
    heavy(hover(100.0, 110.0, 300), 0),
    heavy(hover(380.0, 110.0, 300), 30),
    heavy(hover(240.0, 160.0, 240), 240),
    scouts(3, ACROSS, 330),
];
