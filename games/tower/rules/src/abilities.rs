//! Using abilities: when each is allowed, and what it does. `Modifiers` holds the lasting effects
//! on a player.

use quarters_rules::{Seat, Ticks};

use crate::event::SeatEvents;
use crate::{Ability, BlockKind, ColumnId, Event, RollMode, Round, Rules, SeatEvent, Slot};

/// The effects that change how a player handles blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    /// How many more moves the crane makes.
    pub crane_moves: u8,
    /// The time left of overdrive.
    pub overdrive: Ticks,
    /// The block that is held, or the next one, matches every colour.
    pub has_prism: bool,
    /// How many more rolls score as they land, with the block still held.
    pub strike_rolls: u8,
    /// A puzzle's limit has been reached.
    pub is_out_of_moves: bool,
}

impl Modifiers {
    /// How a block will move once `moves_before` other moves have been made.
    pub fn roll_mode(self, moves_before: usize) -> RollMode {
        if usize::from(self.crane_moves) > moves_before {
            RollMode::Crane
        } else {
            RollMode::Rolling
        }
    }

    /// How many ticks of a roll pass in one game tick.
    pub fn roll_speed(self, rules: &Rules) -> u32 {
        if self.overdrive.is_zero() { 1 } else { rules.overdrive_speed }
    }
}

impl Round {
    /// The ability in that slot, if it is paid for and would do something.
    pub fn usable(&self, seat: Seat, slot: Slot) -> Option<Ability> {
        let own = &self[seat];
        let ability = self[seat].abilities?[slot as usize];
        let has_effect = match ability {
            Ability::Crane => own.player.modifiers.crane_moves == 0,
            Ability::Foundation | Ability::Dye | Ability::Booster | Ability::Transmute => true,
            Ability::Bomb | Ability::Rocket => {
                self[seat.other()].replaceable_tops().next().is_some()
            }
            Ability::Brace => own.line_timer.fraction() > 0.0,
            Ability::Bulwark => self.pending_damage.incoming(seat).whole_blocks() > 0,
            Ability::Overdrive => own.player.modifiers.overdrive.is_zero(),
            Ability::Prism => !own.player.modifiers.has_prism,
            Ability::Flatten | Ability::Blast => own.peak().is_some(),
            Ability::Strike => own.player.modifiers.strike_rolls == 0,
            Ability::Petrify => self[seat.other()].can_be_petrified(),
            Ability::Buttress => own.buttressed_lines == 0,
        };
        (has_effect && own.meter >= self.rules.cost(ability)).then_some(ability)
    }

    pub(crate) fn use_ability(&mut self, seat: Seat, slot: Slot, events: &mut Vec<Event>) {
        let Some(ability) = self.usable(seat, slot) else {
            if self[seat].abilities.is_some() {
                events.push(Event::At(seat, SeatEvent::AbilityRefused { slot }));
            }
            return;
        };
        self[seat].meter -= self.rules.cost(ability);
        events.push(Event::At(seat, SeatEvent::Used { ability }));
        let rules = self.rules;
        let modifiers = &mut self[seat].player.modifiers;
        match ability {
            Ability::Crane => modifiers.crane_moves = rules.crane_moves,
            Ability::Overdrive => modifiers.overdrive = rules.overdrive_time,
            Ability::Prism => modifiers.has_prism = true,
            Ability::Strike => modifiers.strike_rolls = rules.strike_rolls,
            Ability::Buttress => self[seat].buttressed_lines = rules.buttress_lines,
            Ability::Dye => self[seat].dye(),
            Ability::Flatten => self[seat].flatten(&mut SeatEvents(seat, events)),
            Ability::Blast => self[seat].blast(&mut SeatEvents(seat, events)),
            Ability::Booster => self[seat].boost(&mut SeatEvents(seat, events)),
            Ability::Transmute => self[seat].transmute(&mut SeatEvents(seat, events)),
            Ability::Petrify => self[seat.other()].petrify(&mut SeatEvents(seat.other(), events)),
            Ability::Foundation => {
                for column in ColumnId::all() {
                    self[seat].raise(column, rules.foundation_rows, &mut SeatEvents(seat, events));
                }
            }
            Ability::Brace => self[seat].line_timer.rewind(rules.brace_percent),
            Ability::Bulwark => {
                let damage = self.pending_damage.cancel(seat, rules.bulwark_damage);
                events.push(Event::At(seat, SeatEvent::Cancelled { damage }));
            }
            Ability::Bomb => {
                let events = &mut SeatEvents(seat.other(), events);
                self[seat.other()].plant(BlockKind::Bomb, rules.bomb_crater, events);
            }
            Ability::Rocket => {
                self[seat.other()].take_rocket(&mut SeatEvents(seat.other(), events))
            }
        }
    }
}
