//! The accessibility screen: text size, high contrast, switch scanning and each game's assist, with
//! a line about the row in focus.

use quarters_cabinet::theme::{PAPER, SPACE};
use quarters_cabinet::{Menu, Picked, Row, Ui, cycle};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_text::{lookup, text, with_tenths};

use super::names;
use crate::GameEntry;
use crate::catalogue::AssistInfo;
use crate::context::Context;
use crate::settings::{Settings, TextSize};
use crate::stack::{Screen, Transition};
use crate::widgets::hall;

/// From off to the slowest, and then quicker, so that it is never too quick to be turned off again.
const SCAN_TENTHS: [u8; 6] = [0, 30, 20, 15, 10, 7];

pub struct AccessibilityScreen {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    TextSize,
    Contrast,
    Switch,
    Assist(&'static GameEntry),
}

impl AccessibilityScreen {
    pub fn new() -> Box<Self> {
        Box::new(Self { menu: Menu::default() })
    }
}

impl Screen for AccessibilityScreen {
    fn name(&self) -> &'static str {
        names::ACCESSIBILITY
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = context.frame.last_music;
        let mut page = hall::draw_menu_backdrop(ui, vec2(560.0, 720.0));
        let goes_back = ui.header(&mut page, text!("shell-settings-access"));
        ui.footer(&mut page, text!("shell-hint-change"));
        let mut foot = page.cut_bottom(9.0 * SPACE);
        let rows = rows(context);
        if let Some(Picked { id, step }) = self.menu.show(ui, page.inset(SPACE), &rows) {
            change(id, step, context);
        }
        let about = explain(rows[self.menu.focus()].id(), &context.data.settings);
        ui.note(&mut foot, about, Align::Center, PAPER);
        goes_back.then(|| Transition::pop().in_place())
    }
}

fn rows(context: &Context) -> Vec<Row<Item>> {
    let settings = &context.data.settings;
    let size = text!("percent", percent = settings.text_size.percent());
    let scan = match settings.scan_seconds() {
        Some(seconds) => text!("shell-access-scan-time", seconds = with_tenths(seconds)),
        None => text!("menu-off").into(),
    };
    let mut rows = vec![
        Row::choice(Item::TextSize, text!("shell-access-text-size"), size),
        Row::switch(Item::Contrast, text!("shell-access-contrast"), settings.high_contrast),
        Row::choice(Item::Switch, text!("shell-access-switch"), scan),
    ];
    for game in context.games.iter().filter(|game| !(game.assists)().is_empty()) {
        let assist = assist_of(game, settings).map_or(text!("menu-off"), |it| lookup(it.label));
        rows.push(Row::choice(Item::Assist(game), lookup(game.info.title), assist));
    }
    rows
}

fn assist_of(game: &GameEntry, settings: &Settings) -> Option<AssistInfo> {
    let chosen = settings.assists.get(game.id)?;
    (game.assists)().into_iter().find(|assist| assist.id == chosen)
}

fn explain(item: Item, settings: &Settings) -> &'static str {
    match item {
        Item::TextSize => text!("shell-access-about-text-size"),
        Item::Contrast => text!("shell-access-about-contrast"),
        Item::Switch => text!("shell-access-about-switch"),
        Item::Assist(game) => match assist_of(game, settings) {
            Some(assist) => lookup(assist.about),
            None => text!("shell-access-about-assist"),
        },
    }
}

/// Each change sets an absolute value, because it is applied again to the stored file on saving.
fn change(item: Item, step: i32, context: &mut Context) {
    let old = Settings::clone(&context.data.settings);
    context.data.settings.change(move |new| match item {
        Item::TextSize => new.text_size = cycle(&TextSize::ALL, old.text_size, step),
        Item::Contrast => new.high_contrast = !old.high_contrast,
        Item::Switch => new.scan_tenths = cycle(&SCAN_TENTHS, old.scan_tenths, step),
        Item::Assist(game) => {
            let mut choices = vec![None];
            choices.extend((game.assists)().iter().map(|assist| Some(assist.id)));
            let chosen = assist_of(game, &old).map(|assist| assist.id);
            new.set_assist(game.id, cycle(&choices, chosen, step));
        }
    });
}
