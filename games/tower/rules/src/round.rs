//! One round of two boards, and the steps of its tick in order: abilities, movement, matches,
//! timers, fuses, landing damage, and the check for a hole that ends it.

use std::cmp::Ordering;

use quarters_rules::{Outcome, Seat, Seed, Ticks};

use crate::event::SeatEvents;
use crate::{
    Board, Cell, Class, Damage, Event, Hold, Input, PendingDamage, Rules, SeatEvent, Tally, Twist,
};

/// A round of play. It ends when a tower has a hole, which is an empty column.
#[derive(Clone, Debug)]
pub struct Round {
    pub rules: &'static Rules,
    pub(crate) boards: [Board; 2],
    pub pending_damage: PendingDamage,
    /// The time left to answer with a match before the damage lands.
    pub comeback: Option<Ticks>,
    pub age: Ticks,
    pub twists: &'static [Twist],
    /// In a solo round the second tower is hidden, never moves and takes no damage.
    pub(crate) is_solo: bool,
}

impl std::ops::Index<Seat> for Round {
    type Output = Board;

    fn index(&self, seat: Seat) -> &Board {
        &self.boards[seat.index()]
    }
}

impl std::ops::IndexMut<Seat> for Round {
    fn index_mut(&mut self, seat: Seat) -> &mut Board {
        &mut self.boards[seat.index()]
    }
}

impl Round {
    pub(crate) fn new(
        rules: &'static Rules,
        seed: Seed,
        classes: [Class; 2],
        tallies: [Tally; 2],
    ) -> Self {
        Self {
            rules,
            boards: [0, 1].map(|seat| Board::new(rules, seed, classes[seat], tallies[seat])),
            pending_damage: PendingDamage::default(),
            comeback: None,
            age: Ticks::ZERO,
            twists: &[],
            is_solo: false,
        }
    }

    pub(crate) fn solo(board: Board, seed: Seed) -> Self {
        let mut round = Self::new(board.rules(), seed, [Class::Mason; 2], Default::default());
        round[Seat::FIRST] = board;
        round[Seat::SECOND].line_timer.stop();
        Self { is_solo: true, ..round }
    }

    /// The blocks that will go if the damage lands now.
    pub fn marked(&self, seat: Seat) -> impl Iterator<Item = Cell> + use<> {
        self[seat].targets(self.pending_damage.incoming(seat).whole_blocks())
    }

    pub(crate) fn tick(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) -> Option<Outcome> {
        self.age += Ticks::ONE;
        self.use_abilities(inputs, events);
        self.run_bomb_storm(events);
        let released = self.move_players(inputs, events);
        let a_combo_dropped = self.run_combo_timers(events);
        let a_match_was_made = self.score_matches(released, events);
        self.run_line_timers(events);
        let a_rocket_came_back = self.burn_fuses(events);
        if a_match_was_made {
            self.comeback = None;
        }
        self.run_comeback_timer(a_rocket_came_back || a_combo_dropped && !a_match_was_made, events);
        self.find_holes()
    }

    fn use_abilities(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) {
        for (seat, input) in Seat::all().zip(inputs) {
            if let Some(slot) = input.ability {
                self.use_ability(seat, slot, events);
            }
        }
    }

    /// True if a rocket was sent back.
    fn burn_fuses(&mut self, events: &mut Vec<Event>) -> bool {
        let mut any = false;
        for seat in Seat::BOTH {
            if !self[seat].is_timed() {
                continue;
            }
            let returned = self[seat].burn_fuses(&mut SeatEvents(seat, events));
            for _ in 0..returned {
                self.pending_damage.deal(
                    seat,
                    self.rules.returned_rocket,
                    self[seat.other()].strength,
                );
                self.pending_damage.cap(self.rules.damage_cap);
                any = true;
            }
        }
        any
    }

    /// Returns the hold that each player released, if any.
    fn move_players(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) -> [Option<Hold>; 2] {
        let mut released = [None; 2];
        for seat in Seat::BOTH {
            released[seat.index()] =
                self[seat].update_player(inputs[seat.index()], &mut SeatEvents(seat, events));
        }
        released
    }

    /// True if a combo dropped.
    fn run_combo_timers(&mut self, events: &mut Vec<Event>) -> bool {
        let mut any = false;
        for seat in Seat::BOTH {
            any |= self[seat].run_combo_timer(&mut SeatEvents(seat, events));
        }
        any
    }

    /// True if a match was made.
    fn score_matches(&mut self, released: [Option<Hold>; 2], events: &mut Vec<Event>) -> bool {
        let mut any = false;
        for (seat, hold) in Seat::BOTH.into_iter().zip(released) {
            let events = &mut SeatEvents(seat, events);
            let Some(hold) = hold else { continue };
            let Some(dealt) = self[seat].release(hold, events) else { continue };
            let damage = self.pending_damage.deal(seat, dealt, self[seat.other()].strength);
            if damage > Damage::default() {
                events.push(SeatEvent::Cancelled { damage });
            }
            any = true;
        }
        self.pending_damage.cap(self.rules.damage_cap);
        if self.is_solo {
            self.pending_damage.cancel(Seat::SECOND, self.rules.damage_cap);
        }
        any
    }

    fn run_line_timers(&mut self, events: &mut Vec<Event>) {
        let stage = self[Seat::FIRST].line_timer.stage();
        for seat in Seat::BOTH {
            self[seat].run_line_timer(&mut SeatEvents(seat, events));
        }
        if self[Seat::FIRST].line_timer.stage() > stage {
            events.push(Event::LinesQuickened);
        }
    }

    fn run_comeback_timer(&mut self, starts: bool, events: &mut Vec<Event>) {
        if let Some(left) = &mut self.comeback
            && left.count_down()
        {
            self.comeback = None;
            self.land_damage(events);
        } else if starts && self.comeback.is_none() {
            self.comeback = Some(self.rules.comeback_time);
        }
    }

    fn land_damage(&mut self, events: &mut Vec<Event>) {
        let pending_damage = std::mem::take(&mut self.pending_damage);
        for seat in Seat::BOTH {
            let blocks = pending_damage.incoming(seat).whole_blocks();
            if blocks > 0 {
                self[seat].take_damage(blocks, &mut SeatEvents(seat, events));
            }
        }
    }

    fn find_holes(&self) -> Option<Outcome> {
        let [first, second] = Seat::BOTH.map(|seat| &self[seat].tower);
        let first_against_second = match (first.lines(), second.lines()) {
            (0, 0) => first.block_count().cmp(&second.block_count()),
            (0, _) => Ordering::Less,
            (_, 0) => Ordering::Greater,
            _ => return None,
        };
        Some(Outcome::from_ordering(first_against_second))
    }
}
