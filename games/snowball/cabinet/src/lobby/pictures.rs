use quarters_cabinet::Wording;
use quarters_cabinet::solo::{Lesson, Ware};
use quarters_cabinet::theme::{PAPER, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect};
use quarters_rules::RulesTable;
use snowball_rules::Rules;
use snowball_rules::Skin;

use crate::store::{REVIVE, SHIELD, SUPER};
use crate::view::things::draw_fire;
use crate::{art, ball};

const ICE: Color = Color::hex(0x8fdcff);

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Roll and grow",
        text: Wording::Fixed(
            "Steer with keys or a stick, or drag. Hazards and banks shrink you. Too small, and you melt.",
        ),
        picture: |canvas, area, time| {
            let radius = area.width() * (0.26 + 0.16 * pulse(time, 0.25));
            ball::draw(canvas, area.center(), radius, Skin::Powder, ball::rolled(0.4 * time));
        },
    },
    Lesson {
        title: "Put out fires",
        text: Wording::Fixed(
            "Click or tap a pit, or throw at the marked one. Blue crystals pay for throws.",
        ),
        picture: |canvas, area, time| {
            canvas.placed(area.at(0.5, 0.88), area.width() / 220.0, |canvas| {
                draw_fire(canvas, 0.0, time)
            });
        },
    },
    Lesson {
        title: "Crush things",
        text: Wording::FromRules(|| {
            let rules = Rules::newest();
            let [rock, tree, cabin] = [rules.rock, rules.tree, rules.cabin]
                .map(|hazard| hazard.crushing.map_or(f32::INFINITY, |it| it.size));
            format!(
                "Crush rocks from size {rock}, trees from {tree} and cabins from {cabin}: each makes you grow. Fire always hurts."
            )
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
    Lesson {
        title: "Jump traps",
        text: Wording::Fixed(
            "The first challenge unlocks the jump. The crystals before a trap make the next jump free.",
        ),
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
];

pub fn draw_ware(canvas: &mut Canvas, area: Rect, ware: &Ware, worn: Skin, time: f32) {
    let (center, radius, attitude) =
        (area.center(), 0.46 * area.width(), ball::rolled(0.25 * time));
    if ware.id == REVIVE.id {
        canvas.sprite(
            art::HEART,
            area.inset(0.1 * radius * (1.0 + pulse(time, 1.0))),
            Color::WHITE,
        );
    } else if ware.id == SUPER.id {
        ball::draw_second(canvas, center, 0.62 * radius, time);
    } else if ware.id == SHIELD.id {
        ball::draw(canvas, center, 0.76 * radius, worn, attitude);
        ball::draw_shell(canvas, center, 0.88 * radius, 0);
    } else {
        ball::draw(canvas, center, radius, ware.id.parse().unwrap_or(worn), attitude);
    }
}

/// The title on two lines, with a snowball that has rolled up to it.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    const SIZE: Vec2 = vec2(480.0, 200.0);
    canvas.turned(area.center(), Vec2::splat(area.fit(SIZE).width() / SIZE.x), 0.008, |canvas| {
        draw_title(canvas, "Snowball", vec2(0.0, -46.0), 100.0, PAPER);
        draw_title(canvas, "Effect", vec2(62.0, 48.0), 92.0, ICE);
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
    draw_title(canvas, "Snowball Effect", area.at(0.505, 0.47), 0.46 * area.height(), PAPER);
}
