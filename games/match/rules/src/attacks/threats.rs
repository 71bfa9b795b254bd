//! The white fire that a phase adds to its figure until it is countered. The clock starts anew in
//! each barrage.

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::dimensions::FIELD_SIZE;
use crate::field::emitter::{Emitter, Shot, alternate};

pub fn aimed_fans(emitter: &mut Emitter) {
    if emitter.every(95).is_some() {
        emitter.fan(Shot::white(2.2), 3, emitter.aim(), 0.06);
    }
}

pub fn aimed_lines(emitter: &mut Emitter) {
    if emitter.every(95).is_some() {
        emitter.line(Shot::white(2.1), 4, emitter.aim());
    }
}

pub fn crossfire(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every(80) {
        emitter.with_muzzle(vec2(240.0 + 220.0 * alternate(volley), 20.0), |emitter| {
            emitter.line(Shot::white(2.4), 2, emitter.aim());
        });
    }
}

pub fn rings(emitter: &mut Emitter) {
    if emitter.every(130).is_some() {
        emitter.ring(Shot::white(1.7).large(), 14, emitter.aim());
    }
}

pub fn bursts(emitter: &mut Emitter) {
    if emitter.every(130).is_some() {
        emitter.shoot(Shot::white(2.2).splitting(70, 8, 1.4), emitter.aim());
    }
}

/// The wall comes late in the barrage, with its gap near the ship.
pub fn wall(emitter: &mut Emitter) {
    if emitter.every_after(480, 130).is_some() {
        let gap = (emitter.ship.x + FIELD_SIZE.x / 2.0) / 2.0;
        emitter.wall(gap, 170.0, |_| Shot::white(1.9));
    }
}

pub fn aimed_laser(emitter: &mut Emitter) {
    if emitter.every_after(190, 40).is_some() {
        emitter.laser(emitter.aim(), 0.0, Ticks(30));
    }
}

/// Sweeps in from the ship's side, and stops short of the middle.
pub fn sweeping_laser(emitter: &mut Emitter) {
    if emitter.every_after(480, 90).is_some() {
        let side = if emitter.ship.x < FIELD_SIZE.x / 2.0 { -1.0 } else { 1.0 };
        emitter.laser(0.2 * side, -0.17 * side, Ticks(130));
    }
}

/// Upright lasers: one over the ship, and one to each side of it.
pub fn laser_comb(emitter: &mut Emitter) {
    if emitter.every_after(200, 110).is_some() {
        for offset in [-130.0, 0.0, 130.0] {
            let top = Vec2::X * (emitter.ship.x + offset) - Vec2::Y * 10.0;
            emitter.with_muzzle(top, |emitter| emitter.laser(0.0, 0.0, Ticks(36)));
        }
    }
}
