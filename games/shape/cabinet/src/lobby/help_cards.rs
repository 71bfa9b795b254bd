//! The cards of the "How to play" screen, and their pictures.

use quarters_cabinet::Wording;
use quarters_cabinet::solo::HelpCard;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Rect};
use quarters_rules::RulesTable;
use quarters_text::{message_id, text};
use shape_rules::{Look, Palette, PickupKind, Platform, Rules, Shape, ShapeMatch};

use crate::figure::{self, Pose};
use crate::palette::PaletteColors;
use crate::world::{View, course};

pub const HELP_CARDS: &[HelpCard] = &[
    HelpCard {
        title: message_id!("shape-help-jump-title"),
        text: Wording::Fixed(message_id!("shape-help-jump")),
        picture: draw_jump,
    },
    HelpCard {
        title: message_id!("shape-help-right-shape-title"),
        text: Wording::FromRules(|| {
            text!("shape-help-right-shape", count = Rules::newest().full_bar)
        }),
        picture: |canvas, area, time| {
            draw_pickup(canvas, area, (PickupKind::Shape(Shape::Circle), ShapeMatch::Right), time)
        },
    },
    HelpCard {
        title: message_id!("shape-help-wrong-shape-title"),
        text: Wording::Fixed(message_id!("shape-help-wrong-shape")),
        picture: |canvas, area, time| {
            draw_pickup(canvas, area, (PickupKind::Shape(Shape::Square), ShapeMatch::Wrong), time)
        },
    },
    HelpCard {
        title: message_id!("shape-help-tricks-title"),
        text: Wording::Fixed(message_id!("shape-help-tricks")),
        picture: |canvas, area, time| {
            draw_pickup(canvas, area, (PickupKind::Gem, ShapeMatch::Harmless), time)
        },
    },
];

fn draw_pickup(canvas: &mut Canvas, area: Rect, kind: (PickupKind, ShapeMatch), time: f32) {
    let colors = PaletteColors::of(Palette::default());
    course::draw_pickup(canvas, area.center(), 0.68 * area.width(), kind, &colors, time);
}

fn draw_jump(canvas: &mut Canvas, area: Rect, time: f32) {
    let unit = area.width() / 2.8;
    let view = View::flat(area, area.at(0.0, 0.95), unit);
    super::previews::draw_block(
        canvas,
        &view,
        Platform::block(1.2, 2.8, 0.0, 0.8),
        Palette::default(),
    );
    let cycle = (0.5 * time).fract();
    let along = progress(cycle, 0.2, 0.65);
    let feet =
        view.point(0.45, 0.0) + unit * vec2(1.55 * along, -0.8 * along - 1.2 * sway(along, 0.5));
    let pose = Pose { turns: along, ..Pose::at_rest(Shape::Circle, time) };
    canvas.faded(progress(cycle, 0.0, 0.08) * progress(cycle, 1.0, 0.92), |canvas| {
        figure::draw(canvas, feet, unit, pose, Look::default());
    });
}
