use match_rules::field::{Rank, Species};
use match_rules::{Colour, Ink, Mode};
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};

use super::logo::draw_logo;
use crate::art;
use crate::save::Save;
use crate::view::cast::Figure;

const MIN_LOGO_HEIGHT: f32 = 110.0;
const MENU_WIDTH: f32 = 420.0;
const NARROWEST_SIDE_BY_SIDE: f32 = 820.0;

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
        Row::button(Choice::Play(Mode::Story), "Story"),
        Row::button(Choice::Play(Mode::Endless), "Endless"),
        Row::button(Choice::Daily, "Daily flight"),
        Row::button(Choice::Play(Mode::Practice), "Practice"),
        Row::button(Choice::Online, "Online co-op"),
        Row::button(Choice::Help, "How to play"),
    ];
    let (place, label) = if save.is_new() { (0, "Tutorial: start here") } else { (5, "Tutorial") };
    rows.insert(place, Row::button(Choice::Play(Mode::Tutorial), label));

    let (mut page, height) = (ui.page(), Menu::height(rows.len()));
    let is_wide = page.width() >= NARROWEST_SIDE_BY_SIDE;
    let poster = if is_wide {
        page.cut_left(0.5 * page.width())
    } else {
        page.cut_top(page.height() - height - 240.0)
    };
    if poster.height() > 200.0 {
        draw_poster(ui.canvas, poster, save, ui.time);
    }
    let mut column = page.at_most(vec2(MENU_WIDTH, height + 240.0));
    if column.height() < height + MIN_LOGO_HEIGHT {
        // Room for a row that is half scrolled away.
        column.cut_bottom(3.0 * SPACE);
    }
    let menu_area = column.cut_bottom(height.min(column.height() - MIN_LOGO_HEIGHT));
    column.cut_bottom(2.0 * SPACE);
    draw_logo(ui.canvas, column, ui.time);
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        return Some(Choice::Leave);
    }
    menu.show(ui, menu_area, &rows).map(|picked| picked.id)
}

/// The boss of the furthest stage reached, in a wheel of bullets, and the ship below.
fn draw_poster(canvas: &mut Canvas, area: Rect, save: &Save, time: f32) {
    const SIZE: Vec2 = vec2(440.0, 480.0);
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        let centre = vec2(0.0, -60.0 + 5.0 * sway(time, 0.3));
        for (arm, colour) in Colour::ALL.into_iter().enumerate() {
            for bullet in 0..12 {
                let out = (bullet as f32 / 12.0 + 0.09 * time).fract();
                let at =
                    centre + Shape::bearing(arm as f32 / 6.0 + 0.42 * out) * (50.0 + 180.0 * out);
                let tint =
                    Color::WHITE.fade(progress(out, 0.0, 0.15) * (1.0 - progress(out, 0.8, 1.0)));
                art::stamp(canvas, art::bullet(Ink::Of(colour)), at, 21.0, tint);
            }
        }
        let species = Species { stage: save.furthest_stage, rank: Rank::Boss };
        Figure { species, colour: Colour::Red, time, effort: 0.0, smarting: 0.0 }
            .draw(canvas, centre, 1.05);
        let (ship, color) = (vec2(60.0 * sway(time, 0.13), 195.0), art::paint(save.colour));
        canvas.glow(Rect::square(ship, 150.0), color.fade(0.5));
        art::draw_hull(canvas, ship, 1.5, color);
    });
}
