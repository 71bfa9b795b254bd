//! The "How to play" screen, with three animated pictures.

use std::f32::consts::FRAC_PI_2;

use quarters_cabinet::prompts::{Hint, draw_hints};
use quarters_cabinet::theme::{BODY, GOLD, PAPER, SPACE};
use quarters_cabinet::{HelpExit, HelpFooter, HelpPager, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress, pulse};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_rules::Seat;
use quarters_text::{lookup, message_id, text};
use tower_rules::Class;
use tower_rules::Colour::{self, Blue, Green, Red, Yellow};

use super::next::Next;
use crate::art;
use crate::controls::{GRAB, LEFT, RIGHT};
use crate::figure::{Animation, Figure};
use crate::run_choice::RunChoice;

/// Each picture starts again after this many seconds.
const LOOP_SECONDS: f32 = 3.0;
/// A picture's bounds, in blocks.
const PICTURE: Rect = Rect::new(-1.7, -2.7, 3.4, 4.4);
const FIGURE_HEIGHT: f32 = 1.2;
const FLOOR: [[Colour; 4]; 3] =
    [[Blue, Green, Red, Yellow], [Red, Blue, Yellow, Red], [Yellow, Red, Blue, Green]];
const ROLLED_BLOCK: [Colour; 4] = [Green, Red, Yellow, Blue];

/// One card of the help screen. Its title and text are message ids.
struct Topic {
    title: &'static str,
    text: &'static str,
    draw_picture: fn(&mut Canvas, f32),
}

const TOPICS: [Topic; 3] = [
    Topic {
        title: message_id!("tower-help-roll-title"),
        text: message_id!("tower-help-roll"),
        draw_picture: draw_roll,
    },
    Topic {
        title: message_id!("tower-help-match-title"),
        text: message_id!("tower-help-match"),
        draw_picture: draw_match,
    },
    Topic {
        title: message_id!("tower-help-survive-title"),
        text: message_id!("tower-help-survive"),
        draw_picture: draw_hole,
    },
];

pub struct Help {
    pager: HelpPager,
    /// The game to start afterwards, when newcomers see the help on the way to their first game.
    then_play: Option<RunChoice>,
}

impl Help {
    pub fn new(then_play: Option<RunChoice>) -> Self {
        Self { pager: HelpPager::default(), then_play }
    }

    pub fn show(&mut self, ui: &mut Ui, seconds_open: f32) -> Option<Next> {
        let is_portrait = ui.page().is_portrait() || ui.page().width() < 780.0;
        let area =
            ui.page().at_most(if is_portrait { vec2(700.0, 900.0) } else { vec2(1080.0, 640.0) });
        let label = if self.then_play.is_some() {
            text!("tower-help-start")
        } else {
            text!("tower-help-done")
        };
        let together = self.then_play == Some(RunChoice::Friend);
        let exit = self.pager.show(ui, area, HelpFooter::Button(label), |ui, mut page, _| {
            show_keys(ui, page.cut_bottom(8.0 * SPACE), together);
            show_topics(ui, page, is_portrait, seconds_open % LOOP_SECONDS);
        })?;
        match (exit, &self.then_play) {
            (HelpExit::Done, Some(choice)) => Some(Next::Play(choice.clone())),
            (HelpExit::Back, Some(choice)) => Some(Next::Characters(choice.clone())),
            (_, None) => Some(Next::MODES),
        }
    }
}

fn show_topics(ui: &mut Ui, mut page: Rect, is_portrait: bool, time: f32) {
    let share = (page.size() + SPACE) / TOPICS.len() as f32;
    for topic in &TOPICS {
        let card = if is_portrait {
            page.cut_top(share.y).cut_top(share.y - SPACE)
        } else {
            page.cut_left(share.x).cut_left(share.x - SPACE)
        };
        show_topic(ui, card, topic, time);
    }
}

fn show_keys(ui: &mut Ui, area: Rect, together: bool) {
    let [first, second] =
        Seat::BOTH.map(|seat| ui.prompts.for_seat(seat, !together && seat == Seat::FIRST));
    let [ours, theirs] =
        [first, second].map(|caps| [LEFT, RIGHT, GRAB].map(|action| caps.action(action)));
    let hints: [Hint; 2] = if together {
        [(&ours, text!("tower-player-1")), (&theirs, text!("tower-player-2"))]
    } else {
        [(&ours[..2], text!("tower-help-move-keys")), (&ours[2..], text!("tower-action-grab"))]
    };
    draw_hints(ui.canvas, area, &hints);
}

fn show_topic(ui: &mut Ui, card: Rect, topic: &Topic, time: f32) {
    ui.panel(card);
    let mut inside = card.inset(2.0 * SPACE);
    let is_wide = card.width() > 1.6 * card.height();
    let frame = if is_wide {
        inside.cut_left(inside.height().min(0.33 * inside.width()))
    } else {
        inside.cut_top(inside.height() - 140.0)
    };
    ui.canvas.transformed(PICTURE.onto(frame.fit(PICTURE.size())), |canvas| {
        canvas.faded(
            progress(time, 0.0, 0.2) * progress(time, LOOP_SECONDS, LOOP_SECONDS - 0.2),
            |canvas| (topic.draw_picture)(canvas, time),
        );
    });
    let mut text = inside.at_most(vec2(inside.width() - SPACE, 140.0));
    ui.canvas
        .text(text.cut_top(5.0 * SPACE).center(), Text::new(lookup(topic.title), BODY).color(GOLD));
    ui.note(&mut text, lookup(topic.text), Align::Center, PAPER);
}

/// A block whose middle is `column` blocks to the right and `row` blocks up from the floor.
fn draw_block(canvas: &mut Canvas, column: f32, row: f32, sides: [Colour; 4]) {
    art::draw_flat_block(canvas, vec2(column, 1.1 - row), 1.0, 0.0, sides);
}

fn draw_floor(canvas: &mut Canvas) {
    for (column, sides) in (-1..).zip(FLOOR) {
        draw_block(canvas, column as f32, 0.0, sides);
    }
}

fn draw_roll(canvas: &mut Canvas, time: f32) {
    draw_floor(canvas);
    let turn = ease::quad_in_out(progress(time, 0.7, 1.5));
    let center = vec2(-0.5, 0.6) + Vec2::from_angle(turn * FRAC_PI_2).rotate(vec2(-0.5, -0.5));
    art::draw_flat_block(canvas, center, 1.0, turn, ROLLED_BLOCK);
    let top =
        center.y - (turn * FRAC_PI_2).sin().abs() / 2.0 - (turn * FRAC_PI_2).cos().abs() / 2.0;
    let animation = match time {
        ..0.4 => Animation::Stand,
        0.7..1.5 => Animation::Roll,
        _ => Animation::Grip,
    };
    Figure::posed(Class::Mason, animation, time).draw(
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
        art::draw_flat_block(canvas, vec2(0.0, 0.1 - rise), 1.0, 1.0, ROLLED_BLOCK);
    });
    let animation = if time < 1.2 { Animation::Grip } else { Animation::Cheer };
    Figure::posed(Class::Mason, animation, time).draw(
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
        draw_block(canvas, column, 1.0, if column < 0.0 { ROLLED_BLOCK } else { FLOOR[1] });
    }
    Figure::posed(Class::Mason, Animation::Worry, time).draw(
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
