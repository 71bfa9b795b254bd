//! How to play, in three moving pictures.

use std::f32::consts::FRAC_PI_2;

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{BODY, GOLD, PAPER, SPACE, TARGET};
use quarters_cabinet::{Nav, Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress, pulse};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::Seat;
use tower_rules::Class;
use tower_rules::Colour::{self, Blue, Green, Red, Yellow};

use super::Next;
use crate::art;
use crate::controls::{GRAB, LEFT, RIGHT};
use crate::figure::{Act, Figure};
use crate::modes::Outing;

/// Each picture starts again after this many seconds.
const LOOP: f32 = 3.0;
/// In blocks.
const PICTURE: Rect = Rect::new(-1.7, -2.7, 3.4, 4.4);
const FIGURE_HEIGHT: f32 = 1.2;
const FLOOR: [[Colour; 4]; 3] =
    [[Blue, Green, Red, Yellow], [Red, Blue, Yellow, Red], [Yellow, Red, Blue, Green]];
const ROLLER: [Colour; 4] = [Green, Red, Yellow, Blue];

type Picture = fn(&mut Canvas, f32);

const LESSONS: [(&str, &str, Picture); 3] = [
    (
        "1. Roll",
        "Hold grab to take the block under your feet, then roll it left or right. It turns as it goes.",
        draw_roll,
    ),
    (
        "2. Match",
        "Let go where a side touches its own colour. Your tower grows, and damage flies at your rival.",
        draw_match,
    ),
    (
        "3. Survive",
        "A timer eats your bottom row, and damage takes marked blocks unless you match back. An empty column loses.",
        draw_hole,
    ),
];

pub fn show(ui: &mut Ui, seconds: f32, then_play: Option<&Outing>) -> Option<Next> {
    let is_portrait = ui.page().is_portrait() || ui.page().width() < 780.0;
    let mut page =
        ui.page().at_most(if is_portrait { vec2(700.0, 900.0) } else { vec2(1080.0, 640.0) });
    if ui.header(&mut page, "How to play") {
        return Some(Next::home());
    }
    let button = page.cut_bottom(TARGET).at_most(vec2(240.0, TARGET));
    show_keys(ui, page.cut_bottom(8.0 * SPACE), then_play == Some(&Outing::Friend));
    let share = (page.size() + SPACE) / LESSONS.len() as f32;
    for lesson in LESSONS {
        let card = if is_portrait {
            page.cut_top(share.y).cut_top(share.y - SPACE)
        } else {
            page.cut_left(share.x).cut_left(share.x - SPACE)
        };
        show_lesson(ui, card, lesson, seconds % LOOP);
    }
    let label = if then_play.is_some() { "Start" } else { "Got it" };
    (ui.button(button, label, 1.0) || ui.input.nav() == Some(Nav::Accept)).then(|| {
        ui.cues.play(sounds::ACCEPT.cue());
        then_play.cloned().map_or_else(Next::home, Next::Play)
    })
}

fn show_keys(ui: &mut Ui, area: Rect, together: bool) {
    let [first, second] =
        Seat::BOTH.map(|seat| ui.prompts.for_seat(seat, !together && seat == Seat::FIRST));
    let [ours, theirs] =
        [first, second].map(|caps| [LEFT, RIGHT, GRAB].map(|action| caps.action(action)));
    let hints: [Hint; 2] = if together {
        [(&ours, "Player 1"), (&theirs, "Player 2")]
    } else {
        [(&ours[..2], "Walk, climb and roll"), (&ours[2..], "Grab")]
    };
    draw_hints(ui.canvas, area, &hints);
}

fn show_lesson(ui: &mut Ui, card: Rect, (title, words, picture): (&str, &str, Picture), time: f32) {
    ui.panel(card);
    let mut inside = card.inset(2.0 * SPACE);
    let is_wide = card.width() > 1.6 * card.height();
    let frame = if is_wide {
        inside.cut_left(inside.height().min(0.33 * inside.width()))
    } else {
        inside.cut_top(inside.height() - 140.0)
    };
    ui.canvas.transformed(PICTURE.onto(frame.fit(PICTURE.size())), |canvas| {
        canvas.faded(progress(time, 0.0, 0.2) * progress(time, LOOP, LOOP - 0.2), |canvas| {
            picture(canvas, time)
        });
    });
    let mut text = inside.at_most(vec2(inside.width() - SPACE, 140.0));
    ui.canvas.text(text.cut_top(5.0 * SPACE).center(), Text::new(title, BODY).color(GOLD));
    ui.note(&mut text, words, Align::Center, PAPER);
}

/// A block whose middle is `column` blocks to the right and `row` blocks up from the floor.
fn draw_block(canvas: &mut Canvas, column: f32, row: f32, sides: [Colour; 4]) {
    art::draw_flat_block(canvas, vec2(column, 1.1 - row), 1.0, 0.0, sides);
}

fn draw_floor(canvas: &mut Canvas) {
    (-1..).zip(FLOOR).for_each(|(column, sides)| draw_block(canvas, column as f32, 0.0, sides));
}

fn draw_roll(canvas: &mut Canvas, time: f32) {
    draw_floor(canvas);
    let turn = ease::quad_in_out(progress(time, 0.7, 1.5));
    let center = vec2(-0.5, 0.6) + Vec2::from_angle(turn * FRAC_PI_2).rotate(vec2(-0.5, -0.5));
    art::draw_flat_block(canvas, center, 1.0, turn, ROLLER);
    let top =
        center.y - (turn * FRAC_PI_2).sin().abs() / 2.0 - (turn * FRAC_PI_2).cos().abs() / 2.0;
    let act = match time {
        ..0.4 => Act::Stand,
        0.7..1.5 => Act::Roll,
        _ => Act::Grip,
    };
    Figure::posed(Class::Mason, act, time).draw(
        canvas,
        Class::Mason,
        vec2(center.x, top),
        FIGURE_HEIGHT,
    );
}

fn draw_match(canvas: &mut Canvas, time: f32) {
    let rise = ease::back_out(progress(time, 1.3, 1.9));
    canvas.clipped(Rect::new(-2.0, -2.4, 4.0, 4.03), |canvas| {
        draw_block(canvas, 0.0, rise - 1.0, [Green, Yellow, Blue, Green]);
        for (column, sides) in (-1..).zip(FLOOR) {
            draw_block(canvas, column as f32, rise * f32::from(column == 0), sides);
        }
        art::draw_flat_block(canvas, vec2(0.0, 0.1 - rise), 1.0, 1.0, ROLLER);
    });
    let act = if time < 1.2 { Act::Grip } else { Act::Cheer };
    Figure::posed(Class::Mason, act, time).draw(
        canvas,
        Class::Mason,
        vec2(0.0, -0.4 - rise),
        FIGURE_HEIGHT,
    );
    let seam = vec2(0.0, 0.6 - rise);
    canvas
        .glow(Rect::around(seam, vec2(2.0, 1.0)), Color::WHITE.fade(0.4 + 0.3 * pulse(time, 2.0)));
    canvas.sprite(art::STAR, Rect::square(seam, 0.4), Color::WHITE);
}

fn draw_hole(canvas: &mut Canvas, time: f32) {
    let left = 1.0 - ease::back_in(progress(time, 1.3, 1.6));
    for (column, sides) in [(-1.0, FLOOR[0]), (1.0, FLOOR[2])] {
        draw_block(canvas, column, 0.0, sides);
        draw_block(canvas, column, 1.0, if column < 0.0 { ROLLER } else { FLOOR[1] });
    }
    Figure::posed(Class::Mason, Act::Fret, time).draw(
        canvas,
        Class::Mason,
        vec2(-1.0, -0.4),
        FIGURE_HEIGHT,
    );
    let center = vec2(0.0, 1.1);
    art::draw_flat_block(canvas, center, left, 0.0, FLOOR[1]);
    canvas.sprite(
        art::TARGET,
        Rect::square(center, left * (0.88 + 0.08 * pulse(time, 2.0))),
        Color::WHITE,
    );
    canvas.sprite(
        art::WARNING,
        Rect::square(center, 0.8 * ease::back_out(progress(time, 1.6, 1.9))),
        Color::WHITE,
    );
}
