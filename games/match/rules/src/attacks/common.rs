//! Attacks that no single enemy owns: overtime rings, a fuse's volley and the tutorial's fire.

use crate::field::emitter::{Emitter, Shot, alternate};
use crate::field::geometry::sine;

pub fn overtime_rings(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(36) {
        emitter.ring(Shot::white(1.7).curving(0.08 * alternate(volley), 120), 16, emitter.aim());
    }
}

pub fn fuse_volley(emitter: &mut Emitter) {
    emitter.ring(Shot::white(1.5), 20, emitter.aim());
    emitter.fan(Shot::white(2.0).large(), 3, emitter.aim(), 0.06);
}

pub fn lesson_rings(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(30, 50) {
        emitter.ring(emitter.coloured(0, 1.9), 24, volley as f32 * 0.013);
    }
}

pub fn lesson_streams(emitter: &mut Emitter) {
    if emitter.every_after(12, 50).is_some() {
        emitter.fan(Shot::white(2.0), 2, 0.004 * sine(emitter.clock.as_seconds() / 4.0), 0.045);
    }
}
