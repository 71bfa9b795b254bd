//! Lists the jointed parts that each enemy and boss is made of, with their motions, and draws an
//! enemy from its list.

use match_rules::Colour;
use match_rules::field::{EnemyKind, Rank};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Rect, Sheet};

use super::skeleton::Motion::{self, Still};
use super::skeleton::{self, Limb, Pose, limb};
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

const fn pulse(swell: f32, rate: f32) -> Motion {
    Motion::Pulse { swell, rate }
}

const fn body(part: &'static str) -> Limb {
    limb(part, 0.0, 0.0, Still)
}

/// A scout, a heavy and a boss for each stage.
static SKELETONS: [[&[Limb]; 3]; 5] = [
    [
        &[limb("firefly-wing", 4.0, -4.0, flap(0.55, 2.8)).mirrored(), body("firefly")],
        &[
            limb("tassel", 12.0, 20.0, swing(0.03, 0.7)).mirrored(),
            limb("lantern", 0.0, 0.0, pulse(0.05, 1.0)),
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
            limb("bud", 0.0, 0.0, pulse(0.12, 0.8)),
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
            limb("eye", 0.0, 0.0, pulse(0.06, 0.6)),
        ],
        HEARTBREAKER,
    ],
];

const OLD_FLAME: &[Limb] = &[
    limb("moth-hindwing", 10.0, 6.0, flap(0.22, 0.62)).mirrored(),
    limb("moth-forewing", 12.0, -12.0, flap(0.34, 0.62)).mirrored(),
    limb("moth-feeler", 8.0, -50.0, swing(0.025, 0.45)).mirrored(),
    limb("moth-lamp", 0.0, 18.0, swing(0.014, 0.31)).with_children(&[limb(
        "moth-flame",
        0.0,
        52.0,
        pulse(0.2, 1.7),
    )]),
    body("moth"),
];

const COLD_SHOULDER: &[Limb] =
    &[
        limb("crab-leg", 48.0, -22.0, swing(0.03, 0.6)).mirrored(),
        limb("crab-leg", 30.0, -36.0, swing(-0.035, 0.6)).mirrored(),
        limb("crab-arm", 56.0, 2.0, swing(0.03, 0.3))
            .with_children(&[limb("crab-claw", 44.0, 12.0, swing(0.03, 0.3))
                .with_children(&[limb("crab-pincer", -10.0, 26.0, swing(0.05, 0.9))])])
            .mirrored(),
        limb("crab-crown", 0.0, -30.0, pulse(0.06, 0.5)),
        body("crab"),
    ];

const VINE_TIP: &[Limb] = &[limb("vine-jaw", 38.0, 14.0, swing(0.07, 0.4))];
const VINE: &[Limb] = &[limb("vine", 38.0, 14.0, swing(0.06, 0.4)).with_children(VINE_TIP)];
const WALLFLOWER: &[Limb] = &[
    limb("vine", 44.0, 8.0, swing(0.04, 0.4)).with_children(VINE).mirrored(),
    limb("petal", 0.0, 0.0, spin(0.03)).radial(8),
    limb("inner-petal", 0.0, 0.0, spin(-0.05)).radial(7),
    limb("flower-face", 0.0, 0.0, pulse(0.05, 0.5)),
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
        .with_children(&[limb("wing", 46.0, -40.0, swing(0.04, 0.45))])
        .mirrored(),
    limb("tail", 0.0, 52.0, swing(0.05, 0.35)),
    limb("horn", 34.0, -46.0, Still).mirrored(),
    limb("heart", 0.0, 0.0, pulse(0.07, 1.1)),
];

/// An enemy as it looks at one moment.
pub struct EnemyFigure {
    pub kind: EnemyKind,
    pub colour: Colour,
    pub time: f32,
    /// Rises to 1 as the enemy fires, and falls back to 0.
    pub firing: f32,
    /// Rises to 1 as the enemy is hit, and falls back to 0.
    pub hurt_flash: f32,
}

impl EnemyFigure {
    /// Draws the enemy, with the gem of its colour in its middle.
    pub fn draw(&self, canvas: &mut Canvas, position: Vec2, scale: f32) {
        let Self { kind, colour, time, firing, hurt_flash } = *self;
        let color = art::color_of(colour);
        let (sheet, tint, gem_size) = match kind.rank {
            Rank::Scout => (&ENEMIES, color, 11.0),
            Rank::Heavy => (&ENEMIES, color, 19.0),
            Rank::Boss => (&BOSSES, Color::WHITE, 30.0),
        };
        let limbs = SKELETONS[kind.stage.index()][kind.rank as usize];
        let squash = vec2(1.0 + 0.05 * hurt_flash, 1.0 - 0.05 * hurt_flash);
        canvas.turned(position, scale * squash, 0.0, |canvas| {
            let tint = if kind.is_boss() {
                tint.mix(art::PINK, 0.5 * hurt_flash)
            } else {
                tint.mix(Color::WHITE, 0.2 + 0.5 * hurt_flash)
            };
            skeleton::draw(canvas, sheet, limbs, Pose { time, firing, tint });
            canvas.glow(Rect::square(Vec2::ZERO, 2.8 * gem_size), color.fade(0.5 + 0.4 * firing));
            art::draw_sprite(canvas, art::gem(colour), Vec2::ZERO, gem_size, Color::WHITE);
        });
    }
}
