//! Plays a puzzle: counts moves, checks the goal, and keeps the undo history.

use quarters_rules::Seat;

use super::{Goal, Puzzle};
use crate::{BlockKind, Board, Column, Event, Input, Motion, Round, SeatEvent, Side, Slot};

/// What has been done toward a goal, besides what the tower shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A move is one roll. Walking is free.
    pub moves: u32,
    /// The most sides that one match has had.
    pub(crate) max_sides: u32,
}

impl Progress {
    pub(super) fn count(&mut self, event: SeatEvent) {
        match event {
            SeatEvent::Rolled { .. } => self.moves += 1,
            SeatEvent::Matched { contacts, .. } => {
                self.max_sides = self.max_sides.max(contacts.matched().count() as u32);
            }
            _ => {}
        }
    }

    /// The count reached so far, and the count that the goal needs.
    pub fn toward(self, goal: Goal, board: &Board) -> (u32, u32) {
        match goal {
            Goal::Matches(wanted) => (board.tally.matches, wanted),
            Goal::Combo(wanted) => (board.combo.map_or(0, |combo| combo.step), wanted),
            Goal::Sides(wanted) => (self.max_sides, wanted),
            Goal::Damage(wanted) => (board.tally.damage.whole_blocks(), wanted),
            Goal::Lines(wanted) => (board.tower.lines() as u32, wanted),
            Goal::Disarm => {
                let mut live = board.tower.explosives();
                (live.all(|it| it.block.kind == BlockKind::Rocket { nose: Side::Up }).into(), 1)
            }
        }
    }

    pub(super) fn meets(self, goal: Goal, board: &Board) -> bool {
        let (done, wanted) = self.toward(goal, board);
        done >= wanted
    }
}

/// One try at a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub progress: Progress,
    /// The state before each grab that led to a roll.
    pub(crate) history: Vec<(Board, Progress)>,
    /// The state before the present grab. It moves to `history` on the first roll.
    pub(crate) grabbed: Option<(Board, Progress)>,
    pub(crate) is_solved: bool,
}

impl Attempt {
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Plays one tick. True once the goal is met with no block held, and the tower is at rest.
    pub(crate) fn tick(
        &mut self,
        puzzle: &Puzzle,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> bool {
        let input = if self.is_solved { Input::default() } else { input };
        if let Some(slot) = input.ability {
            self.undo(slot, &mut round[Seat::FIRST], events);
        }
        round[Seat::FIRST].player.modifiers.is_out_of_moves = self.progress.moves >= puzzle.limit();
        let may_grab = input.grab && round[Seat::FIRST].player.hold().is_none();
        let before =
            if may_grab { Some((round[Seat::FIRST].clone(), self.progress)) } else { None };
        let first_event = events.len();
        round.tick([input, Input::default()], events);
        for &event in &events[first_event..] {
            let Event::At(_, event) = event else { continue };
            match event {
                SeatEvent::Grabbed => self.grabbed.clone_from(&before),
                SeatEvent::Rolled { .. } => {
                    if let Some(snapshot) = self.grabbed.take() {
                        self.history.push(snapshot);
                    }
                }
                _ => {}
            }
            self.progress.count(event);
        }
        let board = &round[Seat::FIRST];
        let Board { player, tower, .. } = board;
        if player.hold().is_none() && self.progress.meets(puzzle.goal, board) {
            self.is_solved = true;
        }
        self.is_solved
            && player.motion == Motion::Standing
            && !tower.columns.iter().any(Column::is_rising)
    }

    /// The first slot undoes one grab, and the second undoes them all.
    fn undo(&mut self, slot: Slot, board: &mut Board, events: &mut Vec<Event>) {
        if slot == Slot::Second {
            self.history.truncate(1);
        }
        let Some((mut earlier, progress)) = self.history.pop() else { return };
        // A grab that is still down must not take the block again by itself.
        earlier.player.input_buffer = board.player.input_buffer.without_presses();

        *board = earlier;
        self.progress = progress;
        self.grabbed = None;
        events.push(Event::Undone);
    }
}
