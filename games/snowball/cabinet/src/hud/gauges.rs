//! Draws the gauges along the top of the screen: energy, distance or time, coins, size and combo.

use quarters_cabinet::solo::draw_coins;
use quarters_cabinet::theme::{
    self, ALARM, GOLD, HEADING, INK, MUTED, PAPER, SMALL, SPACE, TARGET,
};
use quarters_cabinet::time_label;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, approach, progress, pulse};
use quarters_canvas::{Align, Canvas, Color, Paint, Rect, Text};
use quarters_text::{text, text_for};
use snowball_rules::{Event, Hazard, Mode, Refusal, Rules, Snowball, Thing};

use super::combo::ComboGauge;
use crate::art;

const ENERGY_SIZE: Vec2 = vec2(420.0, 30.0);
const SIZE_WIDTH: f32 = 280.0;
/// What stands at the end of the size bar: something that each size from the second on rolls up.
const NEXT_FOOD: [Hazard; 5] = [
    Hazard::Rock,
    Hazard::Tree,
    Hazard::Cabin,
    Hazard::Other(Thing::Engine),
    Hazard::Other(Thing::Hotel),
];

/// The size is rounded down, so that the label never shows a crushing size before it is reached.
pub fn size_label(size: f32) -> String {
    quarters_text::with_tenths((10.0 * size).floor() / 10.0)
}

/// From "Snowball" to "Avalanche".
pub fn size_name(size: f32) -> &'static str {
    text_for!("snowball-size-name", &(size as u8).clamp(1, 6).to_string())
}

pub struct Gauges {
    energy: f32,
    size: f32,
    combo: ComboGauge,
    since_refusal: Since,
    since_coin: Since,
    time: f32,
}

impl Gauges {
    pub fn new(game: &Snowball) -> Self {
        Self {
            energy: game.energy.0.into(),
            size: game.ball.size,
            combo: ComboGauge::default(),
            since_refusal: Since::default(),
            since_coin: Since::default(),
            time: 0.0,
        }
    }

    pub fn react(&mut self, event: &Event) {
        match event {
            Event::Refused(Refusal::NoEnergy) => self.since_refusal = Since::NOW,
            Event::Coin { .. }
            | Event::Crushed { .. }
            | Event::PutOut { .. }
            | Event::ComboEnded { .. }
            | Event::Smashed(_) => self.since_coin = Since::NOW,
            _ => {}
        }
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        approach(&mut self.energy, game.energy.0.into(), 0.06, seconds);
        approach(&mut self.size, game.ball.size, 0.1, seconds);
        self.combo.animate(game, seconds);
        self.since_refusal.advance(seconds);
        self.since_coin.advance(seconds);
        self.time = (self.time + seconds) % 60.0;
    }

    /// Returns the room that is left below the energy bar, clear of the other gauges.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut page: Rect,
        game: &Snowball,
        record: Option<u32>,
    ) -> Rect {
        let mut top = page.cut_top(TARGET);
        top.cut_right(TARGET + 2.0 * SPACE);
        let is_wide = page.width() >= 940.0;
        let (energy, text_area) = if is_wide {
            (Rect::around(vec2(page.center().x, top.center().y), ENERGY_SIZE), top)
        } else {
            (top.at_most(vec2(f32::INFINITY, ENERGY_SIZE.y)), page.cut_top(5.5 * SPACE))
        };
        self.draw_energy(
            canvas,
            game.rules,
            energy.moved(vec2(SPACE * self.since_refusal.wobble(0.4, 8.0), 0.0)),
        );

        let descent = game.mountain.as_ref().filter(|_| game.setup.mode == Mode::Descent);
        let metres = match descent {
            Some(_) => time_label(game.age),
            None => text!("snowball-metres", metres = game.metres()),
        };
        let is_record = record.is_some_and(|record| game.metres() > record);
        let score = theme::sign(&metres, HEADING).align(Align::Left);
        canvas.text(text_area.at(0.0, 0.45), score.color(if is_record { GOLD } else { PAPER }));
        let coins = game.stats.coins.to_string();
        canvas.placed(
            text_area.at(1.0, 0.5),
            1.0 + 0.25 * self.since_coin.fading(0.15),
            |canvas| {
                draw_coins(canvas, Vec2::ZERO, theme::sign(&coins, 32.0).color(GOLD), Align::Right);
            },
        );
        let mut under = if is_wide { page } else { page.cut_top(6.0 * SPACE) };
        let note = if let Some(mountain) = descent {
            let legs = mountain.rules.descent.map.len();
            Some(text!("snowball-leg", leg = mountain.leg.number + 1, legs = legs))
        } else {
            record.filter(|_| !is_record).map(|record| text!("snowball-best", metres = record))
        };
        if let Some(note) = note {
            canvas.text(
                under.at(1.0, 0.0) + vec2(0.0, 2.75 * SPACE),
                theme::sign(&note, SMALL).align(Align::Right),
            );
        }
        self.draw_size(canvas, under.cut_top(5.0 * SPACE).cut_left(SIZE_WIDTH), game);
        if game.mountain.is_some() {
            let mut below = if is_wide { under } else { page };
            self.combo.draw(canvas, below.cut_top(ComboGauge::HEIGHT), game);
            page = if is_wide { page } else { below };
        }
        page.cut_top(SPACE);
        let sides = if is_wide { 2.0 * (SIZE_WIDTH + SPACE) } else { 0.0 };
        page.at_most(page.size() - vec2(sides, 0.0))
    }

    /// Each cell is one throw.
    fn draw_energy(&self, canvas: &mut Canvas, rules: &Rules, mut area: Rect) {
        canvas.fill(area.pill(), INK.fade(0.88));
        canvas.stroke(area.pill(), 3.0, ALARM.fade(self.since_refusal.fading(0.6)));
        let icon = area.cut_left(area.height() + SPACE).center();
        canvas.sprite(art::CRYSTAL.sprite, Rect::square(icon, 1.5 * area.height()), Color::WHITE);
        area.cut_right(SPACE / 2.0);
        let cells = rules.full_energy / rules.throw_cost;
        let width = area.width() / f32::from(cells);
        for cell in 0..cells {
            let mut slot = area.cut_left(width).at_most(vec2(width - 4.0, area.height() - 12.0));
            let full =
                progress(self.energy / f32::from(rules.throw_cost) - f32::from(cell), 0.01, 0.99);
            canvas.fill(slot.rounded(7.0), MUTED.fade(0.2));
            let paint = Paint::vertical(Color::hex(0x8fdcff), Color::hex(0x2f7bff));
            let filled = slot.cut_left(full * slot.width());
            canvas.faded(if full < 1.0 { 0.55 } else { 1.0 }, |canvas| {
                canvas.fill(filled.rounded(7.0), paint)
            });
        }
    }

    /// Draws the size bar. It fills toward the next size, and shows what that will roll up.
    fn draw_size(&self, canvas: &mut Canvas, mut area: Rect, game: &Snowball) {
        // One more fire would end the run.
        let is_in_danger =
            game.ball.size * (1.0 - game.damage_from(Hazard::PIT)) < game.rules.min_size;
        let ink = if is_in_danger { ALARM.mix(PAPER, 0.5 * pulse(self.time, 2.0)) } else { PAPER };
        canvas.fill(area.pill(), INK.fade(0.88));
        let size = size_label(game.ball.size);
        let label = if is_in_danger {
            text!("snowball-size-in-danger", size = size)
        } else {
            text!("snowball-size", size = size)
        };
        let at = area.cut_left(12.0 * SPACE).at(0.0, 0.5) + vec2(2.0 * SPACE, 0.0);
        canvas.text(at, Text::new(&label, SMALL).color(ink).align(Align::Left));
        let icon = area.cut_right(5.0 * SPACE).center();
        let bar = area.at_most(vec2(f32::INFINITY, 10.0));
        let whole = self.size.floor().max(1.0);
        let from = if whole == 1.0 { game.rules.min_size - 0.1 } else { whole };
        canvas.fill(bar.pill(), MUTED.fade(0.25));
        let mut unfilled = bar;
        let filled = progress(self.size, from, whole + 1.0) * bar.width();
        canvas.fill(unfilled.cut_left(filled).pill(), ink);
        let sizes = if game.mountain.is_some() { &NEXT_FOOD[..] } else { &NEXT_FOOD[..3] };
        let food = sizes[(whole as usize).min(sizes.len()) - 1];
        let ground = if game.ball.crushes(food) { GOLD } else { MUTED };
        canvas.fill(Rect::square(icon, 34.0).pill(), ground);
        canvas.sprite(art::of_hazard(food).sprite, Rect::square(icon, 26.0), Color::WHITE);
    }
}
