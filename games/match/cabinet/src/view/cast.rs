//! How each enemy and boss is put together.

use match_rules::Colour;
use match_rules::field::{Rank, Species};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Rect, Sheet};

use super::puppet::Motion::{self, Still};
use super::puppet::{self, Limb, Pose, limb};
use crate::art;

/// Enemies are white, and take their colour as a tint.
static ENEMIES: Sheet = Sheet::new(include_str!("../../assets/enemies.svg"));
static BOSSES: Sheet = Sheet::new(include_str!("../../assets/bosses.svg"));

const fn swing(reach: f32, rate: f32) -> Motion {
    Motion::Swing { reach, rate }
}

const fn spin(rate: f32) -> Motion {
    Motion::Spin { rate }
}

const fn flap(fold: f32, rate: f32) -> Motion {
    Motion::Flap { fold, rate }
}

const fn throb(swell: f32, rate: f32) -> Motion {
    Motion::Throb { swell, rate }
}

const fn body(part: &'static str) -> Limb {
    limb(part, 0.0, 0.0, Still)
}

/// A scout, a heavy and a boss for each stage.
static CAST: [[&[Limb]; 3]; 5] = [
    [
        &[limb("firefly-wing", 4.0, -4.0, flap(0.55, 2.8)).mirrored(), body("firefly")],
        &[
            limb("tassel", 12.0, 20.0, swing(0.03, 0.7)).mirrored(),
            limb("lantern", 0.0, 0.0, throb(0.05, 1.0)),
        ],
        OLD_FLAME,
    ],
    [
        &[limb("shard-fin", 7.0, 0.0, swing(0.04, 1.4)).mirrored(), body("shard")],
        &[limb("flake-arm", 0.0, 0.0, spin(0.12)).radial(6), body("flake")],
        COLD_SHOULDER,
    ],
    [
        &[limb("wasp-wing", 4.0, -6.0, swing(0.06, 2.8)).mirrored(), body("wasp")],
        &[
            limb("bud-leaf", 0.0, 0.0, spin(-0.08)).radial(5),
            limb("bud", 0.0, 0.0, throb(0.12, 0.8)),
        ],
        WALLFLOWER,
    ],
    [
        &[limb("cog", 0.0, 0.0, spin(0.4))],
        &[limb("clapper", 0.0, -6.0, swing(-0.07, 0.8)), limb("bell", 0.0, 0.0, swing(0.025, 0.8))],
        TWO_TIMER,
    ],
    [
        &[limb("imp-wing", 7.0, 0.0, flap(0.5, 2.2)).mirrored(), body("imp")],
        &[
            limb("eye-lash", 0.0, 0.0, spin(0.07)).radial(8),
            limb("eye", 0.0, 0.0, throb(0.06, 0.6)),
        ],
        HEARTBREAKER,
    ],
];

const OLD_FLAME: &[Limb] = &[
    limb("moth-hindwing", 10.0, 6.0, flap(0.22, 0.62)).mirrored(),
    limb("moth-forewing", 12.0, -12.0, flap(0.34, 0.62)).mirrored(),
    limb("moth-feeler", 8.0, -50.0, swing(0.025, 0.45)).mirrored(),
    limb("moth-lamp", 0.0, 18.0, swing(0.014, 0.31)).holding(&[limb(
        "moth-flame",
        0.0,
        52.0,
        throb(0.2, 1.7),
    )]),
    body("moth"),
];

const COLD_SHOULDER: &[Limb] = &[
    limb("crab-leg", 48.0, -22.0, swing(0.03, 0.6)).mirrored(),
    limb("crab-leg", 30.0, -36.0, swing(-0.035, 0.6)).mirrored(),
    limb("crab-arm", 56.0, 2.0, swing(0.03, 0.3))
        .holding(&[limb("crab-claw", 44.0, 12.0, swing(0.03, 0.3)).holding(&[limb(
            "crab-pincer",
            -10.0,
            26.0,
            swing(0.05, 0.9),
        )])])
        .mirrored(),
    limb("crab-crown", 0.0, -30.0, throb(0.06, 0.5)),
    body("crab"),
];

const VINE_TIP: &[Limb] = &[limb("vine-jaw", 38.0, 14.0, swing(0.07, 0.4))];
const VINE: &[Limb] = &[limb("vine", 38.0, 14.0, swing(0.06, 0.4)).holding(VINE_TIP)];
const WALLFLOWER: &[Limb] = &[
    limb("vine", 44.0, 8.0, swing(0.04, 0.4)).holding(VINE).mirrored(),
    limb("petal", 0.0, 0.0, spin(0.03)).radial(8),
    limb("inner-petal", 0.0, 0.0, spin(-0.05)).radial(7),
    limb("flower-face", 0.0, 0.0, throb(0.05, 0.5)),
];

const TWO_TIMER: &[Limb] = &[
    limb("pendulum", 0.0, 20.0, swing(0.06, 0.5)),
    limb("small-gear", 120.0, -10.0, spin(-0.2)).mirrored(),
    limb("gear", 72.0, 16.0, spin(0.125)).mirrored(),
    limb("alarm", 38.0, -46.0, swing(0.02, 2.0)).mirrored(),
    body("clock"),
    limb("hour-hand", 0.0, 0.0, spin(0.04)),
    limb("minute-hand", 0.0, 0.0, spin(0.3)),
];

const HEARTBREAKER: &[Limb] = &[
    limb("thorn", 0.0, -4.0, spin(0.025)).radial(12),
    limb("wing-arm", 44.0, -14.0, swing(0.035, 0.45))
        .holding(&[limb("wing", 46.0, -40.0, swing(0.04, 0.45))])
        .mirrored(),
    limb("tail", 0.0, 52.0, swing(0.05, 0.35)),
    limb("horn", 34.0, -46.0, Still).mirrored(),
    limb("heart", 0.0, 0.0, throb(0.07, 1.1)),
];

pub struct Figure {
    pub species: Species,
    pub colour: Colour,
    pub time: f32,
    /// These two run from 0 to 1.
    pub effort: f32,
    pub smarting: f32,
}

impl Figure {
    /// It wears the gem of its colour.
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, scale: f32) {
        let Self { species, colour, time, effort, smarting } = *self;
        let color = art::paint(colour);
        let (sheet, tint, gem) = match species.rank {
            Rank::Scout => (&ENEMIES, color, 11.0),
            Rank::Heavy => (&ENEMIES, color, 19.0),
            Rank::Boss => (&BOSSES, Color::WHITE, 30.0),
        };
        let limbs = CAST[species.stage.index()][species.rank as usize];
        let squash = vec2(1.0 + 0.05 * smarting, 1.0 - 0.05 * smarting);
        canvas.turned(at, scale * squash, 0.0, |canvas| {
            let tint = match species.is_boss() {
                true => tint.mix(art::PINK, 0.5 * smarting),
                false => tint.mix(Color::WHITE, 0.2 + 0.5 * smarting),
            };
            puppet::draw(canvas, sheet, limbs, Pose { time, effort, tint });
            canvas.glow(Rect::square(Vec2::ZERO, 2.8 * gem), color.fade(0.5 + 0.4 * effort));
            art::stamp(canvas, art::gem(colour), Vec2::ZERO, gem, Color::WHITE);
        });
    }
}
