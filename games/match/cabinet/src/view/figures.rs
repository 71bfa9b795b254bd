//! Lists the jointed parts that each enemy and boss is made of, with their motions and the order in
//! which they break off.

use super::skeleton::Motion::{self, Still};
use super::skeleton::{Limb, limb};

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

/// In stage order, as are the other tables. The parts are in `enemies.svg`.
pub static SCOUTS: [&[Limb]; 7] = [
    &[limb("firefly-wing", 4.0, -4.0, flap(0.55, 2.8)).mirrored(), body("firefly")],
    &[limb("shard-fin", 7.0, 0.0, swing(0.04, 1.4)).mirrored(), body("shard")],
    &[limb("wasp-wing", 4.0, -6.0, swing(0.06, 2.8)).mirrored(), body("wasp")],
    &[limb("cog", 0.0, 0.0, spin(0.4))],
    &[limb("imp-wing", 7.0, 0.0, flap(0.5, 2.2)).mirrored(), body("imp")],
    &[
        limb("wisp-tail", 0.0, 8.0, swing(0.07, 1.3)),
        limb("wisp-arm", 9.0, 1.0, swing(0.06, 1.3)).mirrored(),
        body("wisp"),
    ],
    &[limb("meteor-tail", 0.0, 2.0, pulse(0.14, 2.4)), limb("meteor", 0.0, 0.0, spin(0.3))],
];

/// The parts are in `enemies.svg`.
pub static HEAVIES: [&[Limb]; 7] = [
    &[
        limb("tassel", 12.0, 20.0, swing(0.03, 0.7)).mirrored(),
        limb("lantern", 0.0, 0.0, pulse(0.05, 1.0)),
    ],
    &[limb("flake-arm", 0.0, 0.0, spin(0.12)).radial(6), body("flake")],
    &[limb("bud-leaf", 0.0, 0.0, spin(-0.08)).radial(5), limb("bud", 0.0, 0.0, pulse(0.12, 0.8))],
    &[limb("clapper", 0.0, -6.0, swing(-0.07, 0.8)), limb("bell", 0.0, 0.0, swing(0.025, 0.8))],
    &[limb("eye-lash", 0.0, 0.0, spin(0.07)).radial(8), limb("eye", 0.0, 0.0, pulse(0.06, 0.6))],
    &[
        limb("mask-ribbon", 24.0, 4.0, swing(0.04, 0.8)).mirrored(),
        limb("mask-plume", 3.0, -11.0, swing(0.03, 0.6)).mirrored(),
        limb("mask", 0.0, 0.0, swing(0.012, 0.4)),
    ],
    &[
        limb("planet-moon", 0.0, 0.0, spin(0.2)).radial(2),
        body("planet"),
        limb("planet-ring", 0.0, 0.0, swing(0.04, 0.35)),
    ],
];

/// The parts are in `mid-bosses.svg`.
pub static MID_BOSSES: [&[Limb]; 7] =
    [WINGMAN, COLD_FEET, HONEY_TRAP, THIRD_WHEEL, GREEN_EYE, CHAPERONE, REBOUND];

/// The parts are in `bosses.svg`.
pub static BOSSES: [&[Limb]; 7] =
    [OLD_FLAME, COLD_SHOULDER, WALLFLOWER, TWO_TIMER, HEARTBREAKER, THE_EX, SOULMATE];

const WINGMAN: &[Limb] = &[
    limb("bat-wing", 13.0, -6.0, flap(0.35, 1.3)).mirrored(),
    limb("bat-boot", 10.0, 24.0, swing(0.03, 1.3)).mirrored(),
    limb("bat-ear", 13.0, -43.0, swing(0.02, 0.65)).mirrored(),
    body("bat"),
    limb("bat-tie", 0.0, 15.0, swing(0.04, 0.65)).breakable(1),
    limb("bat-shades", 0.0, -37.0, swing(0.008, 1.3)).breakable(2),
];

const SHUFFLE: Motion = swing(0.02, 2.2);
const COLD_FEET: &[Limb] = &[
    limb("penguin-flipper", 24.0, -8.0, swing(0.04, 1.8)).mirrored(),
    limb("penguin-foot", 14.0, 37.0, SHUFFLE).mirrored(),
    limb("penguin", 0.0, 0.0, swing(0.005, 2.8)),
    limb("penguin-ice", 14.0, 37.0, SHUFFLE).mirrored().breakable(2),
    limb("penguin-sweat", 22.0, -44.0, pulse(0.3, 1.4)).mirrored(),
    limb("penguin-hat", 4.0, -51.0, swing(0.02, 2.2)).breakable(1),
];

/// What a hand holds shares the arm's joint and motion, so that it can break off alone.
const HONEY_TRAP: &[Limb] = &[
    limb("bee-wing", 14.0, -8.0, flap(0.3, 2.8)).mirrored(),
    limb("bee-belly", 0.0, 13.0, swing(0.03, 0.5)),
    limb("bee-dipper", 16.0, 4.0, swing(0.03, 0.5)).breakable(2),
    limb("bee-pot", -16.0, 4.0, swing(-0.03, 0.5)).breakable(1),
    limb("bee-arm", 16.0, 4.0, swing(0.03, 0.5)).mirrored(),
    limb("bee-feeler", 10.0, -46.0, swing(0.03, 0.9)).mirrored(),
    body("bee"),
    limb("bee-crown", 0.0, -48.0, swing(0.012, 0.5)).breakable(2),
];

const BALANCE: Motion = swing(0.035, 0.55);
const THIRD_WHEEL: &[Limb] = &[
    limb("cycle-wheel", 0.0, 41.0, spin(0.5)),
    limb("cycle-key", 21.0, -35.0, flap(0.3, 1.1)).breakable(1),
    limb("cycle-pole", 0.0, 0.0, BALANCE)
        .with_children(&[limb("cycle-spare", 60.0, 4.0, spin(0.35)).mirrored()])
        .breakable(2),
    limb("cycle-arms", 0.0, 0.0, BALANCE),
    body("cycle"),
    limb("cycle-hat", -8.0, -50.0, swing(-0.03, 0.55)).breakable(1),
];

const GREEN_EYE: &[Limb] = &[
    limb("cobra-frill", 6.0, -12.0, flap(0.14, 0.8)).mirrored().breakable(2),
    limb("cobra-tail", 48.0, 47.0, swing(0.025, 2.6)).breakable(1),
    limb("cobra-coil", 0.0, 30.0, pulse(0.04, 0.4)),
    limb("cobra", 0.0, 0.0, swing(0.01, 0.4)),
    limb("cobra-head", 0.0, -41.0, swing(-0.025, 0.4)).with_children(&[limb(
        "cobra-tongue",
        0.0,
        14.0,
        swing(0.05, 2.4),
    )]),
];

const FLICKER: Motion = pulse(0.2, 1.7);
const CHAPERONE: &[Limb] = &[
    limb("candle-drop", 21.0, 14.0, swing(0.05, 0.7)).mirrored().breakable(1),
    limb("candle-branch", 14.0, 4.0, swing(0.02, 0.45))
        .with_children(&[limb("candle-flame", 52.0, -29.0, FLICKER)])
        .mirrored()
        .breakable(2),
    limb("candle-arm", 16.0, -6.0, swing(-0.025, 0.45))
        .with_children(&[limb("candle-flame", 24.0, -33.0, FLICKER)])
        .mirrored(),
    limb("candle-skirt", 0.0, 16.0, swing(0.014, 0.45)),
    limb("candle-flame", 0.0, -54.0, FLICKER),
    body("candle"),
];

const REBOUND: &[Limb] = &[
    limb("comet-streamer", 26.0, 4.0, swing(0.025, 1.5)).mirrored().breakable(2),
    limb("comet-tail", 0.0, 0.0, pulse(0.07, 2.0)),
    limb("comet-shard", 0.0, 0.0, spin(0.22)).radial(5).breakable(1),
    limb("comet", 0.0, 0.0, swing(0.025, 0.7)),
];

const OLD_FLAME: &[Limb] = &[
    limb("moth-hindwing", 10.0, 6.0, flap(0.22, 0.62)).mirrored().breakable(3),
    limb("moth-forewing", 12.0, -12.0, flap(0.34, 0.62)).mirrored(),
    limb("moth-feeler", 8.0, -50.0, swing(0.025, 0.45)).mirrored().breakable(1),
    limb("moth-lamp", 0.0, 18.0, swing(0.014, 0.31))
        .with_children(&[limb("moth-flame", 0.0, 52.0, FLICKER)])
        .breakable(2),
    body("moth"),
];

const PINCER: &[Limb] = &[limb("crab-pincer", -10.0, 26.0, swing(0.05, 0.9))];
const CLAW: &[Limb] = &[limb("crab-claw", 44.0, 12.0, swing(0.03, 0.3)).with_children(PINCER)];
const COLD_SHOULDER: &[Limb] = &[
    limb("crab-leg", 48.0, -22.0, swing(0.03, 0.6)).mirrored().breakable(2),
    limb("crab-leg", 30.0, -36.0, swing(-0.035, 0.6)).mirrored().breakable(1),
    limb("crab-arm", 56.0, 2.0, swing(0.03, 0.3)).with_children(CLAW).mirrored().breakable(4),
    limb("crab-crown", 0.0, -30.0, pulse(0.06, 0.5)).breakable(3),
    body("crab"),
];

const VINE_TIP: &[Limb] = &[limb("vine-jaw", 38.0, 14.0, swing(0.07, 0.4))];
const VINE: &[Limb] = &[limb("vine", 38.0, 14.0, swing(0.06, 0.4)).with_children(VINE_TIP)];
const WALLFLOWER: &[Limb] = &[
    limb("vine", 44.0, 8.0, swing(0.04, 0.4)).with_children(VINE).mirrored().breakable(3),
    limb("petal", 0.0, 0.0, spin(0.03)).radial(8).breakable(4),
    limb("stamen", 0.0, 0.0, spin(-0.05)).radial(7).breakable(1),
    limb("inner-petal", 0.0, 0.0, spin(-0.05)).radial(7).breakable(2),
    limb("flower-face", 0.0, 0.0, pulse(0.05, 0.5)),
];

const TWO_TIMER: &[Limb] = &[
    limb("pendulum", 0.0, 20.0, swing(0.06, 0.5)).breakable(3),
    limb("small-gear", 120.0, -10.0, spin(-0.2)).mirrored().breakable(1),
    limb("gear", 72.0, 16.0, spin(0.125)).mirrored().breakable(4),
    limb("alarm", 38.0, -46.0, swing(0.02, 2.0)).mirrored().breakable(2),
    body("clock"),
    limb("hour-hand", 0.0, 0.0, spin(0.04)),
    limb("minute-hand", 0.0, 0.0, spin(0.3)),
];

const HEARTBREAKER: &[Limb] = &[
    limb("thorn", 0.0, -4.0, spin(0.025)).radial(12).breakable(3),
    limb("wing-arm", 44.0, -14.0, swing(0.035, 0.45))
        .with_children(&[limb("wing", 46.0, -40.0, swing(0.04, 0.45))])
        .mirrored()
        .breakable(5),
    limb("tail", 0.0, 52.0, swing(0.05, 0.35)).breakable(2),
    limb("horn", 34.0, -46.0, Still).mirrored().breakable(4),
    limb("arrow", 0.0, 4.0, swing(0.006, 1.1)).breakable(1),
    limb("heart", 0.0, 0.0, pulse(0.07, 1.1)),
];

/// The sleeves, the bouquet and the knife move with the arms, but break off alone.
const BECKON: Motion = swing(0.028, 0.3);
const THE_EX: &[Limb] = &[
    limb("bride-train", 10.0, -62.0, swing(0.018, 0.22)).mirrored().breakable(5),
    limb("bride-veil", 0.0, -72.0, swing(0.01, 0.3)).mirrored().breakable(4),
    limb("bride-gown", 0.0, 18.0, swing(0.012, 0.25)).with_children(&[limb(
        "bride-hem",
        8.0,
        56.0,
        swing(0.025, 0.5),
    )
    .mirrored()]),
    limb("bride-sleeve", 24.0, -16.0, BECKON)
        .with_children(&[limb("bride-ribbon", 62.0, 60.0, swing(0.05, 0.6))])
        .mirrored()
        .breakable(3),
    limb("bride-bouquet", 24.0, -16.0, BECKON).breakable(1),
    limb("bride-knife", -24.0, -16.0, swing(-0.028, 0.3)).breakable(3),
    limb("bride-arm", 24.0, -16.0, BECKON).mirrored(),
    limb("bride-candles", 0.0, -76.0, swing(0.008, 0.5)).mirrored().breakable(2),
    body("bride"),
    limb("bride-crown", 0.0, -70.0, pulse(0.05, 0.5)),
];

const SOULMATE: &[Limb] = &[
    limb("orrery-wing", 44.0, -20.0, flap(0.12, 0.3)).mirrored().breakable(5),
    limb("orrery-hoop", 0.0, 0.0, swing(0.02, 0.18)).mirrored().breakable(4),
    limb("orrery-plumb", 0.0, 50.0, swing(0.04, 0.4)).breakable(2),
    limb("orrery-moon", 0.0, 0.0, spin(-0.02)).radial(5).breakable(1),
    limb("orrery-dial", 0.0, 0.0, spin(-0.02)),
    limb("orrery-giant", 0.0, 0.0, spin(0.06)).breakable(3),
    limb("orrery-world", 0.0, 0.0, spin(0.1)).breakable(2),
    limb("orrery-rays", 0.0, 0.0, pulse(0.07, 0.6)),
    limb("orrery-crescent", 0.0, 0.0, swing(0.015, 0.3)),
    body("orrery"),
];
