//! Branches of a candelabra reach out to each side and curl down. Harder ones have more branches.

use super::*;

pub static ARMS_LENGTH: Attack = Attack {
    id: "arms-length",
    colours: [Yellow, Purple],
    shapes: [Flame, Crescent],
    health: 2_400,
    drift: 70.0,
    fire,
    threat: threats::aimed_fans,
    counter: Some(Counter::Lit(Region::Bottom)),
    ..Attack::DEFAULT
};

fn fire(emitter: &mut Emitter) {
    let Some(step) = emitter.every(7) else { return };
    // The branches break off now and then, which lets the ship cross them.
    if step % 18 >= 12 {
        return;
    }
    let branches = emitter.by_difficulty([2, 3, 4, 5]);
    for branch in 0..branches {
        let steps = 36 + 150 * branch / branches;
        for side in [-1.0, 1.0] {
            let shot = emitter.coloured(branch, 2.0).curving(-0.25 * side, steps as u16);
            emitter.shoot(shot, 0.25 * side);
        }
    }
}
