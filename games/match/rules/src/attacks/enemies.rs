//! How each stage's scouts and heavies fire.

use glam::vec2;
use quarters_rules::Ticks;

use crate::field::emitter::{Emitter, Shot, alternate};
use crate::field::figure::Figure;
use crate::field::geometry::heading;

pub fn firefly(emitter: &mut Emitter) {
    match emitter.every_after(70, 40) {
        Some(0) => emitter.shoot(Shot::white(2.0), emitter.aim()),
        Some(_) => emitter.fan(emitter.coloured(0, 1.8), 3, emitter.aim(), 0.05),
        None => {}
    }
}

pub fn lantern(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(60, 60) {
        emitter.ring(emitter.coloured(0, 1.4), 14, volley as f32 * 0.036);
    }
    if emitter.every_after(120, 70).is_some() {
        emitter.line(Shot::white(1.9), 2, emitter.aim());
    }
}

pub fn shard(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(55, 35) {
        let shot = if volley == 1 { Shot::white(1.9) } else { emitter.coloured(0, 1.9) };
        emitter.line(shot, 3, emitter.aim());
    }
}

pub fn flake(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(64, 60) {
        for speed in [1.2, 1.45, 1.7] {
            emitter.ring(emitter.coloured(0, speed), 6, volley as f32 * 0.06);
        }
    }
    if emitter.every_after(150, 100).is_some() {
        emitter.shoot(Shot::white(2.0).splitting(70, 6, 1.3), emitter.aim());
    }
}

pub fn wasp(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(50, 35) {
        let bend = 0.1 * alternate(volley);
        emitter.fan(
            emitter.coloured(0, 2.0).curving(-1.6 * bend, 110),
            3,
            emitter.aim() + bend,
            0.04,
        );
        if volley == 1 {
            emitter.shoot(Shot::white(2.4), emitter.aim());
        }
    }
}

pub fn bud(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(52, 60) {
        emitter.ring(
            emitter.coloured(volley / 2, 1.6).curving(0.17 * alternate(volley), 110),
            16,
            0.0,
        );
    }
    if emitter.every_after(130, 90).is_some() {
        emitter.fan(Shot::white(2.1), 3, emitter.aim(), 0.07);
    }
}

pub fn cog(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(60, 40) {
        emitter.ring(emitter.coloured(0, 1.7), 8, volley as f32 / 16.0);
        if volley % 2 == 1 {
            emitter.shoot(Shot::white(2.5), emitter.aim());
        }
    }
}

pub fn bell(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(42, 60) {
        emitter.fan(emitter.coloured(volley, 1.9), 7, 0.07 * alternate(volley), 0.035);
    }
    if emitter.every_after(220, 80).is_some() {
        emitter.laser(emitter.aim(), 0.0, Ticks(40));
    }
}

pub fn imp(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(48, 30) {
        emitter.fan(emitter.coloured(0, 2.2), 4, emitter.aim(), 0.045);
        if volley % 2 == 1 {
            emitter.shoot(Shot::white(1.2).accelerating(2.4, 90), emitter.aim());
        }
    }
}

pub fn eye(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(14, 60) {
        emitter.ring(emitter.coloured(volley / 8, 1.7), 5, volley as f32 * 0.027);
    }
    if emitter.every_after(110, 90).is_some() {
        emitter.fan(Shot::white(2.3).large(), 1, emitter.aim(), 0.08);
    }
}

/// Its bullets hang for a moment, so the ship must have left where they were aimed.
pub fn wisp(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(46, 36) {
        let shot = if volley == 2 { Shot::white(2.4) } else { emitter.coloured(0, 2.4) };
        emitter.fan(shot.waiting(36), 3, emitter.aim(), 0.05);
    }
}

/// Its rings stop and turn aside, like dancers.
pub fn mask(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(60, 60) {
        let shot = emitter.coloured(volley, 2.0).redirected(40, 0.2 * alternate(volley), 0.75);
        emitter.ring(shot, 14, 0.0);
    }
    if emitter.every_after(150, 110).is_some() {
        emitter.line(Shot::white(2.1), 3, emitter.aim());
    }
}

/// It leaves a trail that falls straight down.
pub fn meteor(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(22, 30) {
        let shot = if volley % 4 == 3 { Shot::white(0.8) } else { emitter.coloured(0, 0.8) };
        emitter.shoot(shot.accelerating(3.0, 100), 0.0);
    }
}

/// Its rings are flat, like a planet's.
pub fn planet(emitter: &mut Emitter) {
    if let Some(volley) = emitter.every_after(62, 60) {
        let figure = Figure::growing_from(emitter.muzzle).turned(0.08 * alternate(volley));
        emitter.curve(emitter.coloured(volley, 2.4), figure, 20, |along| {
            vec2(1.0, 0.55) * heading(along)
        });
    }
    if emitter.every_after(140, 100).is_some() {
        emitter.shoot(Shot::white(2.2).large(), emitter.aim());
    }
}
