//! The types of the rules table's entries for the ship's automatic shot and its six weapons.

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
