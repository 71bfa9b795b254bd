//! What the endless games for one player share: coins, a shop, goals, records and a daily course.

mod career;
mod goal;
mod ledger;
mod screens;
mod ware;

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Content, Occupant};

use crate::{Cabinet, Course, Launch, Score, SetupOf, Ui};
pub use career::{Career, DailyBest, HasCareer};
pub use goal::{Goal, GoalLine, Goals, Span, Standing};
pub use ledger::Ledger;
pub use screens::{Lesson, SHOP, SoloLobby, draw_coins};
pub use ware::{Offer, Shelf, Terms, Ware};

/// A game whose score is a distance in metres, and whose menus are a [`SoloLobby`].
pub trait Solo: Cabinet<Save: HasCareer> {
    /// The scenery behind the menus.
    type Backdrop: Default;

    const SHOP_TITLE: &'static str;
    const DAILY_TITLE: &'static str;
    const SHELVES: &'static [Shelf];
    const GOALS: Goals<Self::Game>;
    const LESSONS: &'static [Lesson];

    /// The next run of a player with this save.
    fn setup(save: &Self::Save, course: Course) -> SetupOf<Self>;
    /// Collected in the run so far.
    fn coins(game: &Self::Game) -> u32;

    /// Moves the scenery on by `seconds`, draws it, and asks for the menus' music.
    fn show_backdrop(backdrop: &mut Self::Backdrop, save: &Self::Save, ui: &mut Ui, seconds: f32);
    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32);
    /// Draws a ware in a square, as it would look on a player with this save.
    fn draw_ware(canvas: &mut Canvas, area: Rect, ware: &Ware, save: &Self::Save, time: f32);

    fn launch(save: &Self::Save, course: Course) -> Launch<Self::Game> {
        Launch { setup: Self::setup(save, course), occupants: vec![Occupant::Person], course }
    }

    /// For [`Cabinet::content`].
    fn goals_and_wares() -> Content {
        let wares = Self::SHELVES.iter().flat_map(|shelf| shelf.wares);
        vec![
            ("goals", Self::GOALS.list.iter().map(|goal| goal.id).collect()),
            ("wares", wares.map(|ware| ware.id).collect()),
        ]
    }

    /// A person goes again with what they own by then, and a bot as it did before.
    fn launch_again(save: &Self::Save, last: Launch<Self::Game>) -> Launch<Self::Game> {
        if last.occupants == [Occupant::Person] { Self::launch(save, last.course) } else { last }
    }
}

fn in_metres(distance: Score) -> String {
    distance.speed.marking(format_args!("{} m", distance.value))
}

/// An [`Info::aside`](crate::Info::aside) for a HUD along the top, which stacks up when narrow.
pub fn below_gauges(safe_area: Rect) -> Vec2 {
    safe_area.at(0.5, 0.0) + Vec2::Y * if safe_area.is_portrait() { 180.0 } else { 96.0 }
}

#[cfg(test)]
mod tests;
