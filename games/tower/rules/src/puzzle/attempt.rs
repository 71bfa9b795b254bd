use quarters_rules::Seat;

use super::{Goal, Puzzle};
use crate::{Column, Contender, Event, Input, Make, Motion, Round, SeatEvent, Side, Slot};

/// What has been done toward a goal, besides what the tower shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A move is one roll. Walking is free.
    pub moves: u32,
    pub(crate) most_sides: u32,
}

impl Progress {
    pub(super) fn count(&mut self, event: SeatEvent) {
        match event {
            SeatEvent::Rolled { .. } => self.moves += 1,
            SeatEvent::Matched { contacts, .. } => {
                self.most_sides = self.most_sides.max(contacts.matched().count() as u32);
            }
            _ => {}
        }
    }

    /// How far the goal has got, and how far it must.
    pub fn toward(self, goal: Goal, contender: &Contender) -> (u32, u32) {
        match goal {
            Goal::Matches(wanted) => (contender.tally.matches, wanted),
            Goal::Combo(wanted) => (contender.combo.map_or(0, |combo| combo.step), wanted),
            Goal::Sides(wanted) => (self.most_sides, wanted),
            Goal::Damage(wanted) => (contender.tally.damage.whole_blocks(), wanted),
            Goal::Lines(wanted) => (contender.tower.lines() as u32, wanted),
            Goal::Disarm => {
                let mut live = contender.tower.explosives();
                (live.all(|it| it.block.make == Make::Rocket { nose: Side::Up }).into(), 1)
            }
        }
    }

    pub(super) fn meets(self, goal: Goal, contender: &Contender) -> bool {
        let (done, wanted) = self.toward(goal, contender);
        done >= wanted
    }
}

/// One try at a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub progress: Progress,
    /// How things stood before each grab that led to a roll.
    pub(crate) history: Vec<(Contender, Progress)>,
    /// The same for the grab under way, until it rolls.
    pub(crate) grabbed: Option<(Contender, Progress)>,
    pub(crate) is_solved: bool,
}

impl Attempt {
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// True once it is solved, which is judged with empty hands, and the tower has come to rest.
    pub(crate) fn tick(
        &mut self,
        puzzle: &Puzzle,
        round: &mut Round,
        input: Input,
        events: &mut Vec<Event>,
    ) -> bool {
        let input = if self.is_solved { Input::default() } else { input };
        if let Some(slot) = input.ability {
            self.go_back(slot, &mut round[Seat::FIRST], events);
        }
        round[Seat::FIRST].player.knack.is_out_of_moves = self.progress.moves >= puzzle.limit();
        let may_grab = input.grab && round[Seat::FIRST].player.hold().is_none();
        let before = may_grab.then(|| (round[Seat::FIRST].clone(), self.progress));
        let first_event = events.len();
        round.tick([input, Input::default()], events);
        for &event in &events[first_event..] {
            let Event::At(_, event) = event else { continue };
            match event {
                SeatEvent::Grabbed => self.grabbed.clone_from(&before),
                SeatEvent::Rolled { .. } => self.history.extend(self.grabbed.take()),
                _ => {}
            }
            self.progress.count(event);
        }
        let contender = &round[Seat::FIRST];
        let Contender { player, tower, .. } = contender;
        self.is_solved |= player.hold().is_none() && self.progress.meets(puzzle.goal, contender);
        self.is_solved
            && player.motion == Motion::Standing
            && !tower.columns.iter().any(Column::is_rising)
    }

    fn go_back(&mut self, slot: Slot, contender: &mut Contender, events: &mut Vec<Event>) {
        if slot == Slot::Second {
            self.history.truncate(1);
        }
        let Some((mut earlier, progress)) = self.history.pop() else { return };
        // A grab that is still down must not take the block again by itself.
        earlier.player.intent = contender.player.intent.spent();

        (*contender, self.progress, self.grabbed) = (earlier, progress, None);
        events.push(Event::Undone);
    }
}
