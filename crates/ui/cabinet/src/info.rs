//! A game's constant description: its title, players, controls, results screen options, medals and
//! replay input display. Also formats a score with its unit and grouped digits.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_text::{Arguments, grouped, try_format};

use crate::ActionInfo;

/// What the shell knows of a game without running it. Each label here, and in a [`Medal`], a
/// [`Face`] or an [`ActionInfo`], is a message id for [`quarters_text::lookup`].
pub struct Info {
    pub title: &'static str,
    pub tagline: &'static str,
    /// The colour of its cabinet in the launcher.
    pub color: Color,
    /// Draws its logo to fill an area.
    pub marquee: fn(&mut Canvas, Rect),
    pub players: Players,
    /// A game with no actions is played with any one button.
    pub actions: &'static [ActionInfo],
    /// How far down the right edge a pointer's pause button is, from 0 to 1.
    pub pause_button: f32,
    /// Where the shell may draw a status line, such as "Taken over", given the safe area.
    pub aside: fn(Rect) -> Vec2,
    /// The id of a message that writes a `$score` with its unit. Any other text follows the score
    /// as it is.
    pub score_unit: &'static str,
    /// The names of its menus.
    pub screens: &'static [&'static str],
    /// The results screen's word for playing again.
    pub again: &'static str,
    pub restart: Restart,
    /// The results screen's button that opens the game's menus: a label, and one of `screens`.
    pub change: (&'static str, &'static str),
    /// How long the ending plays before the results come up, in seconds.
    pub ending: f32,
}

impl Info {
    pub fn score(&self, score: u64) -> String {
        let number = grouped(score);
        let arguments = Arguments::from_iter([("score", number.as_str())]);
        try_format(self.score_unit, &arguments)
            .unwrap_or_else(|| format!("{number}{}", self.score_unit))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    One,
    OneOrTwo,
    /// The game has two named halves. One person controls both, or two people control one each.
    Halves([&'static str; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    /// Only from the results' menu, which first waits for a pause in the tapping.
    FromMenu,
    /// From the moment that the results come up, and also by any press that their menu has no use
    /// for.
    OnePress,
}

/// An achievement that is worked out from the save, and is not stored itself.
pub struct Medal<S> {
    /// What wins the medal, as an instruction: "Win the story".
    pub feat: &'static str,
    pub is_won: fn(&S) -> bool,
}

/// One indicator in the replay viewer's input display, which lights while a control is pressed.
pub struct Lamp<I> {
    pub face: Face,
    pub is_lit: fn(&I) -> bool,
}

/// What a [`Lamp`] shows.
#[derive(Clone, Copy)]
pub enum Face {
    /// This many quarter turns clockwise from pointing right.
    Arrow(u8),
    Word(&'static str),
}

impl Face {
    pub const RIGHT: Self = Self::Arrow(0);
    pub const DOWN: Self = Self::Arrow(1);
    pub const LEFT: Self = Self::Arrow(2);
    pub const UP: Self = Self::Arrow(3);
}
