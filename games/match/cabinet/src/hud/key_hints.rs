//! Shows which keys or buttons work the ship and the board, in the tutorial and as a run starts.

use match_rules::board::Direction;
use match_rules::{Lesson, Players, Section};
use quarters_cabinet::prompts::{Cap, Caps, Hint, Prompts, draw_hints};
use quarters_cabinet::theme::SPACE;
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Rect};
use quarters_text::text;

use crate::controls::{FOCUS, MOVE_ACTIONS, SLOW, SWAP};
use crate::frame::Frame;
use crate::layout::Layout;

const HINTS_HEIGHT: f32 = 6.0 * SPACE;

fn movement_caps(caps: &Caps) -> Vec<Cap> {
    if matches!(caps.action(MOVE_ACTIONS[0]), Cap::Pad(..)) {
        return vec![Cap::Key(text!("match-hint-left-stick").into())];
    }
    let wasd_order = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    wasd_order.map(|direction| caps.action(MOVE_ACTIONS[direction as usize]).clone()).into()
}

pub fn draw_ship_keys(canvas: &mut Canvas, area: Rect, caps: &Caps) {
    if caps.accept == Cap::Touch {
        draw_hints(canvas, area, &[(&[], text!("match-hint-touch-fly"))]);
        return;
    }
    let movement = movement_caps(caps);
    let hints: [Hint; 3] = [
        (&Vec::from_iter(&movement), text!("match-hint-fly")),
        (&[caps.action(FOCUS)], text!("match-action-focus")),
        (&[caps.action(SLOW)], text!("match-action-slow")),
    ];
    draw_hints(canvas, area, &hints);
}

/// `own` holds the keys or buttons of a player who plays only the board.
pub fn draw_board_keys(canvas: &mut Canvas, area: Rect, prompts: &Prompts, own: Option<&Caps>) {
    if prompts.is_touch() {
        draw_hints(canvas, area, &[(&[], text!("match-hint-touch-swap"))]);
        return;
    }
    let is_on_pad = matches!(own.unwrap_or(&prompts.alone).accept, Cap::Pad(..));
    let caps = own.unwrap_or(if is_on_pad { &prompts.alone } else { &prompts.second_keys });
    let swap = [caps.action(SWAP)];
    if is_on_pad {
        let stick = Cap::Key(text!("match-hint-right-stick").into());
        let hints: [Hint; 2] =
            [(&[&stick], text!("match-hint-cursor")), (&swap, text!("match-hint-hold-to-swap"))];
        draw_hints(canvas, area, &hints);
    } else {
        let movement = movement_caps(caps);
        let hints: [Hint; 3] = [
            (&[], text!("match-hint-drag-or")),
            (&Vec::from_iter(&movement), ""),
            (&swap, text!("match-hint-pick-up")),
        ];
        draw_hints(canvas, area, &hints);
    }
}

/// The hints' opacity during the intro of a run's first stage, or of every stage in co-op.
pub fn intro_opacity(frame: Frame) -> f32 {
    let game = frame.game;
    let director = &frame.game.director;
    let needs_hints = director.round == 0 || game.setup.players == Players::Two;
    let is_intro =
        director.section == Section::Intro && game.tutorial.is_none() && frame.prompts.is_some();
    f32::from(needs_hints && is_intro) * (1.0 - progress(director.clock.as_seconds(), 3.0, 3.3))
}

pub fn draw(frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let game = frame.game;
    let is_in_lesson = game.tutorial.is_some() && game.ending.is_none();
    let opacity = if is_in_lesson { 1.0 } else { intro_opacity(frame) };
    let Some(prompts) = frame.prompts else { return };
    let is_alone = prompts.is_touch() || game.setup.players == Players::One;
    // Online, each player has every device, and needs only the hints for their own half.
    let own_half = if game.setup.players == Players::Two { frame.lone_person() } else { None };
    let mut field_area = layout.field.inset(SPACE / 2.0);
    let lower = field_area.cut_bottom(HINTS_HEIGHT);
    let upper = field_area.cut_bottom(HINTS_HEIGHT);
    canvas.faded(opacity, |canvas| {
        let own = (!is_alone).then(|| &prompts.together[game.matcher().index()]);
        match game.tutorial.map(|tutorial| tutorial.lesson) {
            Some(Lesson::Fly | Lesson::Focus | Lesson::Absorb | Lesson::Graze) => {
                draw_ship_keys(canvas, lower, &prompts.alone)
            }
            Some(_) => draw_board_keys(canvas, lower, prompts, own),
            None if own_half == Some(game.pilot) => draw_ship_keys(canvas, lower, &prompts.alone),
            None if own_half.is_some() => {
                draw_board_keys(canvas, lower, prompts, Some(&prompts.alone))
            }
            None => {
                draw_ship_keys(canvas, lower, prompts.for_seat(game.pilot, is_alone));
                draw_board_keys(
                    canvas,
                    if layout.has_wide_meters() { layout.meters } else { upper },
                    prompts,
                    own,
                );
            }
        }
    });
}
