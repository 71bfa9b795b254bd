use quarters_cabinet::Wording;
use quarters_cabinet::solo::Lesson;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Rect};
use quarters_rules::RulesTable;
use shape_rules::{Face, Palette, Platform, Prize, Rules, Shape, Verdict};

use crate::figure::{self, Pose};
use crate::palette::Paints;
use crate::world::{View, course};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "One button",
        text: Wording::Fixed(
            "Any key, click or tap jumps; hold it to keep jumping. Running into a platform ends the run.",
        ),
        picture: draw_jump,
    },
    Lesson {
        title: "Your own shape",
        text: Wording::FromRules(|| {
            let shapes = Rules::newest().full_bar;
            format!(
                "It has a ring round it. Take {shapes} to fill the bar: you change shape, and the game slows down."
            )
        }),
        picture: |canvas, area, time| {
            draw_prize(canvas, area, (Prize::Shape(Shape::Circle), Verdict::Right), time)
        },
    },
    Lesson {
        title: "Any other shape",
        text: Wording::Fixed(
            "It has arrows on it, and speeds the game up. Coins are worth more at speed.",
        ),
        picture: |canvas, area, time| {
            draw_prize(canvas, area, (Prize::Shape(Shape::Square), Verdict::Wrong), time)
        },
    },
    Lesson {
        title: "Tricks reach gems",
        text: Wording::Fixed(
            "Press again in the air: the circle hops, the square drops, the triangle dashes, the star glides.",
        ),
        picture: |canvas, area, time| {
            draw_prize(canvas, area, (Prize::Gem, Verdict::Harmless), time)
        },
    },
];

fn draw_prize(canvas: &mut Canvas, area: Rect, prize: (Prize, Verdict), time: f32) {
    let paints = Paints::of(Palette::default());
    course::draw_prize(canvas, area.center(), 0.68 * area.width(), prize, &paints, time);
}

fn draw_jump(canvas: &mut Canvas, area: Rect, time: f32) {
    let (paints, unit) = (Paints::of(Palette::default()), area.width() / 2.8);
    let view = View { area, unit, origin: area.at(0.0, 0.95), distance: 0.0 };
    course::draw_platform(
        canvas,
        &view,
        Platform { left: 1.2, right: 2.8, bottom: 0.0, top: 0.8 },
        &paints,
    );
    let cycle = (0.5 * time).fract();
    let along = progress(cycle, 0.2, 0.65);
    let feet =
        view.point(0.45, 0.0) + unit * vec2(1.55 * along, -0.8 * along - 1.2 * sway(along, 0.5));
    let pose = Pose { turns: along, ..Pose::at_rest(Shape::Circle, time) };
    canvas.faded(progress(cycle, 0.0, 0.08) * progress(cycle, 1.0, 0.92), |canvas| {
        figure::draw(canvas, feet, unit, pose, Face::default(), &paints);
    });
}
