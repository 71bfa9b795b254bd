//! Outlines the ship and all that can hit it, for the debug panel. Each is drawn where the rules
//! have it, which is up to one step ahead of its picture.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::Field;
use match_rules::field::geometry::heading;
use quarters_cabinet::theme;
use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::{Canvas, Rect, Shape};

use crate::layout::Layout;

const LINE_WIDTH: f32 = 0.7;

pub fn draw(field: &Field, canvas: &mut Canvas) {
    let layout = Layout::new(canvas.safe_area());
    canvas.clipped(layout.field, |canvas| {
        canvas.transformed(layout.field_transform(), |canvas| draw_in_field_units(field, canvas));
    });
}

fn draw_in_field_units(field: &Field, canvas: &mut Canvas) {
    let rules = field.rules;
    for enemy in field.enemies.iter() {
        draw_circle(canvas, enemy.position.now, enemy.radius * rules.contact_fraction);
    }
    for bullet in field.bullets.iter() {
        draw_circle(canvas, bullet.position, rules.bullet_radius(bullet.size));
    }
    for laser in field.lasers.iter() {
        let angle = heading(laser.angle_at(rules, laser.age.0 as f32)).to_angle();
        let min = vec2(0.0, -rules.laser_half_width);
        let max = vec2(FIELD_SIZE.length(), rules.laser_half_width);
        canvas.transformed(Affine2::from_angle_translation(angle, laser.from), |canvas| {
            theme::hitbox(canvas, Rect { min, max }, LINE_WIDTH);
        });
    }
    draw_circle(canvas, field.ship.position.now, field.ship.hitbox_radius());
}

fn draw_circle(canvas: &mut Canvas, center: Vec2, radius: f32) {
    theme::hitbox(canvas, Shape::circle(center, radius), LINE_WIDTH);
}
