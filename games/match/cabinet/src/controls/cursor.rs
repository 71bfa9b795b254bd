//! Moves the board's cursor from keys and pads, by one cell or by a jump to the next legal move. It
//! also picks up a gem and swaps it.

use match_rules::Selection;
use match_rules::board::{Board, Cell, Direction, Gem, Swap};
use quarters_canvas::glam::Vec2;
use quarters_rules::Ticks;

use crate::directions::{nearest_direction, unit_vector};
use crate::layout::centre_of;

const REPEAT_DELAY: Ticks = Ticks(14);
const REPEAT_INTERVAL: Ticks = Ticks(5);
/// Jumps repeat more slowly, because the player cannot foresee where each one lands.
const JUMP_INTERVAL: Ticks = Ticks(14);
/// A press shorter than this keeps hold of the gem after the button is up.
const MAX_TAP_TIME: Ticks = Ticks(18);
/// Where diagonal swaps are allowed, a key waits this long for a second one.
const DIAGONAL_WAIT: Ticks = Ticks(5);
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct CursorControls {
    pub held: Option<Direction>,
    pub pressed: Option<Direction>,
    /// The sum of the directions of the keys that are down.
    pub keys: Vec2,
    pub stick: Vec2,
    pub is_swap_held: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Released,
    /// The swap button has been down for this long.
    Held(Ticks),
    /// The button was tapped, so the gem stays held with the button up.
    Latched,
    /// The button is still down from the press that let a latched gem go.
    Cancelled,
}

#[derive(Default)]
pub struct Cursor {
    cell: Option<Cell>,
    grip: Grip,
    stick: Option<Direction>,
    /// The time until a held direction repeats.
    repeat: Ticks,
    /// The keys of a swap that may yet become diagonal, and how much longer it waits.
    waiting_swap: Option<(Vec2, Ticks)>,
    /// Whether a key or a stick worked the cursor on the last tick.
    pub was_used: bool,
}

impl Cursor {
    pub fn is_shown(&self) -> bool {
        self.cell.is_some()
    }

    pub fn hide(&mut self) {
        if !self.was_used {
            self.cell = None;
            self.grip = Grip::Released;
        }
    }

    pub fn update(
        &mut self,
        board: &Board,
        controls: CursorControls,
        jumps: bool,
    ) -> (Selection, Option<Swap>) {
        self.grip = match (self.grip, controls.is_swap_held) {
            (Grip::Released, true) => Grip::Held(Ticks::ZERO),
            (Grip::Held(time), true) => Grip::Held(time + Ticks::ONE),
            (Grip::Held(time), false) if time < MAX_TAP_TIME => Grip::Latched,
            (Grip::Latched, false) => Grip::Latched,
            (Grip::Latched | Grip::Cancelled, true) => Grip::Cancelled,
            (_, false) => Grip::Released,
        };
        let is_holding = matches!(self.grip, Grip::Held(_) | Grip::Latched);
        let directions = if is_holding { board.directions() } else { &Direction::ALL };
        let mut direction = self.read_direction(controls, directions, is_holding, jumps);
        if directions.len() == Direction::ALL.len() {
            self.waiting_swap = None;
        } else if controls.pressed.is_some() || self.waiting_swap.is_some() {
            direction = self.wait_for_diagonal(controls.keys);
        }
        self.was_used = direction.is_some() || controls.is_swap_held;
        if self.was_used && self.cell.is_none() {
            self.cell = Some(Cell::MIDDLE);
        }
        let Some(from) = self.cell else { return (Selection::None, None) };

        let mut swap = None;
        let target = match direction {
            None => None,
            Some(direction) if is_holding => {
                let attempt = Swap { from, direction };
                swap = Some(attempt);
                self.grip =
                    if controls.is_swap_held { Grip::Held(MAX_TAP_TIME) } else { Grip::Released };
                if board.can_swap(attempt) { attempt.to() } else { None }
            }
            Some(direction) if jumps => jump(board, from, direction),
            Some(direction) => from.neighbour(direction),
        };
        let cell = target.unwrap_or(from);
        self.cell = Some(cell);
        let selection =
            if is_holding { Selection::Holding(cell) } else { Selection::Hovering(cell) };
        (selection, swap)
    }

    /// Two keys seldom go down on the very same tick.
    fn wait_for_diagonal(&mut self, keys: Vec2) -> Option<Direction> {
        let (sum, remaining) = self.waiting_swap.get_or_insert((Vec2::ZERO, DIAGONAL_WAIT));
        *sum = (*sum + keys).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let is_diagonal = sum.x != 0.0 && sum.y != 0.0;
        if !is_diagonal && !remaining.count_down() {
            return None;
        }
        let (sum, _) = self.waiting_swap.take()?;
        (sum != Vec2::ZERO).then(|| nearest_direction(sum, &Direction::WITH_DIAGONALS))
    }

    /// The direction to move on this tick. A held direction repeats, but never as a swap.
    fn read_direction(
        &mut self,
        controls: CursorControls,
        directions: &[Direction],
        is_holding: bool,
        jumps: bool,
    ) -> Option<Direction> {
        let is_still_tilted = self
            .stick
            .is_some_and(|direction| controls.stick.dot(unit_vector(direction)) > STICK_RELEASE);
        let mut flicked = None;
        if !is_still_tilted {
            self.stick = (controls.stick.length() > STICK_PRESS)
                .then(|| nearest_direction(controls.stick, directions));
            flicked = self.stick;
        }
        if let Some(direction) = controls.pressed.or(flicked) {
            self.repeat = if is_holding { Ticks::ZERO } else { REPEAT_DELAY };
            return Some(direction);
        }
        let direction = controls.held.or(self.stick)?;
        if is_holding || !self.repeat.count_down() {
            return None;
        }
        self.repeat = if jumps { JUMP_INTERVAL } else { REPEAT_INTERVAL };
        Some(direction)
    }
}

/// The nearest gem in that direction which can itself be moved into a match.
fn jump(board: &Board, from: Cell, direction: Direction) -> Option<Cell> {
    let matches_itself = |gem: Gem, colour| gem.kind.colour().is_none_or(|own| Some(own) == colour);
    let ahead = board.moves().filter_map(|(swap, preview)| {
        let offset = centre_of(swap.from) - centre_of(from);
        let along = offset.dot(unit_vector(direction));
        let sideways = offset.perp_dot(unit_vector(direction)).abs();
        let is_wanted = along > 0.0 && matches_itself(board[swap.from]?, preview.colour);
        is_wanted.then_some((swap.from, (along + 2.0 * sideways) as u32))
    });
    ahead.min_by_key(|&(_, distance)| distance).map(|(cell, _)| cell)
}
