//! Dragging a gem, or clicking it and then its neighbour.

use match_rules::Hand;
use match_rules::board::{Board, Cell, Gem, Swap};
use quarters_cabinet::{Controls, Pointer, PointerId, PointerPhase};
use quarters_canvas::glam::Vec2;

use super::{direction, way_of};
use crate::layout::Layout;

/// How far a drag goes before it swaps, in cells.
const SWAP_DRAG: f32 = 0.4;

#[derive(Default)]
pub struct Picker {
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

impl Picker {
    pub fn let_go(&mut self) {
        (self.picked, self.drag, self.pull) = (None, None, Vec2::ZERO);
    }

    pub fn work(
        &mut self,
        board: &Board,
        layout: &Layout,
        controls: &Controls,
    ) -> (Hand, Option<Swap>) {
        if let Some(at) = controls.hover {
            self.hover = layout.cell_at(at);
        }
        // The release may have come while the game was paused.
        if self.drag.is_some_and(|drag| controls.pointers.iter().all(|it| it.id != drag.pointer)) {
            self.let_go();
        }
        let swap = controls.pointers.iter().find_map(|pointer| self.follow(board, layout, pointer));
        if swap.is_some() {
            self.let_go();
            self.hover = None;
        }
        (self.picked.map_or(Hand::Away, Hand::Holding), swap)
    }

    fn follow(&mut self, board: &Board, layout: &Layout, pointer: &Pointer) -> Option<Swap> {
        if pointer.is_new() && self.drag.is_none() {
            let cell = layout.cell_at(pointer.began_at);
            if cell.is_none() && pointer.id != PointerId::Mouse {
                // That is the thumb that flies.
                return None;
            }
            if let Some((from, way)) =
                self.picked.zip(cell).and_then(|(a, b)| Some((a, a.way_to(b)?)))
            {
                return Some(Swap { from, way });
            }
            let is_second_click = cell == self.picked;
            self.drag = cell.map(|_| Drag { pointer: pointer.id, is_second_click });
            self.picked = cell;
        }
        let (drag, from) = self.drag.filter(|drag| drag.pointer == pointer.id).zip(self.picked)?;
        let moved = (pointer.at - pointer.began_at) / layout.cell_width();
        let swap = Swap { from, way: way_of(moved) };
        let distance = moved.dot(direction(swap.way));
        self.pull = direction(swap.way) * distance.min(SWAP_DRAG);
        // A drag onto a gem that is still moving waits for it.
        let is_frozen = |cell: Cell| board[cell].is_some_and(Gem::is_frozen);
        let is_answered =
            board.can_swap(swap) || is_frozen(from) || swap.to().is_some_and(is_frozen);
        match pointer.phase {
            PointerPhase::Cancelled => self.let_go(),
            _ if distance >= SWAP_DRAG && is_answered => return Some(swap),
            PointerPhase::Up if drag.is_second_click || distance >= SWAP_DRAG => self.let_go(),
            PointerPhase::Up => (self.drag, self.pull) = (None, Vec2::ZERO),
            PointerPhase::Down | PointerPhase::Moved => {}
        }
        None
    }
}
