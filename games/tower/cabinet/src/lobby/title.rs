use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::Rect;
use quarters_canvas::glam::vec2;
use tower_rules::BestOf;

use super::Rival;
use super::showcase::Showcase;
use crate::logo::draw_logo;
use crate::names::Level;
use crate::save::Save;
use crate::sky::Sky;

const MENU_WIDTH: f32 = 420.0;
/// Below this width the menu stands in front of the tower, not beside it.
const NARROWEST_SIDE_BY_SIDE: f32 = 820.0;

pub enum Choice {
    Play(Rival),
    Help,
    Leave,
}

#[derive(Clone, Copy)]
enum Item {
    Computer,
    Level,
    Friend,
    Rounds,
    Help,
}

pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    showcase: &mut Showcase,
    sky: Sky,
    save: &mut Saved<Save>,
) -> Option<Choice> {
    let (mut stage, mut page) = (ui.canvas.bounds(), ui.page());
    let is_wide = page.width() >= NARROWEST_SIDE_BY_SIDE;
    if is_wide {
        page = page.cut_right(page.width() * 0.55);
        stage = stage.cut_left(stage.width() * 0.54);
    }
    showcase.show(ui.canvas, stage, save.classes[0], ui.seconds);
    sky.draw_in_front(ui.canvas);
    ui.dim(if is_wide { 0.0 } else { 0.55 });

    let level = format!("{} · {}", save.level.number(), save.level.name());
    let rounds = match save.best_of {
        BestOf::One => "One".to_owned(),
        length => format!("Best of {}", u32::from(length)),
    };
    let rows = [
        Row::button(Item::Computer, "Play the computer"),
        Row::choice(Item::Level, "Level", level),
        Row::button(Item::Friend, "Play a friend"),
        Row::choice(Item::Rounds, "Rounds", rounds),
        Row::button(Item::Help, "How to play"),
    ];
    let menu_height = Menu::height(rows.len());
    let mut column = page.at_most(vec2(MENU_WIDTH, menu_height + 290.0));
    let record = column.cut_bottom(7.0 * SPACE);
    let menu_area = column.cut_bottom(menu_height);
    draw_logo(ui.canvas, column.inset(SPACE), ui.time);
    if save.against_level.contains_key(&save.level) {
        draw_hints(
            ui.canvas,
            record.moved(vec2(0.0, SPACE)),
            &[(&[], &save.record_line(save.level))],
        );
    }
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        return Some(Choice::Leave);
    }

    let Picked { id, step } = menu.show(ui, menu_area, &rows)?;
    let (level, best_of) =
        (cycle(&Level::ALL, save.level, step), cycle(&BestOf::ALL, save.best_of, step));
    match id {
        Item::Computer => return Some(Choice::Play(Rival::Computer(save.level))),
        Item::Friend => return Some(Choice::Play(Rival::Friend)),
        Item::Help => return Some(Choice::Help),
        Item::Level => save.change(move |save| save.level = level),
        Item::Rounds => save.change(move |save| save.best_of = best_of),
    }
    None
}
