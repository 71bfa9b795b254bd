//! The title page: the logo, a picture of the furthest boss reached, and the menu of modes.

use match_rules::field::{EnemyKind, Rank};
use match_rules::{BulletColour, Colour, Mode};
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};
use quarters_text::text;

use super::logo::draw_logo;
use crate::art;
use crate::save::Save;
use crate::view::enemies::EnemyFigure;

const MIN_LOGO_HEIGHT: f32 = 110.0;
const MENU_WIDTH: f32 = 420.0;
const MIN_TWO_COLUMN_WIDTH: f32 = 820.0;

#[derive(Clone, Copy)]
pub enum Choice {
    Play(Mode),
    Daily,
    Online,
    Help,
    Leave,
}

pub fn show(ui: &mut Ui, menu: &mut Menu, save: &Save) -> Option<Choice> {
    let mut rows = vec![
        Row::button(Choice::Play(Mode::Story), text!("match-mode-story")),
        Row::button(Choice::Play(Mode::Expedition), text!("match-mode-expedition")),
        Row::button(Choice::Play(Mode::Endless), text!("match-mode-endless")),
        Row::button(Choice::Daily, text!("match-menu-daily")),
        Row::button(Choice::Play(Mode::Practice), text!("match-mode-practice")),
        Row::button(Choice::Online, text!("match-menu-online")),
        Row::button(Choice::Help, text!("help-heading")),
    ];
    let tutorial = Choice::Play(Mode::Tutorial);
    if save.is_new() {
        rows.insert(0, Row::button(tutorial, text!("match-menu-tutorial-first")));
    } else {
        rows.insert(6, Row::button(tutorial, text!("match-mode-tutorial")));
    }

    let mut page = ui.page();
    let height = Menu::height(rows.len());
    let is_wide = page.width() >= MIN_TWO_COLUMN_WIDTH;
    let poster = if is_wide {
        page.cut_left(0.5 * page.width())
    } else {
        page.cut_top((page.height() - height - 240.0).max(0.0))
    };
    if poster.height() > 200.0 {
        draw_boss_picture(ui.canvas, poster, save, ui.time);
    }
    let mut column = page.at_most(vec2(MENU_WIDTH, height + 240.0));
    if column.height() < height + MIN_LOGO_HEIGHT {
        // Leave room for a row that is half scrolled away.
        column.cut_bottom(3.0 * SPACE);
    }
    let menu_area = column.cut_bottom(height.min(column.height() - MIN_LOGO_HEIGHT));
    column.cut_bottom(2.0 * SPACE);
    ui.heading_picture(column, text!("match-title"), |ui| draw_logo(ui.canvas, column, ui.time));
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        return Some(Choice::Leave);
    }
    menu.show(ui, menu_area, &rows).map(|picked| picked.id)
}

/// The boss of the furthest stage reached, in a wheel of bullets, and the ship below.
fn draw_boss_picture(canvas: &mut Canvas, area: Rect, save: &Save, time: f32) {
    const SIZE: Vec2 = vec2(440.0, 480.0);
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        let centre = vec2(0.0, -60.0 + 5.0 * sway(time, 0.3));
        for (arm, colour) in Colour::ALL.into_iter().enumerate() {
            for bullet in 0..12 {
                let out = (bullet as f32 / 12.0 + 0.09 * time).fract();
                let position =
                    centre + Shape::bearing(arm as f32 / 6.0 + 0.42 * out) * (50.0 + 180.0 * out);
                let tint =
                    Color::WHITE.fade(progress(out, 0.0, 0.15) * (1.0 - progress(out, 0.8, 1.0)));
                art::draw_sprite(
                    canvas,
                    art::bullet(BulletColour::Of(colour)),
                    position,
                    21.0,
                    tint,
                );
            }
        }
        let kind = EnemyKind { stage: save.furthest_stage(), rank: Rank::Boss };
        EnemyFigure::posing(kind, Colour::Red, time).draw(canvas, centre, 1.05);
        let ship = vec2(60.0 * sway(time, 0.13), 195.0);
        let color = art::color_of(save.colour);
        canvas.glow(Rect::square(ship, 150.0), color.fade(0.5));
        art::draw_hull(canvas, save.ship, ship, 1.5, color);
    });
}
