//! Decides when a bot uses its abilities.

use quarters_rules::{Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use crate::{Ability, Round, Slot};

/// How much better a plan must be for the crane to be worth a segment, in hundredths of a block.
const MIN_CRANE_GAIN: i32 = 1100;
/// The least incoming damage that is worth a bulwark, in blocks.
const MIN_BULWARK_DAMAGE: u32 = 10;
/// With this many lines or fewer, the bot defends at any cost.
const LOW_LINES: usize = 2;
const MIN_OVERDRIVE_STEP: u32 = 3;
/// An ability that answers a timer is used when less than this is left on it.
const TIMER_MARGIN: Ticks = Ticks(12);

fn slot_where(round: &Round, seat: Seat, is_wanted: impl Fn(Ability) -> bool) -> Option<Slot> {
    Slot::BOTH.into_iter().find(|&slot| round.usable(seat, slot).is_some_and(&is_wanted))
}

/// The ability to use now, if the state calls for one. It does not depend on the bot's plan.
pub fn choose_ability(round: &Round, seat: Seat) -> Option<Slot> {
    let own = &round[seat];
    let rival = &round[seat.other()];
    let incoming = round.pending_damage.incoming(seat).whole_blocks();
    let lines = own.tower.lines();
    let is_full = own.meter == round.rules.full_meter();
    // A rocket digs deep in one column, so it is saved for a rival who has little depth.
    let wants_rocket = rival.tower.lines() <= 6;
    slot_where(round, seat, |ability| match ability {
        Ability::Foundation | Ability::Prism => true,
        Ability::Bomb => !wants_rocket,
        Ability::Rocket => wants_rocket,
        Ability::Brace => {
            let loses_nothing =
                own.line_timer.fraction() * 100.0 >= round.rules.brace_percent as f32;
            loses_nothing && (is_full && incoming == 0 || lines <= LOW_LINES)
        }
        Ability::Bulwark => {
            round.comeback.is_some_and(|left| left < TIMER_MARGIN)
                && (incoming >= MIN_BULWARK_DAMAGE || lines <= LOW_LINES)
        }
        Ability::Overdrive => own
            .combo
            .is_some_and(|combo| combo.step >= MIN_OVERDRIVE_STEP && combo.left < TIMER_MARGIN),
        Ability::Crane => false,
    })
}

/// A plan that needs the crane, if it is `MIN_CRANE_GAIN` better than the `usual` one.
pub fn with_crane(
    round: &Round,
    seat: Seat,
    skill: &Skill,
    usual: Option<&Plan>,
) -> Option<(Slot, Plan)> {
    let slot = slot_where(round, seat, |ability| ability == Ability::Crane)?;
    let mut craned = round[seat].clone();
    craned.player.modifiers.crane_moves = round.rules.crane_moves;
    let plan = Plan::best(&craned, skill)?;
    (plan.value >= usual.map_or(0, |usual| usual.value) + MIN_CRANE_GAIN).then_some((slot, plan))
}
