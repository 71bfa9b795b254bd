//! The on-screen buttons for a touch screen: where they go, which ones fingers press, and how they
//! are drawn.

use quarters_cabinet::theme::{self, BODY, GOLD, INK, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Action, ActionSet, Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Rect, Shape, Text};
use quarters_text::text;
use tower_rules::{Mode, Slot};

use crate::controls::{ABILITIES, GRAB, LEFT, RIGHT};
use crate::hud::buttons;

const ARROW_SIZE: f32 = 84.0;
const GRAB_SIZE: f32 = 108.0;
const MARGIN: f32 = 1.5 * SPACE;
/// How far above and beside a button a thumb still presses it.
const SLACK: f32 = 3.0 * SPACE;

pub struct TouchButtons {
    arrows: Rect,
    grab: Rect,
    /// The abilities by the meter or, in a puzzle, undo and restart beside grab.
    slots: [Rect; 2],
    is_puzzle: bool,
    /// The area that the buttons leave for the HUD.
    pub free_area: Rect,
}

impl TouchButtons {
    pub fn new(safe_area: Rect, mode: &Mode) -> Self {
        let mut band = safe_area.inset(MARGIN).cut_bottom(GRAB_SIZE);
        let mut free_area = safe_area;
        let arrows =
            band.cut_left(2.0 * ARROW_SIZE + SPACE).at_most(vec2(f32::INFINITY, ARROW_SIZE));
        let grab = band.cut_right(GRAB_SIZE);
        if safe_area.width() < 1.5 * safe_area.height() {
            free_area.max.y = grab.min.y - SPACE;
        } else {
            free_area.min.x = arrows.max.x + SPACE;
            free_area.max.x = grab.min.x;
        }
        let is_puzzle = matches!(mode, Mode::Puzzle(_));
        let slots = Slot::BOTH.map(|slot| {
            let beside_grab =
                grab.at(0.0, 0.5) - Vec2::X * (TARGET + SPACE) * (1.6 - f32::from(slot as u8));
            let by_meter = buttons::center(free_area.inset(2.0 * SPACE), slot);
            Rect::square(if is_puzzle { beside_grab } else { by_meter }, TARGET + SPACE)
        });
        Self { arrows, grab, slots, is_puzzle, free_area }
    }

    /// A thumb keeps the button that it came down on, but can slide between the arrows.
    fn action_of(&self, pointer: &Pointer) -> Option<Action> {
        let is_finger = pointer.id != PointerId::Mouse;
        let began_in = |area: Rect| is_finger && area.contains(pointer.began_at);
        if let Some(slot) = self.slots.iter().position(|&slot| began_in(slot)) {
            Some(ABILITIES[slot])
        } else if began_in(self.arrows.inset(-SLACK)) {
            Some(if pointer.at.x < self.arrows.center().x { LEFT } else { RIGHT })
        } else {
            began_in(self.grab.inset(-SLACK)).then_some(GRAB)
        }
    }

    pub fn held(&self, controls: &Controls) -> ActionSet {
        let is_down = |it: &&Pointer| matches!(it.phase, PointerPhase::Down | PointerPhase::Moved);
        controls.pointers.iter().filter(is_down).filter_map(|it| self.action_of(it)).collect()
    }

    pub fn pressed(&self, controls: &Controls) -> ActionSet {
        controls
            .pointers
            .iter()
            .filter(|it| it.is_new())
            .filter_map(|it| self.action_of(it))
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, held: ActionSet) {
        let disc = |canvas: &mut Canvas, area: Rect, action| -> Color {
            let is_down = held.contains(action);
            let shape =
                Shape::circle(area.center(), area.height() / 2.0 - if is_down { 4.0 } else { 1.0 });
            canvas.fill(shape.clone(), if is_down { GOLD } else { INK.fade(0.72) });
            canvas.stroke(shape, 3.0, PAPER.fade(0.7));
            if is_down { INK } else { PAPER }
        };
        for (area, (action, way)) in
            self.arrows.halves(SPACE).into_iter().zip([(LEFT, -1.0), (RIGHT, 1.0)])
        {
            let ink = disc(canvas, area, action);
            canvas.placed(area.center(), way, |it| {
                it.sprite(theme::ARROW, Rect::square(Vec2::ZERO, 38.0), ink)
            });
        }
        let ink = disc(canvas, self.grab, GRAB);
        canvas.text(self.grab.center(), Text::new(text!("tower-action-grab"), BODY).color(ink));
        if !self.is_puzzle {
            return;
        }
        for (slot, label) in
            [text!("tower-touch-undo"), text!("tower-touch-reset")].into_iter().enumerate()
        {
            let ink = disc(canvas, self.slots[slot], ABILITIES[slot]);
            canvas.text(self.slots[slot].center(), Text::new(label, SMALL).color(ink));
        }
    }
}
