//! How each stage's scouts and heavies fire.

use quarters_rules::Ticks;

use crate::field::guns::{Guns, Shot, side};

pub fn firefly(guns: &mut Guns) {
    match guns.every_after(70, 40) {
        Some(0) => guns.shoot(Shot::white(2.0), guns.aim()),
        Some(_) => guns.fan(guns.coloured(0, 1.8), 3, guns.aim(), 0.05),
        None => {}
    }
}

pub fn lantern(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(60, 60) {
        guns.ring(guns.coloured(0, 1.4), 14, volley as f32 * 0.036);
    }
    if guns.every_after(120, 70).is_some() {
        guns.line(Shot::white(1.9), 2, guns.aim());
    }
}

pub fn shard(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(55, 35) {
        let shot = if volley == 1 { Shot::white(1.9) } else { guns.coloured(0, 1.9) };
        guns.line(shot, 3, guns.aim());
    }
}

pub fn flake(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(64, 60) {
        for speed in [1.2, 1.45, 1.7] {
            guns.ring(guns.coloured(0, speed), 6, volley as f32 * 0.06);
        }
    }
    if guns.every_after(150, 100).is_some() {
        guns.shoot(Shot::white(2.0).splitting(70, 6, 1.3), guns.aim());
    }
}

pub fn wasp(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(50, 35) {
        let bend = 0.1 * side(volley);
        guns.fan(guns.coloured(0, 2.0).curving(-1.6 * bend, 110), 3, guns.aim() + bend, 0.04);
        if volley == 1 {
            guns.shoot(Shot::white(2.4), guns.aim());
        }
    }
}

pub fn bud(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(52, 60) {
        guns.ring(guns.coloured(volley / 2, 1.6).curving(0.17 * side(volley), 110), 16, 0.0);
    }
    if guns.every_after(130, 90).is_some() {
        guns.fan(Shot::white(2.1), 3, guns.aim(), 0.07);
    }
}

pub fn cog(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(60, 40) {
        guns.ring(guns.coloured(0, 1.7), 8, volley as f32 / 16.0);
        if volley % 2 == 1 {
            guns.shoot(Shot::white(2.5), guns.aim());
        }
    }
}

pub fn bell(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(42, 60) {
        guns.fan(guns.coloured(volley, 1.9), 7, 0.07 * side(volley), 0.035);
    }
    if guns.every_after(220, 80).is_some() {
        guns.laser(guns.aim(), 0.0, Ticks(40));
    }
}

pub fn imp(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(48, 30) {
        guns.fan(guns.coloured(0, 2.2), 4, guns.aim(), 0.045);
        if volley % 2 == 1 {
            guns.shoot(Shot::white(1.2).surging(2.4, 90), guns.aim());
        }
    }
}

pub fn eye(guns: &mut Guns) {
    if let Some(volley) = guns.every_after(14, 60) {
        guns.ring(guns.coloured(volley / 8, 1.7), 5, volley as f32 * 0.027);
    }
    if guns.every_after(110, 90).is_some() {
        guns.fan(Shot::white(2.3).large(), 1, guns.aim(), 0.08);
    }
}
