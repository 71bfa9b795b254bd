//! Draws the arcade's hall: its room, its sign and its cabinets. The hall's tune is here too.

use quarters_cabinet::theme::PAPER;
use quarters_cabinet::{Info, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::sound::Tune;
use quarters_canvas::{Canvas, Color, GLOW, Look, Paint, Rect, Sheet, Text};
use quarters_text::text;

use super::medals::draw_medals;

pub static TUNE: Tune = Tune::new("hall", include_str!("../../assets/hall.score"));
static CABINET: Sheet = Sheet::new(include_str!("../../assets/cabinet.svg"));
static HALL: Sheet = Sheet::new(include_str!("../../assets/hall.svg"));

/// The size of the cabinet's sheet, in whose units the places on it are given.
pub const CABINET_SIZE: Vec2 = vec2(520.0, 600.0);
const MEDALS_CENTER: Vec2 = vec2(116.0, 558.0);
const MARQUEE: Rect = Rect::new(44.0, 16.0, 432.0, 88.0);
const SCREEN: Rect = Rect::new(62.0, 136.0, 396.0, 276.0);
/// A game is drawn as if its screen were this many units high.
const DEMO_HEIGHT: f32 = 600.0;

const HALL_SIZE: Vec2 = vec2(1600.0, 900.0);
const NEON: Color = Color::hex(0xff4fa3);

pub const LOOK: Look = Look {
    bloom: 0.55,
    bloom_threshold: 0.6,
    shadows: Color::hex(0x04020c),
    saturation: 1.05,
    contrast: 1.04,
    vignette: 0.3,
    ..Look::NEUTRAL
};

pub fn draw_room(canvas: &mut Canvas, time: f32) {
    let bounds = canvas.bounds();
    let covering =
        Rect::around(bounds.center(), HALL_SIZE * (bounds.size() / HALL_SIZE).max_element());
    canvas.transformed(Rect::of_size(HALL_SIZE).onto(covering), |canvas| {
        let mut wall = Rect::of_size(HALL_SIZE).inset(-2.0);
        let floor = wall.cut_bottom(330.0);
        canvas.fill(
            Rect { max: wall.max + 2.0, ..wall },
            Paint::vertical(Color::hex(0x0b0720), Color::hex(0x27164e)),
        );
        canvas.fill(floor, Paint::vertical(Color::hex(0x1a0f3a), Color::hex(0x090618)));
        canvas.part(HALL.sprite("carpet"), Color::WHITE);
        canvas.part(HALL.sprite("bulbs"), Color::WHITE.shade(0.8 + 0.2 * pulse(time, 0.3)));
        for (side, hertz) in [("left", 0.21), ("right", 0.17)] {
            canvas.part(HALL.sprite(side), Color::WHITE.shade(0.88 + 0.12 * pulse(time, hertz)));
        }
    });
}

/// Draws the room, dimmed for a menu. Returns the menu's page.
pub fn draw_menu_backdrop(ui: &mut Ui, max_size: Vec2) -> Rect {
    draw_room(ui.canvas, ui.scenery_time());
    ui.canvas.end_world(LOOK);
    ui.dim(0.55);
    ui.canvas.end_scenery();
    ui.canvas.end_backdrop();
    ui.page().at_most(max_size)
}

pub fn draw_sign(canvas: &mut Canvas, area: Rect, time: f32) {
    let size = vec2(440.0, 84.0);
    canvas.placed(area.at(0.5, 0.42), area.fit(size).width() / size.x, |canvas| {
        canvas.glow(
            Rect::around(Vec2::ZERO, vec2(720.0, 220.0)),
            NEON.fade(0.4 + 0.1 * pulse(time, 0.4)),
        );
        let word = canvas.text(
            vec2(34.0, 0.0),
            Text::new(text!("shell-launcher-sign"), 66.0).color(PAPER).outline(NEON),
        );
        canvas.sprite(
            HALL.sprite("coin"),
            Rect::square(word.at(0.0, 0.5) - vec2(42.0, 0.0), 60.0),
            Color::WHITE,
        );
    });
}

pub fn draw_cabinet(canvas: &mut Canvas, area: Rect, info: &Info, medals: [bool; 3]) {
    let whole = Rect::of_size(CABINET_SIZE);
    canvas.transformed(whole.onto(area), |canvas| {
        canvas.glow(Rect::around(whole.at(0.5, 0.45), vec2(1000.0, 860.0)), info.color.fade(0.4));
        canvas.stretched_sprite(
            GLOW,
            Rect::around(whole.at(0.5, 0.99), vec2(760.0, 110.0)),
            Color::BLACK,
        );
        canvas.part(CABINET.sprite("paint"), info.color);
        canvas.part(CABINET.sprite("fittings"), Color::WHITE);
        canvas.clipped(whole, |canvas| {
            canvas.placed(MEDALS_CENTER, 0.85, |canvas| draw_medals(canvas, Vec2::ZERO, medals))
        });
        canvas.clipped(MARQUEE, |canvas| (info.marquee)(canvas, MARQUEE));
        canvas.part(CABINET.sprite("marquee-frame"), Color::WHITE);
    });
}

/// Draws a game behind the glass of the cabinet that stands in `area`.
pub fn draw_screen(canvas: &mut Canvas, area: Rect, draw_game: impl FnOnce(&mut Canvas)) {
    canvas.transformed(Rect::of_size(CABINET_SIZE).onto(area), |canvas| {
        canvas.screen(SCREEN, SCREEN.height() / DEMO_HEIGHT, draw_game);
        canvas.part(CABINET.sprite("glass"), Color::WHITE);
        canvas.stroke(SCREEN.inset(-2.0).rounded(16.0), 10.0, Color::hex(0x0b0719));
        canvas.stroke(SCREEN.inset(2.5).rounded(11.0), 1.5, Color::WHITE.fade(0.18));
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_hall_has_a_finished_tune() {
        quarters_synth::testing::assert_finished(&super::TUNE);
    }
}
