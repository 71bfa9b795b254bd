//! The board's cursor, for keys and pads.

use match_rules::Hand;
use match_rules::board::{Board, Cell, Gem, Swap, Way};
use quarters_canvas::glam::Vec2;
use quarters_rules::Ticks;

use super::{direction, way_of};
use crate::layout::centre_of;

const REPEAT_DELAY: Ticks = Ticks(14);
const REPEAT_INTERVAL: Ticks = Ticks(5);
/// Jumps are further apart, as each lands somewhere new.
const JUMP_INTERVAL: Ticks = Ticks(14);
/// A press shorter than this keeps hold of the gem after the button is up.
const TAP: Ticks = Ticks(18);
const STICK_PRESS: f32 = 0.5;
const STICK_RELEASE: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub held: Option<Way>,
    pub pressed: Option<Way>,
    pub stick: Vec2,
    pub grips: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Open,
    /// The button has been down so long.
    Held(Ticks),
    Latched,
    /// The button is still down from a press that let go.
    Dropped,
}

#[derive(Default)]
pub struct Cursor {
    cell: Option<Cell>,
    grip: Grip,
    stick: Option<Way>,
    repeat: Ticks,
    /// On the last tick.
    pub was_used: bool,
}

impl Cursor {
    pub fn is_shown(&self) -> bool {
        self.cell.is_some()
    }

    pub fn hide(&mut self) {
        if !self.was_used {
            (self.cell, self.grip) = (None, Grip::Open);
        }
    }

    pub fn work(&mut self, board: &Board, controls: Controls, jumps: bool) -> (Hand, Option<Swap>) {
        self.grip = match (self.grip, controls.grips) {
            (Grip::Open, true) => Grip::Held(Ticks::ZERO),
            (Grip::Held(time), true) => Grip::Held(time + Ticks::ONE),
            (Grip::Held(time), false) if time < TAP => Grip::Latched,
            (Grip::Latched, false) => Grip::Latched,
            (Grip::Latched | Grip::Dropped, true) => Grip::Dropped,
            (_, false) => Grip::Open,
        };
        let is_holding = matches!(self.grip, Grip::Held(_) | Grip::Latched);
        let way = self.step(controls, is_holding, jumps);
        self.was_used = way.is_some() || controls.grips;
        let Some(from) = self.cell.or(self.was_used.then_some(Cell::MIDDLE)) else {
            return (Hand::Away, None);
        };
        let swap = way.filter(|_| is_holding).map(|way| Swap { from, way });
        let cell = match (way, swap) {
            (_, Some(swap)) => swap.to().filter(|_| board.can_swap(swap)),
            (Some(way), None) if jumps => jump(board, from, way),
            (way, None) => way.and_then(|way| from.neighbour(way)),
        };
        if swap.is_some() {
            self.grip = if controls.grips { Grip::Held(TAP) } else { Grip::Open };
        }
        let cell = *self.cell.insert(cell.unwrap_or(from));
        (if is_holding { Hand::Holding(cell) } else { Hand::Over(cell) }, swap)
    }

    /// A held direction repeats, but never as a swap.
    fn step(&mut self, controls: Controls, is_holding: bool, jumps: bool) -> Option<Way> {
        let stays = self.stick.filter(|&way| controls.stick.dot(direction(way)) > STICK_RELEASE);
        let tilted = (controls.stick.length() > STICK_PRESS).then(|| way_of(controls.stick));
        let flicked = tilted.filter(|_| stays.is_none());
        self.stick = stays.or(tilted);
        if let Some(way) = controls.pressed.or(flicked) {
            self.repeat = if is_holding { Ticks::ZERO } else { REPEAT_DELAY };
            return Some(way);
        }
        let way =
            controls.held.or(self.stick).filter(|_| !is_holding && self.repeat.count_down())?;
        self.repeat = if jumps { JUMP_INTERVAL } else { REPEAT_INTERVAL };
        Some(way)
    }
}

/// The nearest gem that way which can itself be moved into a match.
fn jump(board: &Board, from: Cell, way: Way) -> Option<Cell> {
    let matches_itself = |gem: Gem, colour| gem.kind.colour().is_none_or(|own| Some(own) == colour);
    let ahead = board.moves().filter_map(|(swap, prospect)| {
        let offset = centre_of(swap.from) - centre_of(from);
        let (along, aside) = (offset.dot(direction(way)), offset.perp_dot(direction(way)).abs());
        let is_wanted = along > 0.0 && matches_itself(board[swap.from]?, prospect.colour);
        is_wanted.then_some((swap.from, (along + 2.0 * aside) as u32))
    });
    ahead.min_by_key(|&(_, distance)| distance).map(|(cell, _)| cell)
}
