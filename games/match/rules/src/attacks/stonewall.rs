//! Walls with a gap that wanders. Each half of a wall is also a door for its own colour.

use super::*;

pub static STONEWALL: Attack = Attack {
    id: "stonewall",
    name: "Stonewall",
    colours: [Orange, Blue],
    health: 4_200,
    drift: 70.0,
    hex: Hex { ice: 4, fuses: 1 },
    fire,
};

fn fire(guns: &mut Guns) {
    if let Some(volley) = guns.every(90) {
        let gap = 240.0 + 130.0 * sine(volley as f32 * 0.17);
        let halves = [0, 1].map(|half| guns.coloured(volley + half, 1.35));
        guns.wall(gap, 92.0, |x| halves[usize::from(x > gap)]);
    }
    if guns.every_after(90, 45).is_some() {
        guns.fan(Shot::white(1.9), 5, guns.aim(), 0.075);
    }
}
