//! A solo game's title screen: the logo, the coin balance, the main menu, and a line about the row
//! in focus, such as the best distance or when the daily course changes.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Shape};
use quarters_rules::RulesVersion;
use quarters_text::{grouped, lookup, text};

use super::coins::draw_coins;
use crate::prompts::draw_footnote;
use crate::solo::{Career, HasCareer, Solo, in_metres};
use crate::theme::{self, BODY, GOLD, INK, SPACE, TARGET};
use crate::{Course, Day, Menu, Row, Score, Ui};

const MENU_WIDTH: f32 = 400.0;
const LOGO_HEIGHT: f32 = 200.0;
/// From this width the menu stands to one side of the scenery.
const MIN_SIDE_BY_SIDE_WIDTH: f32 = 820.0;

#[derive(Clone, Copy)]
pub enum Choice {
    Play(Course),
    /// An index into the game's own pages.
    Extra(usize),
    Shop,
    Goals,
    Help,
    Leave,
}

pub fn show<C: Solo>(ui: &mut Ui, menu: &mut Menu, save: &C::Save) -> Option<Choice> {
    let career = save.career();
    let mut rows = vec![
        Row::button(Choice::Play(Course::Fresh), text!("solo-play")),
        Row::button(Choice::Play(Course::Daily), lookup(C::DAILY_TITLE)),
    ];
    for (index, entry) in C::EXTRA_PAGES.iter().enumerate() {
        rows.push(Row::button(Choice::Extra(index), lookup(entry.label)));
    }
    let shop_row = rows.len();
    rows.extend([
        Row::button(Choice::Shop, lookup(C::SHOP_TITLE)),
        Row::button(Choice::Goals, lookup(C::GOALS.title)),
        Row::button(Choice::Help, text!("help-heading")),
    ]);
    let menu_height = Menu::height(rows.len());
    let mut page = ui.page();
    let logo = if page.width() >= MIN_SIDE_BY_SIDE_WIDTH {
        let mut side = page.cut_left(page.width() * 0.55);
        page.cut_top(TARGET);
        side.cut_top(side.height() * 0.6).at_most(vec2(540.0, 1.2 * LOGO_HEIGHT))
    } else {
        page.cut_top(TARGET);
        page = page.cut_top((menu_height + 2.0 * LOGO_HEIGHT).min(page.height()));
        page.cut_top((page.height() - menu_height - 8.0 * SPACE).max(TARGET)).inset(SPACE)
    };
    ui.heading_picture(logo, lookup(C::INFO.title), |ui| C::draw_logo(ui.canvas, logo, ui.time));
    let mut column = page.at_most(vec2(MENU_WIDTH, menu_height + 8.0 * SPACE));
    let footnote = column.cut_bottom(8.0 * SPACE).moved(vec2(0.0, SPACE));

    let picked = menu.show(ui, column, &rows);
    if C::SHOP_CATEGORIES
        .iter()
        .flat_map(|category| category.items)
        .any(|item| career.can_afford(item))
    {
        let dot = menu.slot(column, shop_row).at(1.0, 0.5) - vec2(3.5 * SPACE, 0.0);
        // The row may have scrolled out of the menu.
        if column.contains(dot) {
            ui.canvas.fill(Shape::circle(dot, 2.0 * SPACE), INK);
            ui.canvas.sprite(theme::COIN, Rect::square(dot, 3.2 * SPACE), Color::WHITE);
        }
    }
    if let Some(line) = explain::<C>(rows[menu.focus()].id(), ui, career) {
        draw_footnote(ui.canvas, footnote, &line);
    }
    let balance = grouped(career.coins.into());
    let corner = ui.page().at(1.0, 0.0) + vec2(-SPACE, TARGET / 2.0);
    draw_coins(ui.canvas, corner, theme::sign(&balance, 1.25 * BODY).color(GOLD), Align::Right);
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        return Some(Choice::Leave);
    }
    picked.map(|picked| picked.id)
}

/// Says whether the daily course has a ghost to race, and when the course changes.
fn explain_daily(ui: &Ui, career: &Career, rules: RulesVersion) -> String {
    let minutes_left = Day::time_left(ui.unix_time).as_secs().div_ceil(60);
    let hours = minutes_left / 60;
    let minutes = minutes_left % 60;
    let Score { value, speed } = career.best(Some(Day::at(ui.unix_time))).to_beat(rules);
    if value == 0 {
        text!("solo-daily-unplayed", hours = hours, minutes = minutes)
    } else if !speed.is_slowed() {
        text!("solo-daily-ghost", metres = value, hours = hours, minutes = minutes)
    } else {
        text!(
            "solo-daily-slow-ghost",
            metres = value,
            percent = speed.percent(),
            hours = hours,
            minutes = minutes
        )
    }
}

/// The line under the menu, about the row in focus.
fn explain<C: Solo>(choice: Choice, ui: &Ui, career: &Career) -> Option<String> {
    let rules = RulesVersion::newest::<C::Game>();
    match choice {
        Choice::Play(Course::Fresh) => {
            let records = career.best(None).describe(rules, in_metres)?;
            Some(text!("solo-your-best", records = records))
        }
        Choice::Play(Course::Daily) => Some(explain_daily(ui, career, rules)),
        Choice::Extra(index) => Some(lookup(C::EXTRA_PAGES[index].about).into()),
        Choice::Goals => Some(C::GOALS.describe_progress(career)),
        Choice::Shop | Choice::Help | Choice::Leave => None,
    }
}
