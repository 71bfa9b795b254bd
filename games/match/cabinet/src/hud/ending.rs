//! The title that covers the field when a run ends, until the results come up.

use match_rules::dimensions::FIELD_SIZE;
use match_rules::{BulletHell, Ending, Mode};
use quarters_cabinet::theme::{self, BODY, DISPLAY, GOLD, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Rect};
use quarters_text::text;

use crate::art::{BACKGROUND, DANGER, PINK};
use crate::effects::VisualEffects;
use crate::results::has_won_story;

pub fn draw(effects: &VisualEffects, game: &BulletHell, canvas: &mut Canvas, field: Rect) {
    let Some(ending) = game.ending else { return };
    let Some(since) = effects.timers.ended else { return };
    let is_story_won = has_won_story(game);
    let (title, color) = match (ending, game.setup.mode) {
        _ if is_story_won => (text!("match-ending-story"), PINK),
        (Ending::Defeat, _) => (text!("match-ending-defeat"), DANGER),
        (_, Mode::Expedition) => (text!("match-ending-expedition"), PINK),
        (_, Mode::Tutorial) => (text!("match-ending-tutorial"), GOLD),
        _ => (text!("match-ending-cleared"), GOLD),
    };
    let (small_line, large_line) = title.split_once('\n').unwrap_or(("", title));
    canvas.faded(since.rising(0.4) * (1.0 - progress(since.0, 3.3, 3.6)), |canvas| {
        canvas.fill(field, BACKGROUND.fade(if ending == Ending::Defeat { 0.7 } else { 0.25 }));
        let scale = field.width() / FIELD_SIZE.x * ease::back_out(since.rising(0.6));
        canvas.placed(field.at(0.5, 0.4), scale, |canvas| {
            draw_title(canvas, small_line, vec2(0.0, -40.0), DISPLAY, Color::WHITE);
            draw_title(canvas, large_line, vec2(0.0, 34.0), 1.4 * DISPLAY, color);
            let opacity = progress(since.0, 0.9, 1.4) * f32::from(is_story_won);
            let epilogue = text!("match-ending-epilogue", count = game.rules.story_stages);
            let epilogue = theme::sign(&epilogue, BODY).wrapped(400.0);
            canvas.faded(opacity, |canvas| canvas.text(Vec2::Y * 140.0, epilogue));
        });
    });
}
