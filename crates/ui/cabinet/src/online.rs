//! What a game adds to the room in which two people meet online.

use quarters_canvas::{Canvas, Rect};
use quarters_rules::Seat;

use crate::{Cabinet, SetupOf, Ui};

pub struct Online<C: Cabinet> {
    /// What a player with this save asks for at first. `Game::pair` joins two of them.
    pub wish: fn(&C::Save) -> SetupOf<C>,
    pub choices: &'static [Choice<SetupOf<C>>],
    /// Draws the scenery behind the online menus, and asks for their music.
    pub backdrop: fn(&mut Ui),
    /// Draws who would play in a seat, and returns their name.
    pub portrait: fn(&mut Canvas, Rect, Sitter<SetupOf<C>>) -> &'static str,
}

/// A row of the room's menu, which changes a wish.
pub struct Choice<S> {
    pub label: &'static str,
    /// Whether the host makes it for both.
    pub is_hosts: bool,
    pub value: fn(&S) -> String,
    pub step: fn(&mut S, i32),
}

pub struct Sitter<'a, S> {
    pub setup: &'a S,
    pub seat: Seat,
    pub is_ready: bool,
    pub time: f32,
}
