//! The layout of the on-screen jump and item buttons and of the revive dialog, which both drawing
//! and input use.

use quarters_cabinet::theme::{SPACE, TARGET};
use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, vec2};
use snowball_rules::{Answer, Item, Snowball};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Jump,
    Item(Item),
}

/// An item that the run began without has no button.
pub fn all(safe_area: Rect, game: &Snowball) -> Vec<(Button, Rect)> {
    let mut strip = safe_area.inset(2.5 * SPACE).cut_bottom(12.0 * SPACE);
    let jump = strip.cut_right(12.0 * SPACE);
    let mut buttons = Vec::new();
    for item in [Item::Shield, Item::Super] {
        if game.setup.items.count(item) > 0 {
            let area = strip.cut_left(12.0 * SPACE).cut_left(10.0 * SPACE).cut_bottom(10.0 * SPACE);
            buttons.push((Button::Item(item), area));
        }
    }
    buttons.push((Button::Jump, jump));
    buttons
}

pub fn under(safe_area: Rect, game: &Snowball, at: Vec2) -> Option<Button> {
    all(safe_area, game)
        .into_iter()
        .find(|(_, area)| area.inset(-SPACE).contains(at))
        .map(|(button, _)| button)
}

/// The game-over panel that offers a revive.
pub struct ReviveDialog {
    pub panel: Rect,
    pub answers: [(Answer, Rect); 2],
}

impl ReviveDialog {
    pub fn new(safe_area: Rect) -> Self {
        let panel = safe_area.inset(2.0 * SPACE).at_most(vec2(460.0, 380.0));
        let [revive, give_up] = panel.inset(3.0 * SPACE).cut_bottom(TARGET).halves(2.0 * SPACE);
        Self { panel, answers: [(Answer::Revive, revive), (Answer::GiveUp, give_up)] }
    }
}
