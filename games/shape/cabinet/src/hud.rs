//! Animates and draws the HUD: distance, time, speed, shape bar, coins and progress. It also chooses
//! which hint to show, and when.

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::solo::{ProgressTracker, draw_coins};
use quarters_cabinet::theme::{
    self, ALARM, BODY, GOLD, HEADING, INK, MINT, MUTED, SMALL, SPACE, TARGET,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::{Align, Canvas, Color, Rect};
use quarters_text::text;
use shape_rules::{Event, Phase, Runner, Shape};

use crate::palette::PaletteColors;
use crate::save::Save;
use crate::world::View;
use crate::{Frame, UberShape, figure};

const BAR_SIZE: Vec2 = vec2(300.0, TARGET);
/// A player is told the rules for this many runs.
const RUNS_WITH_HINTS: u32 = 8;

pub struct Hud {
    is_learning: bool,
    hint: Option<(&'static str, Since)>,
    shown_speed: Option<f32>,
    since_coin: Since,
    since_bar_rose: Since,
    since_transform: Since,
    since_crash: Option<Since>,
}

impl Hud {
    pub fn new(save: Option<&Save>) -> Self {
        let is_learning = save.is_some_and(|save| save.career.runs < RUNS_WITH_HINTS);
        let hint = if is_learning { Some((text!("shape-hint-jump"), Since::NOW)) } else { None };
        Self {
            is_learning,
            hint,
            shown_speed: None,
            since_coin: Since::default(),
            since_bar_rose: Since::default(),
            since_transform: Since::default(),
            since_crash: None,
        }
    }

    pub fn react(&mut self, game: &Runner, event: &Event) {
        match event {
            Event::Coin { .. } | Event::Gem { .. } => self.since_coin = Since::NOW,
            Event::RightShape { .. } => self.since_bar_rose = Since::NOW,
            Event::Transformed { .. } => self.since_transform = Since::NOW,
            _ => {}
        }
        let hint = match *event {
            Event::Transformed { to, .. } if game.stats.tricks[to as usize] == 0 => trick_hint(to),
            _ if !self.is_learning => return,
            Event::RightShape { bar: 1, .. } if game.stats.right_shapes == 1 => {
                text!("shape-hint-right-shape")
            }
            Event::WrongShape { .. } if game.stats.wrong_shapes == 1 => {
                text!("shape-hint-wrong-shape")
            }
            Event::Jumped if game.stats.jumps == 5 => trick_hint(game.shape_state.shape),
            _ => return,
        };
        self.hint = Some((hint, Since::NOW));
    }

    pub fn animate(&mut self, game: &Runner, seconds: f32) {
        if let Some((_, since)) = &mut self.hint {
            since.advance(seconds);
        }
        self.since_coin.advance(seconds);
        self.since_bar_rose.advance(seconds);
        self.since_transform.advance(seconds);
        approach(self.shown_speed.get_or_insert(game.speed.0), game.speed.0, 0.12, seconds);
        if game.phase == Phase::Crashed {
            self.since_crash.get_or_insert(Since::NOW).advance(seconds);
        }
    }

    /// The HUD fades out after a crash.
    pub fn opacity(&self) -> f32 {
        self.since_crash.map_or(1.0, |since| since.fading(0.3))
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
        let mut top = page.cut_top(TARGET);
        let metres = text!("shape-metres", metres = game.metres());
        let is_record = progress_tracker.record().is_some_and(|record| game.metres() > record);
        let score = theme::sign(&metres, HEADING).align(Align::Left);
        canvas.text(top.at(0.0, 0.4), if is_record { score.color(GOLD) } else { score });
        // The distance is measured as zeros, so that the time beside it does not shift sideways.
        let widest = canvas.measure(theme::sign(&metres.replace(char::is_numeric, "0"), HEADING));
        let time = game.age.to_string();
        let beside = top.at(0.0, 0.48) + vec2(widest.x + 2.0 * SPACE, 0.0);
        canvas.text(beside, theme::sign(&time, BODY).align(Align::Left));
        self.draw_speed(canvas, Rect::of_size(vec2(150.0, 14.0)).moved(top.at(0.0, 1.05)), game);

        let bar = if page.width() >= 860.0 {
            top
        } else {
            page.cut_top(4.5 * SPACE);
            page.cut_top(TARGET)
        };
        self.draw_bar(canvas, bar.at_most(BAR_SIZE), game);
        top.cut_right(TARGET + 2.0 * SPACE);
        let coins = game.stats.coins.to_string();
        canvas.placed(top.at(1.0, 0.45), 1.0 + 0.25 * self.since_coin.fading(0.15), |canvas| {
            draw_coins(canvas, Vec2::ZERO, theme::sign(&coins, 32.0).color(GOLD), Align::Right);
        });

        page.cut_top(SPACE);
        progress_tracker.draw(canvas, page);
        if let Some((hint, since)) = self.hint
            && frame.prompts.is_some()
        {
            let top = (view.origin.y + 4.0 * SPACE).min(page.max.y - 5.0 * SPACE);
            let strip = Rect::new(page.min.x, top, page.width(), 6.0 * SPACE);
            let opacity = since.rising(0.2) * progress(since.0, 4.0, 3.6);
            canvas.faded(opacity, |canvas| draw_hints(canvas, strip, &[(&[], hint)]));
        }
    }

    /// The notches are where coins become worth more.
    fn draw_speed(&self, canvas: &mut Canvas, area: Rect, game: &Runner) {
        let along = |speed| progress(speed, game.rules.first_min_speed - 1.0, game.rules.top_speed);
        let level = along(self.shown_speed.unwrap_or(game.speed.0));
        let gauge = area.inset(3.0);
        canvas.fill(area.pill(), INK.fade(0.85));
        let color =
            MINT.mix(GOLD, progress(level, 0.35, 0.6)).mix(ALARM, progress(level, 0.7, 0.95));
        let mut unfilled = gauge;
        let filled = unfilled.cut_left(level * gauge.width());
        canvas.fill(filled.pill(), color);
        for &speed in game.rules.coin_speeds {
            canvas
                .fill(Rect::around(gauge.at(along(speed), 0.5), vec2(2.0, gauge.height())), MUTED);
        }
        let speed = format!("{:.1}", game.speed.0);
        let label = match game.speed.coin_value(game.rules) {
            1 => text!("shape-speed", speed = speed),
            value => text!("shape-speed-with-bonus", speed = speed, multiplier = value),
        };
        let at = area.at(1.0, 0.45) + vec2(SPACE, 0.0);
        canvas.text(at, theme::sign(&label, SMALL).align(Align::Left));
    }

    fn draw_bar(&self, canvas: &mut Canvas, mut area: Rect, game: &Runner) {
        let shape_state = &game.shape_state;
        let colors = PaletteColors::of(game.setup.look.palette);
        let color = colors.shape(shape_state.shape);
        canvas.fill(area.pill(), INK.fade(0.85));
        canvas.stroke(area.pill(), 3.0, color.fade(0.25 + self.since_transform.fading(0.8)));
        let next = area.cut_right(TARGET + SPACE / 2.0).center();
        let size = 36.0 * (1.0 + 0.4 * self.since_transform.wobble(0.6, 2.5));
        figure::draw_icon(canvas, next, size, shape_state.next, colors.shape(shape_state.next));
        let arrow = Rect::square(area.cut_right(2.0 * SPACE).center(), 2.0 * SPACE);
        canvas.sprite(theme::CHEVRON, arrow, MUTED);
        area.cut_left(1.5 * SPACE);
        let width = area.width() / f32::from(game.rules.full_bar);
        for pip in 1..=game.rules.full_bar {
            let center = area.cut_left(width).center();
            figure::draw_empty_slot(
                canvas,
                center,
                30.0,
                shape_state.shape,
                Color::WHITE.fade(0.22),
            );
            if pip <= shape_state.bar {
                let pop = if pip == shape_state.bar {
                    self.since_bar_rose.fading(0.25).powi(2)
                } else {
                    0.0
                };
                figure::draw_icon(
                    canvas,
                    center,
                    32.0 * (1.0 + 0.7 * pop),
                    shape_state.shape,
                    color,
                );
            }
        }
    }
}

fn trick_hint(shape: Shape) -> &'static str {
    match shape {
        Shape::Circle => text!("shape-hint-hop"),
        Shape::Square => text!("shape-hint-drop"),
        Shape::Triangle => text!("shape-hint-dash"),
        Shape::Star => text!("shape-hint-glide"),
    }
}
