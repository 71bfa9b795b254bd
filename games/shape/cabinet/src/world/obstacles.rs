//! Draws platforms, spikes, gates and each world's mechanic.

use std::ops::Range;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, scatter, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape as Path};
use shape_rules::dimensions::SIZE;
use shape_rules::{Mount, Obstacles, Platform, PlatformKind, Rules, Shape, Zone, ZoneKind};

use super::View;
use super::ground::draw_shadow;
use crate::art::{self, OUTLINE};
use crate::figure;
use crate::palette::PaletteColors;

pub const RIM: f32 = 0.055;
pub const SPRING: Color = Color::hex(0x7dffa0);
pub const LANTERN: Color = Color::hex(0xffb86b);
pub const PLANK: Color = Color::hex(0xd9a05f);
const LIFT: Color = Color::hex(0x5fe8e0);
const PORTAL_UP: Color = Color::hex(0xffe066);
const PORTAL_DOWN: Color = Color::hex(0x66b8ff);

/// A stretch of crumbling ledge that the player has run along, in the view's units.
#[derive(Clone)]
pub struct WornLedge {
    pub across: Range<f32>,
    pub top: f32,
}

pub struct ObstaclePainter<'a> {
    pub view: &'a View,
    pub rules: &'static Rules,
    pub colors: &'a PaletteColors,
    pub time: f32,
    /// `None` where nobody is running, as in the editor: lifts then stand where they are drawn.
    pub player: Option<Shape>,
    pub worn: &'a [WornLedge],
}

/// The left edge of each cell between two edges.
fn cells(from: f32, to: f32) -> impl Iterator<Item = f32> {
    (0..((to - from) / SIZE + 0.01) as u16).map(move |cell| from + f32::from(cell) * SIZE)
}

impl ObstaclePainter<'_> {
    /// Everything is drawn `shift` further ahead than it is.
    pub fn draw(&self, canvas: &mut Canvas, obstacles: &Obstacles, shift: f32) {
        for zone in obstacles.zones.iter().map(|zone| zone.moved(shift)) {
            if self.view.shows(zone.left - 1.0, zone.right + 1.0) {
                self.zone(canvas, zone);
            }
        }
        for platform in obstacles.platforms.iter().map(|platform| platform.moved(shift)) {
            if self.view.shows(platform.left, platform.right) {
                self.platform(canvas, platform);
            }
        }
    }

    fn cells_in_sight(&self, left: f32, right: f32) -> impl Iterator<Item = (usize, f32)> {
        cells(left, right).enumerate().filter(|&(_, x)| self.view.shows(x, x + SIZE))
    }

    fn platform(&self, canvas: &mut Canvas, platform: Platform) {
        match platform.kind {
            PlatformKind::Block => self.block(canvas, platform),
            PlatformKind::Crumbling => self.planks(canvas, platform),
            PlatformKind::RisingLift | PlatformKind::SinkingLift => self.lift(canvas, platform),
            PlatformKind::Spikes(mount) => self.spikes(canvas, platform, mount),
            PlatformKind::Gate(shape) => self.gate(canvas, platform, shape),
        }
        let can_land_cleanly = self.rules.style.is_some_and(|style| style.is_narrow(&platform));
        if can_land_cleanly
            && platform.kind == PlatformKind::Block
            && platform.right - platform.left > 1.0
        {
            let middle = platform.left.midpoint(platform.right);
            let mark =
                self.view.rect([middle - 0.3, middle + 0.3], [platform.top - 0.15, platform.top]);
            canvas.fill(mark.pill(), self.colors.rim);
        }
    }

    /// Draws a box with exactly the edges that the rules use.
    fn slab(&self, canvas: &mut Canvas, platform: Platform, rim: Color) {
        let Platform { left, right, bottom, top, .. } = platform;
        let (unit, stone) = (self.view.unit, self.colors.stone);
        let bottom_edge = if bottom <= 0.0 { -1.4 * RIM } else { bottom };
        let area = self.view.rect([left, right], [bottom_edge, top]);
        draw_shadow(canvas, self.view, left..right, bottom);
        let edge = area.inset(RIM * unit / 2.0).rounded(0.07 * unit);
        canvas.stroke(edge.clone(), RIM * unit + 2.0, stone);
        canvas.fill(area.inset(RIM * unit - 1.0), Paint::vertical(stone.mix(rim, 0.08), stone));
        canvas.stroke(edge, RIM * unit - 0.5, rim);
    }

    fn block(&self, canvas: &mut Canvas, platform: Platform) {
        let Platform { left, right, bottom, top, .. } = platform;
        self.slab(canvas, platform, self.colors.rim);
        let inlay = self.colors.rim.fade(0.13);
        for (column, x) in self.cells_in_sight(left, right) {
            let x = x + SIZE / 2.0;
            if top - bottom < 0.9 * SIZE {
                let at = self.view.point(x, top - SIZE / 4.0);
                canvas.sprite(art::DOT, Rect::square(at, 0.1 * self.view.unit), inlay.shade(2.0));
            }
            for (row, y) in cells(bottom, top).enumerate() {
                let (sprite, size) =
                    if (column + row) % 2 == 0 { (art::CHIP, 0.3) } else { (art::DOT, 0.1) };
                let at = self.view.point(x, y + SIZE / 2.0);
                canvas.turned(at, Vec2::splat(self.view.unit_at(x)), 0.125, |canvas| {
                    canvas.sprite(sprite, Rect::square(Vec2::ZERO, size), inlay);
                });
            }
        }
    }

    /// A plank trembles under the player, and falls once it has been run over.
    fn planks(&self, canvas: &mut Canvas, platform: Platform) {
        for (column, x) in self.cells_in_sight(platform.left, platform.right) {
            let is_worn = |worn: &WornLedge| {
                worn.top == platform.top && worn.across.start < x + SIZE && x < worn.across.end
            };
            let passed = if self.worn.iter().any(is_worn) { (0.6 - x).max(0.0) } else { 0.0 };
            let fall = 0.3 * (passed - 1.2).max(0.0).powi(2);
            let tremble = 0.025 * passed.min(1.0) * sway(self.time + 0.3 * x, 9.0);
            let area = self
                .view
                .rect([x - 0.02, x + SIZE + 0.02], [platform.bottom - 0.02, platform.top + 0.02]);
            let at = area.center() + self.view.unit * vec2(0.0, fall + tremble);
            let turns = 0.3 * fall * (scatter(column as i64, 70) - 0.5);
            canvas.turned(at, Vec2::ONE, turns, |canvas| {
                let tint = Color::WHITE.fade(progress(fall, 2.0, 0.5));
                canvas.stretched_sprite(art::PLANK, Rect::around(Vec2::ZERO, area.size()), tint);
            });
        }
    }

    /// An outline shows where the lift will be when the player reaches it.
    fn lift(&self, canvas: &mut Canvas, platform: Platform) {
        let Platform { left, right, bottom, top, .. } = platform;
        let unit = self.view.unit;
        let is_rising = platform.kind == PlatformKind::RisingLift;
        let travel = self.rules.mechanics.lift_height;
        let track =
            if is_rising { [bottom, top + travel] } else { [(bottom - travel).max(0.0), top] };
        for x in [left + 0.25, right - 0.25] {
            let rail = self.view.rect([x - 0.035, x + 0.035], track);
            canvas.fill(rail.inset(-1.5), OUTLINE.fade(0.4));
            canvas.fill(rail, LIFT.fade(0.6));
        }
        let now = if self.player.is_some() { platform.hitbox(self.rules, 0.0) } else { platform };
        if self.player.is_some() {
            let arrival =
                self.view.rect([left, right], [bottom, top]).inset(2.0).rounded(0.07 * unit);
            let opacity = progress(left, 0.0, 1.5);
            canvas.stroke(arrival.clone(), 0.08 * unit, OUTLINE.fade(0.35 * opacity));
            canvas.stroke(arrival, 0.035 * unit, Color::WHITE.fade(0.8 * opacity));
        }
        if now.top <= 0.02 {
            return;
        }
        self.slab(canvas, now, LIFT);
        let middle = now.top - SIZE / 2.0;
        for (column, x) in self.cells_in_sight(left, right).filter(|_| middle > 0.2) {
            let at = self.view.point(x + SIZE / 2.0, middle);
            let (sprite, turns) = match column % 2 {
                0 => (art::ARROW_UP, if is_rising { 0.0 } else { 0.5 }),
                _ => (art::RIVET, 0.4 * now.top),
            };
            canvas.turned(at, Vec2::splat(self.view.unit_at(x)), turns, |canvas| {
                canvas.sprite(sprite, Rect::square(Vec2::ZERO, 0.42), LIFT);
            });
        }
    }

    /// Draws in a cell as if it had a floor, with the origin in the middle of that floor and a
    /// cell's side as the unit.
    fn mounted(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        mount: Mount,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let (base, flip) = if mount == Mount::Floor { (1.0, 1.0) } else { (0.0, -1.0) };
        canvas.turned(cell.at(0.5, base), cell.size() * vec2(1.0, flip), 0.0, draw);
    }

    fn spikes(&self, canvas: &mut Canvas, platform: Platform, mount: Mount) {
        for (_, x) in self.cells_in_sight(platform.left, platform.right) {
            let cell = self.view.rect([x, x + SIZE], [platform.bottom, platform.top]);
            self.mounted(canvas, cell, mount, |canvas| {
                canvas.stretched_sprite(art::SPIKE, Rect::new(-0.5, -0.76, 1.0, 0.8), Color::WHITE);
            });
        }
    }

    /// A gate is see-through for the shape that can pass it, and barred for the others.
    fn gate(&self, canvas: &mut Canvas, platform: Platform, shape: Shape) {
        let Platform { left, right, bottom, top, .. } = platform;
        let unit = self.view.unit;
        let color = self.colors.shape(shape);
        let area = self.view.rect([left + 0.1, right - 0.1], [bottom, top]);
        let is_open = self.player == Some(shape);
        canvas.glow(area.inset(-0.7 * unit), color.fade(0.4));
        canvas.fill(area.pill(), if is_open { color.fade(0.3) } else { self.colors.stone });
        canvas.stroke(area.pill(), 0.13 * unit, OUTLINE.fade(if is_open { 0.4 } else { 1.0 }));
        canvas.stroke(area.pill(), 0.06 * unit, color);
        let size = unit * if is_open { 0.55 + 0.05 * sway(self.time, 1.5) } else { 0.55 };
        figure::draw_icon(canvas, area.center(), size, shape, color);
    }

    fn zone(&self, canvas: &mut Canvas, zone: Zone) {
        let area = self.view.rect([zone.left, zone.right], [zone.bottom, zone.top]);
        match zone.kind {
            ZoneKind::Spring(mount) => self.spring(canvas, area, mount, zone.left),
            ZoneKind::Updraught => self.updraught(canvas, area, zone),
            ZoneKind::Orb => self.orb(canvas, zone),
            ZoneKind::GravityUp => self.portal(canvas, area, PORTAL_UP, 1.0),
            ZoneKind::GravityDown => self.portal(canvas, area, PORTAL_DOWN, -1.0),
        }
    }

    /// It kicks as the player passes.
    fn spring(&self, canvas: &mut Canvas, cell: Rect, mount: Mount, x: f32) {
        let passed = if self.player.is_some() { 0.3 - x } else { 0.0 };
        let kick =
            if passed > 0.0 { sway(passed, 0.45).abs() * progress(passed, 3.5, 0.0) } else { 0.0 };
        let height = 0.4 + 0.03 * sway(self.time, 1.5) + 0.7 * kick;
        canvas.glow(cell.inset(-0.5 * self.view.unit), SPRING.fade(0.3));
        self.mounted(canvas, cell, mount, |canvas| {
            canvas.stretched_sprite(
                art::SPRING_COIL,
                Rect::new(-0.33, -height, 0.66, height),
                Color::WHITE,
            );
            let pad = Rect::around(vec2(0.0, -height), vec2(1.15, 0.34));
            canvas.stretched_sprite(art::SPRING_PAD, pad, Color::WHITE);
        });
    }

    fn updraught(&self, canvas: &mut Canvas, area: Rect, zone: Zone) {
        let wind = Paint::vertical(Color::WHITE.fade(0.1), Color::hex(0xd8f6ff).fade(0.42));
        canvas.fill(area, wind);
        for side in [0.0, 1.0] {
            let edge = Path::Line(vec![area.at(side, 0.0), area.at(side, 1.0)]);
            canvas.stroke(edge.clone(), 4.0, OUTLINE.fade(0.25));
            canvas.stroke(edge, 2.0, Color::WHITE.fade(0.7));
        }
        let height = zone.top - zone.bottom;
        let arrows = (height / 2.0).ceil() as u8;
        for (column, x) in self.cells_in_sight(zone.left, zone.right) {
            for arrow in 0..arrows {
                let start = scatter(column as i64, 71) + f32::from(arrow) / f32::from(arrows);
                let risen = (start + 2.6 * self.time / height.max(2.0)).fract();
                let at =
                    self.view.point(x + SIZE / 2.0, zone.bottom + 0.15 + risen * (height - 0.3));
                let tint = Color::WHITE.fade((1.6 * sway(risen, 0.5)).min(0.85));
                canvas.sprite(art::ARROW_UP, Rect::square(at, 0.36 * self.view.unit_at(x)), tint);
            }
        }
    }

    /// The ring closes as the player comes, and meets the lantern at the moment to press.
    fn orb(&self, canvas: &mut Canvas, zone: Zone) {
        let x = zone.left + SIZE / 2.0;
        let unit = self.view.unit_at(x);
        let at = self.view.point(x, zone.bottom + SIZE / 2.0);
        canvas.glow(Rect::square(at, 2.6 * unit), LANTERN.fade(0.5));
        let ahead = if self.player.is_some() { x } else { 0.0 };
        let ring = Path::circle(at, unit * (0.55 + 0.16 * ahead.clamp(0.0, 5.0)));
        let opacity = progress(ahead, 7.0, 4.0) * progress(ahead, -1.3, -0.6);
        canvas.stroke(ring.clone(), 0.11 * unit, OUTLINE.fade(0.45 * opacity));
        canvas.stroke(ring, 0.05 * unit, Color::WHITE.fade(opacity));
        canvas.turned(at, Vec2::splat(unit), 0.015 * sway(self.time, 0.8), |canvas| {
            canvas.sprite(art::LANTERN, Rect::square(vec2(0.0, 0.05), 1.0), Color::WHITE);
        });
    }

    /// `up` is 1 for a portal that sends the player up, and −1 for one that sends it down.
    fn portal(&self, canvas: &mut Canvas, area: Rect, color: Color, up: f32) {
        let unit = self.view.unit;
        canvas.glow(area.inset(-0.8 * unit), color.fade(0.4));
        canvas.fill(area.pill(), color.fade(0.35));
        canvas.stroke(area.pill(), 0.14 * unit, OUTLINE.fade(0.8));
        canvas.stroke(area.pill(), 0.07 * unit, color);
        let arrows = (area.height() / (SIZE * unit)).round().max(1.0) as u8;
        for arrow in 0..arrows {
            let along = (f32::from(arrow) + (1.2 * self.time).fract()) / f32::from(arrows);
            let at = area.at(0.5, 0.5 + 0.8 * up * (0.5 - along));
            canvas.turned(at, vec2(area.width(), up * SIZE * unit), 0.0, |canvas| {
                let tint = Color::WHITE.fade((3.0 * sway(along, 0.5)).clamp(0.3, 1.0));
                canvas.sprite(art::ARROW_UP, Rect::square(Vec2::ZERO, 0.62), tint);
            });
        }
    }
}
