//! What a game adds to the room in which two people meet online: a first setup, menu rows that
//! change it, a backdrop and the players' portraits.

use quarters_canvas::{Canvas, Rect};
use quarters_rules::Seat;

use crate::{Cabinet, Launch, SetupOf, Ui};

pub struct Online<C: Cabinet> {
    /// What a player with this save asks for at first. `Game::pair` joins two of them.
    pub first_setup: fn(&C::Save) -> SetupOf<C>,
    pub choices: &'static [Choice<SetupOf<C>>],
    /// What a quick match pairs players by. It is the same for all in a game with no rating.
    pub rating: fn(&C::Save) -> i32,
    /// A run to play while waiting for a quick match.
    pub warm_up: fn(&C::Save) -> Launch<C::Game>,
    /// Draws the scenery behind the online menus, and asks for their music.
    pub backdrop: fn(&mut Ui),
    /// Draws who would play in a seat, and returns their name as text.
    pub portrait: fn(&mut Canvas, Rect, SeatedPlayer<SetupOf<C>>) -> &'static str,
}

/// A row of the room's menu, which changes the setup that a player asks for.
pub struct Choice<S> {
    /// A message id.
    pub label: &'static str,
    pub is_chosen_by_host: bool,
    pub value: fn(&S) -> String,
    pub step: fn(&mut S, i32),
}

pub struct SeatedPlayer<'a, S> {
    pub setup: &'a S,
    pub seat: Seat,
    pub is_ready: bool,
    pub time: f32,
}
