//! The menus that stand beside the logo.

use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::Rect;
use quarters_canvas::glam::vec2;
use quarters_rules::RulesTable;
use tower_rules::BestOf;
use tower_rules::Rules;

use super::puzzles::Shelf;
use super::showcase::Showcase;
use super::{Next, Page};
use crate::logo::draw_logo;
use crate::modes::Outing;
use crate::names::{self, Level};
use crate::save::Save;
use crate::sky::Sky;

const MENU_WIDTH: f32 = 420.0;
/// Below this width the menu stands in front of the tower, not beside it.
const NARROWEST_SIDE_BY_SIDE: f32 = 820.0;
const MIN_LOGO_HEIGHT: f32 = 90.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Front {
    /// Offers the tutorial to a newcomer. Anyone else goes on to the modes.
    Welcome,
    Modes,
    Versus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Skip,
    Versus,
    Ladder,
    Puzzles,
    Endless,
    Daily,
    Tutorial,
    Help,
    Computer,
    Level,
    Friend,
    Online,
    Rounds,
}

fn rows(front: Front, save: &Save) -> Vec<Row<Item>> {
    let level = format!("{} · {}", save.level.number(), save.level.name());

    match front {
        Front::Welcome => vec![
            Row::button(Item::Tutorial, "Learn by playing"),
            Row::button(Item::Skip, "I know how"),
        ],
        Front::Modes => vec![
            Row::button(Item::Versus, "Versus"),
            Row::button(Item::Ladder, "Ladder"),
            Row::button(Item::Puzzles, "Puzzles"),
            Row::button(Item::Endless, "Endless"),
            Row::button(Item::Daily, "Daily tower"),
            Row::button(Item::Tutorial, "Tutorial"),
            Row::button(Item::Help, "How to play"),
        ],
        Front::Versus => vec![
            Row::button(Item::Computer, "Play the computer"),
            Row::choice(Item::Level, "Level", level),
            Row::button(Item::Friend, "Play a friend"),
            Row::choice(Item::Rounds, "Length", names::length(save.best_of)),
            Row::button(Item::Online, "Play online"),
        ],
    }
}

/// A line about the row that has the focus.
fn note(item: Item, save: &Save) -> String {
    match item {
        Item::Tutorial | Item::Skip => format!(
            "{} short lessons: three minutes at most",
            Rules::newest().tutorial.lessons.len()
        ),
        Item::Versus => "Against the computer, or a friend here or online".into(),
        Item::Online => "Share a room's code or link".into(),
        Item::Ladder => "Beat each of the four classes in turn".into(),
        Item::Puzzles => save.puzzles_line(),
        Item::Endless => save
            .endless
            .line(Rules::newest().version)
            .unwrap_or_else(|| "Alone against the line timer".into()),
        Item::Daily => "Today's endless tower, the same for everyone".into(),
        Item::Help => "The rules, in three pictures".into(),
        Item::Computer | Item::Level => save.record_line(save.level),
        Item::Friend | Item::Rounds => "Share the keyboard, or plug in pads".into(),
    }
}

pub fn show(
    ui: &mut Ui,
    front: &mut Front,
    menu: &mut Menu,
    showcase: &mut Showcase,
    sky: Sky,
    save: &mut Saved<Save>,
) -> Option<Next> {
    if *front == Front::Welcome && !save.is_newcomer() {
        *front = Front::Modes;
    }
    let (mut stage, mut page) = (ui.canvas.bounds(), ui.page());
    let is_wide = page.width() >= NARROWEST_SIDE_BY_SIDE;
    if is_wide {
        page = page.cut_right(page.width() * 0.55);
        stage = stage.cut_left(stage.width() * 0.54);
    }
    showcase.show(ui.canvas, stage, save.classes[0], ui.seconds);
    sky.draw_in_front(ui.canvas);
    ui.dim(if is_wide { 0.0 } else { 0.55 });

    let rows = rows(*front, save);
    let mut column = page.at_most(vec2(MENU_WIDTH, Menu::height(rows.len()) + 280.0));
    let foot = column.cut_bottom(7.0 * SPACE).moved(vec2(0.0, SPACE));
    let menu_area =
        column.cut_bottom(Menu::height(rows.len()).min(column.height() - MIN_LOGO_HEIGHT));
    draw_logo(ui.canvas, column.inset(SPACE), ui.time);
    draw_hints(ui.canvas, foot, &[(&[], &note(rows[menu.focus()].id(), save))]);
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        return Some(if *front == Front::Versus { Next::home() } else { Next::Leave });
    }
    choose(menu.show(ui, menu_area, &rows)?, save)
}

fn choose(Picked { id, step }: Picked<Item>, save: &mut Saved<Save>) -> Option<Next> {
    if matches!(id, Item::Skip | Item::Tutorial) {
        save.change(|save| save.was_offered_tutorial = true);
    }
    let (level, best_of) =
        (cycle(&Level::ALL, save.level, step), cycle(&BestOf::ALL, save.best_of, step));
    Some(Next::Page(match id {
        Item::Tutorial => return Some(Next::Play(Outing::Tutorial)),
        Item::Endless => return Some(Next::Play(Outing::Endless)),
        Item::Daily => return Some(Next::Play(Outing::Daily)),
        Item::Online => return Some(Next::Online),
        Item::Skip => Page::front(Front::Modes),
        Item::Versus => Page::front(Front::Versus),
        Item::Ladder => Page::Ladder(Menu::default()),
        Item::Puzzles => Page::Puzzles(Shelf::default()),
        Item::Help => Page::Help { then_play: None },
        Item::Computer => Page::characters(Outing::Computer(save.level)),
        Item::Friend => Page::characters(Outing::Friend),
        Item::Level => {
            save.change(move |save| save.level = level);
            return None;
        }
        Item::Rounds => {
            save.change(move |save| save.best_of = best_of);
            return None;
        }
    }))
}
