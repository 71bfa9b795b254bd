//! The types of the rules table's entries for the ship's automatic shot and its weapons.

use glam::Vec2;
use quarters_rules::Ticks;

#[derive(Clone, Copy)]
pub struct WeaponRules {
    pub projectile_life: Ticks,
    pub projectile_radius: f32,
    /// How far outside the field a projectile lives, unless it is a missile.
    pub projectile_margin: f32,
    pub auto_shot: AutoShotRules,
    pub missiles: MissileRules,
    pub spread: SpreadRules,
    pub beam: BeamRules,
    pub drone: DroneRules,
    pub lightning: LightningRules,
    pub ring: RingRules,
    pub munitions: &'static [MunitionRules],
}

impl WeaponRules {
    /// # Panics
    /// If the weapon is not a munition of this version.
    pub fn munition(&self, weapon: Weapon) -> &'static MunitionRules {
        self.munitions.iter().find(|listed| listed.weapon == weapon).expect("a listed munition")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Weapon {
    Missiles,
    Spread,
    Laser,
    Drone,
    Lightning,
    Ring,
    Limpet,
    Mines,
    Pillar,
    Turret,
    Tide,
    Bubble,
    Boomerang,
    Ricochet,
    Lance,
    Blades,
    Gatling,
    Cloak,
}

/// A weapon that is made of a path, an area and a way to deal damage.
pub struct MunitionRules {
    pub weapon: Weapon,
    pub count: ByPower,
    /// The angle over which a salvo is launched.
    pub fan: f32,
    pub speed: f32,
    pub flight: Flight,
    pub area: Area,
    pub reach: ByPower,
    pub lifetime: Ticks,
    pub strike: Strike,
    /// The part of the chain's damage that the salvo deals with each strike.
    pub damage: Fraction,
    pub erases_bullets: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flight {
    Straight,
    /// Rebounds from the field's sides.
    Bouncing,
    /// Slows, turns and comes back within its lifetime.
    Returning,
    /// Flies to the nearest enemy, and stays on it.
    Homing,
    /// Circles the ship.
    Orbiting {
        radius: f32,
        lap: Ticks,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Circle,
    /// From the munition up to the top of the field.
    Column,
    /// The field's whole width.
    Row,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strike {
    /// Damages the first enemy that it touches, and ends.
    Once,
    /// Damages every enemy in its area, at this interval.
    Every(Ticks),
    /// Fires a dart at the nearest enemy, at this interval.
    Darts(Ticks),
}

/// The shot that the ship fires by itself.
#[derive(Clone, Copy)]
pub struct AutoShotRules {
    pub interval: Ticks,
    pub damage: u32,
    pub speed: f32,
    /// How far ahead of the ship's middle it starts.
    pub muzzle: f32,
}

#[derive(Clone, Copy)]
pub struct MissileRules {
    pub count: ByPower,
    /// The angle over which a salvo is launched.
    pub fan: f32,
    pub launch_speed: f32,
    pub speed: f32,
    /// How much a missile's steering strengthens on each step of its age.
    pub steering_per_step: f32,
    pub max_steering: f32,
    /// With nothing to chase, missiles circle here.
    pub wait_at: Vec2,
    pub wait_radius: f32,
    pub wait_lap: Ticks,
}

#[derive(Clone, Copy)]
pub struct SpreadRules {
    pub damage: Fraction,
    pub pellets_per_power: u32,
    pub extra_pellets: u32,
    pub max_pellets: u32,
    pub fan: f32,
    /// Pellets alternate between these speeds.
    pub speeds: [f32; 2],
}

#[derive(Clone, Copy)]
pub struct BeamRules {
    pub damage: Fraction,
    pub half_width: ByPower,
    pub lifetime: Ticks,
    /// The time between one dose of damage and the next.
    pub pulse: Ticks,
}

#[derive(Clone, Copy)]
pub struct DroneRules {
    pub lifetime: Ticks,
    /// The time between darts.
    pub interval: Ticks,
    pub dart_speed: f32,
    /// The half axes of a drone's orbit round the ship.
    pub orbit: Vec2,
    /// The time for one orbit.
    pub lap: Ticks,
    /// The fraction of the distance to its place in orbit that a drone covers in a step.
    pub easing: f32,
}

#[derive(Clone, Copy)]
pub struct LightningRules {
    pub damage: Fraction,
    pub max_targets: usize,
    /// The fraction of its damage that lightning keeps at each jump.
    pub carried: Fraction,
}

#[derive(Clone, Copy)]
pub struct RingRules {
    pub damage: Fraction,
    /// The radius out to which the ring erases bullets. It damages enemies out to `reach.max`.
    pub reach: ByPower,
    pub speed: f32,
}

/// A number that grows with a chain's power.
#[derive(Clone, Copy)]
pub struct ByPower {
    pub base: f32,
    pub per_power: f32,
    pub max: f32,
}

impl ByPower {
    pub const fn fixed(value: f32) -> Self {
        Self { base: value, per_power: 0.0, max: value }
    }

    pub fn at(self, power: f32) -> f32 {
        (self.base + self.per_power * power).min(self.max)
    }
}

/// A fraction of some damage: the numerator, then the denominator.
#[derive(Clone, Copy)]
pub struct Fraction(pub u32, pub u32);

impl Fraction {
    pub fn of(self, damage: u32) -> u32 {
        self.0 * damage / self.1
    }
}
