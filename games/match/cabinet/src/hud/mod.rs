//! Gauges and words.

pub mod banner;
mod boss_bar;
pub mod coach;
mod panels;
pub mod question;

use match_rules::dimensions::FIELD;
use match_rules::{Ending, Mode};
use quarters_cabinet::theme::{self, BODY, DISPLAY, GOLD, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Rect};

use crate::Frame;
use crate::art::{DANGER, NIGHT, PINK};
use crate::layout::Layout;
use crate::scene::Scene;
pub use boss_bar::health as boss_health;
pub use panels::draw as draw_panels;

/// These lie under the bullets.
pub fn draw_on_field(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    boss_bar::draw(scene, frame.game, canvas, layout.field);
    scene.banner.iter().for_each(|banner| banner.draw(canvas, layout.field));
    coach::draw(frame, canvas, layout);
}

pub fn draw_overlays(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    question::draw(scene, frame, canvas, layout);
    draw_ending(scene, frame, canvas, layout.field);
}

/// It leaves as the results come up.
fn draw_ending(scene: &Scene, frame: Frame, canvas: &mut Canvas, field: Rect) {
    let (Some(ending), Some(since)) = (frame.game.ending, scene.moments.ended) else { return };
    let is_triumph = Scene::is_triumph(frame.game);
    let (words, color) = match (ending, frame.game.setup.mode) {
        _ if is_triumph => (["A perfect", "match"], PINK),
        (Ending::Defeat, _) => (["Game", "over"], DANGER),
        (_, Mode::Tutorial) => (["Well", "matched"], GOLD),
        _ => (["All", "clear"], GOLD),
    };
    canvas.faded(since.rising(0.4) * (1.0 - progress(since.0, 3.3, 3.6)), |canvas| {
        canvas.fill(field, NIGHT.fade(if ending == Ending::Defeat { 0.7 } else { 0.25 }));
        let scale = field.width() / FIELD.x * ease::back_out(since.rising(0.6));
        canvas.placed(field.at(0.5, 0.4), scale, |canvas| {
            draw_title(canvas, words[0], vec2(0.0, -40.0), DISPLAY, Color::WHITE);
            draw_title(canvas, words[1], vec2(0.0, 34.0), 1.4 * DISPLAY, color);
            let told = progress(since.0, 0.9, 1.4) * f32::from(is_triumph);
            let line = theme::sign("Five suitors turned down.\nHell is quiet tonight.", BODY)
                .wrapped(400.0);
            canvas.faded(told, |canvas| canvas.text(Vec2::Y * 140.0, line));
        });
    });
}

/// A bar that fills from the left, or from the bottom if it is upright.
fn draw_meter(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color) {
    canvas.fill(area.pill(), color.shade(0.22));
    let (mut track, length) = (area, area.size().max_element() * fraction.clamp(0.0, 1.0));
    let filled = if area.is_portrait() { track.cut_bottom(length) } else { track.cut_left(length) };
    if length > 0.5 {
        canvas.fill(filled.inset(-2.0).pill(), color.fade(0.2));
        canvas.fill(filled.pill(), color);
    }
}
