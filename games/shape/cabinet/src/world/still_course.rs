//! Draws a stretch of course that nobody is running, for the editor and the menus.

use quarters_canvas::Canvas;
use quarters_rules::RulesTable;
use shape_rules::{Layout, Look, PickupKind, Rules, ShapeMatch, SpawnKind};

use super::obstacles::ObstaclePainter;
use super::{View, course};
use crate::palette::PaletteColors;

/// Draws a layout that begins `shift` ahead of the view's origin.
pub fn draw_layout(
    canvas: &mut Canvas,
    view: &View,
    layout: &Layout,
    shift: f32,
    look: Look,
    time: f32,
) {
    let colors = &PaletteColors::of(look.palette);
    let painter =
        ObstaclePainter { view, rules: Rules::newest(), colors, time, player: None, worn: &[] };
    painter.draw(canvas, &layout.obstacles, shift);
    for spawn in layout.spawns.iter().filter(|it| view.shows(it.x + shift, it.x + shift)) {
        let kind = if spawn.kind == SpawnKind::Gem { PickupKind::Gem } else { PickupKind::Coin };
        let at = view.point(spawn.x + shift, spawn.y);
        course::draw_pickup(canvas, at, view.unit, (kind, ShapeMatch::Harmless), colors, time);
    }
}
