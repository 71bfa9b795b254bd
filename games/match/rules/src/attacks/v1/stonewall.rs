//! A boss attack: walls with a moving gap, and aimed white fans. The ship can also pass through the
//! side of a wall that has its colour.

use super::*;

pub static STONEWALL: Attack = Attack {
    id: "stonewall",
    colours: [Orange, Blue],
    health: 4_200,
    drift: 70.0,
    curses: Curses { ice: 4, fuses: 1 },
    fire,
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(90) {
        let gap = 240.0 + 130.0 * sine(volley as f32 * 0.17);
        let halves = [0, 1].map(|half| emitter.coloured(volley + half, 1.35));
        emitter.wall(gap, 92.0, |x| halves[usize::from(x > gap)]);
    }
    if emitter.every_after(90, 45).is_some() {
        emitter.fan(Shot::white(1.9), 5, emitter.aim(), 0.075);
    }
}
