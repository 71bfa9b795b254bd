//! The title menus beside the logo (welcome, modes, versus and solo): their rows, the note on each row,
//! and where each row leads.

use quarters_cabinet::prompts::draw_footnote;
use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_cabinet::{LobbyExit, Menu, Picked, Row, Saved, Ui, cycle};
use quarters_canvas::Rect;
use quarters_canvas::glam::vec2;
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::BestOf;
use tower_rules::Rules;
use tower_rules::climb::FightNumber;

use super::next::Next;
use super::title_demo::TitleDemo;
use crate::level::Level;
use crate::logo::draw_logo;
use crate::names;
use crate::opponent::{Opponent, rival_name};
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::sky::Sky;

const MENU_WIDTH: f32 = 420.0;
/// Below this width the menu stands in front of the tower, not beside it.
const MIN_SIDE_BY_SIDE_WIDTH: f32 = 820.0;
const MIN_LOGO_HEIGHT: f32 = 90.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleMenu {
    /// Offers the tutorial to a newcomer. Anyone else goes on to the modes.
    Welcome,
    Modes,
    Versus,
    Solo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Climb,
    Solo,
    Lessons,
    ScoreAttack,
    MatchMe,
    Rivals,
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

fn rows(title_menu: TitleMenu, save: &Save) -> Vec<Row<Item>> {
    let level =
        text!("tower-menu-level-value", number = save.level.number(), name = save.level.name());

    match title_menu {
        TitleMenu::Welcome => vec![
            Row::button(Item::Tutorial, text!("tower-menu-learn")),
            Row::button(Item::Skip, text!("tower-menu-skip")),
        ],
        TitleMenu::Modes => vec![
            Row::button(Item::Versus, text!("tower-menu-versus")),
            Row::button(Item::Climb, text!("tower-menu-climb")),
            Row::button(Item::Puzzles, text!("tower-menu-puzzles")),
            Row::button(Item::Solo, text!("tower-menu-solo")),
            Row::button(Item::Ladder, text!("tower-menu-ladder")),
            Row::button(Item::Lessons, text!("tower-menu-lessons")),
            Row::button(Item::Help, text!("tower-menu-help")),
        ],
        TitleMenu::Solo => vec![
            Row::button(Item::ScoreAttack, text!("tower-menu-score-attack")),
            Row::button(Item::Endless, text!("tower-menu-endless")),
            Row::button(Item::Daily, text!("tower-menu-daily")),
        ],
        TitleMenu::Versus => vec![
            Row::button(Item::MatchMe, text!("tower-menu-match-me")),
            Row::button(Item::Rivals, text!("tower-menu-rivals")),
            Row::button(Item::Friend, text!("tower-menu-friend")),
            Row::choice(Item::Rounds, text!("tower-menu-length"), names::length(save.best_of)),
            Row::button(Item::Computer, text!("tower-menu-computer")),
            Row::choice(Item::Level, text!("tower-menu-level"), level),
            Row::button(Item::Online, text!("tower-menu-online")),
        ],
    }
}

/// A line about the row that has the focus.
fn note(item: Item, save: &Save) -> String {
    match item {
        Item::Tutorial | Item::Skip => {
            text!("tower-note-tutorial", count = Rules::newest().tutorial.lessons.len())
        }
        Item::Versus => text!("tower-note-versus").into(),
        Item::Online => text!("tower-note-online").into(),
        Item::Ladder => text!("tower-note-ladder").into(),
        Item::Puzzles => save.describe_puzzles(),
        Item::Endless => save
            .endless
            .describe(Rules::newest().version)
            .unwrap_or_else(|| text!("tower-note-endless").into()),
        Item::Daily => text!("tower-note-daily").into(),
        Item::Help => text!("tower-note-help").into(),
        Item::Computer | Item::Level => save.describe_record(Opponent::Level(save.level)),
        Item::MatchMe => {
            let rival = rival_name(save.rating.even_rival());
            text!("tower-note-match-me", rating = save.rating.points, rival = rival)
        }
        Item::Rivals => text!("tower-note-rivals").into(),
        Item::Climb => {
            text!(
                "tower-note-climb",
                stars = save.climb.star_count(),
                total = 3 * FightNumber::COUNT
            )
        }
        Item::Solo => text!("tower-note-solo").into(),
        Item::Lessons => text!("tower-note-lessons").into(),
        Item::ScoreAttack => save
            .describe_score_attack(Rules::newest().version)
            .unwrap_or_else(|| text!("tower-note-score-attack").into()),
        Item::Friend | Item::Rounds => text!("tower-note-friend").into(),
    }
}

pub fn show(
    ui: &mut Ui,
    title_menu: TitleMenu,
    menu: &mut Menu,
    title_demo: &mut TitleDemo,
    sky: Sky,
    save: &mut Saved<Save>,
) -> Option<Next> {
    let mut tower_area = ui.canvas.bounds();
    let mut page = ui.page();
    let is_wide = page.width() >= MIN_SIDE_BY_SIDE_WIDTH;
    if is_wide {
        page = page.cut_right(page.width() * 0.55);
        tower_area = tower_area.cut_left(tower_area.width() * 0.54);
    }
    ui.undescribed(|ui| title_demo.show(ui.canvas, tower_area, save.classes()[0], ui.seconds));
    sky.draw_in_front(ui.canvas);
    ui.dim(if is_wide { 0.0 } else { 0.55 });

    let rows = rows(title_menu, save);
    let mut column = page.at_most(vec2(MENU_WIDTH, Menu::height(rows.len()) + 280.0));
    let foot = column.cut_bottom(7.0 * SPACE).moved(vec2(0.0, SPACE));
    let menu_area =
        column.cut_bottom(Menu::height(rows.len()).min(column.height() - MIN_LOGO_HEIGHT));
    let logo = column.inset(SPACE);
    ui.heading_picture(logo, text!("tower-title"), |ui| draw_logo(ui.canvas, logo, ui.time));
    draw_footnote(ui.canvas, foot, &note(rows[menu.focus()].id(), save));
    if ui.back_button(Rect::square(ui.page().min + TARGET / 2.0, TARGET)) {
        let is_first = matches!(title_menu, TitleMenu::Welcome | TitleMenu::Modes);
        return Some(if is_first { Next::Exit(LobbyExit::Leave) } else { Next::MODES });
    }
    choose(menu.show(ui, menu_area, &rows)?, save)
}

fn choose(Picked { id, step }: Picked<Item>, save: &mut Saved<Save>) -> Option<Next> {
    if matches!(id, Item::Skip | Item::Tutorial) {
        // Someone who knows how to play is not stopped for lessons either.
        save.change(move |save| {
            save.was_offered_tutorial = true;
            save.wants_lessons = id == Item::Tutorial;
        });
    }
    match id {
        Item::Tutorial => Some(Next::Play(RunChoice::Tutorial)),
        Item::Endless => Some(Next::Characters(RunChoice::Endless)),
        Item::Daily => Some(Next::Characters(RunChoice::Daily)),
        Item::ScoreAttack => Some(Next::Characters(RunChoice::ScoreAttack)),
        Item::Online => Some(Next::Exit(LobbyExit::Online)),
        Item::Skip => Some(Next::MODES),
        Item::Versus => Some(Next::Title(TitleMenu::Versus)),
        Item::Solo => Some(Next::Title(TitleMenu::Solo)),
        Item::Climb => Some(Next::Climb),
        Item::Lessons => Some(Next::Lessons),
        Item::Rivals => Some(Next::Rivals),
        Item::MatchMe => {
            let rival = Opponent::Rival(save.rating.even_rival());
            Some(Next::Characters(RunChoice::Computer(rival)))
        }
        Item::Ladder => Some(Next::Ladder),
        Item::Puzzles => Some(Next::Puzzles),
        Item::Help => Some(Next::Help { then_play: None }),
        Item::Computer => Some(Next::Characters(RunChoice::Computer(Opponent::Level(save.level)))),
        Item::Friend => Some(Next::Characters(RunChoice::Friend)),
        Item::Level => {
            let level = cycle(&Level::ALL, save.level, step);
            save.change(move |save| save.level = level);
            None
        }
        Item::Rounds => {
            let best_of = cycle(&BestOf::ALL, save.best_of, step);
            save.change(move |save| save.best_of = best_of);
            None
        }
    }
}
