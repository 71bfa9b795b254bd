//! The panel between the score and the board. It shows a lesson, a boss's line, a tip, a phase's
//! name with its counter, or the latest news.

use match_rules::board::GemKind;
use match_rules::{BulletHell, Counter, Lesson, Phase, Section, Tutorial};
use quarters_cabinet::theme::{GOLD, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::text;

use super::lessons;
use super::meter::draw_meter;
use crate::art::{self, BACKGROUND, PINK};
use crate::explanations::Explanation;
use crate::frame::Frame;
use crate::names;
use crate::pictures::Picture;
use crate::scene::Scene;
use crate::tips::{Tip, Tips};

/// How long the weapons lesson describes a weapon that has fired.
const WEAPON_SECONDS: f32 = 3.5;

pub struct Notice {
    picture: Option<Picture>,
    pub heading: String,
    pub text: String,
    color: Color,
    /// How far the player is toward what the notice asks for, from 0 to 1.
    progress: Option<f32>,
}

/// Whether the panel is needed for a boss, so that a tip should wait.
pub fn is_busy(game: &BulletHell) -> bool {
    let has_open_counter = game.director.counter.is_some_and(|it| !it.is_made(game.rules));
    has_open_counter
        || game.question.is_some()
        || matches!(game.director.section, Section::Warning | Section::BossDying)
}

impl Notice {
    fn new(heading: impl Into<String>, text: impl Into<String>, color: Color) -> Self {
        Self { picture: None, heading: heading.into(), text: text.into(), color, progress: None }
    }

    pub fn of(tips: &Tips, frame: Frame) -> Self {
        let game = frame.game;
        let director = &game.director;
        let stage = director.stage_rules();
        let boss = || names::boss(stage, director.boss_rank);
        match (game.tutorial, director.section, tips.showing()) {
            (Some(tutorial), ..) => Self::for_lesson(tips, frame, tutorial),
            (_, Section::Warning, _) => {
                Self::new(boss(), names::greeting(stage, director.boss_rank), PINK)
            }
            (_, Section::BossDying, _) => {
                Self::new(boss(), names::last_words(stage, director.boss_rank), PINK)
            }
            (_, _, Some(tip)) => Self::for_tip(tip, game),
            (_, Section::Phase(phase), _) => Self::for_phase(tips, game, phase),
            _ => Self::new(names::stage(stage), tips.news().unwrap_or_default(), MUTED),
        }
    }

    fn for_tip(tip: Tip, game: &BulletHell) -> Self {
        let Explanation { picture, title, text } = Explanation::of(tip, game.rules);
        Self { picture: Some(picture), ..Self::new(title, text, art::CYAN) }
    }

    fn for_lesson(tips: &Tips, frame: Frame, tutorial: Tutorial) -> Self {
        let game = frame.game;
        let progress = Some(tutorial.progress());
        if tutorial.lesson == Lesson::Weapons
            && let Some((colour, since)) = tips.last_weapon
            && since.0 < WEAPON_SECONDS.min(tutorial.clock.as_seconds())
        {
            let tip = Tip::Weapon(colour, game.ship_rules().weapon(colour));
            return Self { progress, ..Self::for_tip(tip, game) };
        }
        let is_touch = frame.prompts.is_some_and(|prompts| prompts.is_touch());
        let color = if tutorial.progress() == 1.0 { MINT } else { GOLD };
        let text = lessons::instructions(tutorial, is_touch);
        Self { progress, ..Self::new(lessons::heading(tutorial), text, color) }
    }

    fn for_phase(tips: &Tips, game: &BulletHell, phase: Phase) -> Self {
        let attack = game.director.stage_rules().attack(phase);
        let name = names::attack(attack);
        let Some(counter) = attack.counter else {
            return Self::new(name, tips.news().unwrap_or_default(), MUTED);
        };
        let picture = match counter {
            Counter::Colour(colour) => Some(Picture::Gem(GemKind::Plain(colour))),
            Counter::Lift(kind) => Some(Picture::Curse(kind)),
            _ => None,
        };
        let task = names::counter(counter, game.rules);
        let notice = match game.director.counter {
            None => Self::new(name, text!("match-counter-next", task = task), MUTED),
            Some(progress) if progress.is_made(game.rules) => {
                Self { progress: Some(1.0), ..Self::new(name, text!("match-counter-made"), MINT) }
            }
            Some(progress) => {
                let fraction = progress.count as f32 / counter.goal(game.rules) as f32;
                Self { progress: Some(fraction), ..Self::new(name, task, GOLD) }
            }
        };
        Self { picture, ..notice }
    }
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas, area: Rect) {
    let Notice { picture, heading, text, color, progress } = Notice::of(&scene.tips, frame);
    canvas.fill(area.rounded(SPACE), BACKGROUND.mix(color, 0.1));
    let mut inside = area.inset(SPACE / 2.0);
    if let Some(progress) = progress {
        let meter =
            Rect::new(area.min.x + SPACE, area.max.y - 3.0, area.width() - 2.0 * SPACE, 4.0);
        draw_meter(canvas, meter, progress, color);
    }
    let is_narrow = area.width() < 300.0;
    if let Some(picture) = picture {
        let slot = if is_narrow { inside.cut_top(44.0) } else { inside.cut_left(56.0) };
        picture.draw(canvas, slot.at_most(vec2(44.0, 44.0)), scene.effects.time);
    }
    inside.cut_left(SPACE);
    let width = inside.width() - SPACE / 2.0;
    let lines = [(&heading, color), (&text, PAPER)].map(|(string, color)| {
        Text::new(string, SMALL).color(color).align(Align::Left).wrapped(width)
    });
    let heights = lines.map(|line| canvas.measure(line).y);
    let spare = inside.height() - heights[0] - heights[1];
    let mut top = inside.min.y + if is_narrow { SPACE / 2.0 } else { spare / 2.0 };
    for (line, height) in lines.into_iter().zip(heights) {
        canvas.text(vec2(inside.min.x, top + height / 2.0), line);
        top += height;
    }
}
