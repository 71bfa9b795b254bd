//! The card that says what a lesson, a puzzle or an endless run is about.

use quarters_cabinet::prompts::{Caps, Hint, draw_hints};
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Rect, Text};
use quarters_rules::Seat;
use tower_rules::puzzle::{Goal, Medal, Puzzle};
use tower_rules::{Lesson, Mode, Topplers, Verdict};

use crate::controls::{ABILITIES, GRAB, LEFT, RIGHT};
use crate::{Frame, art, names};

const WIDTH: f32 = 340.0;
/// In a narrower pane the card stands above the tower, not beside it.
pub const NARROWEST_BESIDE: f32 = 800.0;
const LINE: f32 = 4.5 * SPACE;

/// What a card says, as a function of the state.
pub struct Card {
    pub title: String,
    pub text: String,
    pub status: (String, Color),
    /// The most moves for each medal, and those made.
    medals: Option<([u32; 3], u32)>,
}

impl Card {
    pub fn of(game: &Topplers) -> Option<Self> {
        match &game.setup.mode {
            Mode::Versus | Mode::Ladder(_) => None,
            Mode::Endless => Some(Self {
                title: game.round.age.to_string(),
                text: String::new(),
                status: (
                    format!("Damage {}", game.round[Seat::FIRST].tally.damage.whole_blocks()),
                    PAPER,
                ),
                medals: None,
            }),
            Mode::Tutorial => Some(Self::for_lesson(game)),
            Mode::Puzzle(puzzle) => Some(Self::for_puzzle(game, puzzle)),
        }
    }

    fn for_lesson(game: &Topplers) -> Self {
        let (tutorial, lesson) = (game.tutorial, game.tutorial.lesson);
        let lessons = &game.rules.tutorial;
        let goal = lessons.lesson(lesson).goal;
        let (title, text, setback) = match lesson {
            Lesson::Walk => {
                ("Walk", "Go right, to the flag. Keep pushing at a wall to climb it.", "")
            }
            Lesson::Roll => (
                "Roll",
                &*format!(
                    "Hold grab to take the block under your feet, and roll it {goal} times. It turns as it goes."
                ),
                "",
            ),
            Lesson::Match => (
                "Match",
                "Roll until a side lights up against its own colour, then let go. Two rolls right will do it.",
                "Let go only when a side is lit",
            ),
            Lesson::Combo => (
                "Combo",
                &*format!(
                    "Match {goal} times before the combo bar runs out: grab, roll, let go, and again."
                ),
                "A little quicker",
            ),
            Lesson::Cancel => (
                "Cancel",
                "Damage is coming for the marked blocks. Your own matches cancel it: make two.",
                "It landed. Match sooner",
            ),
            Lesson::Line => (
                "The line timer",
                "When the purple disc fills, the bottom row goes. An empty column loses, so roll a block into the pit.",
                "A hole! Fill the pit first",
            ),
        };
        let status = match tutorial.verdict {
            Some((Verdict::Learnt, _)) => ("Well done!".into(), MINT),
            Some((Verdict::TryAgain, _)) => (setback.into(), ALARM),
            Some((Verdict::MovingOn, _)) => ("On to the next".into(), MUTED),
            None if goal > 1 => (format!("{} of {}", tutorial.done, goal), PAPER),
            None => (String::new(), PAPER),
        };
        let title =
            format!("{} of {}: {title}", lessons.index_of(lesson) + 1, lessons.lessons.len());
        Self { title, text: text.into(), status, medals: None }
    }

    fn for_puzzle(game: &Topplers, puzzle: &Puzzle) -> Self {
        let (progress, own) = (game.attempt.progress, &game.round[Seat::FIRST]);
        let (done, wanted) = progress.toward(puzzle.goal, own);
        let is_stuck =
            progress.moves >= puzzle.limit() && done < wanted && own.player.hold().is_none();
        let goal = match puzzle.goal {
            Goal::Disarm | Goal::Sides(_) | Goal::Matches(1) => names::goal(puzzle.goal),
            _ => format!("{}: {}/{wanted}", names::goal(puzzle.goal), done.min(wanted)),
        };
        let status = if is_stuck { ("Out of moves: undo".into(), ALARM) } else { (goal, MINT) };
        Self {
            title: puzzle.title.clone(),
            text: puzzle.hint.clone(),
            status,
            medals: Some((puzzle.medals, progress.moves)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame) {
        let is_endless = frame.game.setup.mode == Mode::Endless;
        let is_beside = area.width() >= NARROWEST_BESIDE;
        // On a phone on its side, it keeps above the thumb and clear of the pause button.
        let (is_low, is_lesson) = (area.height() < 560.0, frame.game.setup.mode == Mode::Tutorial);
        let width = if is_endless {
            0.55 * WIDTH
        } else if is_beside {
            if is_low { 0.9 * WIDTH } else { WIDTH }
        } else {
            area.width().min(1.3 * WIDTH)
        };
        let text = Text::new(&self.text, SMALL).color(PAPER).wrapped(width - 4.0 * SPACE);
        let text_height = if self.text.is_empty() { 0.0 } else { canvas.measure(text).y + SPACE };
        let caps =
            frame.prompts.filter(|it| !is_endless && !it.is_touch()).map(|prompts| &prompts.alone);
        let lines = 1 + u8::from(!self.status.0.is_empty()) + u8::from(self.medals.is_some());
        let height = f32::from(lines) * LINE
            + text_height
            + 3.0 * SPACE
            + if caps.is_some() { 6.0 * SPACE } else { 0.0 };
        let corner = match (is_endless, is_beside) {
            (true, _) => area.min,
            (_, true) if is_low => {
                area.at(1.0, 0.0) + vec2(-width - 8.0 * SPACE, if is_lesson { 104.0 } else { 0.0 })
            }
            (_, true) => {
                vec2((area.center().x + 290.0).min(area.max.x - width), area.min.y + 130.0)
            }
            (_, false) => vec2(area.center().x - width / 2.0, area.min.y + 9.0 * SPACE),
        };
        let card = Rect::of_size(vec2(width, height)).moved(corner);
        theme::panel(canvas, card);
        let mut inside = card.inset(1.5 * SPACE);
        canvas.text(
            inside.cut_top(LINE).center(),
            Text::new(&self.title, 1.15 * BODY).color(GOLD).within(inside.width()),
        );
        canvas.text(inside.cut_top(text_height).center(), text);
        if let Some(caps) = caps {
            draw_keys(canvas, inside.cut_bottom(6.0 * SPACE), frame.game, caps);
        }
        if let Some((medals, moves)) = self.medals {
            draw_moves(canvas, inside.cut_bottom(LINE), medals, moves);
        }
        canvas.text(
            inside.center(),
            Text::new(&self.status.0, BODY).color(self.status.1).within(inside.width()),
        );
    }
}

fn draw_keys(canvas: &mut Canvas, area: Rect, game: &Topplers, caps: &Caps) {
    let (sideways, grab) = ([caps.action(LEFT), caps.action(RIGHT)], [caps.action(GRAB)]);
    let [undo, restart] = ABILITIES.map(|action| [caps.action(action)]);
    let is_holding = game.round[Seat::FIRST].player.hold().is_some();
    let hints: &[Hint] = match game.setup.mode {
        Mode::Puzzle(_) if game.attempt.can_undo() => &[(&undo, "Undo"), (&restart, "Restart")],
        Mode::Tutorial if game.tutorial.lesson == Lesson::Walk => &[(&sideways, "Walk and climb")],
        _ if is_holding => &[(&sideways, "Roll"), (&grab, "Let go")],
        _ => &[(&sideways, "Walk"), (&grab, "Hold")],
    };
    draw_hints(canvas, area, hints);
}

/// The moves made, and what each medal allows. One that is out of reach is dim.
pub fn draw_moves(canvas: &mut Canvas, area: Rect, medals: [u32; 3], moves: u32) {
    let mut row = area.at_most(vec2(300.0, area.height()));
    canvas.text(
        row.cut_left(110.0).center(),
        Text::new(&format!("Moves {moves}"), BODY).color(PAPER),
    );
    for (medal, most) in Medal::ALL.into_iter().zip(medals) {
        let mut slot = row.cut_left(62.0);
        canvas.faded(if moves <= most { 1.0 } else { 0.3 }, |canvas| {
            canvas.sprite(art::medal(medal), slot.cut_left(32.0).inset(2.0), Color::WHITE);
            canvas.text(
                slot.cut_left(24.0).center(),
                Text::new(&most.to_string(), SMALL).color(PAPER),
            );
        });
    }
}
