//! The HUD card that shows the goal and progress of a lesson, a puzzle or a solo run, with key
//! hints and a puzzle's moves for each medal.

use quarters_cabinet::Cabinet;
use quarters_cabinet::prompts::{Caps, Hint, draw_hints};
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Rect, Text};
use quarters_rules::Seat;
use quarters_text::text;
use tower_rules::puzzle::{Goal, Medal, Puzzle};
use tower_rules::{Lesson, LessonResult, Mode, Topplers};

use super::buttons::ability_to_press;
use super::lesson_text;
use crate::controls::{ABILITIES, GRAB, LEFT, RIGHT};
use crate::{Frame, TowerTopplers, art, names};

const WIDTH: f32 = 340.0;
/// In a narrower pane the card stands above the tower, not beside it.
pub const MIN_WIDTH_FOR_SIDE_CARD: f32 = 800.0;
const LINE: f32 = 4.5 * SPACE;

/// The words and numbers on a card, read from the game.
pub struct Card {
    title: String,
    text: String,
    status: String,
    status_color: Color,
    /// The most moves for each medal, and the moves made.
    medals: Option<([u32; 3], u32)>,
}

impl Card {
    pub fn of(game: &Topplers) -> Option<Self> {
        match &game.setup.mode {
            Mode::Versus | Mode::Ladder(_) | Mode::Climb(_) => None,
            Mode::Endless | Mode::ScoreAttack => Some(Self::for_endless(game)),
            Mode::Tutorial | Mode::Lessons(_) => Some(Self::for_lesson(game)),
            Mode::Puzzle(puzzle) => Some(Self::for_puzzle(game, puzzle)),
        }
    }

    fn for_endless(game: &Topplers) -> Self {
        let damage = game.round[Seat::FIRST].tally.damage.whole_blocks();
        Self {
            title: game.time_left().unwrap_or(game.round.age).to_string(),
            text: String::new(),
            status: text!("tower-hud-damage", damage = damage),
            status_color: PAPER,
            medals: None,
        }
    }

    fn for_lesson(game: &Topplers) -> Self {
        let tutorial = game.tutorial;
        let rules = &game.rules.tutorial;
        let goal = rules.lesson(tutorial.lesson).goal;
        let (status, status_color) = match tutorial.result {
            Some((LessonResult::Learnt, _)) => (text!("tower-lesson-passed").into(), MINT),
            Some((LessonResult::TryAgain, _)) => {
                (lesson_text::retry(tutorial.lesson).into(), ALARM)
            }
            Some((LessonResult::MovingOn, _)) => (text!("tower-lesson-skipped").into(), MUTED),
            None if tutorial.has_slipped && tutorial.lesson == Lesson::Match => {
                (text!("tower-lesson-match-slip").into(), MINT)
            }
            None if goal > 1 => {
                (text!("tower-lesson-progress", done = tutorial.progress, goal = goal), PAPER)
            }
            None => (String::new(), PAPER),
        };
        let course = rules.course(&game.setup.mode);
        let number = 1 + course.iter().take_while(|&&it| it != tutorial.lesson).count();
        let title = names::lesson_title(tutorial.lesson);
        let title =
            text!("tower-lesson-heading", number = number, total = course.len(), title = title);
        let text = lesson_text::instructions(game.rules, tutorial.lesson);
        Self { title, text, status, status_color, medals: None }
    }

    fn for_puzzle(game: &Topplers, puzzle: &Puzzle) -> Self {
        let progress = game.attempt.progress;
        let own = &game.round[Seat::FIRST];
        let (done, wanted) = progress.toward(puzzle.goal, own);
        let is_stuck =
            progress.moves >= puzzle.limit() && done < wanted && own.player.hold().is_none();
        let goal = names::goal(puzzle.goal);
        let status = match puzzle.goal {
            _ if is_stuck => text!("tower-puzzle-out-of-moves").into(),
            Goal::Disarm | Goal::Sides(_) | Goal::Matches(1) => goal,
            _ => {
                text!("tower-goal-progress", goal = goal, done = done.min(wanted), wanted = wanted)
            }
        };
        Self {
            title: names::puzzle_title(puzzle),
            text: names::puzzle_hint(puzzle).into(),
            status,
            status_color: if is_stuck { ALARM } else { MINT },
            medals: Some((puzzle.medals, progress.moves)),
        }
    }

    /// All that the card says, for a screen reader.
    pub fn into_lines(self) -> Vec<String> {
        let mut lines = vec![self.title, self.text, self.status];
        if let Some((medals, moves)) = self.medals {
            let limits = Medal::ALL.into_iter().zip(medals);
            let limits = limits.map(|(medal, most)| format!("{} {most}", names::medal(medal)));
            lines.push(Vec::from_iter(limits).join(", "));
            lines.push(text!("tower-hud-moves", moves = moves));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Frame) {
        let is_endless = matches!(frame.game.setup.mode, Mode::Endless | Mode::ScoreAttack);
        let is_beside = area.width() >= MIN_WIDTH_FOR_SIDE_CARD;
        // On a phone on its side, the card keeps above the thumb and clear of the pause button.
        let is_low = area.height() < 560.0;
        let is_lesson = frame.game.setup.mode.is_teaching();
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
        let lines = 1 + u8::from(!self.status.is_empty()) + u8::from(self.medals.is_some());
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
                let pause_button = area.at(1.0, TowerTopplers::INFO.pause_button).y;
                let top =
                    (pause_button - 5.0 * SPACE - height).clamp(area.min.y, area.min.y + 130.0);
                vec2((area.center().x + 290.0).min(area.max.x - width), top)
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
            Text::new(&self.status, BODY).color(self.status_color).within(inside.width()),
        );
    }
}

fn draw_keys(canvas: &mut Canvas, area: Rect, game: &Topplers, caps: &Caps) {
    let sideways = [caps.action(LEFT), caps.action(RIGHT)];
    let grab = [caps.action(GRAB)];
    let [undo, restart] = ABILITIES.map(|action| [caps.action(action)]);
    let is_holding = game.round[Seat::FIRST].player.hold().is_some();
    let hints: &[Hint] = match game.setup.mode {
        Mode::Puzzle(_) if game.attempt.can_undo() => {
            &[(&undo, text!("tower-hint-undo")), (&restart, text!("tower-hint-restart"))]
        }
        Mode::Tutorial if game.tutorial.lesson == Lesson::Walk => {
            &[(&sideways, text!("tower-hint-walk-and-climb"))]
        }
        _ if let Some((slot, ability)) = ability_to_press(game) => {
            &[(&[caps.action(ABILITIES[slot as usize])], names::ability_name(ability))]
        }
        _ if is_holding => {
            &[(&sideways, text!("tower-hint-roll")), (&grab, text!("tower-hint-let-go"))]
        }
        _ => &[(&sideways, text!("tower-hint-walk")), (&grab, text!("tower-hint-hold"))],
    };
    draw_hints(canvas, area, hints);
}

/// The moves made, and what each medal allows. One that is out of reach is dim.
fn draw_moves(canvas: &mut Canvas, area: Rect, medals: [u32; 3], moves: u32) {
    let mut row = area.at_most(vec2(300.0, area.height()));
    canvas.text(
        row.cut_left(110.0).center(),
        Text::new(&text!("tower-hud-moves", moves = moves), BODY).color(PAPER).within(106.0),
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
