//! The table's entries for the ship's own shot, and for the six weapons that chains fire.

use glam::Vec2;
use quarters_rules::Ticks;

#[derive(Clone, Copy)]
pub struct WeaponRules {
    pub projectile_life: Ticks,
    pub projectile_radius: f32,
    /// How far outside the field a projectile lives, unless it is a missile.
    pub projectile_margin: f32,
    pub pea: PeaRules,
    pub missiles: MissileRules,
    pub spread: SpreadRules,
    pub beam: BeamRules,
    pub drone: DroneRules,
    pub lightning: LightningRules,
    pub ring: RingRules,
}

/// The shot that the ship fires by itself.
#[derive(Clone, Copy)]
pub struct PeaRules {
    pub interval: Ticks,
    pub damage: u32,
    pub speed: f32,
    /// How far ahead of the ship's middle it starts.
    pub muzzle: f32,
}

#[derive(Clone, Copy)]
pub struct MissileRules {
    pub count: ByPower,
    /// The angle over which they set off.
    pub fan: f32,
    pub launch_speed: f32,
    pub speed: f32,
    /// The part of a turn toward its target that one makes in a step, for each step of its age.
    pub steering_per_step: f32,
    pub max_steering: f32,
    /// With nothing to chase, missiles circle here.
    pub wait_at: Vec2,
    pub wait_radius: f32,
    pub wait_lap: Ticks,
}

#[derive(Clone, Copy)]
pub struct SpreadRules {
    pub damage: Share,
    pub pellets_per_power: u32,
    pub extra_pellets: u32,
    pub max_pellets: u32,
    pub fan: f32,
    /// Pellets take turns at these.
    pub speeds: [f32; 2],
}

#[derive(Clone, Copy)]
pub struct BeamRules {
    pub damage: Share,
    pub half_width: ByPower,
    pub life: Ticks,
    /// It hurts this often.
    pub pulse: Ticks,
}

#[derive(Clone, Copy)]
pub struct DroneRules {
    pub life: Ticks,
    /// It fires this often.
    pub interval: Ticks,
    pub dart_speed: f32,
    /// The half axes of its way round the ship.
    pub orbit: Vec2,
    pub lap: Ticks,
    /// The part of the way to its post that it covers in a step.
    pub easing: f32,
}

#[derive(Clone, Copy)]
pub struct LightningRules {
    pub damage: Share,
    pub max_targets: usize,
    /// What each jump carries of the last.
    pub carried: Share,
}

#[derive(Clone, Copy)]
pub struct RingRules {
    pub damage: Share,
    /// It erases bullets this far out. It goes on to hurt enemies up to the most that this can be.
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
pub struct Share(pub u32, pub u32);

impl Share {
    pub fn of(self, damage: u32) -> u32 {
        self.0 * damage / self.1
    }
}
