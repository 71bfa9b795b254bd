use std::cmp::Ordering;

use quarters_rules::{Outcome, Seat, Seed, Ticks};

use crate::event::SeatEvents;
use crate::{Balance, Cell, Class, Contender, Damage, Event, Hold, Input, Rules, SeatEvent, Tally};

/// Two towers, until one has a hole.
#[derive(Clone, Debug)]
pub struct Round {
    pub rules: &'static Rules,
    pub(crate) contenders: [Contender; 2],
    pub balance: Balance,
    /// What is left of the last chance to answer before the damage lands.
    pub comeback: Option<Ticks>,
    pub age: Ticks,
    /// The second tower stands still, unseen, and nothing reaches it.
    pub(crate) is_solo: bool,
}

impl std::ops::Index<Seat> for Round {
    type Output = Contender;

    fn index(&self, seat: Seat) -> &Contender {
        &self.contenders[seat.index()]
    }
}

impl std::ops::IndexMut<Seat> for Round {
    fn index_mut(&mut self, seat: Seat) -> &mut Contender {
        &mut self.contenders[seat.index()]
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
            contenders: [0, 1]
                .map(|seat| Contender::new(rules, seed, classes[seat], tallies[seat])),
            balance: Balance::default(),
            comeback: None,
            age: Ticks::ZERO,
            is_solo: false,
        }
    }

    pub(crate) fn solo(contender: Contender, seed: Seed) -> Self {
        let mut round = Self::new(contender.rules(), seed, [Class::Mason; 2], Default::default());
        round[Seat::FIRST] = contender;
        round[Seat::SECOND].line_timer.stop();
        Self { is_solo: true, ..round }
    }

    /// The blocks that will go if the damage lands now.
    pub fn marked(&self, seat: Seat) -> impl Iterator<Item = Cell> + use<> {
        self[seat].targets(self.balance.incoming(seat).whole_blocks())
    }

    pub(crate) fn tick(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) -> Option<Outcome> {
        self.age += Ticks::ONE;
        self.use_abilities(inputs, events);
        let let_go = self.move_players(inputs, events);
        let a_combo_dropped = self.run_combo_timers(events);
        let a_match_was_made = self.score_matches(let_go, events);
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
            let burns = self[seat].feels_time();
            let returned =
                if burns { self[seat].burn_fuses(&mut SeatEvents(seat, events)) } else { 0 };
            for _ in 0..returned {
                self.balance.strike(seat, self.rules.returned_rocket, self[seat.other()].strength);
                self.balance.cap(self.rules.damage_cap);
                any = true;
            }
        }
        any
    }

    fn move_players(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) -> [Option<Hold>; 2] {
        Seat::BOTH.map(|seat| self[seat].act(inputs[seat.index()], &mut SeatEvents(seat, events)))
    }

    fn run_combo_timers(&mut self, events: &mut Vec<Event>) -> bool {
        Seat::BOTH
            .map(|seat| self[seat].run_combo_timer(&mut SeatEvents(seat, events)))
            .contains(&true)
    }

    fn score_matches(&mut self, let_go: [Option<Hold>; 2], events: &mut Vec<Event>) -> bool {
        let mut any = false;
        for (seat, hold) in Seat::BOTH.into_iter().zip(let_go) {
            let events = &mut SeatEvents(seat, events);
            let Some(dealt) = hold.and_then(|hold| self[seat].let_go(hold, events)) else {
                continue;
            };
            let damage = self.balance.strike(seat, dealt, self[seat.other()].strength);
            if damage > Damage::default() {
                events.push(SeatEvent::Cancelled { damage });
            }
            any = true;
        }
        self.balance.cap(self.rules.damage_cap);
        if self.is_solo {
            self.balance.cancel(Seat::SECOND, self.rules.damage_cap);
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
        if self.comeback.take_if(Ticks::count_down).is_some() {
            self.land_damage(events);
        } else if starts {
            self.comeback.get_or_insert(self.rules.comeback_time);
        }
    }

    fn land_damage(&mut self, events: &mut Vec<Event>) {
        let balance = std::mem::take(&mut self.balance);
        for seat in Seat::BOTH {
            let blocks = balance.incoming(seat).whole_blocks();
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
        Some(Outcome::by(first_against_second))
    }
}
