//! Fire that belongs to no one enemy or phase.

use crate::field::geometry::sine;
use crate::field::guns::{Guns, Shot, side};

pub fn overtime_rings(guns: &mut Guns) {
    if let Some(volley) = guns.every(36) {
        guns.ring(Shot::white(1.7).curving(0.08 * side(volley), 120), 16, guns.aim());
    }
}

pub fn fuse_volley(guns: &mut Guns) {
    guns.ring(Shot::white(1.5), 20, guns.aim());
    guns.fan(Shot::white(2.0).large(), 3, guns.aim(), 0.06);
}

pub fn lesson_rings(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(30, 50) {
        guns.ring(guns.coloured(0, 1.9), 24, volley as f32 * 0.013);
    }
}

pub fn lesson_streams(guns: &mut Guns) {
    if guns.every_after(12, 50).is_some() {
        guns.fan(Shot::white(2.0), 2, 0.004 * sine(guns.clock.as_seconds() / 4.0), 0.045);
    }
}
