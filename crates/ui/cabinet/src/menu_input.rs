//! The presses, taps, swipes and scrolling that a menu receives in one frame. Also `cycle`, which
//! steps through a list of choices.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{ControlId, Rect};
use quarters_host::ControlAction;
use quarters_rules::Seat;

/// The controls of every menu. They cannot be rebound, so nobody can lock themselves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub nav: Nav,
    /// Whose device it came from, when two people play.
    pub player: Seat,
}

/// What a key or pad button that menus have no use for does in an editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Copy,
    Paste,
    Erase,
    Test,
    PreviousTool,
    NextTool,
}

/// Acts on one control, wherever it is. It comes from a screen reader, a switch or the large text view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub control: ControlId,
    pub action: ControlAction,
}

/// What a menu receives in one frame. Presses are queued, so a frame has one at most.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MenuInput {
    pub press: Option<Press>,
    /// Where the mouse has just moved to.
    pub hover: Option<Vec2>,
    /// Where a click or a tap began and ended.
    pub tap: Option<[Vec2; 2]>,
    /// Where the pointer that is down began, and where it is now.
    pub drag: Option<[Vec2; 2]>,
    pub shortcut: Option<Shortcut>,
    pub command: Option<Command>,
    /// In canvas units, down the page.
    pub scroll: f32,
    /// How far a finger that has just lifted went to the left.
    pub swipe: f32,
}

impl MenuInput {
    pub fn nav(&self) -> Option<Nav> {
        self.press.map(|press| press.nav)
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.hover.is_some_and(|at| area.contains(at))
    }

    /// Where `area` was tapped. A press that slides in from outside it is no tap.
    pub fn tap_in(&self, area: Rect) -> Option<Vec2> {
        let [start, end] = self.tap?;
        (area.contains(start) && area.contains(end)).then_some(end)
    }
}

/// The choice that is `step` places after `current`, wrapping round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize]
}
