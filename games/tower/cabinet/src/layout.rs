//! Divides the screen into panes for the towers, and places the HUD, the touch buttons and a
//! ghost's inset.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Rect};
use quarters_rules::Seat;
use tower_rules::{Lesson, Topplers};

use crate::Frame;
use crate::touch::TouchButtons;

/// The share of a wide screen that a lone player's own tower has.
const OWN_SHARE: f32 = 0.62;
/// Below this width there is no room for a rival at the side.
const MIN_SIDE_BY_SIDE_WIDTH: f32 = 780.0;
const INSET_SIZE: Vec2 = vec2(124.0, 176.0);
/// Below this height an inset on the left would cover the gauges.
const MIN_HEIGHT_FOR_LEFT_INSET: f32 = 640.0;

/// Where everything goes in one frame.
pub struct Layout {
    /// The two panes, in the order that they are drawn.
    pub panes: [Pane; 2],
    /// The part of the safe area that the touch buttons leave free.
    pub hud_area: Rect,
    /// `None` without a touch screen, and for two people, who need keys or pads.
    pub touch_buttons: Option<TouchButtons>,
}

impl Layout {
    pub fn new(frame: Frame, canvas: &Canvas) -> Self {
        let mode = &frame.game.setup.mode;
        let safe_area = canvas.safe_area();
        let mut towers_area = canvas.bounds();
        let mut hud_area = safe_area;
        let mut touch_buttons = None;
        if frame.prompts.is_some_and(|it| it.is_touch()) && frame.lone_person().is_some() {
            let buttons = TouchButtons::new(safe_area, mode);
            hud_area = buttons.free_area;
            touch_buttons = Some(buttons);
        }
        // When the buttons are at the sides, the towers stay between them.
        if hud_area.min.x > safe_area.min.x {
            towers_area.min.x = hud_area.min.x;
            towers_area.max.x = hud_area.max.x;
        }
        let panes = if mode.is_solo() {
            solo_panes(towers_area, hud_area, shows_second_tower(frame.game))
        } else {
            panes(towers_area, hud_area, frame.lone_person())
        };
        Self { panes, hud_area, touch_buttons }
    }

    pub fn pane_of(&self, seat: Seat) -> Pane {
        if self.panes[1].seat == seat { self.panes[1] } else { self.panes[0] }
    }
}

/// The part of the screen that shows one seat's tower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    pub seat: Seat,
    pub area: Rect,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of two equal halves.
    Half,
    Own,
    /// A rival's tower, drawn smaller beside the player's own.
    Rival,
    /// A card on top of the player's own pane.
    Inset,
    /// Nothing is drawn, as there is no rival.
    Absent,
}

impl Pane {
    /// The size of what is drawn in the pane, relative to a full pane's.
    pub fn scale(&self) -> f32 {
        match self.role {
            Role::Half | Role::Own | Role::Absent => 1.0,
            Role::Rival => 0.78,
            Role::Inset => 0.3,
        }
    }

    /// Whether the pane has a sky and a HUD. An inset or absent pane has neither.
    pub fn is_full(&self) -> bool {
        !matches!(self.role, Role::Inset | Role::Absent)
    }

    /// The pane's area in its own units.
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.area.size() / self.scale())
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.area.min + point * self.scale()
    }

    /// The part of `area`, which is on the screen, that lies in this pane, in its own units.
    pub fn part_of(&self, area: Rect) -> Rect {
        self.area.intersect(area).transformed(self.area.onto(self.bounds()))
    }
}

/// A lesson in an ability that is thrown has a tower to throw it at.
pub fn shows_second_tower(game: &Topplers) -> bool {
    let is_thrown = matches!(game.lesson(), Some(Lesson::Ability(ability)) if ability.is_thrown());
    is_thrown || !game.setup.mode.is_solo()
}

fn solo_panes(area: Rect, safe_area: Rect, has_target: bool) -> [Pane; 2] {
    let second = if has_target {
        // In an upright window, the lesson's card has the top.
        let corner = safe_area.at(0.0, if area.is_portrait() { 0.33 } else { 0.0 }) + 12.0;
        Pane {
            seat: Seat::SECOND,
            area: Rect::of_size(INSET_SIZE).moved(corner),
            role: Role::Inset,
        }
    } else {
        Pane { seat: Seat::SECOND, area, role: Role::Absent }
    };
    [Pane { seat: Seat::FIRST, area, role: Role::Own }, second]
}

/// Where the shell's one line of text goes: at the top, between the trays of incoming damage.
pub fn aside(safe_area: Rect) -> Vec2 {
    safe_area.at(0.52, 0.0) + Vec2::Y * 18.0
}

/// A card for the tower of a friend's ghost, on the side that a rival's inset leaves free.
pub fn ghost_pane(own: Rect, safe_area: Rect) -> Pane {
    let corner = if own.height() >= MIN_HEIGHT_FOR_LEFT_INSET {
        own.at(1.0, 0.0) + vec2(-INSET_SIZE.x - 12.0, 76.0)
    } else {
        safe_area.min + vec2(12.0, 76.0)
    };
    Pane { seat: Seat::FIRST, area: Rect::of_size(INSET_SIZE).moved(corner), role: Role::Inset }
}

/// The two panes, in the order that they are drawn.
pub fn panes(bounds: Rect, safe_area: Rect, lone_person: Option<Seat>) -> [Pane; 2] {
    let Some(own) = lone_person else {
        let halves = bounds.halves(0.0);
        return Seat::BOTH.map(|seat| Pane { seat, area: halves[seat.index()], role: Role::Half });
    };
    let (own_area, rival_area, role) = if bounds.width() >= MIN_SIDE_BY_SIDE_WIDTH {
        let mut free_area = bounds;
        let own_area = free_area.cut_left(bounds.width() * OWN_SHARE);
        (own_area, free_area, Role::Rival)
    } else {
        let corner = if safe_area.height() >= MIN_HEIGHT_FOR_LEFT_INSET {
            safe_area.min + vec2(12.0, 76.0)
        } else {
            safe_area.at(1.0, 0.0) + vec2(-INSET_SIZE.x - 80.0, 130.0)
        };
        (bounds, Rect::of_size(INSET_SIZE).moved(corner), Role::Inset)
    };
    [
        Pane { seat: own, area: own_area, role: Role::Own },
        Pane { seat: own.other(), area: rival_area, role },
    ]
}
