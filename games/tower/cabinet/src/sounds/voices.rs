//! Each class's own sounds for grabbing, matching, being hit and using abilities.

use quarters_canvas::sound::Filter::{Band, High, Low};
use quarters_canvas::sound::Wave::{Noise, Saw, Sine, Square};
use quarters_canvas::sound::{Layer, Patch};
use tower_rules::{Ability, Class};

use super::patches::{chime, horn};

pub struct ClassSounds {
    pub grab: Patch,
    /// The match sound, which is played up the scale as a combo grows.
    pub matched: Patch,
    pub hurt: Patch,
    abilities: [Patch; 2],
}

const fn knock(gain: f32, delay: f32, hertz: f32) -> Layer {
    Layer::new(Noise, gain, 0.035).delay(delay).filter(Band(hertz, hertz))
}

const fn yelp(pitch: f32, glide: f32, hertz: f32) -> Layer {
    Layer::new(Saw, 0.13, 0.28)
        .pitch(pitch)
        .glide(glide)
        .attack(0.03)
        .delay(0.08)
        .filter(Band(hertz, 0.6 * hertz))
}

static VOICES: [ClassSounds; Class::ALL.len()] = [
    ClassSounds {
        grab: Patch::new(67, &[Layer::new(Sine, 0.24, 0.08).glide(9.0), knock(0.1, 0.0, 3000.0)]),
        matched: Patch::new(
            72,
            &[
                Layer::new(Sine, 0.34, 0.5),
                Layer::new(Sine, 0.14, 0.16).pitch(24.0),
                knock(0.12, 0.0, 1400.0),
            ],
        ),
        hurt: Patch::new(57, &[yelp(0.0, -6.0, 900.0)]),
        abilities: [
            Patch::new(
                52,
                &[
                    knock(0.24, 0.0, 2200.0),
                    knock(0.24, 0.07, 2400.0),
                    knock(0.24, 0.14, 2600.0),
                    knock(0.24, 0.21, 2800.0),
                    horn(0.0, 0.0, 0.5).glide(7.0),
                ],
            ),
            Patch::new(
                48,
                &[
                    horn(0.0, 0.0, 0.3),
                    horn(7.0, 0.12, 0.3),
                    horn(12.0, 0.24, 0.7),
                    Layer::new(Noise, 0.26, 0.6).attack(0.05).filter(Low(300.0, 900.0)),
                ],
            ),
        ],
    },
    ClassSounds {
        grab: Patch::new(
            72,
            &[
                Layer::new(Square, 0.09, 0.06).glide(12.0).filter(Low(2800.0, 2000.0)),
                knock(0.16, 0.0, 5200.0),
            ],
        ),
        matched: Patch::new(
            72,
            &[
                Layer::new(Square, 0.12, 0.3).filter(Low(5000.0, 900.0)),
                Layer::new(Sine, 0.2, 0.4),
                Layer::new(Noise, 0.1, 0.25).filter(High(3000.0, 7000.0)),
            ],
        ),
        hurt: Patch::new(69, &[yelp(0.0, 7.0, 2200.0)]),
        abilities: [
            Patch::new(
                60,
                &[
                    Layer::new(Noise, 0.24, 0.2).filter(High(2500.0, 6000.0)),
                    Layer::new(Sine, 0.26, 0.16).delay(0.12).glide(14.0),
                ],
            ),
            Patch::new(
                55,
                &[
                    Layer::new(Noise, 0.24, 0.2).filter(High(2500.0, 6000.0)),
                    Layer::new(Saw, 0.12, 0.6).delay(0.1).glide(28.0).filter(Low(1200.0, 3800.0)),
                ],
            ),
        ],
    },
    ClassSounds {
        grab: Patch::new(
            55,
            &[
                Layer::new(Sine, 0.24, 0.09).glide(4.0),
                Layer::new(Sine, 0.06, 0.14).pitch(31.4),
                knock(0.12, 0.0, 3800.0),
            ],
        ),
        matched: Patch::new(
            60,
            &[
                Layer::new(Sine, 0.28, 0.9),
                Layer::new(Sine, 0.16, 0.7).pitch(12.05),
                Layer::new(Sine, 0.07, 0.35).pitch(27.9),
            ],
        ),
        hurt: Patch::new(45, &[yelp(0.0, -3.0, 550.0), chime(41.3, 0.0, 0.15)]),
        abilities: [
            Patch::new(
                50,
                &[
                    Layer::new(Sine, 0.3, 0.2).glide(-5.0),
                    knock(0.26, 0.0, 1800.0),
                    knock(0.26, 0.13, 1500.0),
                    chime(29.0, 0.13, 0.4),
                ],
            ),
            Patch::new(
                43,
                &[
                    Layer::new(Sine, 0.3, 1.3),
                    chime(17.6, 0.0, 1.1),
                    chime(26.3, 0.0, 0.8),
                    knock(0.2, 0.0, 2600.0),
                ],
            ),
        ],
    },
    ClassSounds {
        grab: Patch::new(
            79,
            &[
                Layer::new(Sine, 0.12, 0.06).glide(7.0),
                Layer::new(Noise, 0.12, 0.08).attack(0.015).filter(Band(4000.0, 7500.0)),
            ],
        ),
        matched: Patch::new(
            72,
            &[
                Layer::new(Saw, 0.2, 0.45).filter(Low(5200.0, 600.0)),
                Layer::new(Sine, 0.18, 0.45),
                Layer::new(Saw, 0.1, 0.3).pitch(12.0).delay(0.04).filter(Low(5200.0, 900.0)),
            ],
        ),
        hurt: Patch::new(64, &[yelp(5.0, -12.0, 1600.0)]),
        abilities: [
            Patch::new(
                57,
                &[
                    Layer::new(Saw, 0.14, 0.55).attack(0.08).glide(24.0).filter(Low(700.0, 5000.0)),
                    Layer::new(Noise, 0.12, 0.4).attack(0.1).filter(Band(1500.0, 7000.0)),
                ],
            ),
            Patch::new(
                84,
                &[
                    chime(0.0, 0.0, 0.3),
                    chime(4.0, 0.05, 0.3),
                    chime(7.0, 0.1, 0.3),
                    chime(11.0, 0.15, 0.4),
                    chime(14.0, 0.2, 0.7),
                ],
            ),
        ],
    },
    ClassSounds {
        grab: Patch::new(50, &[Layer::new(Sine, 0.26, 0.1).glide(6.0), knock(0.12, 0.0, 900.0)]),
        matched: Patch::new(
            72,
            &[
                Layer::new(Sine, 0.3, 0.3),
                knock(0.16, 0.0, 1900.0),
                knock(0.12, 0.05, 2500.0),
                knock(0.08, 0.09, 1500.0),
            ],
        ),
        hurt: Patch::new(50, &[yelp(0.0, -9.0, 700.0)]),
        abilities: [
            Patch::new(
                40,
                &[
                    Layer::new(Noise, 0.3, 0.6).attack(0.06).filter(Low(700.0, 200.0)),
                    horn(0.0, 0.0, 0.5).glide(-5.0),
                ],
            ),
            Patch::new(
                55,
                &[
                    Layer::new(Noise, 0.22, 0.3).attack(0.1).filter(Low(300.0, 1200.0)),
                    knock(0.26, 0.26, 1800.0),
                    knock(0.22, 0.31, 2600.0),
                    knock(0.2, 0.38, 1300.0),
                    horn(12.0, 0.26, 0.4),
                ],
            ),
        ],
    },
    ClassSounds {
        grab: Patch::new(76, &[Layer::new(Sine, 0.18, 0.07).glide(14.0), chime(12.0, 0.04, 0.08)]),
        matched: Patch::new(
            72,
            &[
                Layer::new(Sine, 0.26, 0.55),
                Layer::new(Sine, 0.1, 0.4).pitch(19.0).delay(0.04),
                Layer::new(Sine, 0.1, 0.07).glide(12.0),
            ],
        ),
        hurt: Patch::new(66, &[yelp(0.0, -4.0, 1600.0)]),
        abilities: [
            Patch::new(
                64,
                &[
                    Layer::new(Sine, 0.22, 0.08).glide(10.0),
                    Layer::new(Sine, 0.22, 0.08).pitch(3.0).delay(0.08).glide(10.0),
                    Layer::new(Sine, 0.22, 0.12).pitch(8.0).delay(0.17).glide(10.0),
                ],
            ),
            Patch::new(
                72,
                &[
                    chime(0.0, 0.0, 0.25),
                    chime(-6.0, 0.08, 0.25),
                    chime(-13.0, 0.16, 0.4),
                    Layer::new(Noise, 0.2, 0.3).delay(0.2).filter(Band(1800.0, 400.0)),
                ],
            ),
        ],
    },
];

pub fn of(class: Class) -> &'static ClassSounds {
    &VOICES[class as usize]
}

/// Abilities are listed class by class. One for solo play sounds like the one that it replaces.
pub fn of_ability(ability: Ability) -> &'static Patch {
    let voiced = match ability {
        Ability::Blast => Ability::Bomb,
        Ability::Booster => Ability::Rocket,
        Ability::Buttress => Ability::Bulwark,
        Ability::Transmute => Ability::Petrify,
        _ => ability,
    };
    &VOICES[voiced as usize / 2].abilities[voiced as usize % 2]
}
