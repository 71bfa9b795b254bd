//! A game's actions, and the state of one player's devices during a tick.

use quarters_canvas::Viewport;
use quarters_canvas::glam::Vec2;
use quarters_host::{Key, PadButton, PointerId, PointerPhase};

use crate::Nav;

/// Something a player can do in a game: an index into [`Info::actions`](crate::Info::actions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub u8);

pub struct ActionInfo {
    /// The action's name in the settings file.
    pub id: &'static str,
    /// A message id.
    pub label: &'static str,
    /// The default key for each seat. Someone playing alone has both.
    pub keys: [Key; 2],
    /// The left stick works wherever the d-pad does.
    pub pad: PadButton,
    /// Whether a player may choose to press it twice rather than hold it.
    pub can_toggle: bool,
}

impl ActionInfo {
    pub const fn new(
        id: &'static str,
        label: &'static str,
        keys: [Key; 2],
        pad: PadButton,
    ) -> Self {
        Self { id, label, keys, pad, can_toggle: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet(u32);

impl ActionSet {
    pub const fn contains(self, action: Action) -> bool {
        self.0 & (1 << action.0) != 0
    }
}

impl std::ops::BitOr for ActionSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presses {
    pub held: ActionSet,
    pub pressed: ActionSet,
}

impl FromIterator<Action> for ActionSet {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let mut bits = 0;
        for action in actions {
            bits |= 1 << action.0;
        }
        Self(bits)
    }
}

/// One person's devices during one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    pub held: ActionSet,
    /// The actions that went down on this tick.
    pub pressed: ActionSet,
    /// `held` and `pressed` for each of the two sets of keys. A pad counts as its own seat's keys.
    pub key_sets: [Presses; 2],
    /// Whether any key or button went down on this tick, other than those that go back or pause.
    pub any_pressed: bool,
    /// Whether any such key or button is down.
    pub any_held: bool,
    /// The actions that the player has set to toggle.
    pub toggles: ActionSet,
    /// The left and right sticks, with the dead zone taken out.
    pub sticks: [Vec2; 2],
    /// From −1, left, to 1, right. It is 0 unless the player steers by tilt.
    pub tilt: f32,
    /// The mouse while its button is down, and each finger. Every seat is told of them.
    pub pointers: Vec<Pointer>,
    /// Where the mouse moved to on this tick, with its button up.
    pub hover: Option<Vec2>,
    /// Whether the mouse's right button is down.
    pub right_button: bool,
    pub is_on_pad: bool,
    /// Whether the mouse or a finger was used more recently than a key or a pad.
    pub is_pointing: bool,
    /// What a press on this tick would mean in a menu, for a game that asks a question.
    pub nav: Option<Nav>,
    /// The screen that the pointers are on.
    pub viewport: Viewport,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    /// `Down`, `Up` and `Cancelled` each last one tick.
    pub phase: PointerPhase,
    pub at: Vec2,
    pub began_at: Vec2,
}

impl Pointer {
    pub fn is_down(&self) -> bool {
        matches!(self.phase, PointerPhase::Down | PointerPhase::Moved)
    }

    /// Whether it went down on this tick.
    pub fn is_new(&self) -> bool {
        self.phase == PointerPhase::Down
    }
}
