//! The lamps in the replay viewer that show what each seat is pressing.

use quarters_cabinet::prompts::{CAP_HEIGHT, Cap};
use quarters_cabinet::theme::{INK, PLAYERS, SPACE};
use quarters_cabinet::{Face, Lamp, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Rect};
use quarters_text::lookup;

/// A lamp fades for this long, so that a press of one tick can be seen.
const AFTERGLOW_SECONDS: f32 = 0.15;
const ROW_HEIGHT: f32 = CAP_HEIGHT + 3.0 * SPACE;

pub struct InputLamps<I: 'static> {
    is_shown: bool,
    lamps: &'static [Lamp<I>],
    /// For each seat, the time since each lamp was last lit.
    lit: Vec<Vec<Since>>,
}

impl<I> InputLamps<I> {
    pub fn new(lamps: &'static [Lamp<I>], seats: usize) -> Self {
        Self { is_shown: true, lamps, lit: vec![vec![Since::LONG_AGO; lamps.len()]; seats] }
    }

    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    /// Shows the lamps, all unlit.
    pub fn reset(&mut self) {
        *self = Self::new(self.lamps, self.lit.len());
    }

    pub fn tick(&mut self, inputs: &[I], seconds: f32) {
        for (lit, input) in self.lit.iter_mut().zip(inputs) {
            for (since, lamp) in lit.iter_mut().zip(self.lamps) {
                *since = if (lamp.is_lit)(input) { Since::NOW } else { Since(since.0 + seconds) };
            }
        }
    }

    fn caps(&self) -> Vec<Cap> {
        let cap = |lamp: &Lamp<I>| match lamp.face {
            Face::Arrow(quarter_turns) => Cap::Arrow(quarter_turns),
            Face::Word(word) => Cap::Key(lookup(word).into()),
        };
        self.lamps.iter().map(cap).collect()
    }

    /// The width of one seat's lamps, and how many seats fit side by side on the page.
    fn width_and_seats_per_row(&self, ui: &mut Ui) -> (f32, usize) {
        let caps = self.caps();
        let width = caps.iter().map(|cap| cap.width(ui.canvas) + SPACE).sum::<f32>() + 2.0 * SPACE;
        (width, ((ui.page().width() / (width + SPACE)) as usize).clamp(1, self.lit.len()))
    }

    pub fn height(&self, ui: &mut Ui) -> f32 {
        let (_, per_row) = self.width_and_seats_per_row(ui);
        if self.is_shown { self.lit.len().div_ceil(per_row) as f32 * ROW_HEIGHT } else { 0.0 }
    }

    /// Draws the seats along the bottom of `area`, side by side where there is room.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect) {
        if !self.is_shown {
            return;
        }
        let caps = self.caps();
        let (width, per_row) = self.width_and_seats_per_row(ui);
        if self.lit.len() == 1 {
            // A lone player's lamps go on the right, clear of the ship or ball in the middle.
            area = area.cut_right((width + SPACE).min(area.width()));
        }
        for (row, seats) in self.lit.chunks(per_row).enumerate().rev() {
            let mut strip = area.cut_bottom(ROW_HEIGHT);
            let share = strip.width() / seats.len() as f32;
            for (column, lit) in seats.iter().enumerate() {
                ui.canvas.placed(
                    strip.cut_left(share).center(),
                    (share / width).min(1.0),
                    |canvas| {
                        let ground =
                            Rect::around(Vec2::ZERO, vec2(width, CAP_HEIGHT + 2.0 * SPACE));
                        canvas.fill(ground.rounded(1.5 * SPACE), INK.fade(0.85));
                        canvas.stroke(
                            ground.rounded(1.5 * SPACE),
                            2.0,
                            PLAYERS[row * per_row + column],
                        );
                        draw_caps(canvas, ground.inset(SPACE), &caps, lit);
                    },
                );
            }
        }
    }
}

fn draw_caps(canvas: &mut Canvas, mut area: Rect, caps: &[Cap], lit: &[Since]) {
    for (cap, since) in caps.iter().zip(lit) {
        let center = area.cut_left(cap.width(canvas) + SPACE).center();
        canvas
            .faded(0.3 + 0.7 * since.fading(AFTERGLOW_SECONDS), |canvas| cap.draw(canvas, center));
    }
}
