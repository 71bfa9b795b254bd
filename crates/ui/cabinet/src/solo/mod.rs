//! The `Solo` trait, which an endless game for one player implements to get coins, a shop, goals,
//! records, a daily course and their menus.

mod career;
mod goal;
mod progress_tracker;
mod screens;
mod shop_item;

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Content, Occupant};
use quarters_text::text;

use crate::{Cabinet, Course, Launch, Score, SetupOf, Ui};
pub use career::{Career, DailyBest, HasCareer};
pub use goal::{Goal, GoalLine, GoalScope, GoalStatus, Goals, Rank};
pub use progress_tracker::ProgressTracker;
pub use screens::{
    ExtraPage, ExtraPageEntry, GOALS, HelpCard, PageExit, SHOP, SoloLobby, TITLE, draw_coins,
};
pub use shop_item::{ItemKind, ItemStatus, ShopCategory, ShopItem};

/// A game whose score is a distance in metres, and whose menus are a [`SoloLobby`].
pub trait Solo: Cabinet<Save: HasCareer> {
    /// The scenery behind the menus.
    type Backdrop: Default;

    /// A message id.
    const SHOP_TITLE: &'static str;
    /// The message id of the daily course's name.
    const DAILY_TITLE: &'static str;
    const SHOP_CATEGORIES: &'static [ShopCategory];
    const GOALS: Goals<Self::Game>;
    const HELP_CARDS: &'static [HelpCard];
    /// The game's own pages, which the title menu lists after the daily course.
    const EXTRA_PAGES: &'static [ExtraPageEntry<Self>] = &[];

    /// The setup of the next run for a player with this save.
    fn setup(save: &Self::Save, course: Course) -> SetupOf<Self>;
    /// The coins collected in the run so far.
    fn coins(game: &Self::Game) -> u32;

    fn earnings(_game: &Self::Game) -> Earnings {
        Earnings::All
    }

    /// Moves the scenery on by `seconds`, draws it, and asks for the menus' music.
    fn show_backdrop(backdrop: &mut Self::Backdrop, save: &Self::Save, ui: &mut Ui, seconds: f32);
    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32);
    /// Draws a shop item in a square, as it would look on a player with this save.
    fn draw_shop_item(
        canvas: &mut Canvas,
        area: Rect,
        item: &ShopItem,
        save: &Self::Save,
        time: f32,
    );

    fn launch(save: &Self::Save, course: Course) -> Launch<Self::Game> {
        Launch { setup: Self::setup(save, course), occupants: vec![Occupant::Person], course }
    }

    /// The ids of the goals and shop items, for [`Cabinet::content`].
    fn content_ids() -> Content {
        let items = Self::SHOP_CATEGORIES.iter().flat_map(|category| category.items);
        vec![
            ("goals", Self::GOALS.list.iter().map(|goal| goal.id).collect()),
            ("wares", items.map(|item| item.id).collect()),
        ]
    }

    /// A person plays again with what they own by then, and a bot with the same setup as before.
    fn launch_again(save: &Self::Save, last: Launch<Self::Game>) -> Launch<Self::Game> {
        if last.occupants == [Occupant::Person] { Self::launch(save, last.course) } else { last }
    }
}

/// What a run adds to a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earnings {
    All,
    /// Its distance sets no record, because it has an end.
    CoinsAndGoals,
    /// A practice, or a course that the player could fill with coins.
    Nothing,
}

fn in_metres(distance: Score) -> String {
    distance.speed.marking(text!("solo-metres", metres = distance.value))
}

/// An [`Info::aside`](crate::Info::aside) for a HUD along the top, which stacks up when narrow.
pub fn below_gauges(safe_area: Rect) -> Vec2 {
    safe_area.at(0.5, 0.0) + Vec2::Y * if safe_area.is_portrait() { 180.0 } else { 96.0 }
}

#[cfg(test)]
mod tests;
