//! Spending the meter.

use quarters_rules::{Seat, Ticks};

use crate::event::SeatEvents;
use crate::{Ability, ColumnId, Event, Gait, Make, Round, Rules, SeatEvent, Side, Slot};

/// What is changing how a player handles blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knack {
    pub crane_moves: u8,
    pub overdrive: Ticks,
    /// The block that is held, or the next one, matches every colour.
    pub has_prism: bool,
    /// A puzzle's limit has been reached.
    pub is_out_of_moves: bool,
}

impl Knack {
    /// How the move goes that comes after so many more.
    pub fn gait(self, moves_before: usize) -> Gait {
        if usize::from(self.crane_moves) > moves_before { Gait::Craned } else { Gait::Rolling }
    }

    /// How many ticks of a roll pass in one.
    pub fn stride(self, rules: &Rules) -> u32 {
        if self.overdrive.is_zero() { 1 } else { rules.overdrive_speed }
    }
}

impl Round {
    /// The ability in that slot, if it is paid for and would do something.
    pub fn usable(&self, seat: Seat, slot: Slot) -> Option<Ability> {
        let (own, ability) = (&self[seat], self[seat].abilities?[slot as usize]);
        let has_effect = match ability {
            Ability::Crane => own.player.knack.crane_moves == 0,
            Ability::Foundation => true,
            Ability::Bomb | Ability::Rocket => self[seat.other()].open_tops().next().is_some(),
            Ability::Brace => own.line_timer.fraction() > 0.0,
            Ability::Bulwark => self.balance.incoming(seat).whole_blocks() > 0,
            Ability::Overdrive => own.player.knack.overdrive.is_zero(),
            Ability::Prism => !own.player.knack.has_prism,
        };
        (has_effect && own.meter >= self.rules.cost(ability)).then_some(ability)
    }

    pub(crate) fn use_ability(&mut self, seat: Seat, slot: Slot, events: &mut Vec<Event>) {
        let Some(ability) = self.usable(seat, slot) else {
            let refusal = self[seat].abilities.map(|_| SeatEvent::AbilityRefused { slot });
            return events.extend(refusal.map(|refusal| Event::At(seat, refusal)));
        };
        self[seat].meter -= self.rules.cost(ability);
        events.push(Event::At(seat, SeatEvent::Used { ability }));
        let rules = self.rules;
        let knack = &mut self[seat].player.knack;
        match ability {
            Ability::Crane => knack.crane_moves = rules.crane_moves,
            Ability::Overdrive => knack.overdrive = rules.overdrive_time,
            Ability::Prism => knack.has_prism = true,
            Ability::Foundation => {
                for column in ColumnId::all() {
                    self[seat].raise(column, rules.foundation_rows, &mut SeatEvents(seat, events));
                }
            }
            Ability::Brace => self[seat].line_timer.rewind(rules.brace_percent),
            Ability::Bulwark => {
                let damage = self.balance.cancel(seat, rules.bulwark_damage);
                events.push(Event::At(seat, SeatEvent::Cancelled { damage }));
            }
            Ability::Bomb | Ability::Rocket => {
                let make = if ability == Ability::Bomb {
                    Make::Bomb
                } else {
                    Make::Rocket { nose: Side::Down }
                };
                self[seat.other()].plant(make, &mut SeatEvents(seat.other(), events));
            }
        }
    }
}
