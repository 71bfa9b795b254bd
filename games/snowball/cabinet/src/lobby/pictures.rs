//! The cards of the "How to play" screen, the shop's previews, the logo and the marquee.

use quarters_cabinet::Wording;
use quarters_cabinet::solo::{HelpCard, ShopItem};
use quarters_cabinet::theme::{self, MINT, PAPER, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape};
use quarters_rules::RulesTable;
use quarters_text::{message_id, text};
use snowball_rules::{Hazard, Region, Rules, Skin, Thing};

use crate::shop::{FLASK, MAGNET, PACKING, REVIVE, RHYTHM, SHIELD, SUPER};
use crate::view::entities::draw_fire;
use crate::{art, ball};

const ICE: Color = Color::hex(0x8fdcff);

pub const HELP_CARDS: &[HelpCard] = &[
    HelpCard {
        title: message_id!("snowball-help-roll-title"),
        text: Wording::Fixed(message_id!("snowball-help-roll")),
        picture: |canvas, area, time| {
            let radius = area.width() * (0.26 + 0.16 * pulse(time, 0.25));
            ball::draw(canvas, area.center(), radius, Skin::Powder, ball::rolled(0.4 * time));
        },
    },
    HelpCard {
        title: message_id!("snowball-help-throw-title"),
        text: Wording::Fixed(message_id!("snowball-help-throw")),
        picture: |canvas, area, time| {
            canvas.placed(area.at(0.5, 0.88), area.width() / 220.0, |canvas| {
                draw_fire(canvas, 0.0, time)
            });
        },
    },
    HelpCard {
        title: message_id!("snowball-help-crush-title"),
        text: Wording::FromRules(|| {
            let rules = Rules::newest();
            let [rock, tree, cabin] = [rules.rock, rules.tree, rules.cabin]
                .map(|hazard| hazard.crushing.map_or(f32::INFINITY, |it| it.size).to_string());
            text!("snowball-help-crush", rock = rock, tree = tree, cabin = cabin)
        }),
        picture: |canvas, area, _| {
            canvas.sprite(
                art::TREE.sprite,
                Rect::square(area.at(0.64, 0.46), 0.9 * area.width()),
                Color::WHITE,
            );
            canvas.sprite(
                art::ROCK.sprite,
                Rect::square(area.at(0.32, 0.76), 0.6 * area.width()),
                Color::WHITE,
            );
        },
    },
    HelpCard {
        title: message_id!("snowball-help-jump-title"),
        text: Wording::Fixed(message_id!("snowball-help-jump")),
        picture: |canvas, area, time| {
            canvas.sprite(
                art::TRAP.sprite,
                Rect::square(area.at(0.5, 0.76), 0.85 * area.width()),
                Color::WHITE,
            );
            let center = area.at(0.5, 0.3 - 0.08 * sway(time, 0.5).abs());
            ball::draw(canvas, center, 0.2 * area.width(), Skin::Powder, ball::rolled(time));
        },
    },
    HelpCard {
        title: message_id!("snowball-help-forks-title"),
        text: Wording::Fixed(message_id!("snowball-help-forks")),
        picture: |canvas, area, _| {
            for (region, across) in [(Region::Glacier, 0.25), (Region::Volcano, 0.75)] {
                let place = Rect::square(area.at(across, 0.5), 0.52 * area.width());
                canvas.sprite(art::landmark(region).sprite, place, Color::WHITE);
            }
        },
    },
    HelpCard {
        title: message_id!("snowball-help-combo-title"),
        text: Wording::Fixed(message_id!("snowball-help-combo")),
        picture: |canvas, area, time| {
            let (center, radius) = (area.center(), 0.38 * area.width());
            let turns = 0.0..1.0 - (0.5 * time).fract();
            canvas.stroke(Shape::Arc { center, radius, turns }, 0.2 * radius, MINT);
            let label = text!("snowball-multiplier", multiplier = 3);
            canvas.text(center, theme::sign(&label, radius));
        },
    },
];

pub fn draw_shop_item(canvas: &mut Canvas, area: Rect, item: &ShopItem, worn: Skin, time: f32) {
    let center = area.center();
    let radius = 0.46 * area.width();
    let orientation = ball::rolled(0.25 * time);
    if item.id == REVIVE.id {
        canvas.sprite(
            art::HEART,
            area.inset(0.1 * radius * (1.0 + pulse(time, 1.0))),
            Color::WHITE,
        );
    } else if item.id == SUPER.id {
        ball::draw_second_ball(canvas, center, 0.62 * radius, time);
    } else if item.id == SHIELD.id {
        ball::draw(canvas, center, 0.76 * radius, worn, orientation);
        ball::draw_shield(canvas, center, 0.88 * radius, 0);
    } else if item.id == FLASK.id {
        canvas.sprite(art::CRYSTAL.sprite, area.inset(0.15 * radius), Color::WHITE);
    } else if item.id == MAGNET.id {
        ball::draw(canvas, center, 0.45 * radius, worn, orientation);
        for coin in 0..5 {
            let out = radius * (0.72 + 0.1 * sway(time + 0.2 * coin as f32, 1.0));
            let at = center + out * Shape::bearing(0.2 * coin as f32 + 0.1 * time);
            canvas.sprite(art::COIN.sprite, Rect::square(at, 0.42 * radius), Color::WHITE);
        }
    } else if item.id == RHYTHM.id {
        let turns = 0.0..0.25 + 0.75 * pulse(time, 0.3);
        canvas.stroke(Shape::Arc { center, radius: 0.82 * radius, turns }, 0.18 * radius, MINT);
        ball::draw(canvas, center, 0.55 * radius, worn, orientation);
    } else if item.id == PACKING.id {
        ball::draw(canvas, center, 0.7 * radius, worn, orientation);
        for side in [-1.0, 1.0] {
            let at = center + vec2(side * radius * (0.66 + 0.08 * pulse(time, 1.0)), 0.5 * radius);
            canvas.turned(at, vec2(-side, 1.0) * radius / 100.0, 0.0, |canvas| {
                canvas.part(art::of_hazard(Hazard::Other(Thing::Mitten)).sprite, Color::WHITE)
            });
        }
    } else {
        ball::draw(canvas, center, radius, item.id.parse().unwrap_or(worn), orientation);
    }
}

/// The title on two lines, with a snowball that has rolled up to it.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    const SIZE: Vec2 = vec2(480.0, 200.0);
    canvas.turned(area.center(), Vec2::splat(area.fit(SIZE).width() / SIZE.x), 0.008, |canvas| {
        draw_title(canvas, text!("snowball-logo-top"), vec2(0.0, -46.0), 100.0, PAPER);
        draw_title(canvas, text!("snowball-logo-bottom"), vec2(62.0, 48.0), 92.0, ICE);
        for (x, radius) in [(-200.0, 12.0), (-165.0, 20.0), (-112.0, 31.0)] {
            let center = vec2(x, 80.0 - radius - 4.0 * sway(time - x / 200.0, 0.6).max(0.0));
            ball::draw(canvas, center, radius, Skin::Powder, ball::rolled(0.3 * time));
        }
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x2f6fe0), Color::hex(0xcfe9ff)));
    ball::draw(canvas, area.at(0.075, 0.55), 0.25 * area.height(), Skin::Powder, ball::rolled(0.0));
    canvas.sprite(
        art::TREE.sprite,
        Rect::square(area.at(0.93, 0.52), 0.7 * area.height()),
        Color::WHITE,
    );
    draw_title(canvas, text!("snowball-title"), area.at(0.505, 0.47), 0.46 * area.height(), PAPER);
}
