//! Draws the picture of each item in the shop.

use quarters_cabinet::solo::ShopItem;
use quarters_cabinet::theme;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::RulesTable;
use shape_rules::dimensions::SIZE;
use shape_rules::{Face, Hat, Look, Obstacles, Palette, Platform, Rules, Shape};

use crate::art;
use crate::figure::trail::TrailPath;
use crate::figure::{self, Pose};
use crate::palette::PaletteColors;
use crate::scene::item_effects;
use crate::shop::{BOOSTER, COMPANION, FACE, HAT, HEAD_START, MAGNET, MOMENTUM, START, TRAIL};
use crate::world::View;
use crate::world::obstacles::ObstaclePainter;

pub fn draw_shop_item(canvas: &mut Canvas, area: Rect, item: &ShopItem, look: Look, time: f32) {
    let look = Look {
        face: item.id.parse().unwrap_or(look.face),
        trail: item.id.parse().unwrap_or(look.trail),
        palette: item.id.parse().unwrap_or(look.palette),
        hat: item.id.parse().unwrap_or(look.hat),
        companion: item.id.parse().unwrap_or(look.companion),
    };
    let colors = PaletteColors::of(look.palette);
    let player = |canvas: &mut Canvas, middle: Vec2| {
        let pose = Pose {
            stretch: 1.0 + 0.03 * sway(time, 1.0),
            ..Pose::at_rest(item.id.parse().unwrap_or_default(), time)
        };
        figure::draw(canvas, middle + vec2(0.0, SIZE / 2.0), 1.0, pose, look);
    };
    // Each picture is drawn in units of the course, with so many of them across.
    let mut picture = |across: f32, draw: &dyn Fn(&mut Canvas)| {
        canvas.placed(area.center(), area.width() / across, draw);
    };
    match item.slot() {
        Some(FACE) => picture(1.15, &|canvas| {
            let pose = Pose::at_rest(Shape::Circle, time);
            figure::draw(canvas, vec2(0.0, 0.48), 1.0, pose, Look { hat: Hat::Bare, ..look });
        }),
        Some(START) => picture(1.6, &|canvas| player(canvas, vec2(0.0, 0.15))),
        Some(HAT) => picture(1.5, &|canvas| {
            let pose = Pose::at_rest(Shape::Circle, time);
            figure::draw(canvas, vec2(0.0, 0.66), 1.0, pose, Look { face: Face::Eager, ..look });
        }),
        Some(COMPANION) => picture(1.3, &|canvas| match art::companion(look.companion) {
            Some(sprite) => canvas.sprite(
                sprite,
                Rect::square(vec2(0.0, 0.05 * sway(time, 1.4)), 1.1),
                Color::WHITE,
            ),
            None => player(canvas, vec2(0.0, 0.1)),
        }),
        Some(TRAIL) => picture(2.5, &|canvas| {
            let mut trail_path = TrailPath::default();
            let height = |along: f32| 0.5 * sway(along, 0.22);
            for along in (0..40).map(|step| 2.0 * time + 0.1 * step as f32 + 1.9) {
                trail_path.follow(along.into(), height(along));
            }
            canvas.turned(vec2(0.9, 0.1), vec2(0.66, 0.8), 0.0, |canvas| {
                trail_path.draw(canvas, Shape::Circle, colors.shape(Shape::Circle), look.trail);
            });
            player(canvas, vec2(0.9, 0.1 - 0.8 * height(2.0 * time + 5.8)));
        }),
        Some(_) => {
            let unit = area.width() / (3.0 * SIZE);
            let view = View::flat(area, area.at(0.0, 1.0), unit);
            draw_block(
                canvas,
                &view,
                Platform::block(0.0, 3.0 * SIZE, 0.05, 0.05 + SIZE),
                look.palette,
            );
            let places = [(0.4, 1.3), (0.95, 1.95), (1.45, 1.3), (2.0, 1.95)];
            for (shape, (x, y)) in Shape::ALL.into_iter().zip(places) {
                let at = view.point(x, y + 0.04 * sway(time + x, 0.7));
                figure::draw_icon(canvas, at, 0.72 * unit, shape, colors.shape(shape));
            }
        }
        _ if item.id == MAGNET.id => picture(2.0, &|canvas| {
            canvas.sprite(art::MAGNET, Rect::square(vec2(-0.2, 0.2), 1.6), Color::WHITE);
            for coin in 0..2 {
                let along = (0.7 * time + 0.25 + 0.5 * coin as f32).fract();
                let at = vec2(0.9, -0.4 - 0.5 * coin as f32).lerp(vec2(0.45, -0.4), along * along);
                canvas.sprite(theme::COIN, Rect::square(at, 0.5 * sway(along, 0.5)), Color::WHITE);
            }
        }),
        _ if item.id == MOMENTUM.id => picture(2.0, &|canvas| {
            for arrow in 0..3 {
                let at = vec2(0.3 * arrow as f32 - 0.8, 0.0);
                canvas.turned(at, Vec2::ONE, 0.25, |canvas| {
                    let tint = theme::GOLD.fade(0.7 + 0.3 * sway(time - 0.2 * arrow as f32, 1.2));
                    canvas.sprite(art::ARROW_UP, Rect::square(Vec2::ZERO, 0.65), tint);
                });
            }
            player(canvas, vec2(0.48, 0.0));
        }),
        _ if item.id == BOOSTER.id => picture(2.4, &|canvas| {
            for y in [-0.45, 0.45] {
                canvas.turned(vec2(0.7, y - 0.2), Vec2::splat(0.95), -0.05, |canvas| {
                    item_effects::draw_flame(canvas, time + y)
                });
            }
        }),
        _ if item.id == HEAD_START.id => picture(1.9, &|canvas| {
            canvas.turned(vec2(0.42, -0.3), Vec2::splat(0.9), -0.1, |canvas| {
                item_effects::draw_flame(canvas, time);
                player(canvas, Vec2::ZERO);
            });
        }),
        _ => picture(1.5, &|canvas| {
            player(canvas, Vec2::ZERO);
            canvas.sprite(art::SHIELD, Rect::square(Vec2::ZERO, 1.45), Color::WHITE);
        }),
    }
}

pub fn draw_block(canvas: &mut Canvas, view: &View, block: Platform, palette: Palette) {
    let colors = &PaletteColors::of(palette);
    let painter = ObstaclePainter {
        view,
        rules: Rules::newest(),
        colors,
        time: 0.0,
        player: None,
        worn: &[],
    };
    painter.draw(canvas, &Obstacles { platforms: vec![block], zones: Vec::new() }, 0.0);
}
