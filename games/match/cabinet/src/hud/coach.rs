//! The tutorial's words, and the keys at the start of a run.

use match_rules::{Act, Lesson, Players, Tutorial};
use quarters_cabinet::prompts::{Cap, Caps, Hint, Prompts, draw_hints};
use quarters_cabinet::theme::{BODY, GOLD, MINT, PAPER, RADIUS, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Rect, Text};

use super::draw_meter;
use crate::art::NIGHT;
use crate::controls::{FOCUS, SLOW, SWAP, WAYS};
use crate::layout::Layout;
use crate::{Frame, names};

const HINTS_HEIGHT: f32 = 6.0 * SPACE;

fn ways(caps: &Caps) -> Vec<Cap> {
    match caps.action(WAYS[0]) {
        Cap::Pad(_) => vec![Cap::Key("Left stick".into())],
        _ => [0, 2, 1, 3].map(|way| caps.action(WAYS[way]).clone()).into(),
    }
}

pub fn draw_ship_keys(canvas: &mut Canvas, area: Rect, caps: &Caps) {
    if caps.accept == Cap::Touch {
        return draw_hints(canvas, area, &[(&[], "Drag on the field to fly")]);
    }
    let ways = ways(caps);
    let hints: [Hint; 3] = [
        (&Vec::from_iter(&ways), "Fly"),
        (&[caps.action(FOCUS)], "Focus"),
        (&[caps.action(SLOW)], "Slow"),
    ];
    draw_hints(canvas, area, &hints);
}

/// `own` is the device of a player who has only the board.
pub fn draw_board_keys(canvas: &mut Canvas, area: Rect, prompts: &Prompts, own: Option<&Caps>) {
    if prompts.is_touch() {
        return draw_hints(canvas, area, &[(&[], "Swipe a gem to swap it")]);
    }
    let is_on_pad = matches!(own.unwrap_or(&prompts.alone).accept, Cap::Pad(_));
    let caps = own.unwrap_or(if is_on_pad { &prompts.alone } else { &prompts.second_keys });
    let ways = if is_on_pad { vec![Cap::Key("Right stick".into())] } else { ways(caps) };
    let (cursor, swap) = (Vec::from_iter(&ways), [caps.action(SWAP)]);
    let hints: [Hint; 3] = match is_on_pad {
        true => [(&[], ""), (&cursor, "Cursor"), (&swap, "Hold to swap")],
        false => [(&[], "Drag a gem, or"), (&cursor, ""), (&swap, "Pick up")],
    };
    draw_hints(canvas, area, &hints[usize::from(is_on_pad)..]);
}

/// How plainly the keys show as a run opens, or a stage for two, from 0 to 1.
pub fn opening(frame: Frame) -> f32 {
    let (game, director) = (frame.game, &frame.game.director);
    let is_news = director.round == 0 || game.setup.players == Players::Two;
    let is_opening =
        director.act == Act::Intro && game.tutorial.is_none() && frame.prompts.is_some();
    f32::from(is_news && is_opening) * (1.0 - progress(director.clock.as_seconds(), 3.0, 3.3))
}

pub fn draw(frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let game = frame.game;
    let tutorial = game.tutorial.filter(|_| game.ending.is_none());
    tutorial.into_iter().for_each(|tutorial| draw_lesson(canvas, layout.field, tutorial));
    let keys = if tutorial.is_some() { 1.0 } else { opening(frame) };
    let Some(prompts) = frame.prompts else { return };
    let is_alone = prompts.is_touch() || game.setup.players == Players::One;
    // Online, each player has every device, and only their own half to be told of.
    let own_half = frame.lone_person().filter(|_| game.setup.players == Players::Two);
    let mut foot = layout.field.inset(SPACE / 2.0);
    canvas.faded(keys, |canvas| {
        let area = foot.cut_bottom(HINTS_HEIGHT);
        let beside_board = if layout.stores.is_portrait() { layout.board } else { layout.stores };
        let own = (!is_alone).then(|| &prompts.together[game.matcher().index()]);
        match game.tutorial.map(|tutorial| tutorial.lesson) {
            Some(Lesson::Fly | Lesson::Absorb | Lesson::Graze) => {
                draw_ship_keys(canvas, area, &prompts.alone)
            }
            Some(_) => draw_board_keys(canvas, area, prompts, own),
            None if own_half == Some(game.pilot) => draw_ship_keys(canvas, area, &prompts.alone),
            None if own_half.is_some() => {
                draw_board_keys(canvas, beside_board, prompts, Some(&prompts.alone))
            }
            None => {
                draw_ship_keys(canvas, area, prompts.for_seat(game.pilot, is_alone));

                draw_board_keys(canvas, beside_board, prompts, own);
            }
        }
    });
}

fn words(tutorial: Tutorial) -> (&'static str, String) {
    let wanted =
        tutorial.wanted.map_or("another colour".into(), |it| names::colour(it).to_lowercase());
    let goal = tutorial.goal();
    let (title, text) = match tutorial.lesson {
        Lesson::Fly => ("Fly", "Move the ship about. Only the dot in its middle can be hit."),
        Lesson::Match => {
            ("Match", "Swap two gems to line up three. Each match flies to the ship and fires.")
        }
        Lesson::Absorb => {
            ("Absorb", "Bullets of the ship's colour turn faint and harmless. Fly into them.")
        }
        Lesson::Recolour => {
            return (
                "Change colour",
                format!("The ship takes the colour that you match. Match {wanted} to be safe."),
            );
        }
        Lesson::Slow => (
            "Take your time",
            "Pick up a gem and hold it. The field slows while the blue bar lasts.",
        ),
        Lesson::Graze => {
            ("Graze", "White always hurts. Edge up close beside it to graze, and earn a flame gem.")
        }
        Lesson::Thaw => (
            "Break the ice",
            &*format!("Bosses freeze gems. Free {goal}, by matching next to them."),
        ),
        Lesson::Fight => (
            "Fight",
            &*format!("Destroy {goal} lanterns. Any colour but their own does double damage."),
        ),
    };
    (title, text.into())
}

fn draw_lesson(canvas: &mut Canvas, field: Rect, tutorial: Tutorial) {
    let (title, text) = words(tutorial);
    let is_learnt = tutorial.progress() == 1.0;
    let mut area = field.inset(SPACE);
    let text = Text::new(&text, SMALL + 2.0).color(PAPER).wrapped(area.width() - 4.0 * SPACE);
    let mut card = area.cut_top(canvas.measure(text).y + 9.0 * SPACE);
    let leaving =
        if tutorial.praise.is_zero() { 1.0 } else { progress(tutorial.praise.0 as f32, 1.0, 12.0) };
    canvas.faded(progress(tutorial.clock.as_seconds(), 0.0, 0.25) * leaving, |canvas| {
        let color = if is_learnt { MINT } else { GOLD };
        canvas.fill(card.rounded(RADIUS), NIGHT.fade(0.88));
        canvas.stroke(card.rounded(RADIUS), 2.0, color.fade(0.6));
        let count = tutorial.rules.lessons.len();
        let heading = if is_learnt {
            "That's it!".into()
        } else {
            format!("{} of {count}: {title}", tutorial.rules.index_of(tutorial.lesson) + 1)
        };
        canvas
            .text(card.cut_top(5.5 * SPACE).at(0.5, 0.55), Text::new(&heading, BODY).color(color));
        let meter = card.cut_bottom(3.5 * SPACE).at_most(vec2(0.6 * card.width(), 8.0));
        draw_meter(canvas, meter, tutorial.progress(), color);
        canvas.text(card.center(), text);
    });
}
