//! Swaps gems with the mouse or a finger: by dragging a gem, or by clicking it and then its
//! neighbour.

use match_rules::Selection;
use match_rules::board::{Board, Cell, Gem, Swap};
use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;

use crate::directions::{nearest_direction, step_vector};
use crate::layout::Layout;

/// How far a drag goes before it swaps, in cells.
const SWAP_DRAG: f32 = 0.4;

#[derive(Default)]
pub struct GemPicker {
    picked: Option<Cell>,
    drag: Option<Drag>,
    pub hover: Option<Cell>,
    /// How far the picked gem has been pulled, in cells.
    pub pull: Vec2,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: PointerId,
    /// A second click on a gem puts it down.
    is_second_click: bool,
}

impl GemPicker {
    pub fn release(&mut self) {
        self.picked = None;
        self.drag = None;
        self.pull = Vec2::ZERO;
    }

    pub fn update(
        &mut self,
        board: &Board,
        layout: &Layout,
        controls: &Controls,
    ) -> (Selection, Option<Swap>) {
        if let Some(position) = controls.hover {
            self.hover = layout.cell_at(position);
        }
        // The release may have come while the game was paused.
        if self
            .drag
            .is_some_and(|drag| controls.pointers.iter().all(|pointer| pointer.id != drag.pointer))
        {
            self.release();
        }
        for pointer in &controls.pointers {
            if let Some(swap) = self.track_pointer(board, layout, pointer) {
                self.release();
                self.hover = None;
                return (Selection::None, Some(swap));
            }
        }
        (self.picked.map_or(Selection::None, Selection::Holding), None)
    }

    fn track_pointer(&mut self, board: &Board, layout: &Layout, pointer: &Pointer) -> Option<Swap> {
        if pointer.is_new() && self.drag.is_none() {
            let cell = layout.cell_at(pointer.began_at);
            if cell.is_none() && pointer.id != PointerId::Mouse {
                // A finger off the board is steering the ship.
                return None;
            }
            if let Some(from) = self.picked
                && let Some(to) = cell
                && let Some(direction) = from.direction_to(to)
                && board.directions().contains(&direction)
            {
                return Some(Swap { from, direction });
            }
            let is_second_click = cell == self.picked;
            self.drag = cell.map(|_| Drag { pointer: pointer.id, is_second_click });
            self.picked = cell;
        }
        let drag = self.drag.filter(|drag| drag.pointer == pointer.id)?;
        let from = self.picked?;
        let moved = (pointer.at - pointer.began_at) / layout.cell_width();
        let swap = Swap { from, direction: nearest_direction(moved, board.directions()) };
        let step = step_vector(swap.direction);
        let distance = moved.dot(step) / step.length_squared();
        self.pull = step * distance.min(SWAP_DRAG);
        // A drag onto a moving gem does not swap until that gem is at rest.
        let is_locked = |cell: Cell| board[cell].is_some_and(Gem::is_locked);
        let can_resolve =
            board.can_swap(swap) || is_locked(from) || swap.to().is_some_and(is_locked);
        match pointer.phase {
            PointerPhase::Cancelled => self.release(),
            _ if distance >= SWAP_DRAG && can_resolve => return Some(swap),
            PointerPhase::Up if drag.is_second_click || distance >= SWAP_DRAG => self.release(),
            PointerPhase::Up => {
                self.drag = None;
                self.pull = Vec2::ZERO;
            }
            PointerPhase::Down | PointerPhase::Moved => {}
        }
        None
    }
}
