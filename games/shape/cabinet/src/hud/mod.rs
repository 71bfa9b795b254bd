//! Lays out, animates and draws the HUD: distance, time, coins, style and a set course's progress.

mod gauges;
mod hints;

use quarters_cabinet::grouped;
use quarters_cabinet::solo::{ProgressTracker, draw_coins};
use quarters_cabinet::theme::{
    self, BODY, DISPLAY, GOLD, HEADING, INK, MINT, PAPER, SMALL, SPACE, TARGET,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, approach, ease, progress};
use quarters_canvas::{Align, Canvas, Color, Rect};
use quarters_rules::Game;
use quarters_text::{text, text_for};
use shape_rules::{CourseRun, Event, Runner};

use crate::save::Save;
use crate::world::View;
use crate::{Frame, UberShape, art};
use hints::Hints;

const BAR_SIZE: Vec2 = vec2(300.0, TARGET);
const COURSE_BAR_SIZE: Vec2 = vec2(440.0, TARGET);
/// A narrower HUD has its bar on a row of its own.
const MIN_ONE_ROW_WIDTH: f32 = 900.0;

pub struct Hud {
    hints: Hints,
    shown_speed: Option<f32>,
    since_coin: Since,
    since_bar_rose: Since,
    since_transform: Since,
    since_style: Since,
    since_fork: Since,
    since_world: Since,
    since_end: Option<Since>,
}

impl Hud {
    pub fn new(game: &Runner, save: Option<&Save>) -> Self {
        Self {
            hints: Hints::new(game, save),
            shown_speed: None,
            since_coin: Since::default(),
            since_bar_rose: Since::default(),
            since_transform: Since::default(),
            since_style: Since::default(),
            since_fork: Since::default(),
            since_world: Since::default(),
            since_end: None,
        }
    }

    pub fn react(&mut self, game: &Runner, event: &Event) {
        match event {
            Event::Coin { .. } | Event::Gem { .. } => self.since_coin = Since::NOW,
            Event::RightShape { .. } => self.since_bar_rose = Since::NOW,
            Event::Transformed { .. } => self.since_transform = Since::NOW,
            Event::Styled { .. } => self.since_style = Since::NOW,
            Event::ForkAnnounced(_) => self.since_fork = Since::NOW,
            Event::WorldEntered(_) => self.since_world = Since::NOW,
            _ => {}
        }
        self.hints.react(game, event);
    }

    pub fn animate(&mut self, game: &Runner, seconds: f32) {
        self.hints.animate(seconds);
        for since in [
            &mut self.since_coin,
            &mut self.since_bar_rose,
            &mut self.since_transform,
            &mut self.since_style,
            &mut self.since_fork,
            &mut self.since_world,
        ] {
            since.advance(seconds);
        }
        approach(self.shown_speed.get_or_insert(game.speed.0), game.speed.0, 0.12, seconds);
        if game.status().is_over() {
            self.since_end.get_or_insert(Since::NOW).advance(seconds);
        }
    }

    /// The HUD fades out when the run ends. A crash is in slow motion, so this is brief.
    pub fn opacity(&self) -> f32 {
        self.since_end.map_or(1.0, |since| since.fading(0.06))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &View,
        frame: Frame,
        progress_tracker: &ProgressTracker<UberShape>,
    ) {
        let game = frame.game;
        let mut page = canvas.safe_area().intersect(view.area).inset(2.0 * SPACE);
        let is_narrow = page.width() < MIN_ONE_ROW_WIDTH;
        let mut top = page.cut_top(TARGET);
        let mut bar = top;
        if is_narrow {
            page.cut_top(5.0 * SPACE);
            bar = page.cut_top(TARGET);
        }
        match &game.course_run {
            Some(run) => draw_course_progress(canvas, top, bar.at_most(COURSE_BAR_SIZE), game, run),
            None => {
                draw_distance(canvas, top, game, progress_tracker.record());
                self.draw_speed(
                    canvas,
                    Rect::of_size(vec2(120.0, 14.0)).moved(top.at(0.0, 1.05)),
                    game,
                );
                self.draw_bar(canvas, bar.at_most(BAR_SIZE), game);
            }
        }
        if let Some(fork) = game.fork_ahead() {
            page.cut_top(SPACE / 2.0);
            let strip = page.cut_top(4.5 * SPACE);
            canvas.faded(self.since_fork.rising(0.3), |canvas| {
                self.draw_fork(canvas, strip, game, fork)
            });
        }
        self.draw_style(canvas, top.at(1.0, 1.0) + vec2(0.0, 2.25 * SPACE), game);
        top.cut_right(TARGET + 2.0 * SPACE);
        if !game.setup.practice {
            let coins = game.stats.coins.to_string();
            canvas.placed(top.at(1.0, 0.45), 1.0 + 0.25 * self.since_coin.fading(0.15), |canvas| {
                draw_coins(canvas, Vec2::ZERO, theme::sign(&coins, 32.0).color(GOLD), Align::Right);
            });
        }

        page.cut_top(SPACE);
        progress_tracker.draw(canvas, page);
        self.draw_world_name(canvas, page, game);
        if frame.prompts.is_some() {
            let top = (view.origin.y + 4.0 * SPACE).min(page.max.y - 5.0 * SPACE);
            self.hints.draw(canvas, Rect::new(page.min.x, top, page.width(), 6.0 * SPACE));
        }
    }

    /// Draws the style score to the left of `right`, with the multiplier and what is left of its chain.
    fn draw_style(&self, canvas: &mut Canvas, right: Vec2, game: &Runner) {
        if game.style.points == 0 {
            return;
        }
        let points = text!("shape-style", points = grouped(game.style.points.into()));
        let words = canvas
            .text(right - vec2(0.0, 0.75 * SPACE), theme::sign(&points, SMALL).align(Align::Right));
        if game.style.chain == 0 {
            return;
        }
        let mut gauge = Rect::new(right.x - 96.0, right.y + 0.75 * SPACE, 96.0, 10.0);
        canvas.fill(gauge.pill(), INK.fade(0.85));
        gauge = gauge.inset(2.0);
        let left = gauge.width() * game.style.distance_left / game.chain_length();
        canvas.fill(gauge.cut_right(left).pill(), GOLD);
        if game.multiplier() > 1 {
            let at = vec2(words.min.x.min(right.x - 96.0) - 3.0 * SPACE, right.y);
            let multiplier = format!("×{}", game.multiplier());
            canvas.placed(at, 1.0 + 0.4 * self.since_style.fading(0.2), |canvas| {
                canvas.text(Vec2::ZERO, theme::sign(&multiplier, 28.0).color(GOLD));
            });
        }
    }

    fn draw_world_name(&self, canvas: &mut Canvas, page: Rect, game: &Runner) {
        let opacity = self.since_world.rising(0.3) * progress(self.since_world.0, 2.2, 1.7);
        if opacity > 0.0 {
            let name = theme::sign(text_for!("shape-world", game.world().name()), DISPLAY);
            let scale = 0.8 + 0.2 * ease::back_out(self.since_world.rising(0.5));
            canvas.faded(opacity, |canvas| {
                canvas.placed(page.at(0.5, 0.2), scale, |canvas| {
                    canvas.text(Vec2::ZERO, name.within(page.width()))
                });
            });
        }
    }
}

fn draw_distance(canvas: &mut Canvas, top: Rect, game: &Runner, record: Option<u32>) {
    let metres = text!("shape-metres", metres = game.metres());
    let is_record = record.is_some_and(|record| game.metres() > record);
    let score = theme::sign(&metres, HEADING).align(Align::Left);
    canvas.text(top.at(0.0, 0.4), if is_record { score.color(GOLD) } else { score });
    // The distance is measured as zeros, so that the time beside it does not shift sideways.
    let widest = canvas.measure(theme::sign(&metres.replace(char::is_numeric, "0"), HEADING));
    let beside = top.at(0.0, 0.48) + vec2(widest.x + 2.0 * SPACE, 0.0);
    canvas.text(beside, theme::sign(&game.age.to_string(), BODY).align(Align::Left));
}

/// Draws the percentage, and a bar with each gem at its place on the course.
fn draw_course_progress(
    canvas: &mut Canvas,
    top: Rect,
    area: Rect,
    game: &Runner,
    run: &CourseRun,
) {
    let percent = text!("shape-percent", percent = game.percent().unwrap_or(0));
    canvas.text(top.at(0.0, 0.4), theme::sign(&percent, HEADING).align(Align::Left));
    if game.setup.practice {
        let practice = text!("shape-practice-crashes", crashes = run.crashes);
        canvas
            .text(top.at(0.0, 1.15), theme::sign(&practice, SMALL).color(MINT).align(Align::Left));
    }
    let length = run.course.layout().length;
    let track = Rect::around(area.center(), vec2(area.width(), 20.0));
    canvas.fill(track.pill(), INK.fade(0.85));
    let inside = track.inset(4.0);
    let along = |distance: f32| inside.at((distance / length).min(1.0), 0.5);
    canvas.fill(
        Rect { max: vec2(along(game.distance as f32).x, inside.max.y), ..inside }.pill(),
        PAPER,
    );
    if game.setup.practice {
        let at = along(run.checkpoint.distance as f32) + vec2(6.0, -12.0);
        canvas.sprite(art::FLAG, Rect::square(at, 30.0), Color::WHITE);
    }
    for ([x, _], is_taken) in run.course.gems().zip(run.gems) {
        let tint = if is_taken { Color::WHITE } else { Color::hex(0x6a6488) };
        canvas.sprite(art::GEM, Rect::square(along(x), if is_taken { 32.0 } else { 24.0 }), tint);
    }
}
